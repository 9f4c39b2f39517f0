//! The files being edited, with all their history.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{level::Files, save::Stored};

/// Without its history, it is also the draft that outlives a crash.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    version: u32,
    pub files: Files,
    /// As they were last read or written, which tells unsaved work and outside changes.
    pub saved: Files,
    #[serde(skip)]
    done: Vec<Step>,
    #[serde(skip)]
    undone: Vec<Step>,
}

impl Stored for Document {
    const VERSION: u32 = 1;
    const NOUN: &str = "draft";
}

/// Taking a step turns it into the step back.
#[derive(Clone, Debug)]
struct Step {
    entry: String,
    patches: Vec<(String, Patch)>,
}

/// Only the part that differs is kept, so that history grows with the edits and not the room.
#[derive(Clone, Debug)]
enum Patch {
    Replace {
        at: usize,
        length: usize,
        with: String,
    },
    /// With none, the file is removed.
    Whole(Option<String>),
}

impl Patch {
    fn between(old: Option<&String>, new: Option<&String>) -> Self {
        let (Some(old), Some(new)) = (old, new) else { return Self::Whole(new.cloned()) };
        let same_bytes = |(a, b): (char, char)| (a == b).then(|| a.len_utf8());
        let at: usize = old.chars().zip(new.chars()).map_while(same_bytes).sum();
        let tail: usize =
            old[at..].chars().rev().zip(new[at..].chars().rev()).map_while(same_bytes).sum();
        Self::Replace {
            at,
            length: old.len() - tail - at,
            with: new[at..new.len() - tail].to_owned(),
        }
    }
}

impl Step {
    fn take(&mut self, files: &mut Files) {
        std::mem::swap(&mut self.entry, &mut files.entry);
        for (key, patch) in &mut self.patches {
            match patch {
                Patch::Whole(text) => {
                    *text = match text.take() {
                        Some(text) => files.texts.insert(key.clone(), text),
                        None => files.texts.remove(key),
                    };
                }
                Patch::Replace { at, length, with } => {
                    let text = files.texts.get_mut(key).expect("steps are taken in order");
                    let replaced = text[*at..*at + *length].to_owned();
                    text.replace_range(*at..*at + *length, with);
                    (*length, *with) = (with.len(), replaced);
                }
            }
        }
    }
}

impl Document {
    pub fn new(files: Files) -> Self {
        Self {
            version: Self::VERSION,
            saved: files.clone(),
            files,
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn as_draft(&self) -> Self {
        Self { saved: self.saved.clone(), ..Self::new(self.files.clone()) }
    }

    pub fn is_unsaved(&self) -> bool {
        self.files != self.saved
    }

    /// The keys of the files that `a` and `b` differ in.
    pub fn differences(a: &Files, b: &Files) -> BTreeSet<String> {
        a.texts
            .keys()
            .chain(b.texts.keys())
            .filter(|&key| a.texts.get(key) != b.texts.get(key))
            .cloned()
            .collect()
    }

    /// False, and no step, if nothing is different.
    pub fn change(&mut self, files: Files) -> bool {
        if files == self.files {
            return false;
        }
        let back = |key: String| {
            (key.clone(), Patch::between(files.texts.get(&key), self.files.texts.get(&key)))
        };
        let patches = Self::differences(&files, &self.files).into_iter().map(back).collect();
        self.done.push(Step { entry: std::mem::replace(&mut self.files, files).entry, patches });
        self.undone.clear();
        true
    }

    /// Undoes a step, or does one `again`. Gives the key of a file that it changed.
    pub fn step(&mut self, again: bool) -> Option<String> {
        let (from, to) = if again {
            (&mut self.undone, &mut self.done)
        } else {
            (&mut self.done, &mut self.undone)
        };
        let mut step = from.pop()?;
        step.take(&mut self.files);
        let key = step
            .patches
            .iter()
            .map(|(key, _)| key)
            .rfind(|&key| self.files.texts.contains_key(key))
            .cloned();
        to.push(step);
        Some(key.unwrap_or_default())
    }
}
