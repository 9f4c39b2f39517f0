//! The game in a browser, and the little that it tells the page round it (`web/page.js`).

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    bundled::CAMPAIGN,
    input::{Device, Script},
    play::{Library, Overlay, Player, Screen, ScriptEnded, Scripted},
    sim::stage::{InRoom, Stage},
};

#[wasm_bindgen(js_namespace = inkhop)]
extern "C" {
    /// Sets a `data-` attribute of the page's body.
    fn report(name: &str, value: &str);
    /// Replaces the game with a message.
    fn fail(message: &str);
    fn crash(cause: &str);
    /// A parameter of the page's address.
    fn parameter(name: &str) -> Option<String>;
}

pub fn main() {
    std::panic::set_hook(Box::new(|info| crash(&info.to_string())));
    let script = match parameter("input").map(|text| text.parse::<Script>()).transpose() {
        Ok(script) => script,
        Err(error) => return fail(&format!("{error}")),
    };

    let mut app = App::new();
    app.add_plugins(crate::game)
        .add_systems(Last, report_state)
        .add_observer(|ended: On<ScriptEnded>| report("hash", &ended.0.fingerprint()));
    Library::open(&mut app, CAMPAIGN, if script.is_some() { Screen::Game } else { Screen::Title });
    if let Some(script) = script {
        app.insert_resource(Scripted::new(script, parameter("fast").is_some()));
    }
    app.run();
}

fn report_state(
    screen: Res<State<Screen>>,
    overlay: Option<Res<State<Overlay>>>,
    stage: Option<Res<Stage>>,
    place: Option<Single<&InRoom, With<Player>>>,
    device: Res<Device>,
    mut reported: Local<[String; 3]>,
) {
    let screen = match overlay.as_deref().map(State::get) {
        None | Some(Overlay::None) => format!("{:?}", screen.get()),
        Some(overlay) => format!("{overlay:?}"),
    };
    let room = stage.zip(place).map(|(stage, place)| stage.room(&place).key.clone());
    let state = [
        ("screen", screen.to_lowercase()),
        ("room", room.unwrap_or_default()),
        ("device", format!("{:?}", *device).to_lowercase()),
    ];
    for ((name, value), last) in state.into_iter().zip(&mut *reported) {
        if value != *last {
            report(name, &value);
            *last = value;
        }
    }
}
