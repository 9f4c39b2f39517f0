//! From a PATH on the command line to a chapter.

use std::path::{Path, PathBuf};

use bevy::{asset::io::file::FileAssetReader, tasks::block_on};

use crate::level::{self, CHAPTER_FILE, Chapter, Problem, Problems};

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
