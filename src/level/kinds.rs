//! The kinds of thing and their fields by name, for the editor and the importer.
//!
//! All of it is asked of [`Thing`]'s own parser, whose errors list what it expected. So a new kind
//! needs no second list.

use ron::Error;
use serde::de::DeserializeOwned;

use super::{Cell, Grid, TILE_PIXELS, Thing, write::options};

/// What a field holds.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldKind {
    OneOf(&'static [&'static str]),
    Text,
    /// Numbers, tiles and lists, spelled as in a file.
    Other,
}

fn parse(text: &str) -> Result<Thing, Error> {
    options().from_str(text).map_err(|error| error.code)
}

/// The variants or fields that were wanted in place of an unknown one in `text`.
pub(super) fn expected<T: DeserializeOwned>(text: &str) -> &'static [&'static str] {
    match options().from_str::<T>(text).map_err(|error| error.code) {
        Err(
            Error::NoSuchEnumVariant { expected, .. } | Error::NoSuchStructField { expected, .. },
        ) => expected,
        _ => &[],
    }
}

impl Thing {
    pub fn kinds() -> &'static [&'static str] {
        expected::<Self>("Unknown()")
    }

    /// A new thing of `kind` that is sound at `at` in `grid`. A door leads to `room`.
    pub fn sample(kind: &str, at: Cell, grid: &Grid, room: &str) -> Option<Self> {
        let across = if at.0 + 7 < grid.size().x { at.0 + 4 } else { (at.0 - 4).max(0) };
        let mut fields = String::new();
        loop {
            let field = match parse(&format!("{kind}({fields})")) {
                Err(Error::MissingStructField { field, .. }) => field,
                parsed => return parsed.ok(),
            };
            let value = match field {
                "at" => at.to_string(),
                "to" => super::write::inline(&room),
                "path" => format!("[{}]", Cell(across, at.1)),
                "points" => {
                    format!("{:?}", [at.0, across].map(|x| (x * TILE_PIXELS, at.1 * TILE_PIXELS)))
                }
                "text" => "\"Hello!\"".into(),
                "says" => "[\"Hoo!\"]".into(),
                "side" => grid.nearest_side(at.vec()).to_owned(),
                _ => (*expected::<Self>(&format!("{kind}({field}: Unknown)")).first()?).to_owned(),
            };
            fields += &format!("{field}: {value},");
        }
    }

    pub fn kind(&self) -> &'static str {
        let text = self.to_ron();
        Self::kinds()
            .iter()
            .find(|kind| text.split('(').next() == Some(kind))
            .expect("it is of one of them")
    }

    /// Each field's name, and its value as a file spells it unless it is left out.
    pub fn fields(&self) -> Vec<(&'static str, Option<String>)> {
        let text = self.to_ron();
        let mut given = super::write::fields_of(&text).unwrap_or_default();
        let value = |&name| {
            (
                name,
                given
                    .iter()
                    .position(|(other, _)| other == name)
                    .map(|at| text[given.remove(at).1].to_owned()),
            )
        };
        expected::<Self>(&format!("{}(unknown: 0)", self.kind())).iter().map(value).collect()
    }

    pub fn field_kind(&self, field: &str) -> FieldKind {
        match parse(&format!("{}({field}: Unknown)", self.kind())) {
            Err(Error::NoSuchEnumVariant { expected, .. }) => FieldKind::OneOf(expected),
            Err(Error::ExpectedBoolean) => FieldKind::OneOf(&["true", "false"]),
            Err(Error::ExpectedString) => FieldKind::Text,
            _ => FieldKind::Other,
        }
    }

    /// With `field` set to `value` as a file spells it, or left out.
    pub fn with_field(&self, field: &str, value: Option<&str>) -> Result<Self, String> {
        let others = self
            .fields()
            .into_iter()
            .filter(|(name, _)| *name != field)
            .filter_map(|(name, value)| Some((name, value?)));
        let fields: Vec<String> = others
            .chain(value.map(|value| (field, value.to_owned())))
            .map(|(name, value)| format!("{name}: {value}"))
            .collect();
        parse(&format!("{}({})", self.kind(), fields.join(", "))).map_err(|error| error.to_string())
    }
}

impl Grid {
    fn nearest_side(&self, cell: bevy::math::IVec2) -> &'static str {
        let far = self.size() - 1 - cell;
        let sides = [(far.x, "Right"), (cell.x, "Left"), (cell.y, "Top"), (far.y, "Bottom")];
        sides.into_iter().min_by_key(|&(distance, _)| distance).map_or("Right", |(_, side)| side)
    }
}
