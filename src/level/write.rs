//! Rooms back into text, as tidy as a person would write them.

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::Serialize;

use super::{Grid, Thing};

/// On one line, with a space after each comma and colon.
pub fn inline(value: &impl Serialize) -> String {
    let config = PrettyConfig::new().depth_limit(0).escape_strings(true);
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.to_string_pretty(value, config).expect("rooms are plain data")
}

impl Thing {
    pub fn to_ron(&self) -> String {
        inline(self)
    }
}

impl Grid {
    pub fn picture(&self) -> Vec<String> {
        let mut rows = vec![String::new(); self.size().y as usize];
        self.cells().for_each(|(cell, tile)| rows[cell.y as usize].push(tile.symbol()));
        rows
    }
}
