//! The art, sound and levels that the binary carries, so that it runs from any folder.

use std::path::Path;

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
    tasks::block_on,
};
use include_dir::{DirEntry, include_dir};
use serde::Deserialize;

use crate::level::{self, CHAPTER_FILE, Chapter};

pub static ASSETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
pub static LEVELS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The folders of the campaign's chapters under `levels/`, in order.
pub const CAMPAIGN: &[&str] = &["meadow", "sketches", "town", "torn", "blank"];

/// Has to come before Bevy's `AssetPlugin`.
pub fn plugin(app: &mut App) {
    for (id, files) in [(AssetSourceId::Default, &ASSETS), ("levels".into(), &LEVELS)] {
        let reader = reader(files);
        app.register_asset_source(id, AssetSourceBuilder::new(move || Box::new(reader.clone())));
    }
}

/// Loads at once, for when there is no asset server.
pub fn campaign_chapter(name: &str) -> Option<Chapter> {
    let path = Path::new(CAMPAIGN.iter().find(|&&other| other == name)?).join(CHAPTER_FILE);
    block_on(level::load(&reader(&LEVELS), &path)).ok()
}

fn reader(files: &'static include_dir::Dir) -> MemoryAssetReader {
    let root = Dir::default();
    copy(files, &root);
    MemoryAssetReader { root }
}

fn copy(files: &'static include_dir::Dir, root: &Dir) {
    for entry in files.entries() {
        match entry {
            DirEntry::Dir(folder) => copy(folder, root),
            DirEntry::File(file) => root.insert_asset(file.path(), file.contents()),
        }
    }
}

/// Parses a RON file under `assets/`. These are part of the build, so a fault in one is a bug.
pub fn read<T: Deserialize<'static>>(path: &str) -> T {
    let text = ASSETS.get_file(path).and_then(|file| file.contents_utf8());
    let text = text.unwrap_or_else(|| panic!("assets/{path} is missing"));
    ron::from_str(text).unwrap_or_else(|error| panic!("assets/{path}:{error}"))
}
