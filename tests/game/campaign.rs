//! The shipped rooms, by the routes that `./run prove` stores.

use bevy::prelude::*;
use inkhop::{
    bundled::{CAMPAIGN, campaign_chapter},
    replay::Replay,
    save::{Progress, Stored},
    sim::intent::{Buttons, Intent},
};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::{
    properties::is_inside_ground,
    support::{Game, Run, project, seeded},
};

pub fn stored_route(chapter: &str, name: &str) -> Replay {
    let file = project(&format!("tests/routes/{chapter}/{name}.ron"));
    Replay::from_bytes(
        &std::fs::read(&file).unwrap_or_else(|_| panic!("{} is missing", file.display())),
    )
    .unwrap()
}

#[test]
fn every_room_has_a_route_that_still_leaves_it_alive() {
    for name in CAMPAIGN {
        let chapter = campaign_chapter(name).unwrap();
        assert!(chapter.rooms.len() >= 8);
        for room in chapter.rooms.iter() {
            let route = stored_route(name, &room.key);
            let end = route.run(&chapter);
            assert_eq!(route.start.as_ref().unwrap().room, room.key);
            assert_eq!(end, route.result, "{name}/{}: run `./run prove`", room.key);
            assert!(end.deaths == 0 && (end.won || end.room != room.key));
        }
    }
}

#[test]
fn stored_runs_win_the_whole_game_from_the_title_to_the_credits() {
    let home = TempDir::new().unwrap();
    let mut game = Game::title(home.path());
    game.choose("New game");
    game.choose("Relaxed");
    for name in CAMPAIGN {
        assert_eq!(game.menu(), Some("story"));
        game.choose("Skip");
        // The route is from the first tick, and the frame that closed the story has run one.
        let run = game.world().resource::<inkhop::play::Run>();
        let fresh = inkhop::play::Run::new(run.replay.rooms.clone(), run.chapter.clone(), None);
        assert_eq!(fresh.campaign_chapter(), Some(*name));
        fresh.begin(game.world_mut());
        game.follow(stored_route(name, "chapter").input);
        game.wait_for(|game| game.menu() == Some("story"));
        game.choose("Skip");
        game.choose(if name == CAMPAIGN.last().unwrap() { "The end" } else { "Next chapter" });
    }
    assert_eq!(game.menu(), Some("credits"));
    let progress = game.world().resource::<Progress>();
    assert!(
        CAMPAIGN.iter().all(|&name| progress.chapters[name].finished
            && progress.chapters[name].best_ticks.is_some())
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    /// 2,500 ticks a case.
    #[test]
    fn random_play_and_strokes_never_end_inside_a_solid_or_stuck(
        name in prop::sample::select(CAMPAIGN),
        room in any::<prop::sample::Index>(),
        steps in prop::collection::vec((0..256u16, prop::option::weighted(0.2, (-70..70, -70..70))), 250),
    ) {
        let chapter = campaign_chapter(name).unwrap();
        let mut run = Run::of(chapter.clone());
        let start = stored_route(name, &room.get(&chapter.rooms).key).first_state(run.stage());
        run.set_state(start);
        for (buttons, pen) in steps {
            let pen = pen.map(|offset| run.state().position.0 / 256 + IVec2::from(offset));
            for _ in 0..10 {
                let tick = run.step(Intent { buttons: Buttons::from_bits_truncate(buttons), pen, rules: None });
                prop_assert!(!is_inside_ground(&chapter.rooms[tick.place.room].grid, tick.body()), "{}: {}", tick.room, tick.position.0);
            }
        }
        // A restart always gives a hero that can move.
        let back = run.end("wait:1 restart:1 go:1 wait:2");
        let moves = ["left:12", "right:24"].map(|script| run.end(script).position != back.position);
        prop_assert!(back.life.has_won() || moves.contains(&true));
    }
}
