//! From a PATH on the command line to a chapter.

use std::path::{Path, PathBuf};

use bevy::{asset::io::file::FileAssetReader, tasks::block_on};

use super::failure::{Failure, Outcome};
use crate::level::{self, CHAPTER_FILE, Chapter, Problem, Problems};
use crate::{
    replay::Rooms,
    save::{Shelf, Stored, write_atomically},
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
        block_on(level::load(&self.reader(), &self.file)).map_err(|mut problems| {
            for problem in &mut problems.0 {
                problem.file = self.shown_folder.join(&problem.file);
            }
            problems
        })
    }
}

pub(super) fn read_stored<T: Stored>(file: &Path) -> Result<T, Failure> {
    let fail = |cause: String| Failure::Message(format!("{}: {cause}", file.display()));
    let bytes = Shelf(PathBuf::new())
        .read(&file.to_string_lossy())
        .map_err(|error| fail(error.to_string()))?;
    T::from_bytes(&bytes.ok_or_else(|| fail("there is no such file".into()))?)
        .map_err(|error| fail(error.to_string()))
}

pub(super) fn write_file(file: &Path, text: &str) -> Outcome {
    write_atomically(file, text.as_bytes())
        .map_err(|error| Failure::Message(format!("cannot write {}: {error}", file.display())))
}
