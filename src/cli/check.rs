//! `inkhop check`.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{failure::Outcome, files::Entry};
use crate::level::{CHAPTER_FILE, Problems, is_room_file};

pub(super) fn run(paths: &[PathBuf]) -> Outcome {
    // Rooms that lead to each other find the same faults, which are reported once.
    let mut found = BTreeSet::new();
    for path in paths.iter().flat_map(|path| contents(path)) {
        match Entry::find(&path).and_then(|entry| entry.load()) {
            Ok(chapter) => {
                let count =
                    |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
                let (rooms, carrots) =
                    (count(chapter.rooms.len(), "room"), count(chapter.carrots(), "carrot"));
                writeln!(io::stdout(), "{}: ok, {rooms}, {carrots}", path.display())?;
            }
            Err(problems) => found.extend(problems.0),
        }
    }
    if found.is_empty() { Ok(()) } else { Err(Problems(found.into_iter().collect()).into()) }
}

/// The chapters and lone rooms in a folder that is no chapter itself, or else just `path`.
pub(super) fn contents(path: &Path) -> Vec<PathBuf> {
    let is_chapter = |folder: &Path| folder.join(CHAPTER_FILE).is_file();

    let is_hidden = |file: &Path| {
        file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let list = |folder: &Path| {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).filter(|path| !is_hidden(path)).collect::<BTreeSet<_>>()
    };
    // A folder of rooms that has lost its chapter.ron is listed too, and reported.
    let has_levels =
        |inner: &PathBuf| is_room_file(inner) || list(inner).iter().any(|file| is_room_file(file));
    let inside: Vec<PathBuf> = list(path).into_iter().filter(has_levels).collect();
    if is_chapter(path) || inside.is_empty() { vec![path.to_owned()] } else { inside }
}
