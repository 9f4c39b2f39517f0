//! A calm camera: it rests while the hero stays near the middle, and looks where it is going.

use bevy::prelude::*;

use super::{
    Draw, Layout,
    hero::{HeroSprite, PlayerSprite},
    page::Panels,
    scene::Shown,
};
use crate::{
    input::Lens,
    play::{Player, Screen},
    save::Settings,
    sim::{
        event::{Happened, What},
        hero::{Flight, HeroState},
        stage::Stage,
        tuning::{FALL_SPEED, RUN_SPEED},
        units::TILE_PIXELS,
    },
};

/// How far the hero can stray sideways before the camera follows.
const SLACK: f32 = 14.0;
/// Of the panel's width.
const LOOK_AHEAD: f32 = 0.13;
const LOOK_UP: f32 = 56.0;
const LOOK_DOWN: f32 = 72.0;
/// Ducking looks down only after this long, so that a quick duck leaves the view alone.
const LOOK_DELAY: f32 = 0.3;
/// Where the ground under the hero sits, of the panel's height.
const GROUND_LINE: f32 = 0.64;
/// The hero's feet stay this far from the panel's top and bottom, whatever else is wanted.
const HEADROOM: (f32, f32) = (44.0, 36.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sight>().add_systems(Update, follow_player.in_set(Draw::Camera));
}

/// The pixels of the room that the panel shows.
#[derive(Resource, Default, Deref)]
pub(super) struct Sight(IRect);

/// Where the editor looks, in place of following the hero.
#[derive(Resource)]
pub struct Viewpoint {
    pub corner: Vec2,
    /// Pixels of the room to one of the page.
    pub scale: f32,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self { corner: Vec2::ZERO, scale: 1.0 }
    }
}

impl Viewpoint {
    /// Keeps `pixel` of the room where it is on the page.
    pub fn zoom_about(&mut self, pixel: Vec2, closer: bool) {
        let scale = (self.scale * if closer { 0.5 } else { 2.0 }).clamp(0.5, 2.0);
        *self = Self { corner: pixel - (pixel - self.corner) * scale / self.scale, scale };
    }
}

/// The nearest corner from which a view of `size` shows only `room`. A smaller room is centred, and
/// sits on the view's bottom with open sky above.
pub fn within_room(corner: Vec2, size: Vec2, room: Vec2) -> Vec2 {
    let spare = room - size;
    let least = Vec2::new(spare.x / 2.0, spare.y).min(Vec2::ZERO);
    corner.clamp(least, spare.max(least))
}

/// The camera's memory. Lengths are pixels of the room.
#[derive(Clone, Debug, Default)]
pub struct Follow {
    corner: Vec2,
    lead: f32,
    /// The height that the camera is level with. It stays on the ground during a jump.
    level: f32,
    ducked_for: f32,
}

impl Follow {
    /// Starts at rest on the hero.
    pub fn new(hero: &HeroState, feet: Vec2, panel: Vec2) -> Self {
        let lead = hero.facing.sign() as f32 * panel.x * LOOK_AHEAD;
        let corner = feet + Vec2::X * lead - panel * Vec2::new(0.5, GROUND_LINE);
        Self { corner, lead, level: feet.y, ducked_for: 0.0 }
    }

