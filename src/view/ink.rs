//! Lines as wet brushwork, pencil hints, and the pen itself.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    Animated, Depth, Draw, Sketch,
    hero::{HeroSprite, PlayerSprite},
    scene::Shown,
    sketch::SPREAD,
    style::{BLUE, FADED_INK, INK, WHITE, shown_if},
    tiles::{Chunk, scatter},
};
use crate::{
    input::{Device, Stylus},
    level::Thing,
    play::Screen,
    sim::{
        ink::Nib,
        physics::{Line, LineKind},
        stage::Stage,
        tuning::PEN_REACH,
        units::{BoxExt, PIXEL, TILE_PIXELS, to_pixels},
    },
};

const FADE_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_pen.run_if(resource_changed::<Shown>),
            draw_strokes,
            hold_pen.run_if(in_state(Screen::Game)),
        )
            .chain()
            .in_set(Draw::Room),
    )
    .add_observer(paint_room_lines);
}

/// Paints `line` with its top edge where the feet stand. Below 1, `density` leaves holes.
fn brush(sketch: &mut Sketch, line: &Line, color: Color, density: f32) {
    let length = line.length() as f32 / PIXEL as f32;
    let is_solid = line.kind == LineKind::Solid;
    let points = || line.points().iter().copied().map(to_pixels);
    let keeps = |at: IVec2| ((scatter(at) % 64) as f32) < density * 64.0;
    // The brush lands and lifts lightly, and swells with its place so that it does not crawl.
    let radius = |at: Vec2, distance: f32| {
        let taper = (distance.min(length - distance) / 9.0 + 0.35).min(1.0);
        if is_solid { 2.6 } else { (2.0 + 0.45 * (at.x * 0.11 + at.y * 0.07).sin()) * taper + 0.2 }
    };
    let middle = |at: Vec2, radius: f32| if is_solid { at } else { at + Vec2::Y * (radius - 0.6) };

    sketch.along(points(), |sketch, at, distance| {
        let radius = radius(at, distance);
        let centre = middle(at, radius);
        sketch.disc(centre, radius, color, keeps);
        let drip = scatter(at.as_ivec2().with_y(0)) % 97;
        if !is_solid && drip < 6 && radius > 1.5 && density == 1.0 {
            let end = centre + Vec2::Y * (radius + drip as f32);
            sketch.line([centre, end], color);
            sketch.dot(end + Vec2::Y * 2.0 * (drip % 2) as f32, color);
        }
    });
    // The shine of wet ink, or the hatching of a solid line.
    sketch.along(points(), |sketch, at, distance| {
        let radius = radius(at, distance);
        if is_solid && distance % 4.0 < 1.0 {
            sketch.dot(at, WHITE);
        } else if !is_solid && radius > 1.9 && density == 1.0 && (at.x + at.y / 2.0) % 19.0 < 7.0 {
            let bright = (at.x + at.y / 2.0) % 19.0 < 2.0;
            sketch.dot(at + Vec2::Y * 0.9, if bright { BLUE } else { FADED_INK.lighter(0.08) });
        }
    });
}

/// The lines and hints that come with a room never change, so each chunk's are painted once.
fn paint_room_lines(
    added: On<Add<Chunk>>,
    chunks: Query<&Chunk>,
    stage: Res<Stage>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Ok(&Chunk { room, area }) = chunks.get(added.entity) else { return };
    let area = IRect { min: area.min * TILE_PIXELS, max: area.max * TILE_PIXELS };
    let mut sketch = Sketch::over(area);
    for thing in stage.chapter.rooms[room].things() {
        if let Thing::Hint { points } = thing {
            // Two pixels thick and edged with white, to stand out on any sky.
            for (below, color) in [(2.0, WHITE), (1.0, BLUE), (0.0, BLUE)] {
                let points = points.iter().map(|&point| IVec2::from(point).as_vec2());
                sketch.dashes(points.map(|point| point + Vec2::Y * below), color);
            }
        }
    }
    let near = IRect { min: (area.min - SPREAD) * PIXEL, max: (area.max + SPREAD) * PIXEL };
    for line in stage.sets()[room].lines.iter().filter(|line| line.bounds().overlaps(near)) {
        brush(&mut sketch, line, INK, 1.0);
    }
    if let Some((image, corner)) = sketch.picture() {
        commands.spawn((
            ChildOf(added.entity),
            Sprite::from_image(images.add(image)),
            Anchor::TOP_LEFT,
            Transform::from_translation(Depth::Lines.at(corner)),
        ));
    }
}

