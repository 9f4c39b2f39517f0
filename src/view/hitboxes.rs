//! The boxes that the rules see, over a replay.

use bevy::prelude::*;

use super::{
    Draw, Sketch,
    hero::{HeroSprite, PlayerSprite},
    style::{BLUE, RED, YELLOW},
};
use crate::{
    level::Tile,
    play::Watching,
    sim::{
        hero::spike_points,
        stage::Stage,
        things::{Act, Harm, Track},
        tuning::HURT_MARGIN,
        units::{BoxExt, PIXEL, standing, to_pixels},
    },
};

pub(super) fn plugin(app: &mut App) {
    let wanted =
        |watching: Option<Res<Watching>>| watching.is_some_and(|watching| watching.hitboxes);
    app.add_systems(Update, draw_boxes.run_if(wanted).in_set(Draw::Room));
}

fn draw_boxes(
    stage: Res<Stage>,
    player: Single<&HeroSprite, With<PlayerSprite>>,
    tracks: Query<(&Track, Option<&Harm>)>,
    mut sketch: ResMut<Sketch>,
) {
    let hero = &player.state;
    let near = IRect { min: sketch.area().min * PIXEL, max: sketch.area().max * PIXEL };
    sketch.is_in_front = true;
    let mut draw = |area: IRect, color| {
        sketch.outline(Rect { min: to_pixels(area.min), max: to_pixels(area.max) }, color)
    };
    let set = stage.set(&hero.place);
    set.things.each_in(near, |thing, reach| match tracks.get(thing) {
        Ok((track, Some(harm))) if track.pose(hero.place.clock).animation.is_some() => {
            draw(standing(track.pose(hero.place.clock).feet, harm.size), RED);
        }
        Ok(_) => {}
        Err(_) => draw(reach, YELLOW),
    });
    set.lifts.iter().for_each(|lift| draw(lift.at(hero.place.clock), BLUE));
    for cell in near.cells() {
        if let Some(Tile::Spikes(base)) = stage.room(&hero.place).grid.get(cell) {
            draw(spike_points(cell, base), RED);
        }
    }
    if hero.eraser.act != Act::Absent {
        draw(hero.eraser.body(), RED);
    }
    draw(hero.body(), BLUE);
    draw(hero.body().inflate(-HURT_MARGIN), RED);
}
