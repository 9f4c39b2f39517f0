//! Files on the desktop. `browser.rs` has the same names.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::{OnceLock, mpsc},
};

use bevy::{clipboard::Clipboard, prelude::*, window::FileDragAndDrop};

/// More than any file that the game writes.
const MAX_BYTES: u64 = 64 << 20;

/// A folder of stored files, named with `/` between their parts.
#[derive(Clone)]
pub struct Shelf(pub PathBuf);

impl Shelf {
    /// `INKHOP_HOME`, or else the platform's folder for such data.
    pub fn usual() -> Self {
        let chosen =
            std::env::var_os("INKHOP_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        Self(chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("inkhop")))
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_file(&self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some),
        }
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write_atomically(&self.0.join(name), text.as_bytes())
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(name))
    }

    /// The names in `folder`, sorted.
    pub fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match self.0.join(folder).read_dir() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort();
        Ok(names)
    }

    /// Keeps other copies of the game out while `job` reads and writes.
    pub fn locked<T>(&self, job: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        // A folder that cannot be written to can still be read, and a write will say why it failed.
        let lock = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join(".lock")));
        let _held = lock.and_then(|file| file.lock().map(|()| file));
        job()
    }
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", MAX_BYTES >> 20)));
    }
    Ok(bytes)
}

/// The desktop game has no address, so a code is shared bare.
pub fn link_to(code: &str) -> String {
    code.to_owned()
}

/// Whatever happens, the file is left whole: as it was, or as it is meant to be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, not over it. A device such as /dev/stdout cannot be replaced at all.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    fs::create_dir_all(&folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

type Job = Box<dyn FnOnce() + Send>;

/// A thread that does the writing, since waiting for a disk would drop frames.
#[derive(Default)]
pub(super) struct Clerk(OnceLock<mpsc::Sender<Job>>);

impl Clerk {
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        let sender = self.0.get_or_init(|| {
            let (sender, jobs) = mpsc::channel::<Job>();
            std::thread::spawn(move || jobs.into_iter().for_each(|job| job()));
            sender
        });
        sender.send(Box::new(job)).expect("the thread lives as long as its sender");
    }

    pub fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.run(move || drop(done));
        _ = wait.recv();
    }
}

/// Hands the player a file, and says where it went. It never replaces one.
pub fn offer_file(name: &str, text: &str) -> String {
    let folder = dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default();
    let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let free = std::iter::once(name.to_owned())
        .chain(numbered)
        .map(|name| folder.join(name))
        .find(|path| !path.exists());
    let path = free.expect("there are more numbers than files");
    match write_atomically(&path, text.as_bytes()) {
        Ok(()) => format!("Written to {}", path.display()),
        Err(error) => format!("{} could not be written: {error}", path.display()),
    }
}

/// Puts `text` on the clipboard and gives `done`, or else says where it went.
pub fn copy_text(world: &mut World, text: &str, done: String) -> Option<String> {
    let copied =
        world.get_resource_mut::<Clipboard>().map(|mut clipboard| clipboard.set_text(text));
    Some(if matches!(copied, Some(Ok(()))) { done } else { offer_file("inkhop-code.txt", text) })
}

/// Starts asking the player for a file, and says how to give it.
pub fn ask_for_file() -> Option<String> {
    Some("Drop the file on this window, or run `inkhop load FILE`.".into())
}

/// The name and content of a file that the player has just given.
pub fn take_given_file(
    mut drops: MessageReader<FileDragAndDrop>,
) -> Option<(String, io::Result<Vec<u8>>)> {
    let FileDragAndDrop::DroppedFile { path_buf, .. } =
        drops.read().find(|drop| matches!(drop, FileDragAndDrop::DroppedFile { .. }))?
    else {
        return None;
    };
    let name = path_buf.file_name()?.to_string_lossy().into_owned();
    Some((name, read_file(path_buf)))
}
