//! A hash that is the same on every platform and in every release, so that it can be stored.

use std::hash::Hasher;

/// FNV-1a (64 bits), in hexadecimal.
pub fn digest(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
