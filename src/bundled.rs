//! The art, sound and levels that the binary carries, so that it runs from any folder.

use std::{path::Path, sync::OnceLock};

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

pub fn chapter_after(name: &str) -> Option<&'static str> {
    CAMPAIGN.iter().copied().skip_while(|&other| other != name).nth(1)
}

/// Has to come before Bevy's `AssetPlugin`.
pub fn plugin(app: &mut App) {
    let reader = reader(&ASSETS);
    let source = AssetSourceBuilder::new(move || Box::new(reader.clone()));
    app.register_asset_source(AssetSourceId::Default, source);
}

/// Each is parsed when it is first wanted, so that the title does not wait for it.
pub fn campaign_chapter(name: &str) -> Option<Chapter> {
    static PARSED: [OnceLock<Option<Chapter>>; CAMPAIGN.len()] = [const { OnceLock::new() }; _];
    let parse =
        || block_on(level::load(&reader(&LEVELS), &Path::new(name).join(CHAPTER_FILE))).ok();
    PARSED[CAMPAIGN.iter().position(|&other| other == name)?].get_or_init(parse).clone()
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
