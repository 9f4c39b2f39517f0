//! Asking for a line of text in a field of the web page (`web/text.js`). Only such a field gets a
//! phone's keyboard, and can be pasted into in every browser.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Menus;

#[wasm_bindgen(js_namespace = inkhop)]
extern "C" {
    fn ask(heading: &str, old: &str);
    fn dismiss();
    /// Once the field has closed: what was typed, or an empty list if it was cancelled.
    fn answer() -> Option<Vec<String>>;
}

#[derive(Resource)]
struct Asking(Box<dyn Fn(&mut World, &str) + Send + Sync>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (cancel_by_pad, take_answer).run_if(resource_exists::<Asking>));
}

pub fn prompt(
    world: &mut World,
    heading: &str,
    old: &str,
    then: impl Fn(&mut World, &str) + Send + Sync + 'static,
) {
    world.resource_mut::<Menus>().is_listening = true;
    world.insert_resource(Asking(Box::new(then)));
    ask(heading, old);
}

fn cancel_by_pad(pads: Query<&Gamepad>) {
    if pads.iter().any(|pad| pad.just_pressed(GamepadButton::East)) {
        dismiss();
    }
}

fn take_answer(world: &mut World) {
    let Some(typed) = answer() else { return };
    let mut menus = world.resource_mut::<Menus>();
    menus.is_listening = false;
    menus.refresh();
    if let (Some(Asking(then)), [typed]) = (world.remove_resource(), &typed[..]) {
        then(world, typed);
    }
}
