//! Colour cycling, which makes water glitter and rain fall without a second drawing.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Draw, animation::Ambience};
use crate::save::Settings;

const STEPS_A_SECOND: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        cycle_colors.in_set(Draw::Animate).run_if(|settings: Res<Settings>| !settings.calm),
    );
}

/// At each step, the pixels of each of these colours take the next.
#[derive(Component)]
pub(super) struct Cycle {
    pub image: Handle<Image>,
    pub colors: Vec<(u8, u8, u8)>,
}

fn cycle_colors(
    ambience: Res<Ambience>,
    mut sprites: Query<(&Cycle, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<HashMap<(AssetId<Image>, usize), Handle<Image>>>,
) {
    // One picture a frame at most, so that coming into a room costs no hitch.
    let mut may_paint = true;
    for (cycle, mut sprite) in &mut sprites {
        let step = (**ambience * STEPS_A_SECOND) as usize % cycle.colors.len();
        let key = (cycle.image.id(), step);
        if !painted.contains_key(&key) && may_paint {
            let Some(mut image) = images.get(&cycle.image).cloned() else { continue };
            for pixel in image
                .data
                .iter_mut()
                .flat_map(|data| data.as_chunks_mut::<4>().0)
                .filter(|pixel| pixel[3] > 0)
            {
                if let Some(index) =
                    cycle.colors.iter().position(|&color| color == (pixel[0], pixel[1], pixel[2]))
                {
                    (pixel[0], pixel[1], pixel[2]) =
                        cycle.colors[(index + step) % cycle.colors.len()];
                }
            }
            image.asset_usage = bevy::asset::RenderAssetUsages::RENDER_WORLD;
            painted.insert(key, images.add(image));
            may_paint = false;
        }
        if let Some(image) = painted.get(&key).filter(|&image| *image != sprite.image) {
            sprite.image = image.clone();
        }
    }
}