fn draw_strokes(
    time: Res<Time>,
    shown: Res<Shown>,
    heroes: Query<(&HeroSprite, Has<PlayerSprite>)>,
    mut sketch: ResMut<Sketch>,
    mut last_frame: Local<Vec<Line>>,
    mut fading: Local<Vec<(Line, f32)>>,
) {
    if shown.is_changed() {
        last_frame.clear();
        fading.clear();
    }
    for (hero, is_player) in
        heroes.iter().filter(|(hero, _)| Some(hero.state.place.room) == shown.0)
    {
        let strokes = hero.state.pen.strokes();
        strokes
            .iter()
            .for_each(|stroke| brush(&mut sketch, stroke, if is_player { INK } else { BLUE }, 1.0));
        if is_player && strokes != *last_frame {
            let ends = |line: &Line| [line.points()[0], line.points()[line.points().len() - 1]];
            let lives_on = |old: &Line| {
                strokes.iter().any(|new| ends(old).iter().any(|end| new.points().contains(end)))
            };
            fading.extend(last_frame.drain(..).filter(|old| !lives_on(old)).map(|old| (old, 1.0)));
            last_frame.extend_from_slice(strokes);
        }
    }
    fading.retain_mut(|(line, density)| {
        *density -= time.delta_secs() / FADE_SECONDS;
        brush(&mut sketch, line, FADED_INK, *density);
        *density > 0.0
    });
}

#[derive(Component)]
struct PenSprite;

fn spawn_pen(mut commands: Commands) {
    commands.spawn((
        PenSprite,
        Visibility::Hidden,
        Animated::new("pen", "idle").in_room(Vec3::ZERO),
    ));
}

fn hold_pen(
    player: Single<&HeroSprite, With<PlayerSprite>>,
    stylus: Res<Stylus>,
    device: Res<Device>,
    pen: Single<(&mut Animated, &mut Transform, &mut Visibility), With<PenSprite>>,
    mut sketch: ResMut<Sketch>,
) {
    let (mut animated, mut transform, mut visibility) = pen.into_inner();
    let hero = &player.state;
    let points = hero.pen.strokes().last().map_or(&[][..], Line::points);
    let tip = match hero.pen.nib {
        Nib::Running if hero.facing.sign() < 0 => points.first().copied(),
        Nib::Running | Nib::Freehand => points.last().copied(),
        Nib::Touching(point) => Some(point),
        Nib::Up | Nib::Blocked => None,
    };
    let cursor = stylus.cursor.filter(|_| *device != Device::Touch);
    let place = tip.map(to_pixels).or(cursor);
    visibility.set_if_neq(shown_if(place.is_some()));
    animated.play(if tip.is_some() { "idle" } else { "cursor" });
    transform.translation = Depth::Effects.at(place.unwrap_or_default());

    // Shows where a stroke may start, when the player is looking for that.
    let is_looking = (stylus.cursor.is_some() || stylus.is_down()) && hero.pen.nib == Nib::Up;
    if is_looking && !hero.pen.is_in_puzzle() && !hero.pen.is_put_away() {
        let (centre, radius) =
            (to_pixels(hero.body().center()).floor(), (PEN_REACH / PIXEL) as f32);
        let circle = (0..=48u8).map(|step| {
            centre + Vec2::from_angle(f32::from(step) / 48.0 * std::f32::consts::TAU) * radius
        });
        sketch.dashes(circle, BLUE);
    }
}
