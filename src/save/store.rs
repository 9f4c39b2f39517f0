//! Loading and saving so that nothing is ever lost: not to a crash, a damaged file, a newer game
//! or a second copy of this one.

use std::{
    io,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;

use super::{Shelf, Stored, Unreadable, platform::Clerk};

#[derive(Resource, Default)]
pub struct Store {
    shelf: Option<Shelf>,
    clerk: Clerk,
    /// What the player has yet to be told.
    troubles: Troubles,
}

#[derive(Clone, Default)]
struct Troubles(Arc<Mutex<Vec<String>>>);

impl Troubles {
    fn add(&self, trouble: String) {
        self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).push(trouble);
    }
}

impl Store {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf: Some(shelf), ..default() }
    }

    pub fn shelf(&self) -> Option<&Shelf> {
        self.shelf.as_ref()
    }

    pub fn take_trouble(&self) -> Option<String> {
        self.troubles.0.lock().ok()?.pop()
    }

    pub fn load<T: Stored + Default>(&self) -> T {
        let Some(shelf) = &self.shelf else { return T::default() };
        let found = shelf.locked(|| find::<T>(shelf, &self.troubles));
        match found {
            Ok((value, name)) => {
                if name != T::NOUN {
                    self.troubles.add(format!("Your {} is from a newer Inkhop and is left untouched. This one keeps its own.", T::NOUN));
                }
                value.unwrap_or_default()
            }
            Err(error) => {
                self.troubles.add(format!("Your {} could not be read: {error}", T::NOUN));
                T::default()
            }
        }
    }

    /// What is stored now, if anything can be read.
    pub(super) fn peek<T: Stored>(&self) -> Option<T> {
        self.flush();
        let shelf = self.shelf.as_ref()?;
        shelf.locked(|| find::<T>(shelf, &self.troubles)).ok()?.0
    }

    pub fn save<T: Stored>(&self, mut value: T) {
        let troubles = self.troubles.clone();
        self.later(T::NOUN, move |shelf| {
            shelf.locked(|| {
                let (stored, name) = find::<T>(shelf, &troubles)?;
                stored.into_iter().for_each(|stored| value.absorb(stored));
                let text = value.to_text();
                shelf.write(&format!("{name}.ron"), &text)?;
                shelf.write(&format!("{name}.backup.ron"), &text)
            })
        });
    }

    /// Runs `job` without holding up the frame, after those before it.
    pub fn later(
        &self,
        noun: &'static str,
        job: impl FnOnce(&Shelf) -> io::Result<()> + Send + 'static,
    ) {
        let Some(shelf) = self.shelf.clone() else { return };
        let troubles = self.troubles.clone();
        self.clerk.run(move || {
            if let Err(error) = job(&shelf) {
                troubles.add(format!("Your {noun} could not be written: {error}"));
            }
        });
    }

    /// Waits for everything to be written.
    pub fn flush(&self) {
        self.clerk.flush();
    }
}

/// The last good value, and the name to write under.
fn find<T: Stored>(shelf: &Shelf, troubles: &Troubles) -> io::Result<(Option<T>, String)> {
    let spare_name = format!("{}.v{}", T::NOUN, T::VERSION);
    'names: for name in [T::NOUN.to_owned(), spare_name] {
        for file in [format!("{name}.ron"), format!("{name}.backup.ron")] {
            match shelf.read(&file)?.map(|bytes| T::from_bytes(&bytes)) {
                Some(Ok(value)) => return Ok((Some(value), name)),
                Some(Err(Unreadable::Newer(..))) => continue 'names,
                Some(Err(damage)) => {
                    let taken = shelf.list("")?;
                    let aside = (1..)
                        .map(|number| format!("{name}.damaged-{number}.ron"))
                        .find(|aside| !taken.contains(aside));
                    let aside = aside.expect("there are more numbers than files");
                    shelf.rename(&file, &aside)?;
                    troubles.add(format!(
                        "Sorry, {damage}. It is kept as {aside}, and any good backup is in use."
                    ));
                }
                None => {}
            }
        }
        return Ok((None, name));
    }
    Err(io::Error::other("a newer Inkhop has written it"))
}
