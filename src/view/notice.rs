//! The box that tells of a problem, such as a room saved with a fault.

use bevy::prelude::*;

use super::{
    Draw,
    camera::Sight,
    hero::{HeroSprite, PlayerSprite},
    style::{self, INK, RED, SMALL, WHITE},
};
use crate::play::{Notice, Screen};

const INSET: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            show_notice.run_if(resource_changed::<Notice>),
            keep_clear_of_hero.run_if(in_state(Screen::Game)),
        )
            .chain()
            .in_set(Draw::Room),
    );
}

#[derive(Component)]
struct NoticeBox;

fn show_notice(notice: Res<Notice>, old: Query<Entity, With<NoticeBox>>, mut commands: Commands) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some(words) = &notice.words else { return };
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(INSET),
        right: px(INSET),
        bottom: px(INSET),
        padding: UiRect::all(px(5)),
        align_items: AlignItems::Start,
        ..style::column(3)
    };
    commands.spawn((
        (NoticeBox, GlobalZIndex(9), Pickable::IGNORE, style::boxed(node, WHITE)),
        children![style::text(words.clone(), SMALL, if notice.is_lasting() { RED } else { INK }),],
    ));
}

/// It changes ends only when the hero comes near, so that it does not flap with every jump.
fn keep_clear_of_hero(
    sight: Res<Sight>,
    player: Single<&HeroSprite, With<PlayerSprite>>,
    mut node: Single<&mut Node, With<NoticeBox>>,
) {
    let depth = (player.feet.y - sight.min.y as f32) / sight.height() as f32;
    let is_low = node.top == Val::Auto;
    let is_in_the_way = if is_low { depth > 0.7 } else { depth < 0.35 };
    if is_in_the_way {
        (node.top, node.bottom) = (node.bottom, node.top);
    }
}
