//! `--screenshot`: saves the page as it is at a script's end.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
};

use crate::{
    play::{PageTurn, ScriptEnded},
    view::Canvas,
};

/// Time stands still for these frames first, while art, shaders and text layout catch up.
const SETTLING_FRAMES: u32 = 12;

#[derive(Resource)]
struct Shot {
    file: PathBuf,
    /// Counts from the script's end.
    frames: Option<u32>,
}

pub(super) fn take_at_script_end(app: &mut App, file: PathBuf) {
    app.insert_resource(Shot { file, frames: None })
        .add_observer(
            |_: On<ScriptEnded>,
             mut shot: ResMut<Shot>,
             mut time: ResMut<Time<Fixed>>,
             mut commands: Commands| {
                shot.frames = Some(0);
                let overstep = time.overstep();
                time.discard_overstep(overstep);
                commands.insert_resource(TimeUpdateStrategy::ManualDuration(default()));
            },
        )
        .add_systems(Update, take_when_settled);
}

fn take_when_settled(
    mut shot: ResMut<Shot>,
    canvas: Res<Canvas>,
    turn: Option<ResMut<PageTurn>>,
    mut commands: Commands,
) {
    let Some(frames) = &mut shot.frames else { return };
    if let Some(mut turn) = turn {
        turn.timer.finish();
    }
    *frames += 1;
    if *frames == SETTLING_FRAMES {
        commands.spawn(Screenshot::image(canvas.page.clone())).observe(save);
    }
}

fn save(captured: On<ScreenshotCaptured>, shot: Res<Shot>, mut exit: MessageWriter<AppExit>) {
    let write = || -> Result<(), Box<dyn std::error::Error>> {
        let picture = captured.image.clone().try_into_dynamic()?.to_rgb8();
        Ok(picture.save_with_format(&shot.file, image::ImageFormat::Png)?)
    };
    exit.write(match write() {
        Ok(()) => AppExit::Success,
        Err(error) => {
            eprintln!("error: cannot write {}: {error}", shot.file.display());
            AppExit::error()
        }
    });
}
