//! What each release has stored, under `tests/released`, opens whole.

use std::{fs, path::PathBuf};

use inkhop::{
    bundled::campaign_chapter,
    replay::{Replay, rooms_hash},
    save::{Progress, Stored},
    share::Shared,
    sim::{Simulation, bookmark::Bookmark},
};

use crate::support::project;

fn of_each_release(name: &str) -> Vec<Vec<u8>> {
    let folders: Vec<PathBuf> =
        project("tests/released").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders.iter().map(|folder| fs::read(folder.join(name)).unwrap()).collect()
}

#[test]
fn a_finished_save_keeps_every_carrot_and_each_of_its_panels_is_safe_to_start_in() {
    for bytes in of_each_release("save.ron") {
        for (name, record) in Progress::from_bytes(&bytes).unwrap().chapters {
            let chapter = campaign_chapter(&name).unwrap();
            let mut simulation = Simulation::new(chapter.clone());
            for (room, way_in) in record.panels {
                let start = Bookmark { carrots: record.carrots.clone(), ..way_in };
                let hero = start.hero(simulation.stage()).expect("its room is there");
                assert_eq!(Bookmark::of(&hero, &chapter).carrots, record.carrots, "{name}");
                assert_eq!(hero.position.0, start.feet.into(), "{name}/{room}");
                simulation.set_state(hero);
                simulation.play(std::iter::repeat_n(Default::default(), 30));
                assert_eq!(simulation.state().life.deaths, 0, "{name}/{room}");
            }
        }
    }
}

#[test]
fn a_share_code_opens_and_its_replay_goes_as_it_was_recorded() {
    for (code, replay) in of_each_release("code.txt").into_iter().zip(of_each_release("replay.ron"))
    {
        let shared = Shared::from_code(&String::from_utf8(code).unwrap()).unwrap();
        let (chapter, replay) =
            (shared.files.load().unwrap(), Replay::from_bytes(&replay).unwrap());
        assert!(replay.result.won && replay.rooms_hash == rooms_hash(&chapter));
        assert_eq!(replay.run(&chapter), replay.result);
    }
}
