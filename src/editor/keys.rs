//! The editor's commands, each with its icon, its shortcut and its tip.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{
    Editor, Tool, chapter, pointer::Drag, rehearsal, selection::Clipping, sharing, takes_input,
};
use crate::{
    input::{MenuInput, letter_of},
    play::{Notice, Screen},
    screens::{Card, Item, Menus},
    view::Viewpoint,
};

/// Pixels of the page a second.
const PAN_SPEED: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (run_shortcuts, pan.run_if(takes_input)).before(super::bench::Staging));
}

pub(super) struct Command {
    /// With none, it has no button.
    pub icon: Option<&'static str>,
    pub tip: &'static str,
    /// Shortcuts follow the letter on the key, not its place.
    pub shortcut: &'static str,
    pub effect: Effect,
}

#[derive(Clone, Copy)]
pub(super) enum Effect {
    Choose(Tool),
    Run(fn(&mut World)),
}

impl Effect {
    pub fn apply(self, world: &mut World) {
        match self {
            // An earlier command of the same frame may have left the editor.
            _ if !world.contains_resource::<Editor>()
                || *world.resource::<State<Screen>>() != Screen::Editor => {}
            Self::Choose(tool) => world.resource_mut::<Editor>().tool = tool,
            Self::Run(run) => run(world),
        }
    }
}

const fn tool(
    icon: &'static str,
    shortcut: &'static str,
    tip: &'static str,
    tool: Tool,
) -> Command {
    Command { icon: Some(icon), tip, shortcut, effect: Effect::Choose(tool) }
}

const fn button(
    icon: &'static str,
    shortcut: &'static str,
    tip: &'static str,
    run: fn(&mut World),
) -> Command {
    Command { icon: Some(icon), tip, shortcut, effect: Effect::Run(run) }
}

const fn key(shortcut: &'static str, run: fn(&mut World)) -> Command {
    Command { icon: None, tip: "", shortcut, effect: Effect::Run(run) }
}

pub(super) const COMMANDS: &[Command] = &[
    button("menu", "Escape", "Menu", open_menu),
    button("save", "Ctrl+S", "Save", |world| {
        Editor::save(world, |world| Notice::brief(world, "Saved."))
    }),
    button("page", "Tab", "The chapter's rooms", chapter::open_page),
    button("undo", "Ctrl+Z", "Undo", |world| world.resource_mut::<Editor>().undo(false)),
    button("redo", "Ctrl+Y", "Redo", |world| world.resource_mut::<Editor>().undo(true)),
    tool("brush", "B", "Brush. The right button erases", Tool::Brush),
    tool("line", "L", "Line", Tool::Line),
    tool("rectangle", "R", "Rectangle", Tool::Rectangle),
    tool("fill", "F", "Fill", Tool::Fill),
    tool("eraser", "E", "Eraser", Tool::Eraser),
    tool("picker", "I", "Picker", Tool::Picker),
    tool(
        "select",
        "S",
        "Select and move. Ctrl+C, Ctrl+X, Ctrl+V, Delete. Shift-click adds or removes a stop on a path",
        Tool::Select,
    ),
    tool("terrain", "T", "Draw a line of ground freehand", Tool::Terrain),
    tool("link", "K", "Link two doors by clicking each", Tool::Link),
    tool("hand", "H", "Pan. So do the arrows, Space and the middle button", Tool::Hand),
    button("zoom-out", "-", "Zoom out. So does the wheel", |world| zoom(world, false)),
    button("zoom-in", "+", "Zoom in", |world| zoom(world, true)),
    button("arcs", "J", "Show the jumps from the pointer", |world| {
        world.resource_mut::<Editor>().shows_arcs ^= true
    }),
    button("play", "Shift+Enter", "Play from the start. Enter plays from the pointer", |world| {
        rehearsal::begin(world, false)
    }),
    button("share", "Ctrl+L", "Copy a link or code to share", sharing::share),
    key("Enter", |world| rehearsal::begin(world, true)),
    key("=", |world| zoom(world, true)),
    key("Ctrl+Shift+Z", |world| world.resource_mut::<Editor>().undo(true)),
    key("Ctrl+C", copy),
    key("Ctrl+X", cut),
    key("Ctrl+V", paste),
    key("Delete", delete),
    key("Backspace", delete),
];

