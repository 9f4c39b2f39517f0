//! Rooms back into text. Only what changed is replaced, so comments and layout stay as they were.

use std::{fmt, ops::Range};

use ron::{Options, extensions::Extensions, ser::PrettyConfig, value::RawValue};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, Visitor},
};

use super::{Grid, Placed, Room, Thing, Tile};

/// The offset of a thing that no file spells yet.
pub const UNWRITTEN: usize = usize::MAX;

pub fn options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// On one line, with a space after each comma and colon.
pub fn inline(value: &impl Serialize) -> String {
    options()
        .to_string_pretty(value, PrettyConfig::new().depth_limit(0))
        .expect("rooms are plain data")
}

impl Thing {
    pub fn to_ron(&self) -> String {
        inline(self)
    }
}

impl From<Thing> for Placed {
    fn from(thing: Thing) -> Self {
        Self { thing, offset: UNWRITTEN }
    }
}

impl Grid {
    pub fn picture(&self) -> Vec<String> {
        let mut rows = vec![String::new(); self.size().y as usize];
        self.cells().for_each(|(cell, tile)| rows[cell.y as usize].push(tile.symbol()));
        rows
    }
}

/// A new room's file.
pub fn new_room(name: &str, grid: &Grid) -> String {
    let picture: String = grid.picture().iter().map(|row| format!("        {row}\n")).collect();
    format!(
        "Room(\n    version: 1,\n    name: {},\n    tiles: r\"\n{picture}    \",\n)\n",
        inline(&name)
    )
}

fn span_in(text: &str, part: &RawValue) -> Range<usize> {
    let part = part.trim().get_ron();
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

/// The fields of the struct that `text` spells, each with where its value is.
pub fn fields_of(text: &str) -> Option<Vec<(String, Range<usize>)>> {
    struct Fields;
    /// A field's name, which RON does not quote.
    #[derive(Deserialize)]
    #[serde(field_identifier)]
    enum Name {
        Any(String),
    }
    impl<'de> Visitor<'de> for Fields {
        type Value = Vec<(String, &'de RawValue)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a struct")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| {
                map.next_entry()
                    .map(|entry| entry.map(|(Name::Any(name), value)| (name, value)))
                    .transpose()
            })
            .collect()
        }
    }
    let fields = ron::Deserializer::from_str(text).ok()?.deserialize_any(Fields).ok()?;
    Some(fields.into_iter().map(|(name, value)| (name, span_in(text, value))).collect())
}

type Splice = (Range<usize>, String);

fn splice(text: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (span, new) in splices {
        result += &text[copied..span.start.max(copied)];
        result += &new;
        copied = span.end.max(copied);
    }
    result + &text[copied..]
}

/// The white space that begins the line of `offset`.
fn indent_at(text: &str, offset: usize) -> &str {
    let line = &text[text[..offset].rfind('\n').map_or(0, |at| at + 1)..offset];
    &line[..line.len() - line.trim_start().len()]
}

/// Where the comma after a value ends, past any comments, if there is one.
fn comma_after(text: &str, mut offset: usize) -> Option<usize> {
    loop {
        let rest = text[offset..].trim_start();
        offset = text.len() - rest.len();
        offset += match rest.get(..2) {
            _ if rest.starts_with(',') => return Some(offset + 1),
            Some("//") => rest.find('\n')?,
            Some("/*") => rest.find("*/")? + 2,
            _ => return None,
        };
    }
}

/// Takes out `span` and its comma, and its line if nothing else is on it. Comments stay.
fn removal(text: &str, span: Range<usize>) -> Vec<Splice> {
    let comma = comma_after(text, span.end);
    let end = comma.filter(|&comma| text[span.end..comma].trim() == ",").unwrap_or(span.end);
    let (before, after) = (
        text[..span.start].trim_end_matches([' ', '\t']),
        text[end..].trim_start_matches([' ', '\t']),
    );
    let whole = match before.ends_with('\n') && after.starts_with('\n') {
        true => before.len()..text.len() - after.len() + 1,
        false => span.start..text.len() - after.len(),
    };
    let far_comma = comma.filter(|&comma| comma > end).map(|comma| comma - 1..comma);
    std::iter::once(whole).chain(far_comma).map(|span| (span, String::new())).collect()
}

/// Adds lines to the struct or list that closes at `close`, after the value that ends at `last`.
fn addition(text: &str, last: Option<usize>, close: usize, lines: &[String]) -> Vec<Splice> {
    let outer = indent_at(text, close);
    let step = if text.contains("\n\t") { "\t" } else { "    " };
    let added: String = lines
        .iter()
        .map(|line| format!("\n{outer}{step}{},", line.replace('\n', &format!("\n{outer}{step}"))))
        .collect();
    let comma = last
        .filter(|&last| comma_after(text, last).is_none())
        .map(|last| (last..last, ",".to_owned()));
    comma
        .into_iter()
        .chain([(text[..close].trim_end().len()..close, format!("{added}\n{outer}"))])
        .collect()
}

