//! The properties of the selected thing, or else of the room, as rows that can be pressed.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Editor, buttons::Action, selection::Selection};
use crate::{
    level::{FieldKind, Theme, write},
    screens::prompt,
};

pub(super) struct Property {
    pub name: &'static str,
    pub value: String,
    pub edit: Action,
}

type Setter = fn(&mut Editor, &'static str, Option<&str>) -> Result<(), String>;

/// A choice steps to the next when pressed. Anything else is typed, and nothing means the default.
fn property(name: &'static str, spelled: Option<String>, kind: FieldKind, set: Setter) -> Property {
    let value = match (&kind, &spelled) {
        (FieldKind::Text, Some(spelled)) => ron::from_str(spelled).unwrap_or_default(),
        _ => spelled.unwrap_or_default(),
    };
    let old = value.clone();
    let edit = move |world: &mut World| match kind {
        FieldKind::OneOf(choices) => {
            let next = choices
                .iter()
                .position(|&choice| choice == old)
                .map_or(0, |at| (at + 1) % choices.len());
            Editor::apply(world, |editor| set(editor, name, Some(choices[next])));
        }
        ref kind => {
            let is_text = *kind == FieldKind::Text;
            prompt(world, name, &old, move |world, typed| {
                let spelled = if is_text { write::inline(&typed) } else { typed.trim().to_owned() };
                Editor::apply(world, |editor| {
                    set(editor, name, (!typed.trim().is_empty()).then_some(&spelled))
                });
            });
        }
    };
    Property { name, value, edit: Arc::new(edit) }
}

impl Editor {
    /// With a heading.
    pub(super) fn properties(&self) -> (String, Vec<Property>) {
        if let Some(thing) = self.selected_thing() {
            let row = |(name, value)| {
                property(name, value, thing.field_kind(name), Self::set_thing_field)
            };
            return (thing.kind().to_owned(), thing.fields().into_iter().map(row).collect());
        }
        let text = self.document.files.texts.get(&self.room.key).map_or("", String::as_str);
        let given = write::fields_of(text).unwrap_or_default();
        let field = |name, kind| {
            let value = given
                .iter()
                .find(|(other, _)| other == name)
                .map(|(_, span)| text[span.clone()].to_owned());
            property(name, value, kind, Self::set_room_field)
        };
        let side = |name, tiles: i32| {
            property(name, Some(tiles.to_string()), FieldKind::Other, Self::resize)
        };
        let rows = vec![
            field("name", FieldKind::Text),
            field("caption", FieldKind::Text),
            field("theme", FieldKind::OneOf(Theme::names())),
            field("pen", FieldKind::Other),
            field("moves", FieldKind::Other),
            field("draw_first", FieldKind::OneOf(&["true", "false"])),
            side("width", self.room.grid.size().x),
            side("height", self.room.grid.size().y),
        ];
        ("Room".into(), rows)
    }

    pub fn set_thing_field(
        &mut self,
        field: &'static str,
        value: Option<&str>,
    ) -> Result<(), String> {
        let (Selection::Thing(index), Some(thing)) = (self.selection, self.selected_thing()) else {
            return Ok(());
        };
        self.room.things[index].thing = thing.with_field(field, value)?;
        self.commit()
    }

    pub fn set_room_field(
        &mut self,
        field: &'static str,
        value: Option<&str>,
    ) -> Result<(), String> {
        let mut files = self.document.files.clone();
        files
            .texts
            .entry(self.room.key.clone())
            .and_modify(|text| *text = write::with_field(text, field, value));
        self.change(files)
    }
}
