//! The shipped rooms.

use std::path::Path;

use bevy::{asset::io::file::FileAssetReader, tasks::block_on};
use inkhop::level;

use crate::support::Run;

#[test]
fn a_script_wins_the_first_chapter_through_every_room() {
    let files = FileAssetReader::new(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/meadow"));
    let chapter = block_on(level::load(&files, Path::new("chapter.ron"))).unwrap();
    let ticks = Run::of(chapter.clone()).play(include_str!("../scripts/meadow.txt"));
    let end = ticks.last().unwrap();
    assert!(end.life.has_won() && end.life.deaths == 0);
    assert!(chapter.rooms.iter().all(|room| ticks.iter().any(|tick| tick.room == room.key)));
}
