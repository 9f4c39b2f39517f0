//! The binary carries these folders, and `include_dir!` cannot tell Cargo so by itself.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
