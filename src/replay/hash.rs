//! A hash of what matters to play in a chapter. Comments, names, words and art do not.

use crate::level::{Chapter, Move, Room, digest};

/// FNV-1a (64 bits) over each room's key, settings, tiles and things, as text.
pub fn rooms_hash(chapter: &Chapter) -> String {
    let start = format!("{} {}", chapter.start.x, chapter.start.y);
    format!("fnv1a64:{}", digest([start].into_iter().chain(chapter.rooms.iter().map(as_text))))
}

fn as_text(room: &Room) -> String {
    let moves: String =
        Move::ALL.iter().map(|&one| if room.settings.allows(one) { 'y' } else { 'n' }).collect();
    let mut text = format!("\n{}\n{moves} {} {}\n", room.key, room.settings.pen, room.draw_first);
    text += &room.grid.picture().join("\n");
    text.extend(room.things().filter(|thing| thing.matters_to_play()).map(|thing| thing.to_ron()));
    text
}
