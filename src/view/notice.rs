//! The box that tells of a problem, such as a room saved with a fault.

use bevy::prelude::*;

use super::style::{self, INK, RED, SMALL, WHITE};
use crate::play::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_notice.run_if(resource_changed::<Notice>));
}

#[derive(Component)]
struct NoticeBox;

fn show_notice(notice: Res<Notice>, old: Query<Entity, With<NoticeBox>>, mut commands: Commands) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some(words) = &notice.words else { return };
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(22),
        right: px(22),
        bottom: px(18),
        padding: UiRect::all(px(5)),
        align_items: AlignItems::Start,
        ..style::column(3)
    };
    commands.spawn((
        (NoticeBox, GlobalZIndex(9), Pickable::IGNORE, style::boxed(node, WHITE)),
        children![style::text(words.clone(), SMALL, if notice.is_lasting() { RED } else { INK }),],
    ));
}
