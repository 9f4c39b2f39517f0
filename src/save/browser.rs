//! The browser's storage and its file dialogs, through `web/page.js`. `disk.rs` has the same names.

use std::io;

use bevy::prelude::World;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = inkhop)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    /// With no text, removes it.
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn names() -> Result<Vec<String>, JsValue>;
    fn download(name: &str, text: &str);
    fn choose();
    fn copy(text: &str, done: &str);
    fn address() -> String;
    /// The name and text of a file that has been chosen or dropped, once.
    fn chosen() -> Option<Vec<String>>;
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or turned off")
}

#[derive(Clone)]
pub struct Shelf;

impl Shelf {
    pub fn usual() -> Self {
        Self
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(read(name).map_err(refused)?.map(String::into_bytes))
    }

    /// The storage replaces a value whole or not at all.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(name, Some(text)).map_err(refused)
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        write(to, read(from).map_err(refused)?.as_deref()).map_err(refused)?;
        self.remove(from)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        write(name, None).map_err(refused)
    }

    pub fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let names = names().map_err(refused)?;
        let inside = names.iter().filter_map(|name| name.strip_prefix(&prefix)?.split('/').next());
        Ok(std::collections::BTreeSet::from_iter(inside).into_iter().map(str::to_owned).collect())
    }

    /// Only the tab that the player is in saves, and it does so within one task.
    pub fn locked<T>(&self, job: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        job()
    }
}

/// A tab can close at any moment, so here writing does not wait.
#[derive(Default)]
pub(super) struct Clerk;

impl Clerk {
    pub fn run(&self, job: impl FnOnce()) {
        job();
    }

    pub fn flush(&self) {}
}

pub fn offer_file(name: &str, text: &str) -> String {
    download(name, text);
    format!("Downloaded as {name}")
}

/// The browser answers later, and may refuse, so it is the page that gives `done`.
pub fn copy_text(_: &mut World, text: &str, done: String) -> Option<String> {
    copy(text, &done);
    None
}

pub fn ask_for_file() -> Option<String> {
    choose();
    None
}

pub fn take_given_file() -> Option<(String, io::Result<Vec<u8>>)> {
    let [name, text] = chosen()?.try_into().ok()?;
    Some((name, Ok(text.into_bytes())))
}

pub fn link_to(code: &str) -> String {
    format!("{}#{code}", address())
}
