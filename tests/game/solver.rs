//! The solver, on the rooms of `tests/parts`, each of which shows one part.

use std::{assert_matches, time::Duration};

use inkhop::{
    level::Chapter,
    sim::intent::Buttons,
    solver::{Answer, Options, Route, Solver, Task},
};
use tempfile::TempDir;

use crate::support::{Run, inkhop, load, part, project, room};

fn chapter(text: &str) -> Chapter {
    load(&[("a", text)]).unwrap()
}

fn solve(chapter: &Chapter, task: Task, options: Options) -> Answer {
    Solver::new(chapter, None, task, Options { time: Duration::from_secs(3600), ..options })
        .finish()
}

fn route(chapter: &Chapter, task: Task) -> Route {
    match solve(chapter, task, Options::default()) {
        Answer::Solved(route) => *route,
        other => panic!("{other:?}"),
    }
}

/// Each room, and what to take out of it so that it cannot be cleared.
const NEEDS: [(&str, &str); 10] = [
    ("ink", "pen: 8"),
    ("inkwell", "Inkwell"),
    ("lines", "Line"),
    ("lift", "Lift"),
    ("solid-lift", "Lift"),
    ("spring", "Spring"),
    ("lock", "Key"),
    ("switch", "Switch"),
    ("helmet", "Helmet"),
    ("breakout", "Ball"),
];

#[test]
fn every_part_has_a_room_that_its_script_wins() {
    for file in project("tests/parts").read_dir().unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let script: String = text.lines().filter_map(|line| line.strip_prefix("//>")).collect();
        let end = Run::of(chapter(&text)).end(&script);
        assert!(end.life.has_won() && end.life.deaths == 0, "{text}");
    }
}

#[test]
fn it_solves_rooms_that_need_each_part_and_not_their_twins_without_it() {
    for (name, needed) in NEEDS {
        let text = part(name);
        assert!(route(&chapter(&text), Task::Win).end.life.has_won(), "{name}");
        let twin = text.replace(
            needed,
            &if needed.starts_with("pen") { "pen: 0".into() } else { format!("// {needed}") },
        );
        assert_eq!(
            solve(&chapter(&twin), Task::Win, Options { finest: Some(8), ..Options::default() }),
            Answer::NoRoute(8),
            "{name}"
        );
    }
}

#[test]
fn it_gets_past_every_enemy_unhurt_and_beats_the_eraser() {
    for name in
        ["walker", "spiker", "hopper", "flyer", "turret", "crumbling", "ice", "wax", "eraser"]
    {
        let end = route(&chapter(&part(name)), Task::Win).end;
        assert!(end.life.has_won() && end.health.wounds == 0, "{name}");
    }
}

fn gap(width: usize) -> Chapter {
    let text = room(&format!("S..{0}.G ###{1}##", ".".repeat(width), ".".repeat(width)), "");
    chapter(&text.replace("version: 1,", "version: 1, pen: 0,"))
}

#[test]
fn a_gap_that_is_too_wide_or_a_wall_has_no_route_and_a_small_budget_says_so_apart() {
    assert_matches!(solve(&gap(8), Task::Win, Options::default()), Answer::NoRoute(_));
    assert_matches!(
        solve(&chapter(&room("##### S.#.G #####", "")), Task::Win, Options::default()),
        Answer::NoRoute(_)
    );
    assert_eq!(
        solve(&gap(8), Task::Win, Options { megabytes: 0, ..Options::default() }),
        Answer::OutOfBudget
    );
}

#[test]
fn a_room_is_rated_by_the_coarsest_timing_that_clears_it() {
    assert_eq!(route(&gap(3), Task::Win).timing(), 12);
    // Only a tap stays under the spikes.
    let tight = room("########## ...vvvv... .......... S...^....G ##########", "")
        .replace("version: 1,", "version: 1, moves: [Run, Jump],");
    assert_eq!(route(&chapter(&tight), Task::Win).timing(), 8);
}

#[test]
fn without_shows_whether_a_move_is_needed() {
    let wall = chapter(
        &room(&format!("..G {} S.# ###", "..# ".repeat(4)), "")
            .replace("version: 1,", "version: 1, pen: 0,"),
    );
    let without = |without| solve(&wall, Task::Win, Options { without, ..Options::default() });
    assert!(
        matches!(without(Buttons::CHARGE), Answer::NoRoute(_))
            && matches!(without(Buttons::JUMP), Answer::Solved(_))
    );
}

#[test]
fn the_route_is_the_same_on_any_number_of_cores_and_in_any_slices() {
    let chapter = chapter(&part("lift"));
    let mut sliced =
        Solver::new(&chapter, None, Task::Win, Options { threads: 1, ..Options::default() });
    let answer =
        std::iter::repeat_with(|| sliced.work_for(Duration::ZERO)).flatten().next().unwrap();
    assert_eq!(answer, solve(&chapter, Task::Win, Options { threads: 5, ..Options::default() }));
}

#[test]
fn it_goes_back_for_a_key_in_a_side_room_and_collects_every_carrot() {
    let chapter = load(&[
        (
            "a",
            room(
                "####### ....... o..S... #######",
                r#"Edge(side: Left, to: "side"), Edge(side: Right, to: "end")"#,
            ),
        ),
        ("side", room("#### o... .... ####", r#"Key(at: (0, 2)), Edge(side: Right, to: "a")"#)),
        ("end", room("###### ..lo.. ..l..G ######", r#"Edge(side: Left, to: "a")"#)),
    ])
    .unwrap();
    assert!(route(&chapter, Task::Win).end.life.has_won());
    let end = route(&chapter, Task::AllCarrots(vec![0, 1, 2], Box::new(Task::Win))).end;
    assert!(end.life.has_won() && end.carrots.count() == 3);
}

#[test]
fn the_command_keeps_its_three_answers_apart() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("a.ron"), part("flyer")).unwrap();
    let call = |more: &[&str]| inkhop(folder.path(), &[&["solve", "a.ron"], more].concat());
    assert!(call(&["--out", "runs/a.ron"]).status.success());
    assert!(inkhop(folder.path(), &["replay", "runs/a.ron", "--verify"]).status.success());
    let none = call(&["--without", "duck"]);
    assert_eq!(none.status.code(), Some(1));
    assert!(
        String::from_utf8(none.stdout).unwrap().contains(":S::")
            && !String::from_utf8(none.stderr).unwrap().contains("impossible")
    );
    assert_eq!(call(&["--seconds", "0"]).status.code(), Some(3));
    assert_eq!(call(&["--without", "dance"]).status.code(), Some(2));
}

#[test]
fn it_fetches_a_carrot_for_a_toll_and_takes_one_on_the_way_into_the_goal() {
    let no_pen = |text: String| text.replace("version: 1,", "version: 1, pen: 0,");
    let toll = no_pen(room(
        "########## o...S..... ##########",
        r#"Door(at: (9, 1), to: "b", arrive_x: 0, carrots: 1)"#,
    ));
    assert!(
        route(&load(&[("a", toll), ("b", room("... ..G ###", ""))]).unwrap(), Task::Win)
            .end
            .life
            .has_won()
    );
    let shaft = chapter(&no_pen(room("S.... ##.## ##o## ##G## #####", "")));
    assert_eq!(
        route(&shaft, Task::AllCarrots(vec![0], Box::new(Task::Win))).end.carrots.count(),
        1
    );
}
