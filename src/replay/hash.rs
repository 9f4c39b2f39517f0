//! A hash of what matters to play in a chapter. Comments, names, words and art do not.

use crate::level::{Chapter, Move, digest};

/// FNV-1a (64 bits) over each room's key, settings, tiles and things, as text.
pub fn rooms_hash(chapter: &Chapter) -> String {
    let mut whole = String::new();
    let mut add = |text: &str| whole.push_str(text);
    add(&format!("{} {}", chapter.start.x, chapter.start.y));
    for room in chapter.rooms.iter() {
        let moves: String = Move::ALL
            .iter()
            .map(|&one| if room.settings.allows(one) { 'y' } else { 'n' })
            .collect();
        add(&format!("\n{}\n{moves} {} {}\n", room.key, room.settings.pen, room.draw_first));
        add(&room.grid.picture().join("\n"));
        room.things()
            .filter(|thing| thing.matters_to_play())
            .for_each(|thing| add(&thing.to_ron()));
    }
    format!("fnv1a64:{}", digest(&whole))
}
