//! Rooms written in a few lines, and ways to play them.

#[cfg(target_os = "linux")]
pub mod desktop;
mod game;
mod run;

use std::path::Path;

use bevy::{
    asset::io::memory::{Dir, MemoryAssetReader},
    tasks::block_on,
};
use inkhop::level::{self, Chapter, Problems};

pub use game::{Game, begin_own_rooms};
pub use run::{Run, Tick};

/// The text of a room file. Spaces part the rows of `picture`.
pub fn room(picture: &str, entities: &str) -> String {
    let rows = picture.split_whitespace().collect::<Vec<_>>().join("\n");
    format!("Room(\nversion: 1,\ntiles: r\"\n{rows}\n\",\nentities: [{entities}],\n)")
}

/// A level floor with the hero on its third tile and ten tiles of air above.
pub fn flat(width: usize) -> String {
    let air = format!("{} ", ".".repeat(width)).repeat(9);
    format!("{air} ..S{} {}", ".".repeat(width - 3), "#".repeat(width))
}

pub fn folder<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Dir {
    let root = Dir::default();
    for (name, text) in files {
        root.insert_asset(Path::new(&format!("{name}.ron")), text.as_ref().to_vec());
    }
    root
}

/// Loads the first of `files`, which are named without `.ron`.
pub fn load<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Result<Chapter, Problems> {
    let reader = MemoryAssetReader { root: folder(files) };
    block_on(level::load(&reader, Path::new(&format!("{}.ron", files[0].0))))
}

/// A path in this project.
pub fn project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of a room of `tests/parts`.
pub fn part(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/parts/{name}.ron"))).unwrap()
}

/// Runs the real binary with no display.
pub fn inkhop(folder: &Path, arguments: &[&str]) -> std::process::Output {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_inkhop"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
        .env("INKHOP_HOME", folder.join("home"))
        .current_dir(folder)
        .args(arguments)
        .output()
        .unwrap()
}

/// `usual` times `INKHOP_EFFORT`, which turns the random tests into a long soak.
pub fn effort(usual: u32) -> u32 {
    usual * std::env::var("INKHOP_EFFORT").map_or(1, |times| times.parse().unwrap())
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config {
        cases: effort(cases),
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Default::default()
    }
}
