//! A hash that is the same on every platform and in every release, so that it can be stored.

use std::hash::Hasher;

/// FNV-1a (64 bits) of the pieces laid end to end, in hexadecimal.
pub fn digest(pieces: impl IntoIterator<Item = String>) -> String {
    let mut hasher = fnv::FnvHasher::default();
    pieces.into_iter().for_each(|piece| hasher.write(piece.as_bytes()));
    format!("{:016x}", hasher.finish())
}
