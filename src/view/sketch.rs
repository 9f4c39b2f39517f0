//! A sheet of clear paper over the panel, for what is drawn pixel by pixel: ink and diagrams.

use bevy::{
    camera::visibility::NoFrustumCulling,
    prelude::*,
    shape::{Aabb2d, RayCast2d},
    sprite::Anchor,
};

use super::{Depth, Draw, camera::Sight, style::shown_if, thumbnail::image_of};
use crate::level::area::{holds, points};

/// Nothing that is drawn along a line, drips included, lands further from it.
pub(super) const SPREAD: i32 = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sketch>().add_systems(Startup, spawn_paper).add_systems(
        Update,
        (clear.after(Draw::Camera).before(Draw::Room), show.in_set(Draw::Animate)),
    );
}

/// Points are pixels of the room. The one that is a resource starts blank on every frame.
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
    pub(super) fn over(area: IRect) -> Self {
        Self { area, ..default() }
    }

    pub fn area(&self) -> IRect {
        self.area
    }

    pub fn dot(&mut self, at: Vec2, color: Color) {
        let at = at.floor().as_ivec2();
        if holds(self.area, at) {
            self.dots.push((at, color.to_srgba().to_u8_array()));
        }
    }

    /// The pixels within `radius` of `centre` that `keeps` accepts.
    pub(super) fn disc(
        &mut self,
        centre: Vec2,
        radius: f32,
        color: Color,
        keeps: impl Fn(IVec2) -> bool,
    ) {
        let color = color.to_srgba().to_u8_array();
        let around =
            IRect { min: (centre - radius).as_ivec2() - 1, max: (centre + radius).as_ivec2() + 1 };
        for at in points(around.intersect(self.area)) {
            if (at.as_vec2() + 0.5).distance_squared(centre) <= radius * radius && keeps(at) {
                self.dots.push((at, color));
            }
        }
    }

    /// Calls `draw` about once a pixel along the part of `points` that is in sight, with the
    /// point and its distance from the start.
    pub fn along(
        &mut self,
        points: impl IntoIterator<Item = Vec2>,
        mut draw: impl FnMut(&mut Self, Vec2, f32),
    ) {
        let near = self.area.inflate(SPREAD).as_rect();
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

    /// The smallest picture that holds every dot, and its top-left pixel.
    pub(super) fn picture(&self) -> Option<(Image, Vec2)> {
        let first = self.dots.first()?.0;
        let (min, max) = self
            .dots
            .iter()
            .fold((first, first), |(min, max), &(at, _)| (min.min(at), max.max(at)));
        let size = max - min + 1;
        let mut pixels = vec![[0; 4]; size.element_product() as usize];
        for &(at, color) in &self.dots {
            pixels[((at.y - min.y) * size.x + at.x - min.x) as usize] = color;
        }
        Some((image_of(size, pixels), min.as_vec2()))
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
    mut corner: Local<Vec2>,
) {
    let (sprite, mut transform, mut visibility) = paper.into_inner();
    visibility.set_if_neq(shown_if(!sketch.dots.is_empty()));
    if sketch.dots != *uploaded
        && let Some(picture) = sketch.picture()
        && let Some(mut image) = images.get_mut(&sprite.image)
    {
        uploaded.clone_from(&sketch.dots);
        (*image, *corner) = picture;
    }
    transform.translation =
        if sketch.is_in_front { Depth::Effects } else { Depth::Ink }.at(*corner);
}
