//! Turns maps from other editors into rooms. Each reader gives [`Level`]s, which are mapped by name.

mod flips;
mod ldtk;
mod names;
mod rooms;
mod tmx;
mod tmx_text;

use std::{collections::BTreeMap, panic, path::Path};

use bevy::math::{I64Vec2, IVec2, Vec2};

pub use names::Overrides;

use crate::level::{Files, MAX_ROOM_TILES};
use flips::Flips;

/// A map, in tiles, before anything has been given a meaning.
struct Level {
    name: String,
    place: Place,
    size: IVec2,
    /// The collision layer's value at each tile that has one, as an index into `values`.
    tiles: Vec<(IVec2, usize, Flips)>,
    /// Each value's names, the most telling first.
    values: Vec<Vec<String>>,
    objects: Vec<Object>,
}

/// Where a level lies, in pixels, since it need not be a whole number of tiles.
#[derive(Default)]
struct Place {
    /// Levels of one world and depth that touch get doors.
    world: (usize, i64),
    corner: I64Vec2,
    size: I64Vec2,
    tile: i64,
}

struct Object {
    /// The most telling first.
    names: Vec<String>,
    corner: Vec2,
    size: Vec2,
    /// As a room file would spell them.
    fields: Vec<(String, String)>,
}

/// What was done, and how many times.
#[derive(Default)]
pub struct Report(pub BTreeMap<String, usize>);

impl Report {
    fn note(&mut self, line: String, times: usize) {
        *self.0.entry(line).or_default() += times;
    }
}

pub fn import(file: &Path, overrides: &Overrides) -> Result<(Files, Report), String> {
    let mut report = Report::default();
    let levels = match file
        .extension()
        .map(|ending| ending.to_string_lossy().to_lowercase())
        .as_deref()
    {
        Some("tmx" | "xml") => vec![without_panic(|| tmx::read(file, overrides, &mut report))?],
        Some("ldtk" | "json") => ldtk::read(file, overrides, &mut report)?,
        _ => return Err("only Tiled maps (.tmx) and LDtk projects (.ldtk) can be imported".into()),
    };
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    Ok((rooms::convert(&name, &levels, overrides, &mut report)?, report))
}

/// The `tiled` crate trusts the sizes that a file states, and panics on a layer that is cut short.
fn without_panic(read: impl FnOnce() -> Result<Level, String>) -> Result<Level, String> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let level = panic::catch_unwind(panic::AssertUnwindSafe(read));
    panic::set_hook(usual);
    level.unwrap_or_else(|_| Err("a layer does not have as many tiles as its size says".into()))
}

fn read_text(file: &Path) -> Result<String, String> {
    let bytes =
        crate::save::read_file(file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(crate::level::decode(&bytes).0.into_owned())
}

fn check_size(name: &str, width: i64, height: i64) -> Result<IVec2, String> {
    let allowed = 1..=MAX_ROOM_TILES as i64;
    if !allowed.contains(&width) || !allowed.contains(&height) {
        return Err(format!(
            "{name} is {width} x {height} tiles; the limit is {MAX_ROOM_TILES} x {MAX_ROOM_TILES}"
        ));
    }
    Ok(IVec2::new(width as i32, height as i32))
}
