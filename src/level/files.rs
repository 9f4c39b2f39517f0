//! A room or chapter as the text of its files, in memory: what is edited, shared and imported.

use std::{collections::BTreeMap, path::Path};

use bevy::{
    asset::io::memory::{Dir, MemoryAssetReader},
    tasks::block_on,
};
use serde::{Deserialize, Serialize};

use super::{Chapter, Problem, Problems, load::inspect};

/// The key of `chapter.ron`.
pub const CHAPTER_KEY: &str = "chapter";
const MAX_KEY_BYTES: usize = 120;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Files {
    /// The key of the room to start in, or [`CHAPTER_KEY`].
    pub entry: String,
    /// By file name without `.ron`, with `\n` ending each line.
    pub texts: BTreeMap<String, String>,
}

impl Files {
    /// Every room that can be read at all, and all that is wrong.
    pub fn inspect(&self) -> Result<(Chapter, Vec<Problem>), Problems> {
        let root = Dir::default();
        for (key, text) in &self.texts {
            root.insert_asset_text(Path::new(&format!("{key}.ron")), text);
        }
        block_on(inspect(
            &MemoryAssetReader { root },
            Path::new(&format!("{}.ron", self.entry)),
            true,
        ))
    }

    pub fn load(&self) -> Result<Chapter, Problems> {
        let (chapter, problems) = self.inspect()?;
        if problems.is_empty() { Ok(chapter) } else { Err(Problems(problems)) }
    }

    /// The files of `chapter`, which `read` gives by key.
    pub fn of(chapter: &Chapter, entry: &str, read: impl Fn(&str) -> Option<Vec<u8>>) -> Self {
        let keys = chapter.rooms.iter().map(|room| room.key.as_str()).chain([CHAPTER_KEY]);
        let texts = keys
            .filter_map(|key| Some((key.to_owned(), super::source::plain_text(&read(key)?).0)))
            .collect();
        Self { entry: entry.to_owned(), texts }
    }
}

/// Whether `key` is a plain file name on every system, which cannot reach outside its folder.
pub fn check_key(key: &str) -> Result<(), String> {
    let stem = key.split('.').next().unwrap_or("").to_ascii_lowercase();
    let numbered = stem.len() == 4
        && (stem.starts_with("com") || stem.starts_with("lpt"))
        && stem.ends_with(|last: char| last.is_ascii_digit());
    let is_device = numbered || ["con", "prn", "aux", "nul"].contains(&stem.as_str());
    let has_odd_symbol =
        key.contains(|symbol: char| symbol.is_control() || r#"/\:*?"<>|"#.contains(symbol));
    if stem.is_empty()
        || key.len() > MAX_KEY_BYTES
        || key.trim() != key
        || is_device
        || has_odd_symbol
    {
        return Err(format!("{key:?} cannot be a file's name"));
    }
    Ok(())
}
