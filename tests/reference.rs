//! Reference data from outside, which lies in the folder `shared` beside the checkout.

use std::path::{Path, PathBuf};

pub fn shared_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name)
}

pub fn shared(name: &str) -> String {
    let path = shared_path(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
