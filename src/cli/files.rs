//! From a PATH on the command line to a chapter.

use std::path::{Path, PathBuf};

use bevy::{asset::io::file::FileAssetReader, tasks::block_on};

use super::failure::{Failure, Outcome};
use crate::{
    editor::Home,
    level::{self, CHAPTER_FILE, CHAPTER_KEY, Chapter, Files, Problem, Problems},
    replay::{Replay, Rooms},
    save::{Shelf, Stored, read_file, write_atomically},
    share::Shared,
};

/// A room file or a `chapter.ron` on disk.
#[derive(Clone)]
pub(super) struct Entry {
    /// As the user wrote it, for messages.
    shown_folder: PathBuf,
    /// Absolute, since Bevy takes a relative one to start at the executable.
    pub folder: PathBuf,
    pub file: PathBuf,
}

impl Entry {
    pub fn find(path: &Path) -> Result<Self, Problems> {
        let unreadable = |error| Problem::in_file(path, format!("cannot be read: {error}"));
        let file = match path.metadata().map_err(unreadable)? {
            found if found.is_file() => path.to_owned(),
            _ if path.join(CHAPTER_FILE).is_file() => path.join(CHAPTER_FILE),
            _ => {
                let cause =
                    format!("this is neither a room file nor a folder with a {CHAPTER_FILE}");
                return Err(Problem::in_file(path, cause).into());
            }
        };
        let shown_folder = file.parent().unwrap_or(Path::new("")).to_owned();
        let folder = Path::new(".").join(&shown_folder).canonicalize().map_err(unreadable)?;
        Ok(Self { shown_folder, folder, file: file.file_name().unwrap_or_default().into() })
    }

    pub fn is_chapter(&self) -> bool {
        self.file == Path::new(CHAPTER_FILE)
    }

    /// How a replay names this. One with a known place does so from there, so that both can move.
    pub fn as_rooms(&self, replay: Option<&Path>) -> Rooms {
        let path =
            if self.is_chapter() { self.folder.clone() } else { self.folder.join(&self.file) };
        let relative = replay.and_then(|replay| {
            let folder = Path::new(".").join(replay.parent()?);
            std::fs::create_dir_all(&folder).ok()?;
            pathdiff::diff_paths(&path, folder.canonicalize().ok()?)
        });
        Rooms::Path(match relative {
            Some(relative) => Path::new(".")
                .join(relative)
                .to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/"),
            None => path.to_string_lossy().into_owned(),
        })
    }

    pub fn reader(&self) -> FileAssetReader {
        FileAssetReader::new(&self.folder)
    }

    pub fn load(&self) -> Result<Chapter, Problems> {
        block_on(level::load(&self.reader(), &self.file))
            .map_err(|problems| Problems(self.as_typed(problems.0)))
    }

    /// A room of a chapter brings the whole chapter, since any of its rooms may have a door to it.
    pub fn inspect(&self) -> Result<(Chapter, Vec<Problem>), Problems> {
        let (chapter, problems) = block_on(level::inspect(
            &self.reader(),
            &self.file,
            self.folder.join(CHAPTER_FILE).is_file(),
        ))
        .map_err(|problems| Problems(self.as_typed(problems.0)))?;
        Ok((chapter, self.as_typed(problems)))
    }

    fn as_typed(&self, problems: Vec<Problem>) -> Vec<Problem> {
        problems
            .into_iter()
            .map(|problem| Problem { file: self.shown_folder.join(&problem.file), ..problem })
            .collect()
    }

    pub fn home(&self) -> Home {
        Home {
            shelf: Shelf(self.folder.clone()),
            prefix: String::new(),
            identity: self.folder.join(&self.file).to_string_lossy().into_owned(),
        }
    }

    /// The text of the files that `chapter` was loaded from.
    pub fn files(&self, chapter: &Chapter) -> Files {
        let entry = if self.is_chapter() { CHAPTER_KEY } else { &chapter.rooms[0].key };
        let home = self.home();
        Files::of(chapter, entry, |key| home.read(key))
    }
}

/// The share code or link that was given in place of a path, if it is one.
pub(super) fn code_in(path: &Path) -> Option<String> {
    let text = path.to_str()?;
    (Shared::is_code(text) && !text.ends_with(".ron") && !path.exists()).then(|| text.to_owned())
}

pub(super) fn read_stored<T: Stored>(file: &Path) -> Result<T, Failure> {
    let fail = |cause: String| Failure::Message(format!("{}: {cause}", file.display()));
    let bytes = read_file(file).map_err(|error| fail(error.to_string()))?;
    T::from_bytes(&bytes).map_err(|error| fail(error.to_string()))
}

/// Replays and rooms both end in `.ron`, so a slip could otherwise write one over the other.
pub(super) fn write_replay(file: &Path, replay: &Replay) -> Outcome {
    let fail =
        |cause: String| Failure::Message(format!("cannot write {}: {cause}", file.display()));
    let has_content = file.metadata().is_ok_and(|found| found.is_file() && found.len() > 0);
    if has_content && read_stored::<Replay>(file).is_err() {
        return Err(fail("the file that is there is not a replay".into()));
    }
    write_atomically(file, replay.to_text().as_bytes()).map_err(|error| fail(error.to_string()))
}