/// `text` with a top-level field set to `value` as a file spells it, or left out.
pub fn with_field(text: &str, field: &str, value: Option<&str>) -> String {
    let Some(fields) = fields_of(text) else { return text.to_owned() };
    let span_of =
        |wanted: &str| fields.iter().find(|(name, _)| name == wanted).map(|(_, span)| span.clone());
    let name_before =
        |name: &str, span: &Range<usize>| text[..span.start].rfind(name).unwrap_or(span.start);
    let splices = match (span_of(field), value, span_of("tiles").filter(|_| field != "entities")) {
        (Some(span), Some(value), _) => vec![(span, value.to_owned())],
        (Some(span), None, _) => removal(text, name_before(field, &span)..span.end),
        (None, None, _) => Vec::new(),
        // Settings read best above the picture.
        (None, Some(value), Some(tiles)) => {
            let at = name_before("tiles", &tiles);
            vec![(at..at, format!("{field}: {value},\n{}", indent_at(text, at)))]
        }
        (None, Some(value), None) => {
            let close =
                RawValue::from_ron(text).map_or(text.len(), |whole| span_in(text, whole).end) - 1;
            addition(
                text,
                fields.last().map(|(_, span)| span.end),
                close,
                &[format!("{field}: {value}")],
            )
        }
    };
    splice(text, splices)
}

/// `text`, which spells `old`, changed to spell the tiles and things of `new`.
pub fn rewrite(text: &str, old: &Room, new: &Room) -> String {
    let fields = fields_of(text).unwrap_or_default();
    let span_of =
        |wanted: &str| fields.iter().find(|(name, _)| name == wanted).map(|(_, span)| span.clone());
    let Some(tiles) = span_of("tiles") else { return text.to_owned() };

    // A thing that can be a letter in the picture is one, unless the file already lists it.
    let mut rows: Vec<Vec<char>> =
        new.grid.picture().iter().map(|row| row.chars().collect()).collect();
    let mut unlisted = Vec::new();
    for placed in new
        .things
        .iter()
        .filter(|placed| placed.offset == UNWRITTEN || tiles.contains(&placed.offset))
    {
        match placed.thing.symbol().zip(placed.thing.at()) {
            Some((symbol, at))
                if new.grid.get(at.vec()) == Some(Tile::Empty)
                    && rows[at.1 as usize][at.0 as usize] == '.' =>
            {
                rows[at.1 as usize][at.0 as usize] = symbol;
            }
            _ => unlisted.push(placed.thing.to_ron()),
        }
    }
    let mut splices = vec![(
        tiles.clone(),
        picture(text, tiles, rows.into_iter().map(String::from_iter).collect()),
    )];

    let Some(list) = span_of("entities") else {
        let lines: String = unlisted.iter().map(|line| format!("    {line},\n")).collect();
        return with_field(
            &splice(text, splices),
            "entities",
            (!unlisted.is_empty()).then(|| format!("[\n{lines}]")).as_deref(),
        );
    };
    let entries: Vec<&RawValue> = ron::from_str(&text[list.clone()]).unwrap_or_default();
    let (before, after) = (by_offset(old), by_offset(new));
    let mut last_kept = None;
    for span in entries.into_iter().map(|entry| span_in(text, entry)) {
        match (before.get(&span.start), after.get(&span.start)) {
            (Some(_), None) => {
                splices.extend(removal(text, span));
                continue;
            }
            (Some(was), Some(is)) if was != is => splices.push((span.clone(), is.to_ron())),
            _ => {}
        }
        last_kept = Some(span.end);
    }
    if !unlisted.is_empty() {
        splices.extend(addition(text, last_kept, list.end - 1, &unlisted));
    }
    splice(text, splices)
}

fn by_offset(room: &Room) -> std::collections::BTreeMap<usize, &Thing> {
    room.things.iter().map(|placed| (placed.offset, &placed.thing)).collect()
}

/// The literal at `span` with its rows replaced. A row that has not changed keeps its spelling.
fn picture(text: &str, span: Range<usize>, rows: Vec<String>) -> String {
    let literal = &text[span.clone()];
    let lines: Vec<&str> = literal.lines().collect();
    let is_row = |line: &&str| !line.trim().is_empty();
    let old_rows: Vec<&str> = lines
        .get(1..lines.len().saturating_sub(1))
        .unwrap_or(&[])
        .iter()
        .copied()
        .filter(is_row)
        .collect();
    let is_same = |old: &str, new: &str| old.trim().eq_ignore_ascii_case(new);
    let spelled: String = ron::from_str(literal).unwrap_or_default();
    if spelled.split_whitespace().count() == rows.len()
        && spelled.split_whitespace().zip(&rows).all(|(old, new)| is_same(old, new))
    {
        return literal.to_owned();
    }
    let outer = indent_at(text, span.start);
    let indent = old_rows
        .first()
        .map_or(format!("{outer}    "), |row| row[..row.len() - row.trim_start().len()].to_owned());
    let line = |(number, row): (usize, &String)| match old_rows.get(number) {
        Some(old) if is_same(old, row) => format!("{old}\n"),
        _ => format!("{indent}{row}\n"),
    };
    format!("r\"\n{}{outer}\"", rows.iter().enumerate().map(line).collect::<String>())
}
