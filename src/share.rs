//! Share codes: a room or chapter, and perhaps its maker's run, as one line of text.
//!
//! A code is `ink1.LENGTH.DATA`, where DATA is RON, packed by zlib and spelled in URL-safe Base64.
//! It comes from strangers, so its size is bounded and its names are checked.

use std::collections::BTreeSet;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};

use crate::{
    input::Script,
    level::{Files, MAX_FILE_BYTES, check_key},
};

const PREFIX: &str = "ink";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shared {
    pub files: Files,
    /// A ghost to beat.
    pub run: Option<Script>,
}

fn too_large() -> String {
    format!("it is over the limit of {} MiB unpacked", MAX_FILE_BYTES >> 20)
}

impl Shared {
    pub fn to_code(&self) -> Result<String, String> {
        self.check_names()?;
        let text = ron::to_string(self).expect("it is plain data");
        if text.len() > MAX_FILE_BYTES {
            return Err(too_large());
        }
        let data = BASE64.encode(deflate::compress_to_vec_zlib(text.as_bytes(), 7));
        Ok(format!("{PREFIX}{VERSION}.{}.{data}", data.len()))
    }

    /// Whether `text` is meant as a code, or a link with one.
    pub fn is_code(text: &str) -> bool {
        let code = text.rsplit('#').next().unwrap_or(text).trim().strip_prefix(PREFIX);
        code.and_then(|rest| rest.split_once('.'))
            .is_some_and(|(version, _)| version.parse::<u32>().is_ok())
    }

    /// Takes a code or a link, with any line breaks that a mail program has put in.
    pub fn from_code(text: &str) -> Result<Self, String> {
        const CUT_OFF: &str = "the code was cut off; ask for the whole of it";
        let code: String = text.rsplit('#').next().unwrap_or(text).split_whitespace().collect();
        let mut parts =
            code.strip_prefix(PREFIX).ok_or("this is not an Inkhop code")?.splitn(3, '.');
        let mut number = || parts.next().and_then(|part| part.parse::<usize>().ok()).ok_or(CUT_OFF);
        if number()? > VERSION as usize {
            return Err("the code is from a newer version; update Inkhop".into());
        }
        let length = number()?;
        // Whatever follows, such as the full stop of a sentence, is not part of it.
        let data = parts.next().and_then(|data| data.get(..length)).ok_or(CUT_OFF)?;

        let damaged = || "the code is damaged".to_owned();
        let packed = BASE64.decode(data).map_err(|_| damaged())?;
        let text = inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_FILE_BYTES).map_err(
            |error| {
                if error.status == inflate::TINFLStatus::HasMoreOutput {
                    too_large()
                } else {
                    damaged()
                }
            },
        )?;
        let shared: Self =
            ron::de::from_bytes(&text).map_err(|error| format!("{}: {}", damaged(), error.code))?;
        shared.check_names()?;
        Ok(shared)
    }

    fn check_names(&self) -> Result<(), String> {
        let mut folded = BTreeSet::new();
        check_key(&self.files.entry)?;
        self.files.texts.keys().try_for_each(|key| match folded.insert(key.to_lowercase()) {
            true => check_key(key),
            false => Err(format!("two rooms are named {key:?} but for their case")),
        })
    }
}
