//! A sheet of clear paper over the panel, for what is drawn pixel by pixel: ink and diagrams.

use bevy::{
    camera::visibility::NoFrustumCulling,
    math::bounding::{Aabb2d, RayCast2d},
    prelude::*,
    sprite::Anchor,
};

use super::{Depth, Draw, camera::Sight, style::shown_if, thumbnail::image_of};
use crate::level::area::holds;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sketch>().add_systems(Startup, spawn_paper).add_systems(
        Update,
        (clear.after(Draw::Camera).before(Draw::Room), show.in_set(Draw::Animate)),
    );
}

/// Starts blank on every frame. Points are pixels of the room.
#[derive(Resource, Default)]
pub struct Sketch {
    area: IRect,
    /// Over the actors, and not under them.
    pub is_in_front: bool,
    dots: Vec<(IVec2, [u8; 4])>,
}

#[derive(Component)]
struct Paper;

impl Sketch {
    pub fn area(&self) -> IRect {
        self.area
    }

    pub fn dot(&mut self, at: Vec2, color: Color) {
        let at = at.floor().as_ivec2();
        if holds(self.area, at) {
            self.dots.push((at - self.area.min, color.to_srgba().to_u8_array()));
        }
    }

    /// Calls `draw` about once a pixel along the part of `points` that is in sight, with the
    /// point and its distance from the start.
    pub fn along(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        mut draw: impl FnMut(&mut Self, Vec2, f32),
    ) {
        let near = self.area.as_rect().inflate(8.0);
        let mut points = points.into_iter();
        let Some(mut from) = points.next() else { return };
        let mut travelled = 0.0;
        for to in points {
            let length = from.distance(to);
            let ray = RayCast2d::new(from, Dir2::new(to - from).unwrap_or(Dir2::X), length);
            let sight = Aabb2d { min: near.min, max: near.max };
            if let Some(enters) = ray.aabb_intersection_at(&sight) {
                let steps = enters as u32..=length.min(enters + near.size().length()) as u32;
                steps.for_each(|step| {
                    draw(self, from.move_towards(to, step as f32), travelled + step as f32)
                });
            }
            travelled += length;
            from = to;
        }
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, color: Color) {
        self.along(points, |sketch, at, _| sketch.dot(at, color));
    }

    pub fn dashes(&mut self, points: impl IntoIterator<Item = Vec2>, color: Color) {
        self.along(points, |sketch, at, distance| {
            if distance % 7.0 < 4.0 {
                sketch.dot(at, color);
            }
        });
    }

    /// Just inside `area`.
    pub fn outline(&mut self, area: Rect, color: Color) {
        let (min, max) = (area.min, area.max - 1.0);
        self.line([min, min.with_x(max.x), max, min.with_y(max.y), min], color);
    }
}

fn spawn_paper(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    commands.spawn((
        Paper,
        Sprite::from_image(images.add(Image::transparent())),
        Anchor::TOP_LEFT,
        NoFrustumCulling,
    ));
}

fn clear(sight: Res<Sight>, mut sketch: ResMut<Sketch>) {
    sketch.area = **sight;
    sketch.dots.clear();
    sketch.is_in_front = false;
}

fn show(
    sketch: Res<Sketch>,
    paper: Single<(&Sprite, &mut Transform, &mut Visibility), With<Paper>>,
    mut images: ResMut<Assets<Image>>,
    mut uploaded: Local<Vec<(IVec2, [u8; 4])>>,
) {
    let (sprite, mut transform, mut visibility) = paper.into_inner();
    visibility.set_if_neq(shown_if(!sketch.dots.is_empty()));
    transform.translation =
        if sketch.is_in_front { Depth::Effects } else { Depth::Ink }.at(sketch.area.min.as_vec2());
    if sketch.dots == *uploaded || sketch.dots.is_empty() {
        return;
    }
    uploaded.clone_from(&sketch.dots);
    let size = sketch.area.size().as_uvec2();
    let mut pixels = vec![[0; 4]; (size.x * size.y) as usize];
    for &(at, color) in &sketch.dots {
        pixels[at.y as usize * size.x as usize + at.x as usize] = color;
    }
    if let Some(mut old) = images.get_mut(&sprite.image) {
        *old = image_of(size.as_ivec2(), pixels);
    }
}
