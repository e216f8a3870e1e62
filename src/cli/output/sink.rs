//! An open output. It buffers, and knows where its puzzles end, so that a run that stops can keep
//! them.

use std::fs::{self, OpenOptions};
use std::io::{self, Read, Write};
use std::mem::{self, ManuallyDrop};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

use super::destination::Destination;
use super::draft::Draft;
use super::{Leftover, gzip};
use crate::cli::{clock, progress, signals};

/// What a pipe holds on Linux.
const BUFFER_BYTES: usize = 1 << 16;
/// On a full disk, puzzles are cut from the end of the file until the format's closing fits. A few
/// are enough, so only this many are remembered.
const REMEMBERED_ENDS: usize = 64;

/// Every file that is not whole yet.
static UNFINISHED: Mutex<Vec<Sink>> = Mutex::new(Vec::new());

/// Writing only fills a buffer, which [`Sink::end_puzzle`], [`Sink::send`] and [`Sink::commit`]
/// pass on. Clones share one output, because the thread that answers signals must reach it too.
#[derive(Clone)]
pub struct Sink(Arc<Mutex<State>>);

/// How to keep the puzzles of an unfinished file.
pub struct Rescue {
    /// What ends a file of this format.
    pub closing: &'static str,
    pub message: Box<RescueMessage>,
}

/// What to tell the user, given the file that was kept and the number of puzzles in it.
type RescueMessage = dyn Fn(&Path, u64) -> String + Send;

struct State {
    destination: Destination,
    target: Target,
    buffer: Vec<u8>,
    /// What the buffer goes through on its way. It has a buffer of its own.
    gzip: Option<gzip::Encoder>,
    /// The puzzles that have gone out.
    sent: u64,
    /// The clock's tick when the buffer was last sent.
    sent_at: u32,
    puzzles: u64,
    /// The offsets at which the latest puzzles end.
    ends: Vec<u64>,
    rescue: Option<Rescue>,
}