    /// The panel's top-left corner after `seconds` more. `feet` is where the hero is drawn.
    pub fn advance(
        &mut self,
        hero: &HeroState,
        feet: Vec2,
        panel: Vec2,
        room: Vec2,
        seconds: f32,
    ) -> IVec2 {
        if hero.velocity.x.abs() > RUN_SPEED / 2 {
            let lead = hero.velocity.x.signum() as f32 * panel.x * LOOK_AHEAD;
            self.lead.smooth_nudge(&lead, 1.8, seconds);
        }
        // In whole pixels from the hero as drawn, or the two would round apart and it would shiver.
        let wanted = feet.x + self.lead.round() - panel.x / 2.0;
        self.corner.x = self.corner.x.clamp(wanted - SLACK, wanted + SLACK);

        let still = hero.grounded.is_some() && hero.velocity.x == 0;
        self.ducked_for = if hero.ducking.0 && still { self.ducked_for + seconds } else { 0.0 };
        let descending = hero.velocity.x != 0 && feet.y > self.level;
        let plunging = feet.y > self.level && hero.velocity.y >= FALL_SPEED;
        if hero.grounded.is_some() || feet.y > self.level {
            self.level = feet.y;
        }
        let (look, rate) = if plunging {
            (1.6 * LOOK_DOWN, 6.0)
        } else if self.ducked_for > LOOK_DELAY || (hero.grounded.is_some() && descending) {
            (LOOK_DOWN, 4.0)
        } else if hero.grounded.is_some() {
            (-LOOK_UP * hero.charge.fraction().powi(2), 4.0)
        } else if matches!(hero.flight, Flight::Leap | Flight::Sprung)
            && feet.y < self.level - LOOK_UP / 2.0
        {
            (-LOOK_UP, 3.0)
        } else {
            (0.0, 3.0)
        };
        self.corner.y.smooth_nudge(&(self.level + look - panel.y * GROUND_LINE), rate, seconds);
        self.corner.y = self.corner.y.clamp(feet.y + HEADROOM.1 - panel.y, feet.y - HEADROOM.0);

        self.corner = within_room(self.corner, panel, room);
        self.corner.round().as_ivec2()
    }
}

fn follow_player(
    time: Res<Time>,
    layout: Res<Layout>,
    shown: Res<Shown>,
    panels: Res<Panels>,
    stage: Option<Res<Stage>>,
    sprite: Option<Single<&HeroSprite, With<PlayerSprite>>>,
    mut cameras: Query<&mut Transform, With<Camera>>,
    mut follow: Local<Follow>,
    mut sight: ResMut<Sight>,
    mut lens: ResMut<Lens>,
    (mut events, players, settings): (
        MessageReader<Happened>,
        Query<(), With<Player>>,
        Res<Settings>,
    ),
    (screen, viewpoint): (Res<State<Screen>>, Res<Viewpoint>),
    mut shake: Local<f32>,
) {
    let panel = layout.panel().size();
    let scale = if *screen == Screen::Editor { viewpoint.scale } else { 1.0 };
    let corner = match (stage, sprite) {
        _ if *screen == Screen::Editor => (viewpoint.corner / 2.0).round().as_ivec2() * 2,
        (Some(stage), Some(sprite)) => {
            let hero = &sprite.state;
            // Cut, rather than fly across the room, to a hero that has just been put down.
            if shown.is_changed() || layout.is_changed() || sprite.just_placed {
                *follow = Follow::new(hero, sprite.feet, panel.as_vec2());
            }
            let room = (stage.room(&hero.place).grid.size() * TILE_PIXELS).as_vec2();
            follow.advance(hero, sprite.feet, panel.as_vec2(), room, time.delta_secs())
        }
        // Behind the title, the backdrop drifts by.
        _ => IVec2::new((time.elapsed_secs_wrapped() * 24.0) as i32, 0),
    };
    let jolt = |event: &Happened| match event.what {
        What::Died | What::Slammed => 3.0,
        What::Hurt | What::Knocked | What::Stomped => 2.0,
        _ => 0.0,
    };
    let jolts =
        events.read().filter(|event| players.contains(event.hero) && !settings.calm).map(jolt);
    *shake = jolts.fold((*shake - 14.0 * time.delta_secs()).max(0.0), f32::max);
    // Upwards only, since there is no ground to show under a room.
    let corner = corner
        - IVec2::Y * (*shake * (time.elapsed_secs_wrapped() * 40.0).sin().abs()).round() as i32;
    sight.0 = IRect { min: corner, max: corner + (panel.as_vec2() * scale).as_ivec2() };
    *lens = Lens { panel: layout.panel().as_rect(), corner: corner.as_vec2(), scale };
    if let Ok(mut camera) = cameras.get_mut(panels.camera) {
        let centre = sight.as_rect().center();
        camera.translation = Vec3::new(centre.x, -centre.y, 0.0);
        camera.scale = Vec3::new(scale, scale, 1.0);
    }
}
