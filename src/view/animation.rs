//! Named animations from sprite atlases, for any actor, in the world or in the UI.

use bevy::{platform::collections::HashMap, prelude::*, sprite::Anchor};
use serde::Deserialize;

use super::{Draw, scene::OfRoom};
use crate::{
    bundled::{self, ASSETS},
    play::{Halted, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheets>().init_resource::<Ambience>().add_systems(
        Update,
        (advance, show_on_sprites, show_on_nodes).chain().in_set(Draw::Animate),
    );
}

/// `assets/sprites/NAME.sheet.ron`, which describes `NAME.png`: one row for each animation.
#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct Sheet {
    frame: (u32, u32),
    /// The point of a frame that sits at the actor's position: its foot line, for one that stands.
    origin: (u32, u32),
    animations: Vec<Animation>,
    #[serde(skip)]
    image: Handle<Image>,
    #[serde(skip)]
    layout: Handle<TextureAtlasLayout>,
}

#[derive(Deserialize)]
struct Animation {
    name: &'static str,
    frames: u32,
    fps: u32,
    repeat: bool,
}

impl Sheet {
    fn columns(&self) -> u32 {
        self.animations.iter().map(|animation| animation.frames).max().unwrap_or(1)
    }
}

#[derive(Resource)]
pub struct Sheets(HashMap<&'static str, Sheet>);

impl FromWorld for Sheets {
    fn from_world(world: &mut World) -> Self {
        let files = ASSETS.get_dir("sprites").into_iter().flat_map(|folder| folder.files());
        let names =
            files.filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".sheet.ron"));
        let load = |name| {
            let mut sheet: Sheet = bundled::read(&format!("sprites/{name}.sheet.ron"));
            let rows = sheet.animations.len() as u32;
            let grid = TextureAtlasLayout::from_grid(
                sheet.frame.into(),
                sheet.columns(),
                rows,
                None,
                None,
            );
            sheet.layout = world.add_asset(grid);
            sheet.image = world.load_asset(format!("sprites/{name}.png"));
            (name, sheet)
        };
        Self(names.map(load).collect())
    }
}

impl Sheets {
    /// The sheet's own spelling of an animation's name, if it has that animation.
    pub fn name_in(&self, sheet: &str, animation: &str) -> Option<&'static str> {
        self.0.get(sheet)?.animations.iter().map(|found| found.name).find(|&name| name == animation)
    }

    /// The sheet's own spelling of its name, and its first animation.
    pub fn first_of(&self, sheet: &str) -> Option<(&'static str, &'static str)> {
        let (name, sheet) = self.0.get_key_value(sheet)?;
        Some((name, sheet.animations.first()?.name))
    }

    /// The size of a frame, and the origin in it.
    pub fn measures(&self, sheet: &str) -> (UVec2, UVec2) {
        (self.0[sheet].frame.into(), self.0[sheet].origin.into())
    }

    fn find(&self, animated: &Animated) -> (&Sheet, u32, &Animation) {
        let Animated { sheet, animation, .. } = *animated;
        let found = self.0.get(sheet).and_then(|sheet| {
            let (row, found) =
                (0..).zip(&sheet.animations).find(|(_, other)| other.name == animation)?;
            Some((sheet, row, found))
        });
        found.unwrap_or_else(|| panic!("the sheet {sheet:?} has no animation {animation:?}"))
    }

    /// The sheet and the atlas cell that `animated` is at.
    fn frame(&self, animated: &Animated) -> (&Sheet, TextureAtlas) {
        let (sheet, row, animation) = self.find(animated);
        let frame = match animated.held_at {
            Some(fraction) => (fraction * (animation.frames - 1) as f32) as u32,
            None => (animated.seconds * animation.fps as f32) as u32,
        };
        let column = if animation.repeat {
            frame % animation.frames
        } else {
            frame.min(animation.frames - 1)
        };
        let index = (row * sheet.columns() + column) as usize;
        (sheet, TextureAtlas { layout: sheet.layout.clone(), index })
    }

    pub(super) fn has_ended(&self, animated: &Animated) -> bool {
        let (_, _, animation) = self.find(animated);
        !animation.repeat && animated.seconds * animation.fps as f32 >= animation.frames as f32
    }
}

/// Plays an animation on the entity's `Sprite` or `ImageNode`.
#[derive(Component, Clone, Debug)]
pub struct Animated {
    pub sheet: &'static str,
    pub animation: &'static str,
    pub seconds: f32,
    /// Shows the frame this far through, from 0 to 1, whatever the time.
    pub held_at: Option<f32>,
}

impl Animated {
    pub fn new(sheet: &'static str, animation: &'static str) -> Self {
        Self { sheet, animation, seconds: 0.0, held_at: None }
    }

    /// For the UI.
    pub fn icon(sheet: &'static str, animation: &'static str) -> impl Bundle {
        (Self::new(sheet, animation), ImageNode::default())
    }

    /// For the room on show.
    pub(super) fn in_room(self, at: Vec3) -> impl Bundle {
        (self, OfRoom, Sprite::default(), Transform::from_translation(at))
    }

    /// Starts `animation`, unless it is playing already.
    pub fn play(&mut self, animation: &'static str) {
        if self.animation != animation {
            *self = Self::new(self.sheet, animation);
        }
    }

    pub fn is_playing(&self, animation: &str) -> bool {
        self.animation == animation
    }
}

/// Seconds for what moves by itself in a room. They stand still under a menu and in the editor.
#[derive(Resource, Default, Deref)]
pub(super) struct Ambience(f32);

fn advance(
    (time, halted, screen): (Res<Time>, Res<Halted>, Res<State<Screen>>),
    mut ambience: ResMut<Ambience>,
    mut animations: Query<(&mut Animated, Has<Sprite>)>,
) {
    let is_still = *screen == Screen::Editor || (*screen == Screen::Game && !halted.is_empty());
    let in_room = if is_still { 0.0 } else { time.delta_secs() };
    // It starts again now and then, before a float grows too coarse.
    ambience.0 = (ambience.0 + in_room) % 7168.0;
    for (mut animated, is_in_room) in &mut animations {
        animated.seconds += if is_in_room { in_room } else { time.delta_secs() };
    }
}

fn show_on_sprites(sheets: Res<Sheets>, mut sprites: Query<(&Animated, &mut Sprite, &mut Anchor)>) {
    for (animated, mut sprite, mut anchor) in &mut sprites {
        let (sheet, frame) = sheets.frame(animated);
        if sprite.texture_atlas.as_ref() != Some(&frame) {
            (sprite.image, sprite.texture_atlas) = (sheet.image.clone(), Some(frame));
        }
        let from_centre =
            UVec2::from(sheet.origin).as_vec2() / UVec2::from(sheet.frame).as_vec2() - 0.5;
        anchor.set_if_neq(Anchor(
            from_centre * Vec2::new(if sprite.flip_x { -1.0 } else { 1.0 }, -1.0),
        ));
    }
}

fn show_on_nodes(sheets: Res<Sheets>, mut nodes: Query<(&Animated, &mut ImageNode)>) {
    for (animated, mut node) in &mut nodes {
        let (sheet, frame) = sheets.frame(animated);
        if node.texture_atlas.as_ref() != Some(&frame) {
            (node.image, node.texture_atlas) = (sheet.image.clone(), Some(frame));
        }
    }
}