fn zoom(world: &mut World, closer: bool) {
    let cursor = world.resource::<Editor>().cursor;
    world.resource_mut::<Viewpoint>().zoom_about(cursor, closer);
}

fn copy(world: &mut World) {
    world
        .resource::<Editor>()
        .copy()
        .into_iter()
        .for_each(|clipping| world.insert_resource(clipping));
}

fn delete(world: &mut World) {
    Editor::apply(world, Editor::delete_selection);
}

fn cut(world: &mut World) {
    copy(world);
    delete(world);
}

fn paste(world: &mut World) {
    if let Some(clipping) = world.get_resource::<Clipping>().cloned() {
        Editor::apply(world, |editor| editor.paste(clipping));
    }
}

fn open_menu(world: &mut World) {
    let and_close = |label, action: fn(&mut World)| {
        Item::new(label, move |world| {
            Menus::close(world);
            action(world);
        })
    };
    Menus::open(world, "editor-menu", move |_| {
        Card::list("Editor")
            .items([
                Item::new("Go on editing", Menus::close),
                and_close("Copy the selection", copy),
                and_close("Paste at the last spot touched", paste),
                and_close("Export this room's file", sharing::export_room),
                and_close("Leave", |world| Editor::leave(world, false)),
            ])
            .on_back(Menus::close)
    });
}

fn spell(input: &KeyboardInput, keys: &ButtonInput<KeyCode>) -> String {
    use KeyCode::*;
    let name =
        letter_of(input).unwrap_or_else(|| format!("{:?}", input.key_code).replace("Key", ""));
    let control = if keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]) {
        "Ctrl+"
    } else {
        ""
    };
    // On many layouts a sign needs Shift to be typed at all.
    let is_sign = !name.starts_with(char::is_alphabetic);
    let shift = if keys.any_pressed([ShiftLeft, ShiftRight]) && !is_sign { "Shift+" } else { "" };
    format!("{control}{shift}{name}")
}

fn run_shortcuts(
    (mut inputs, mut menu_inputs): (MessageReader<KeyboardInput>, MessageReader<MenuInput>),
    (keys, drag, menus): (Res<ButtonInput<KeyCode>>, Res<Drag>, Res<Menus>),
    screen: Res<State<Screen>>,
    (mut was_free, mut held): (Local<bool>, Local<ButtonInput<KeyCode>>),
    mut commands: Commands,
) {
    // A whole shortcut can come and go within one frame, so `keys` alone would miss its Ctrl.
    let mut pressed = Vec::new();
    for input in inputs.read() {
        if !input.state.is_pressed() {
            held.release(input.key_code);
        } else if !input.repeat || letter_of(input).is_some() {
            held.press(input.key_code);
            pressed.push(spell(input, &held));
        }
    }
    held.clone_from(&keys);
    // A pad cannot edit, but must be able to leave.
    let wants_menu = menu_inputs.read().filter(|&&input| input == MenuInput::Back).count() > 0;
    // The key that closed a menu or ended a test was not meant for the editor.
    let is_free = *screen == Screen::Editor && menus.top().is_none();
    if !std::mem::replace(&mut *was_free, is_free) || !is_free || drag.0.is_some() {
        return;
    }
    for shortcut in pressed.iter().map(String::as_str).chain(wants_menu.then_some("Escape")) {
        if let Some(&Command { effect, .. }) =
            COMMANDS.iter().find(|command| command.shortcut == shortcut)
        {
            commands.queue(move |world: &mut World| effect.apply(world));
        }
    }
}

fn pan(keys: Res<ButtonInput<KeyCode>>, time: Res<Time<Real>>, mut viewpoint: ResMut<Viewpoint>) {
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let heading = Vec2::new(
        axis(KeyCode::ArrowLeft, KeyCode::ArrowRight),
        axis(KeyCode::ArrowUp, KeyCode::ArrowDown),
    );
    if heading != Vec2::ZERO {
        let step = PAN_SPEED * viewpoint.scale * time.delta_secs().min(0.05);
        viewpoint.corner += heading * step;
    }
}
