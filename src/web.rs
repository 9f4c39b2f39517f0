//! The game in a browser, and the little that it tells the page round it (`web/page.js`).

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
    time::TimeUpdateStrategy,
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    editor::{self, Editor, Proof},
    input::{Device, Script},
    play::{Library, Loaded, Notice, Player, Run, Screen, ScriptEnded, Scripted},
    save::{Resume, Shelf, Store},
    screens::Menus,
    sim::stage::{InRoom, Stage},
    solver::Answer,
    stopwatch::{self, FrameTimes},
};

#[wasm_bindgen(js_namespace = inkhop)]
extern "C" {
    /// Sets a `data-` attribute of the page's body.
    fn report(name: &str, value: &str);
    /// Replaces the game with a message.
    fn fail(message: &str);
    fn crash(cause: &str);
    /// What follows `#` in the page's address.
    fn fragment() -> Option<String>;
    /// A parameter of the page's address.
    fn parameter(name: &str) -> Option<String>;
    /// What the page has to tell the player, once.
    fn news() -> Option<String>;
}

pub fn main() {
    std::panic::set_hook(Box::new(|info| crash(&info.to_string())));
    let script = match parameter("input").map(|text| text.parse::<Script>()).transpose() {
        Ok(script) => script,
        Err(error) => return fail(&format!("{error}")),
    };

    let mut app = App::new();
    app.insert_resource(Store::new(Shelf::usual()))
        .insert_resource(RenderErrorHandler(stop_and_tell))
        .add_plugins(crate::Game { shown: true })
        .add_systems(Update, |mut notice: ResMut<Notice>| {
            news().into_iter().for_each(|words| notice.show(words))
        })
        .add_systems(Last, report_state)
        .add_observer(|ended: On<ScriptEnded>| report("hash", &ended.0.fingerprint()));
    if parameter("frames").is_some() {
        // As on a 60 Hz screen, however slowly this browser draws.
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        app.add_plugins(stopwatch::plugin).add_observer(
            |_: On<ScriptEnded>, times: Res<FrameTimes>| report("frames", &times.to_json()),
        );
    }
    Library::open(&mut app, None);
    Loaded::then(&mut app, move |world| {
        if let Some(script) = script.clone() {
            let resume = Resume { chapter: parameter("chapter").unwrap_or_default(), ..default() };
            Library::campaign_run(&resume)
                .into_iter()
                .for_each(|run| Run { counts: false, ..run }.begin(world));
            world.insert_resource(Scripted::new(script, parameter("fast").is_some()));
        } else if let Some(Err(cause)) =
            fragment().map(|code| editor::open_code(world, &code, false))
        {
            Notice::brief(world, format!("That link did not open: {cause}"));
        }
    });
    app.run();
}

/// Bevy's own handler stops without a word, which would leave the last frame frozen on the page.
fn stop_and_tell(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    crash(&format!("{:?} error in drawing. {}", error.ty, error.description));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

fn report_state(
    screen: Res<State<Screen>>,
    menus: Res<Menus>,
    stage: Option<Res<Stage>>,
    place: Option<Single<&InRoom, With<Player>>>,
    device: Res<Device>,
    (editor, proof, notice): (Option<Res<Editor>>, Res<Proof>, Res<Notice>),
    mut reported: Local<[String; 6]>,
) {
    let screen = menus.top().map_or_else(|| format!("{:?}", screen.get()), str::to_owned);
    let room = stage.zip(place).map(|(stage, place)| stage.room(&place).key.clone());
    let state = [
        ("screen", screen.to_lowercase()),
        ("room", room.unwrap_or_default()),
        ("unsaved", editor.is_some_and(|editor| editor.document.is_unsaved()).to_string()),
        (
            "proof",
            match proof.answer {
                None => "",
                Some(Answer::Solved(_)) => "beatable",
                Some(_) => "not found",
            }
            .to_owned(),
        ),
        ("notice", notice.words.clone().unwrap_or_default()),
        ("device", format!("{:?}", *device).to_lowercase()),
    ];
    for ((name, value), last) in state.into_iter().zip(&mut *reported) {
        if value != *last {
            report(name, &value);
            *last = value;
        }
    }
}
