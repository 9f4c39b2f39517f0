//! The art, sound and levels that the binary carries, so that it runs from any folder.

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{DirEntry, include_dir};
use serde::de::DeserializeOwned;

pub static ASSETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
static LEVELS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The asset path of the campaign.
pub const CAMPAIGN: &str = "levels://meadow/chapter.ron";

/// Has to come before Bevy's `AssetPlugin`.
pub fn plugin(app: &mut App) {
    for (id, files) in [(AssetSourceId::Default, &ASSETS), ("levels".into(), &LEVELS)] {
        let root = Dir::default();
        copy(files, &root);
        let reader = move || Box::new(MemoryAssetReader { root: root.clone() }) as _;
        app.register_asset_source(id, AssetSourceBuilder::new(reader));
    }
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
pub fn read<T: DeserializeOwned>(path: &str) -> T {
    let text = ASSETS.get_file(path).and_then(|file| file.contents_utf8());
    let text = text.unwrap_or_else(|| panic!("assets/{path} is missing"));
    ron::from_str(text).unwrap_or_else(|error| panic!("assets/{path}:{error}"))
}
