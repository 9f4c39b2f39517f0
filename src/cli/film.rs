//! `--screenshot` and `--gif`: pictures of the page, taken with no window.

use std::{
    collections::BTreeMap,
    error::Error,
    io::Cursor,
    path::{Path, PathBuf},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
};
use image::RgbaImage;

use crate::{
    play::{Footnote, Notice, PageTurn, ScriptEnded, Scripted},
    save::write_atomically,
    view::{Canvas, tiles::Tilesets},
};

/// Time stands still for these frames first, while shaders and text layout catch up.
const SETTLING_FRAMES: u32 = 12;
/// 20 frames a second, which a GIF's hundredths of a second can say exactly.
const TICKS_A_FRAME: u32 = 3;
const FRAME_HUNDREDTHS: u16 = 5;

pub(super) fn screenshot(app: &mut App, file: PathBuf) {
    app.add_observer(|_: On<ScriptEnded>, mut commands: Commands| {
        commands.insert_resource(Ended);
        commands.queue(stop_time);
    });
    let take = move |canvas: Res<Canvas>,
                     turn: Option<ResMut<PageTurn>>,
                     mut frames: Local<u32>,
                     mut commands: Commands| {
        turn.into_iter().for_each(|mut turn| turn.timer.finish());
        *frames += 1;
        if *frames == SETTLING_FRAMES {
            let file = file.clone();
            commands.spawn(Screenshot::image(canvas.page.clone())).observe(
                move |shot: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
                    exit.write(finish(&file, png(&shot.image)));
                },
            );
        }
    };
    app.add_systems(Update, take.run_if(resource_exists::<Ended>.and_then(art_has_loaded)));
}

#[derive(Resource)]
struct Ended;

fn art_has_loaded(
    server: Res<AssetServer>,
    tilesets: Res<Tilesets>,
    sprites: Query<&Sprite>,
) -> bool {
    let tiles = tilesets.ground.values().chain([&tilesets.blocks]);
    !sprites
        .iter()
        .map(|sprite| &sprite.image)
        .chain(tiles)
        .any(|image| server.load_state(image).is_loading())
}

fn stop_time(world: &mut World) {
    let mut time = world.resource_mut::<Time<Fixed>>();
    let overstep = time.overstep();
    time.discard_overstep(overstep);
    world.insert_resource(TimeUpdateStrategy::ManualDuration(default()));
}

fn png(image: &Image) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut bytes = Cursor::new(Vec::new());
    image.clone().try_into_dynamic()?.to_rgb8().write_to(&mut bytes, image::ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

fn finish(file: &Path, bytes: Result<Vec<u8>, Box<dyn Error>>) -> AppExit {
    match bytes.and_then(|bytes| Ok(write_atomically(file, &bytes)?)) {
        Ok(()) => AppExit::Success,
        Err(error) => {
            eprintln!("error: cannot write {}: {error}", file.display());
            AppExit::error()
        }
    }
}

#[derive(Resource, Default)]
struct Reel {
    asked: u32,
    /// Pictures come back from the GPU in any order, and wait here for their turn.
    waiting: BTreeMap<u32, RgbaImage>,
    written: u32,
    last: Option<RgbaImage>,
    encoder: Option<gif::Encoder<Vec<u8>>>,
}

pub(super) fn gif(app: &mut App, file: PathBuf) {
    stop_time(app.world_mut());
    let save = move |mut reel: ResMut<Reel>, mut exit: MessageWriter<AppExit>| {
        if reel.written == reel.asked
            && let Some(encoder) = reel.encoder.take()
        {
            exit.write(finish(&file, encoder.into_inner().map_err(Into::into)));
        }
    };
    app.init_resource::<Reel>()
        .add_systems(PostUpdate, shoot.run_if(resource_exists::<Scripted>.and_then(art_has_loaded)))
        .add_systems(Last, save.run_if(not(resource_exists::<Scripted>)))
        .add_systems(
            RunFixedMainLoop,
            hide_help.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
}

/// What is said to a watcher does not belong in a film.
fn hide_help(mut footnote: ResMut<Footnote>, mut notice: ResMut<Notice>) {
    (footnote.0, *notice) = default();
}

fn shoot(
    canvas: Res<Canvas>,
    mut frames: Local<u32>,
    mut reel: ResMut<Reel>,
    mut commands: Commands,
) {
    *frames += 1;
    if *frames < SETTLING_FRAMES {
        return;
    }
    commands.insert_resource(TimeUpdateStrategy::FixedTimesteps(TICKS_A_FRAME));
    let number = reel.asked;
    reel.asked += 1;
    commands.spawn(Screenshot::image(canvas.page.clone())).observe(
        move |shot: On<ScreenshotCaptured>, mut reel: ResMut<Reel>| -> Result {
            reel.waiting.insert(number, shot.image.clone().try_into_dynamic()?.to_rgba8());
            while let Some(picture) = {
                let next = reel.written;
                reel.waiting.remove(&next)
            } {
                reel.write(picture)?;
            }
            Ok(())
        },
    );
}

impl Reel {
    /// Pixels that have not changed are left clear, which is what keeps a GIF small.
    fn write(&mut self, picture: RgbaImage) -> Result<(), gif::EncodingError> {
        let (width, height) = (picture.width() as u16, picture.height() as u16);
        let mut changes = picture.clone();
        for (pixel, before) in
            changes.pixels_mut().zip(self.last.iter().flat_map(RgbaImage::pixels))
        {
            if pixel == before {
                pixel.0 = [0; 4];
            }
        }
        let mut frame = gif::Frame::from_rgba_speed(width, height, &mut changes, 10);
        (frame.delay, frame.dispose) = (FRAME_HUNDREDTHS, gif::DisposalMethod::Keep);
        if self.encoder.is_none() {
            self.encoder
                .insert(gif::Encoder::new(Vec::new(), width, height, &[])?)
                .set_repeat(gif::Repeat::Infinite)?;
        }
        self.encoder.iter_mut().try_for_each(|encoder| encoder.write_frame(&frame))?;
        (self.last, self.written) = (Some(picture), self.written + 1);
        Ok(())
    }
}
