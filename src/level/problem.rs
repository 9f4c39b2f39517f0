//! Faults in a maker's files, each with its place.

use std::{fmt, path::PathBuf};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub file: PathBuf,
    /// Missing when the fault is the file as a whole.
    pub place: Option<Place>,
    pub cause: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// In bytes.
    pub offset: usize,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The line's text, unless it is too long to show.
    pub text: Option<String>,
}

impl Problem {
    pub fn in_file(file: impl Into<PathBuf>, cause: impl Into<String>) -> Self {
        Self { file: file.into(), place: None, cause: cause.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(Place { line, column, .. }) = &self.place {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

/// Everything that is wrong with a room or chapter. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// For where there is room for only one.
    pub fn summary(&self) -> String {
        match self.0.len() {
            ..2 => self.to_string().trim_end().to_owned(),
            count => format!("{} (and {} more)", self.0[0], count - 1),
        }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|problem| writeln!(f, "{problem}"))
    }
}

impl std::error::Error for Problems {}
