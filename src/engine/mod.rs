//! The parts of Bevy that the game runs on.
//!
//! They are listed one by one, not as `DefaultPlugins`, because a plugin that is never named is
//! left out of the web download.

mod flat_pipeline;
mod shaders;
mod sprite_batches;

use bevy::{
    asset::AssetMetaCheck, ecs::schedule::SingleThreadedExecutor, prelude::*, window::ExitCondition,
};

pub(crate) fn add(app: &mut App, shown: bool) {
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins((
        // The default filter names a debug level, which release builds leave out and warn of.
        bevy::log::LogPlugin {
            level: bevy::log::Level::WARN,
            // The loaders would warn that `shaders` takes the place of one of Bevy's.
            filter: "wgpu=error,calloop=error,bevy_asset::server::loaders=error".into(),
            ..default()
        },
        bevy::app::TerminalCtrlCHandlerPlugin,
    ));
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        bevy::input_focus::InputFocusPlugin,
        bevy::input_focus::InputDispatchPlugin,
        WindowPlugin {
            primary_window: shown.then(window),
            // The editor may have unsaved work to ask about first.
            close_when_requested: false,
            exit_condition: if shown {
                ExitCondition::OnAllClosed
            } else {
                ExitCondition::DontExit
            },
            ..default()
        },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() },
        bevy::state::app::StatesPlugin,
    ));
    if shown {
        app.add_plugins((
            bevy::winit::WinitPlugin::default(),
            bevy::audio::AudioPlugin::default(),
            GilrsPlugin,
        ));
    } else {
        app.add_plugins(bevy::app::ScheduleRunnerPlugin::default());
    }
    // No pipelined rendering: it would show every press a frame later.
    app.add_plugins((
        bevy::render::RenderPlugin { synchronous_pipeline_compilation: true, ..default() },
        ImagePlugin::default_nearest(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        (shaders::plugin, flat_pipeline::plugin),
        bevy::sprite::SpritePlugin,
        sprite_batches::plugin,
        bevy::clipboard::ClipboardPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        bevy::ui_render::UiRenderPlugin,
        #[cfg(not(target_arch = "wasm32"))]
        bevy::ui_widgets::TextInputPlugin,
        DefaultPickingPlugins,
        bevy_ecs_tilemap::TilemapPlugin,
        OneThread,
    ));
}

/// The game's systems are so short that handing them to threads costs more than running them.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    // By now every other plugin has made its schedules.
    fn cleanup(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}

fn window() -> Window {
    Window {
        title: "Inkhop".into(),
        name: Some("inkhop".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page stops only the keys that scroll, so that reloading and the like still work.
        prevent_default_event_handling: false,
        ..default()
    }
}