enum Target {
    Stream(Box<dyn Write + Send>),
    File(Box<Draft>),
    Closed,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sink {
    pub fn open(destination: &Destination) -> Result<Self> {
        let cause = || cannot_write(destination);
        match destination {
            Destination::Stdout => {
                Ok(Self::new(destination, Target::Stream(Box::new(io::stdout()))))
            }
            Destination::Stream(path) => {
                let stream = OpenOptions::new().append(true).open(path).with_context(cause)?;
                Ok(Self::new(destination, Target::Stream(Box::new(stream))))
            }
            Destination::File(path, existing) => {
                // Locked first, so that no signal comes between making the draft and listing it.
                let mut unfinished = lock(&UNFINISHED);
                let draft = Draft::beside(path, *existing).with_context(cause)?;
                let sink = Self::new(destination, Target::File(draft.into()));
                unfinished.push(sink.clone());
                Ok(sink)
            }
        }
    }

    fn new(destination: &Destination, target: Target) -> Self {
        let is_gzipped = gzip::is_named(Path::new(&destination.name()));
        Self(Arc::new(Mutex::new(State {
            destination: destination.clone(),
            target,
            buffer: Vec::new(),
            gzip: is_gzipped.then(gzip::encoder),
            sent: 0,
            sent_at: 0,
            puzzles: 0,
            ends: Vec::new(),
            rescue: None,
        })))
    }

    pub fn write_whole(destination: &Destination, bytes: impl AsRef<[u8]>) -> Result<()> {
        let sink = Self::open(destination)?;
        sink.put(bytes);
        sink.commit()
    }

    pub fn put(&self, bytes: impl AsRef<[u8]>) {
        lock(&self.0).buffer.extend_from_slice(bytes.as_ref());
    }

    /// Marks the end of a puzzle. Fast puzzles go out in large blocks, and slow ones at once.
    pub fn end_puzzle(&self) -> Result<()> {
        let mut state = lock(&self.0);
        if let Target::File(draft) = &state.target {
            let end = draft.length() + state.buffer.len() as u64;
            state.ends.push(end);
        }
        state.puzzles += 1;
        if state.buffer.len() >= BUFFER_BYTES || state.sent_at != clock::ticks() {
            state.send()?;
        }
        Ok(())
    }

    /// Passes on what is in the buffer.
    pub fn send(&self) -> Result<()> {
        lock(&self.0).send()
    }

    /// Without this, an unfinished file is deleted.
    pub fn keep_if_stopped(&self, rescue: Rescue) {
        lock(&self.0).rescue = Some(rescue);
    }

    /// Goes on from an earlier run's file, whose `count` puzzles replace all that has been written.
    pub fn take_over(&self, leftover: Leftover, count: u64) -> Result<()> {
        let state = &mut *lock(&self.0);
        if state.gzip.is_some() {
            return state.repack(&leftover, count);
        }
        let Target::File(draft) = &mut state.target else {
            unreachable!("a stream leaves no file")
        };
        draft.take_over(leftover)?;
        (state.buffer, state.ends, state.puzzles) = (Vec::new(), vec![draft.length()], count);
        Ok(())
    }

    /// Writes what is left, and gives a file its name.
    pub fn commit(self) -> Result<()> {
        signals::wait_if_received();
        {
            let mut state = lock(&self.0);
            state.send_last()?;
            if let Target::File(draft) = mem::replace(&mut state.target, Target::Closed)
                && let Err((draft, error)) = draft.publish()
            {
                state.target = Target::File(draft);
                return Err(error).context(cannot_write(&state.destination));
            }
        }
        self.discard();
        Ok(())
    }

    /// Deletes an unfinished file.
    pub fn discard(self) {
        lock(&self.0).target = Target::Closed;
        lock(&UNFINISHED).retain(|sink| !Arc::ptr_eq(&sink.0, &self.0));
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.put(bytes);
        Ok(bytes.len())
    }

    /// The library flushes when it closes a format. That is left to [`Sink::commit`], whose error
    /// names the destination.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl State {
    fn send(&mut self) -> Result<()> {
        // Gzip gives the same bytes only for the same pieces, so those must not depend on the clock.
        if self.gzip.is_some() && self.buffer.len() < BUFFER_BYTES {
            return Ok(());
        }
        self.write_buffer(Write::flush).with_context(|| cannot_write(&self.destination))
    }

    fn send_last(&mut self) -> Result<()> {
        self.write_buffer(gzip::Encoder::try_finish)
            .with_context(|| cannot_write(&self.destination))
    }

    /// `end_piece` makes gzip give out all that it holds.
    fn write_buffer(
        &mut self,
        end_piece: fn(&mut gzip::Encoder) -> io::Result<()>,
    ) -> io::Result<()> {
        let bytes = match &mut self.gzip {
            Some(encoder) => {
                encoder.write_all(&mem::take(&mut self.buffer))?;
                end_piece(encoder)?;
                encoder.get_mut()
            }
            None => &mut self.buffer,
        };
        let written = match &mut self.target {
            Target::Stream(stream) => {
                let mut write = || stream.write_all(bytes).and_then(|()| stream.flush());
                if self.destination.is_terminal() { progress::make_room(write) } else { write() }
            }
            Target::File(draft) => draft.append(bytes),
            Target::Closed => Ok(()),
        };
        self.sent_at = clock::ticks();
        // What a file had no room for stays here, since a rescue may fit some of it in.
        if written.is_ok() || !matches!(self.target, Target::File(_)) {
            bytes.clear();
        }
        written?;
        self.sent = self.puzzles;
        self.ends.drain(..self.ends.len().saturating_sub(REMEMBERED_ENDS));
        Ok(())
    }

    /// Gzip cannot go on in the middle, so an earlier run's puzzles are packed again.
    fn repack(&mut self, leftover: &Leftover, count: u64) -> Result<()> {
        let Target::File(draft) = &mut self.target else { unreachable!("a stream leaves no file") };
        // Until that is done, the earlier file is the one to go on from.
        let rescue = self.rescue.take();
        draft.start_again()?;
        (self.buffer, self.gzip, self.puzzles) = (Vec::new(), Some(gzip::encoder()), count);
        let mut bytes = leftover.read()?;
        while bytes.by_ref().take(BUFFER_BYTES as u64).read_to_end(&mut self.buffer)? > 0 {
            self.write_buffer(Write::flush)?;
        }
        self.rescue = rescue;
        Ok(fs::remove_file(&leftover.path)?)
    }

    /// Closes the file after the last puzzle that fits, and tells how to go on from there.
    fn rescue(&mut self) -> Option<String> {
        let rescue = self.rescue.take()?;
        let Target::File(mut draft) = mem::replace(&mut self.target, Target::Closed) else {
            return None;
        };
        let closing = rescue.closing.as_bytes();
        let kept = if let Some(mut encoder) = self.gzip.take() {
            let rest = encoder.write_all(&[&self.buffer, closing].concat());
            let rest = rest.and_then(|()| encoder.finish());
            match rest.and_then(|rest| draft.close_at(draft.length(), &rest)) {
                Ok(()) => self.puzzles,
                // Without its end it is no whole gzip file, but a run can go on from it.
                Err(_) => draft.close_at(draft.length(), b"").map_or(0, |()| self.sent),
            }
        } else {
            // If this fails, the puzzles before it are still worth keeping.
            let _ = draft.close_at(draft.length(), &self.buffer);
            let fits = |&end: &u64| draft.close_at(end, closing).is_ok();
            self.puzzles - self.ends.iter().rev().position(fits)? as u64
        };
        (kept > 0).then(|| (rescue.message)(&draft.keep_partial(), kept))
    }
}

fn cannot_write(destination: &Destination) -> String {
    format!("cannot write {}", destination.name())
}

/// Deletes or rescues every unfinished file, and returns what there is to say of them. The process
/// must end next: the locks stay taken, so that no other thread writes any more.
pub fn abandon_unfinished() -> Vec<String> {
    let abandon = |sink: &Sink| {
        let mut state = ManuallyDrop::new(lock(&sink.0));
        let message = state.rescue();
        state.target = Target::Closed;
        message
    };
    ManuallyDrop::new(lock(&UNFINISHED)).iter().filter_map(abandon).collect()
}
