//! Progress on disk: nothing is lost, whatever happens.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use bevy::prelude::*;
use inkhop::{
    level::Cell,
    play::{self, Ghost},
    replay::Rooms,
    save::{Progress, Resume, Shelf, Store, Stored},
    sim::bookmark::Bookmark,
};
use tempfile::TempDir;

use crate::{
    campaign::stored_route,
    support::{Game, inkhop, load, room},
};

fn store(home: &Path) -> Store {
    Store::new(Shelf(home.into()))
}

fn with_carrots(chapter: &str, count: i32) -> Progress {
    let mut progress = Progress::default();
    progress
        .chapters
        .entry(chapter.into())
        .or_default()
        .carrots
        .insert("a".into(), (0..count).map(|x| Cell(x, 0)).collect());
    progress
}

fn save(home: &Path, progress: Progress) -> Option<String> {
    let store = store(home);
    store.save(progress);
    store.flush();
    store.take_trouble()
}

fn play_meadow(home: &Path, route: &str) -> Game {
    let mut game = Game::title(home);
    inkhop::screens::Menus::close(game.world_mut());
    play::Library::campaign_run(&Resume::default()).unwrap().begin(game.world_mut());
    game.follow(stored_route("meadow", route).input);
    game.world().resource::<Store>().flush();
    game
}

#[test]
fn a_door_saves_and_continue_goes_on_from_it() {
    let home = TempDir::new().unwrap();
    let before = play_meadow(home.path(), "1-home").hero();
    let mut game = Game::title(home.path());
    game.choose("Continue");
    let after = game.hero();
    assert_eq!((after.place.room, after.carrots.banked), (1, before.carrots.banked));
    assert!(game.world().resource::<play::Run>().ticks > 100);
}

#[test]
fn a_win_keeps_a_best_time_a_ghost_and_every_panel_reached() {
    let home = TempDir::new().unwrap();
    play_meadow(home.path(), "chapter");
    let mut game = Game::title(home.path());
    let best = game.world().resource::<Progress>().chapters["meadow"].best_ticks.unwrap();
    assert_eq!(
        (best.value, best.assisted),
        (stored_route("meadow", "chapter").result.ticks, false)
    );
    ["Chapters", "1."].into_iter().for_each(|label| game.choose(label));
    game.tap(KeyCode::ArrowRight);
    game.tap(KeyCode::Enter);
    assert_eq!(game.hero().place.room, 1);

    let mut game = Game::title(home.path());
    ["New game", "Relaxed", "Skip"].into_iter().for_each(|label| game.choose(label));
    assert_eq!(game.world_mut().query::<&Ghost>().iter(game.world()).count(), 1);
}

#[test]
fn a_look_at_an_old_panel_leaves_continue_where_it_was() {
    let home = TempDir::new().unwrap();
    let mut game = play_meadow(home.path(), "chapter");
    let before = game.world().resource::<Progress>().clone();
    let bookmark = before.chapters["meadow"].panels.get("5-cellar").cloned();
    let panel = Resume { chapter: "meadow".into(), bookmark, ..default() };
    inkhop::screens::Menus::close(game.world_mut());
    play::Library::campaign_run(&panel).unwrap().begin(game.world_mut());
    game.wait_for(|game| game.world().resource::<play::Run>().ticks > 5);
    assert_eq!(game.world().resource::<Progress>().resume, before.resume);
}

#[test]
fn a_win_on_the_first_tick_keeps_one_replay() {
    let home = TempDir::new().unwrap();
    let mut game = Game::title(home.path());
    let chapter = load(&[("a", room("S #", "Goal(at: (0, 0))"))]).unwrap();
    inkhop::screens::Menus::close(game.world_mut());
    play::Run::new(Rooms::Path("a.ron".into()), chapter, None).begin(game.world_mut());
    game.wait_for(|game| game.menu().is_some());
    game.world().resource::<Store>().flush();
    assert_eq!(play::recent_replays(&Shelf(home.path().into())).len(), 1);
}

#[test]
fn an_empty_or_cut_off_save_is_set_aside_and_the_last_good_one_is_used() {
    for length in [0, 40] {
        let home = TempDir::new().unwrap();
        save(home.path(), with_carrots("meadow", 3));
        let damaged = fs::read(home.path().join("save.ron")).unwrap()[..length].to_vec();
        fs::write(home.path().join("save.ron"), &damaged).unwrap();
        let mut game = Game::title(home.path());
        game.frames(2);
        assert_eq!(*game.world().resource::<Progress>(), with_carrots("meadow", 3));
        assert!(game.notice().unwrap().contains("save.damaged-1.ron"));
        assert_eq!(fs::read(home.path().join("save.damaged-1.ron")).unwrap(), damaged);
    }
}

