//! What a run leaves behind: progress at each door, records at a win, and its replay.

use bevy::prelude::*;

use super::{Player, Run};
use crate::{
    bundled::chapter_after,
    replay::Replay,
    save::{ChapterRecord, Progress, Record, Resume, Saving, Shelf, Store, Stored},
    sim::{
        bookmark::Bookmark,
        event::{Happened, What},
        hero::HeroPartsReadOnly,
    },
};

const REPLAYS_KEPT: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save_before_leaving.after(Saving).run_if(on_message::<AppExit>));
}

pub(super) fn note_progress(
    mut events: MessageReader<Happened>,
    player: Single<(Entity, HeroPartsReadOnly), With<Player>>,
    run: Res<Run>,
    store: Res<Store>,
    mut progress: ResMut<Progress>,
) {
    let milestone = |event: &&Happened| {
        event.hero == player.0 && matches!(event.what, What::Left(_) | What::Won)
    };
    let has_just_begun = run.replay.result.ticks == 1 && run.cheering == 0;
    let is_milestone = events.read().filter(milestone).count() > 0;
    if !is_milestone && !has_just_begun {
        return;
    }
    let hero = player.1.state();
    let won = hero.life.has_won();
    if won {
        keep_replay(&store, &run);
    }
    let Some(name) = run.campaign_chapter().filter(|_| run.counts) else { return };

    let mut banked = hero.clone();
    if won {
        banked.carrots.bank();
    }
    let bookmark = Bookmark::of(&banked, &run.chapter);
    let record = |value| won.then_some(Record { value, assisted: run.assisted });
    let way_in = bookmark.clone().for_a_new_run();
    progress.chapters.entry(name.to_owned()).or_default().absorb(ChapterRecord {
        finished: won,
        best_ticks: record(run.ticks).filter(|_| run.is_whole),
        high_score: record(hero.points()).filter(|_| run.is_whole),
        panels: (!won).then(|| (bookmark.room.clone(), way_in)).into_iter().collect(),
        carrots: bookmark.carrots.clone(),
    });
    // A look at an old panel does not end the run that Continue goes on with.
    if !is_milestone && !run.is_whole {
        return;
    }
    let next = chapter_after(name).unwrap_or(name);
    progress.resume = Some(match won {
        true => Resume { chapter: next.to_owned(), ticks: Some(0), ..default() },
        false => Resume {
            chapter: name.to_owned(),
            bookmark: Some(bookmark),
            ticks: run.is_whole.then_some(run.ticks),
            assisted: run.assisted,
        },
    });
}

pub(super) fn best_run_file(chapter: &str) -> String {
    format!("ghosts/{chapter}.ron")
}

/// The stored replays, newest first.
pub fn recent_replays(shelf: &Shelf) -> Vec<String> {
    let names = shelf.list("replays").unwrap_or_default().into_iter().rev();
    names.filter(|name| number_of(name).is_some()).map(|name| format!("replays/{name}")).collect()
}

fn number_of(name: &str) -> Option<u32> {
    name.rsplit('/').next()?.strip_circumfix("run-", ".ron")?.parse().ok()
}

/// Among the latest runs, and as the chapter's ghost if it is the best.
pub(super) fn keep_replay(store: &Store, run: &Run) {
    if !run.counts || run.replay.result.ticks == 0 {
        return;
    }
    let replay = run.replay.clone();
    let ghost = run
        .campaign_chapter()
        .filter(|_| replay.result.won && replay.start.is_none())
        .map(best_run_file);
    store.later(Replay::NOUN, move |shelf| {
        shelf.locked(|| {
            let (text, older) = (replay.to_text(), recent_replays(shelf));
            let number = older
                .first()
                .and_then(|name| number_of(name))
                .map_or(1, |last| last.saturating_add(1));
            shelf.write(&format!("replays/run-{number:06}.ron"), &text)?;
            older.iter().skip(REPLAYS_KEPT - 1).try_for_each(|name| shelf.remove(name))?;

            let Some(file) = ghost else { return Ok(()) };
            let is_beaten = match shelf.read(&file)?.map(|bytes| Replay::from_bytes(&bytes)) {
                None => true,
                Some(Ok(best))
                    if best.rooms_hash == replay.rooms_hash
                        && best.rules_version == replay.rules_version =>
                {
                    best.result.ticks > replay.result.ticks
                }
                // One that cannot be read, or raced any more, is still the player's.
                Some(_) => shelf.rename(&file, &format!("{file}.{number}.old")).map(|()| true)?,
            };
            if is_beaten { shelf.write(&file, &text) } else { Ok(()) }
        })
    });
}

fn save_before_leaving(run: Option<Res<Run>>, store: Res<Store>) {
    if let Some(run) = run.filter(|run| run.cheering == 0) {
        keep_replay(&store, &run);
    }
    store.flush();
}
