//! Saves, drafts and remixes.

use super::*;

#[test]
fn a_killed_editor_loses_no_work_and_a_save_keeps_comments_and_line_endings() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    let file = folder.path().join("a.ron");
    let original = fs::read_to_string(&file).unwrap().replace('\n', "\r\n");
    fs::write(&file, &original).unwrap();
    bench.paint(Tile::Ice, (0, 0), (1, 0));
    bench.world().resource::<Store>().flush();

    let mut bench = Bench::open(folder.path());
    bench.control("s");
    assert_eq!(fs::read_to_string(file).unwrap(), original.replacen("  ..", "  ii", 1));
}

#[test]
fn a_file_changed_on_disk_is_not_overwritten_without_asking() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.paint(Tile::Ice, (0, 0), (1, 0));
    let theirs = || fs::read_to_string(folder.path().join("a.ron")).unwrap() == "theirs";
    fs::write(folder.path().join("a.ron"), "theirs").unwrap();
    bench.control("s");
    bench.choose("Leave it");
    assert!(theirs());
    bench.control("s");
    bench.choose("Overwrite");
    assert!(!theirs());
}

#[test]
fn every_way_out_warns_of_unsaved_work_and_only_then() {
    for (closes_window, is_unsaved) in [(true, true), (true, false), (false, true), (false, false)]
    {
        let folder = TempDir::new().unwrap();
        let mut bench = Bench::open(folder.path());
        bench.paint(Tile::Ice, (0, 0), (1, 0));
        if !is_unsaved {
            bench.control("z");
        }
        if closes_window {
            bench.send(WindowCloseRequested { window: Entity::PLACEHOLDER });
            bench.update();
        } else {
            bench.tap(KeyCode::Escape);
            bench.choose("Leave");
        }
        assert_eq!(
            (bench.menu() == Some("unsaved"), bench.world().contains_resource::<Editor>()),
            (is_unsaved, is_unsaved)
        );
    }
}

#[test]
fn a_campaign_room_can_be_remixed_into_a_sound_room_of_its_own() {
    let folder = TempDir::new().unwrap();
    let mut game = Game::title(folder.path());
    for name in inkhop::bundled::CAMPAIGN {
        let start = crate::campaign::stored_route(
            name,
            &inkhop::bundled::campaign_chapter(name).unwrap().rooms[1].key,
        )
        .start;
        let resume = inkhop::save::Resume { chapter: (*name).into(), bookmark: start, ..default() };
        inkhop::play::Library::campaign_run(&resume).unwrap().begin(game.world_mut());
        game.update();
        editor::remix(game.world_mut());
        game.frames(2);
        assert_eq!(game.world().resource::<Editor>().problems, []);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_edits_then_undo_all_and_redo_all_give_the_same_files_at_both_ends(
        edits in prop::collection::vec((0..12usize, any::<prop::sample::Index>(), prop::collection::vec((0..28, 0..15), 1..4)), 30),
    ) {
        let folder = TempDir::new().unwrap();
        let mut bench = Bench::open(folder.path());
        let first = bench.files();
        for (what, choice, cells) in &edits {
            let tile = Paint::Tile(choice.get(&Tile::SYMBOLS).1);
            match what {
                0..6 => bench.drag([Tool::Brush, Tool::Line, Tool::Rectangle, Tool::Fill, Tool::Eraser, Tool::Select][*what], tile, cells),
                6..9 => bench.drag(Tool::Brush, Paint::Kind(Thing::kinds()[choice.index(Thing::kinds().len())]), cells),
                9 => _ = bench.editor().add_room(),
                10 => _ = bench.editor().resize(["width", "height"][choice.index(2)], Some(&(5 + cells[0].0).to_string())),
                _ => _ = if choice.index(2) == 0 { bench.editor().delete_room() } else { bench.editor().rename_room(&format!("r{}", cells[0].0)) },
            }
            prop_assert_eq!(bench.files().inspect().unwrap().0.rooms.len(), bench.files().texts.len());
        }
        let last = bench.files();
        edits.iter().for_each(|_| bench.editor().undo(false));
        prop_assert_eq!(bench.files(), first);
        edits.iter().for_each(|_| bench.editor().undo(true));
        prop_assert_eq!(bench.files(), last);
    }
}
