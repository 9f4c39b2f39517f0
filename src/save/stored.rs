//! What every stored file has in common: RON with a version.

use std::fmt;

use ron::ser::PrettyConfig;
use serde::{Serialize, de::DeserializeOwned};

use crate::level::write::options;

/// Its first field is `version`.
pub trait Stored: Serialize + DeserializeOwned + Send + 'static {
    const VERSION: u32;
    /// What to call it in a message, and in a file's name.
    const NOUN: &str;

    /// Takes in what another copy of the game has stored meanwhile.
    fn absorb(&mut self, _other: Self) {}

    fn to_text(&self) -> String {
        let config = PrettyConfig::new().depth_limit(2).new_line("\n");
        let text = options().to_string_pretty(self, config).expect("it is plain data");
        format!("{text}\n")
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (text, _) = crate::level::decode(bytes);
        // Read by itself, since a newer file may have fields that this game lacks.
        let digits =
            text.split_once("version:").and_then(|(_, rest)| rest.split([',', ')']).next());
        match digits.and_then(|digits| digits.trim().parse::<u64>().ok()) {
            Some(version) if version > Self::VERSION.into() => {
                Err(Unreadable::Newer(Self::NOUN, version))
            }
            _ if text.trim().is_empty() => {
                Err(Unreadable::Damaged(Self::NOUN, "it is empty".into()))
            }
            None => Err(Unreadable::Damaged(Self::NOUN, "it has no version".into())),
            _ => options().from_str(&text).map_err(|error| {
                let cause = match text.trim_end().ends_with("\n)") {
                    true => format!("line {}: {}", error.span.end.line, error.code),
                    false => {
                        format!("it may be cut off; line {}: {}", error.span.end.line, error.code)
                    }
                };
                Unreadable::Damaged(Self::NOUN, cause)
            }),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer(&'static str, u64),
    Damaged(&'static str, String),
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Newer(noun, version) => {
                write!(f, "the {noun} is of version {version}, newer than this game; update Inkhop")
            }
            Self::Damaged(noun, cause) => write!(f, "the {noun} is damaged ({cause})"),
        }
    }
}
