//! Asking for a line of text on the desktop. `prompt_in_page.rs` has the same names.

use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::AutoFocus,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
    ui_widgets::TextInput,
};

use super::{Card, Item, Menus, menu::Navigate};
use crate::view::style::{self, BLUE, INK, SMALL, WHITE};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, answer_on_enter.after(Navigate));
}

pub fn prompt(
    world: &mut World,
    heading: &str,
    old: &str,
    then: impl Fn(&mut World, &str) + Clone + Send + Sync + 'static,
) {
    let (heading, old) = (heading.to_owned(), old.to_owned());
    world.resource_mut::<Menus>().is_listening = true;
    Menus::open(world, "prompt", move |_| {
        let mut field = EditableText::new(&old);
        field.queue_edit(TextEdit::SelectAll);
        let node = Node { width: px(216), border: px(1).all(), padding: px(3).all(), ..default() };
        let cursor =
            TextCursorStyle { color: INK, selection_color: BLUE.lighter(0.4), ..default() };
        let look = (
            style::lettering(SMALL, INK),
            TextLayout::no_wrap(),
            cursor,
            BackgroundColor(WHITE),
            BorderColor::all(INK),
        );
        let then = then.clone();
        let accept = move |world: &mut World| {
            let typed = world
                .query::<&EditableText>()
                .iter(world)
                .next()
                .map(|field| field.value().to_string());
            cancel(world);
            then(world, &typed.unwrap_or_default());
        };
        Card::list(&heading)
            .with((TextInput, field, node, look, AutoFocus))
            .items([Item::new("OK", accept), Item::new("Cancel", cancel)])
            .columns(2)
    });
}

fn cancel(world: &mut World) {
    world.resource_mut::<Menus>().is_listening = false;
    Menus::back(world);
}

/// Every other key is typing, so the menu's own keys are off.
fn answer_on_enter(
    mut keys: MessageReader<KeyboardInput>,
    pads: Query<&Gamepad>,
    menus: Res<Menus>,
    mut was_open: Local<bool>,
    mut commands: Commands,
) {
    let pressed: Vec<KeyCode> = keys
        .read()
        .filter(|key| key.state.is_pressed() && !key.repeat)
        .map(|key| key.key_code)
        .collect();
    let is_open = menus.top() == Some("prompt");
    if !std::mem::replace(&mut *was_open, is_open) || !is_open {
        return;
    }
    if pressed.contains(&KeyCode::Enter) || pressed.contains(&KeyCode::NumpadEnter) {
        commands.queue(|world: &mut World| Menus::choose(world, 0));
    } else if pressed.contains(&KeyCode::Escape)
        || pads.iter().any(|pad| pad.just_pressed(GamepadButton::East))
    {
        commands.queue(cancel);
    }
}
