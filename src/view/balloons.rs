//! Words inside the panel: the narrator's caption, and the balloon of whoever the hero is near.

use bevy::prelude::*;

use super::{
    Animated, Draw,
    camera::Sight,
    hero::{HeroSprite, PlayerSprite},
    page::Panels,
    scene::{OfRoom, Shown},
    style::{self, INK, SMALL, WHITE, YELLOW},
};
use crate::{
    input::{Bindings, Device},
    play::{Player, Screen},
    save::Settings,
    sim::{
        stage::Stage,
        things::{Contacts, Look, Speech},
        units::to_pixels,
    },
};

const INSET: f32 = 6.0;
const LINE_LETTERS: usize = 30;
const LETTER_WIDTH: f32 = 3.9;
const LINE_SECONDS: f32 = 3.0;
/// From the speaker's feet up to the balloon, which clears a standing hero's ears.
const BALLOON_LIFT: f32 = 30.0;
/// In a scrolling room the caption would hide what comes later, so it goes.
const CAPTION_TICKS: u32 = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_caption.run_if(resource_changed::<Shown>), hide_caption, speak, place_balloon)
            .chain()
            .in_set(Draw::Room),
    );
}

#[derive(Component)]
struct Caption;

#[derive(Component)]
struct Balloon {
    speaker: Entity,
    line: usize,
    feet: Vec2,
}

#[derive(Component)]
struct Words;

#[derive(Component)]
struct Tail;

fn spawn_caption(
    screen: Res<State<Screen>>,
    shown: Res<Shown>,
    settings: Res<Settings>,
    stage: If<Res<Stage>>,
    panels: Res<Panels>,
    mut commands: Commands,
) {
    // It would hide tiles from a maker.
    let Some(caption) = shown
        .0
        .filter(|_| *screen != Screen::Editor)
        .and_then(|room| stage.chapter.rooms[room].caption.as_ref())
    else {
        return;
    };
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(INSET),
        top: px(INSET),
        max_width: px(212),
        padding: UiRect::axes(px(4), px(3)),
        ..default()
    };
    commands.spawn((
        (Caption, OfRoom, UiTargetCamera(panels.camera)),
        style::boxed(node, YELLOW),
        children![style::text(caption.to_uppercase(), style::reading_size(&settings), INK)],
    ));
}

fn hide_caption(
    sight: Res<Sight>,
    stage: If<Res<Stage>>,
    player: Single<&HeroSprite, With<PlayerSprite>>,
    caption: Single<(&ComputedNode, &mut Visibility), With<Caption>>,
) {
    let (node, mut visibility) = caption.into_inner();
    let place = &player.state.place;
    let covers_hero =
        (player.feet - sight.min.as_vec2()).cmplt(node.size() + Vec2::new(20.0, 36.0)).all();
    let scrolls = to_pixels(stage.set(place).size).cmpgt(sight.size().as_vec2()).any();
    let is_read = scrolls && place.clock > CAPTION_TICKS;
    visibility.set_if_neq(style::shown_if(!covers_hero && !is_read));
}

fn speak(
    contacts: Single<&Contacts, With<Player>>,
    shown: Res<Shown>,
    speakers: Query<(Entity, &Speech, &Look)>,
    balloon: Option<Single<(Entity, &Balloon)>>,
    (bindings, device, settings): (Res<Bindings>, Res<Device>, Res<Settings>),
    panels: Res<Panels>,
    time: Res<Time>,
    mut listened: Local<f32>,
    mut commands: Commands,
) {
    let speaker = contacts.among(&speakers).next().filter(|_| !shown.is_changed());
    *listened = speaker.map_or(0.0, |_| *listened + time.delta_secs());
    let wanted = speaker
        .map(|(speaker, speech, _)| (speaker, (*listened / LINE_SECONDS) as usize % speech.len()));
    let speaking = balloon.as_ref().map(|balloon| (balloon.1.speaker, balloon.1.line));
    if speaking == wanted && !device.is_changed() && !bindings.is_changed() {
        return;
    }
    if let Some(balloon) = balloon {
        commands.entity(balloon.0).despawn();
    }
    let Some(((speaker, speech, look), (_, line))) = speaker.zip(wanted) else { return };
    let words = bindings.fill_in(&speech[line], *device);
    // Even lines read better than a full one with a word left over.
    let lines = words.len().div_ceil(LINE_LETTERS).max(1);
    let size = style::reading_size(&settings);
    let width = ((words.len() / lines + 6) as f32 * LETTER_WIDTH * size / SMALL + 12.0).min(212.0);
    let absolute = Node { position_type: PositionType::Absolute, ..default() };
    commands.spawn((
        (
            Balloon { speaker, line, feet: to_pixels(look.feet) },
            OfRoom,
            UiTargetCamera(panels.camera),
        ),
        Node {
            max_width: px(width),
            padding: UiRect::axes(px(5), px(3)),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(4)),
            ..absolute.clone()
        },
        // Until its size is known, so is its place.
        Visibility::Hidden,
        BackgroundColor(WHITE),
        BorderColor::all(INK),
        children![
            (Words, style::text(words, size, INK)),
            (Tail, Node { top: percent(100), ..absolute }, Animated::icon("balloon", "tail")),
        ],
    ));
}

fn place_balloon(
    sight: Res<Sight>,
    player: Single<&HeroSprite, With<PlayerSprite>>,
    balloon: Single<(&Balloon, &ComputedNode, &mut Node, &mut Visibility, &mut BackgroundColor)>,
    mut tail: Single<&mut Node, (With<Tail>, Without<Balloon>)>,
    mut words: Single<&mut TextColor, With<Words>>,
) {
    let (balloon, computed, mut node, mut visibility, mut fill) = balloon.into_inner();
    let size = computed.size();
    let speaker = balloon.feet - sight.min.as_vec2();
    let wanted = speaker - Vec2::new((size.x / 2.0).floor(), BALLOON_LIFT + size.y);
    let corner = wanted.min(sight.size().as_vec2() - size - INSET).max(Vec2::splat(INSET));
    (node.left, node.top) = (px(corner.x), px(corner.y));
    tail.left = px((speaker.x - corner.x).min(size.x - 14.0).max(4.0));
    visibility.set_if_neq(style::shown_if(size != Vec2::ZERO));
    // A hero who jumps behind the balloon has to stay in sight.
    let chest = player.feet - sight.min.as_vec2() - Vec2::Y * 10.0;
    let covers_hero = Rect::from_corners(corner, corner + size).inflate(6.0).contains(chest);
    fill.set_if_neq(BackgroundColor(WHITE.with_alpha(if covers_hero { 0.25 } else { 1.0 })));
    // One who stands there is reading.
    let is_passing = covers_hero && player.state.grounded.0.is_none();
    words.set_if_neq(TextColor(INK.with_alpha(if is_passing { 0.25 } else { 1.0 })));
}
