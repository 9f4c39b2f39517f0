//! The text of one RON file: parsing parts of it, and turning offsets into lines for errors.

use std::{borrow::Cow, path::PathBuf};

use ron::{error::SpannedError, value::RawValue};
use serde::Deserialize;

use super::{FORMAT_VERSION, MAX_FILE_BYTES, Problem, problem::Place};

/// Longer lines are not quoted in errors. The widest room, well indented, still fits.
const MAX_QUOTED_BYTES: usize = 1024;

pub(super) struct Source {
    file: PathBuf,
    text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(file: PathBuf, bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > MAX_FILE_BYTES {
            let cause = format!("the file is over the limit of {} MiB", MAX_FILE_BYTES >> 20);
            return Err(Problem::in_file(file, cause));
        }
        let (text, damaged) = plain_text(bytes);
        let after_breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        let source = Self { file, text, line_starts };
        if damaged {
            let offset = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            return Err(source.problem(offset, "this is not UTF-8 text; save the file as UTF-8"));
        }
        Ok(source)
    }

    /// Parses the whole file, which has a `version` field.
    pub fn parse<'a, T: Deserialize<'a>>(
        &'a self,
        version_of: impl Fn(&T) -> &'a RawValue,
    ) -> Result<T, Problem> {
        match self.parse_text(&self.text) {
            Ok(file) => self.check_version(version_of(&file)).map(|()| file),
            Err(problem) => {
                // A newer file may have fields that we lack. Its version is then the real cause.
                self.declared_version().map_or(Ok(()), |version| self.check_version(version))?;
                Err(problem)
            }
        }
    }

    /// Parses a value that [`Self::parse`] left raw so that its place is known.
    pub fn parse_part<'a, T: Deserialize<'a>>(&self, part: &'a RawValue) -> Result<T, Problem> {
        self.parse_text(part.get_ron())
    }

    /// Where `part`, a slice of this file's text, begins.
    pub fn offset_of(&self, part: &str) -> usize {
        part.as_ptr() as usize - self.text.as_ptr() as usize
    }

    /// Where a raw value begins, past any comment before it.
    pub fn offset_of_value(&self, value: &RawValue) -> usize {
        self.offset_of(value.trim().get_ron())
    }

    pub fn problem(&self, offset: usize, cause: impl Into<String>) -> Problem {
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let start = self.line_starts[line - 1];
        let end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        let place = Place {
            offset,
            line,
            column: self.text[start..offset].chars().count() + 1,
            text: (end - start <= MAX_QUOTED_BYTES).then(|| self.text[start..end].to_owned()),
        };
        Problem { file: self.file.clone(), place: Some(place), cause: cause.into() }
    }

    fn parse_text<'a, T: Deserialize<'a>>(&self, part: &'a str) -> Result<T, Problem> {
        super::write::options().from_str(part).map_err(|SpannedError { code, span }| {
            let lines_before = part.split_inclusive('\n').take(span.end.line - 1);
            let line_start: usize = lines_before.map(str::len).sum();
            // ron's span can start at the end of the previous token, a line too early.
            let column =
                if span.start.line == span.end.line { span.start.col } else { span.end.col };
            let before = part[line_start..].chars().take(column - 1).map(char::len_utf8);
            let offset = self.offset_of(part) + line_start + before.sum::<usize>();
            self.problem(offset, code.to_string())
        })
    }

    fn declared_version(&self) -> Option<&RawValue> {
        #[derive(Deserialize)]
        enum AnyFile<'a> {
            #[serde(alias = "Chapter")]
            Room {
                #[serde(borrow)]
                version: &'a RawValue,
            },
        }
        self.parse_text(&self.text).ok().map(|AnyFile::Room { version }| version)
    }

    fn check_version(&self, raw: &RawValue) -> Result<(), Problem> {
        let cause = match self.parse_part::<u64>(raw)? {
            0 => "there is no version 0; write `version: 1`".into(),
            version if version > FORMAT_VERSION.into() => format!(
                "version {version} is newer than this game, which reads version {FORMAT_VERSION}; \
                 update Inkhop"
            ),
            _ => return Ok(()),
        };
        Err(self.problem(self.offset_of_value(raw), cause))
    }
}

/// The text, and whether any of it was not text. Windows tools also save UTF-16.
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    (text, damaged)
}

/// The browser has decoded any file already, which keeps the encoding tables out of the download.
#[cfg(target_arch = "wasm32")]
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let text = String::from_utf8_lossy(bytes);
    let damaged = matches!(text, Cow::Owned(_));
    (text, damaged)
}

/// Like [`decode`], with `\n` ending each line.
pub fn plain_text(bytes: &[u8]) -> (String, bool) {
    let (text, damaged) = decode(bytes);
    (text.replace("\r\n", "\n").replace('\r', "\n"), damaged)
}