#[test]
fn a_newer_save_is_left_untouched_and_this_game_keeps_its_own() {
    let home = TempDir::new().unwrap();
    let newer = "(version: 9, galaxies: [])";
    fs::write(home.path().join("save.ron"), newer).unwrap();
    save(home.path(), with_carrots("meadow", 3));
    assert_eq!(store(home.path()).load::<Progress>(), with_carrots("meadow", 3));
    assert_eq!(fs::read_to_string(home.path().join("save.ron")).unwrap(), newer);
}

#[test]
fn a_save_that_names_a_removed_room_boots_and_keeps_its_records() {
    let home = TempDir::new().unwrap();
    let mut progress = with_carrots("gone", 2);
    progress.resume = Some(Resume {
        chapter: "town".into(),
        bookmark: Some(Bookmark { room: "gone".into(), ..default() }),
        ..default()
    });
    save(home.path(), progress);
    let mut game = Game::title(home.path());
    ["Continue", "Skip"].into_iter().for_each(|label| game.choose(label));
    assert_eq!(
        (game.world().resource::<play::Run>().campaign_chapter(), game.menu()),
        (Some("town"), None)
    );
    game.world().resource::<Store>().flush();
    assert!(store(home.path()).load::<Progress>().chapters.contains_key("gone"));
}

#[test]
fn two_open_copies_do_not_erase_each_other() {
    let home = TempDir::new().unwrap();
    let stores = [store(home.path()), store(home.path())];
    for count in 1..=10 {
        stores[0].save(with_carrots("meadow", count));
        stores[1].save(with_carrots("town", count));
    }
    stores.iter().for_each(Store::flush);
    let mut both = with_carrots("meadow", 10);
    both.absorb(with_carrots("town", 10));
    assert_eq!(store(home.path()).load::<Progress>(), both);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_save_and_says_so() {
    let folder = TempDir::new().unwrap();
    save(&folder.path().join("home"), with_carrots("meadow", 3));
    fs::write(folder.path().join("big.ron"), with_carrots("town", 5000).to_text()).unwrap();
    // A limit on the size of files stands in for a full disk.
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 8; exec \"$0\" load big.ron",
        env!("CARGO_BIN_EXE_inkhop"),
    ]);
    let output = limited.current_dir(&folder).env("INKHOP_HOME", "home").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("could not be written"));
    assert_eq!(store(&folder.path().join("home")).load::<Progress>(), with_carrots("meadow", 3));
}

#[test]
fn an_exported_save_can_be_imported_elsewhere() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("inkhop-save.ron");
    fs::write(&file, with_carrots("torn", 4).to_text()).unwrap();
    assert!(inkhop(folder.path(), &["load", "inkhop-save.ron"]).status.success());
    assert_eq!(store(&folder.path().join("home")).load::<Progress>(), with_carrots("torn", 4));

    let mut game = Game::title(&folder.path().join("other"));
    game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: file });
    game.frames(2);
    assert_eq!(*game.world().resource::<Progress>(), with_carrots("torn", 4));
}

#[test]
fn an_import_continues_from_the_later_room_however_long_each_took() {
    let in_room = |room: &str, ticks| {
        let mut progress = Progress::default();
        let bookmark = Some(Bookmark { room: room.into(), ..default() });
        progress.resume = Some(Resume { chapter: "meadow".into(), bookmark, ticks, ..default() });
        progress
    };
    let (stuck, ahead) = (in_room("4b-spare-bed", Some(90_000)), in_room("5-cellar", None));
    for (mut own, other) in [(stuck.clone(), ahead.clone()), (ahead.clone(), stuck)] {
        own.import(other);
        assert_eq!(own.resume, ahead.resume);
    }
}

/// The test runs itself as the process to be killed.
#[test]
fn killed_two_hundred_times_while_saving_it_finds_a_whole_save_each_time() {
    if let Some(home) = std::env::var_os("INKHOP_SAVE_FOR_EVER") {
        let store = store(home.as_ref());
        loop {
            store.save(with_carrots("meadow", 300));
            store.flush();
            println!("saved");
        }
    }
    let home = TempDir::new().unwrap();
    for round in 0..200 {
        let mut saver = Command::new(std::env::current_exe().unwrap());
        saver
            .args(["killed_two_hundred_times", "--nocapture"])
            .env("INKHOP_SAVE_FOR_EVER", home.path());
        let mut saver = saver.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines =
            std::io::BufRead::lines(std::io::BufReader::new(saver.stdout.take().unwrap()));
        lines.find(|line| line.as_ref().unwrap().contains("saved"));
        std::thread::sleep(std::time::Duration::from_micros(round * 53 % 6000));
        saver.kill().unwrap();
        saver.wait().unwrap();
        assert_eq!(
            Progress::from_bytes(&fs::read(home.path().join("save.ron")).unwrap()),
            Ok(with_carrots("meadow", 300))
        );
    }
}
