//! The numbered objects that make up a PDF file.

use std::io::Read;

use flate2::Compression;
use flate2::bufread::ZlibEncoder;
use pdf_writer::{Filter, Pdf, Ref, Stream};

pub(super) struct Objects {
    pub pdf: Pdf,
    next: Ref,
}

impl Objects {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1) }
    }

    pub fn next_ref(&mut self) -> Ref {
        self.next.bump()
    }

    /// Adds compressed data, with whatever `describe` says of it.
    pub fn stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        self.stream_packed(data, Compression::default(), describe)
    }

    pub fn stream_packed(
        &mut self,
        data: &[u8],
        effort: Compression,
        describe: impl FnOnce(&mut Stream),
    ) -> Ref {
        let (id, mut packed) = (self.next_ref(), Vec::new());
        let mut encoder = ZlibEncoder::new(data, effort);
        encoder.read_to_end(&mut packed).expect("memory can always be read");
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        id
    }
}
