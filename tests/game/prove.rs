//! Ratings, pacing, and what `inkhop prove` catches.

use std::fs;

use inkhop::{
    sim::Simulation,
    solver::{Options, Pacing, Rating, Task},
};
use tempfile::TempDir;

use crate::support::{inkhop, load, room};

fn without_ink(picture: &str, entities: &str) -> String {
    room(picture, entities).replace("version: 1,", "version: 1, pen: 0,")
}

fn risk(picture: &str) -> f32 {
    let chapter = load(&[("a", without_ink(picture, ""))]).unwrap();
    let start = Simulation::new(chapter.clone()).state();
    Rating::of(&chapter, &start, &Task::Win, &Options::default()).unwrap().risk
}

#[test]
fn risk_is_nil_with_nothing_to_lose_and_grows_as_the_footholds_shrink() {
    assert_eq!(risk("S...#....#....G ###############"), 0.0);
    let wide = risk("S.................G ####..####..#######");
    let narrow = risk("S.................G ##....#....#....###");
    assert!(narrow > 0.3 && narrow > 2.0 * wide, "{wide} and {narrow}");
}

#[test]
fn a_long_fall_is_a_risk_even_onto_safe_ground() {
    let air = "................... ".repeat(8);
    assert!(
        risk(&format!("S.................G ##....#....#....### {air} ###################")) > 0.3
    );
}

#[test]
fn pacing_wants_waves_that_rise_and_forgiving_timing() {
    let rated = |risks: &[f32], timing| {
        risks.iter().map(|&risk| Rating { timing, risk }).collect::<Vec<_>>()
    };
    let fault = |chapters: &[(&[f32], u32)]| {
        let mut pacing = Pacing::default();
        chapters
            .iter()
            .find_map(|(risks, timing)| pacing.judge_next(&rated(risks, *timing)).err())
            .unwrap_or_default()
    };
    let [low, middle, high]: [&[f32]; 3] =
        [&[0.0, 1.0, 0.2, 2.0], &[1.0, 2.0, 0.5, 3.0], &[1.0, 3.0, 1.0, 5.0]];
    assert_eq!(fault(&[(low, 8), (middle, 8), (high, 4)]), "");
    assert!(fault(&[(low, 8), (middle, 4)]).contains("finer timing than 8"));
    assert!(fault(&[(middle, 8), (low, 8)]).contains("no riskier than the chapter before"));
    assert!(fault(&[(&[1.0, 2.0, 3.0, 4.0], 8)]).contains("no breather"));
    assert!(fault(&[(&[3.0, 1.0, 4.0, 0.0, 0.0, 1.0], 8)]).contains("second half"));
}

/// A chapter that starts in `a`.
fn chapter(rooms: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("one")).unwrap();
    for (key, text) in [("chapter", r#"Chapter(version: 1, start: "a")"#)].iter().chain(rooms) {
        fs::write(folder.path().join(format!("one/{key}.ron")), text).unwrap();
    }
    folder
}

fn prove_within(seconds: &str, rooms: &[(&str, &str)]) -> (Option<i32>, String) {
    let output = inkhop(chapter(rooms).path(), &["prove", "one", "--seconds", seconds]);
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

fn prove(text: &str) -> (Option<i32>, String) {
    prove_within("3600", &[("a", text)])
}

#[test]
fn a_checkpoint_is_proved_with_the_key_that_is_on_the_way_to_it() {
    // The gate lets nobody back for the key.
    let (status, report) = prove(&without_ink(
        "######## S.2..l.G ########",
        "Key(at: (1, 1)), Checkpoint(at: (4, 1))",
    ));
    assert!(status == Some(0) && report.contains("checkpoint (4, 1)"), "{report}");
}

#[test]
fn an_extra_life_out_of_reach_fails_the_proof() {
    let (status, report) = prove(&without_ink("..... ##### S...G #####", "Life(at: (2, 0))"));
    assert!(status == Some(1) && report.contains("life (2, 0)"), "{report}");
}

#[test]
fn a_door_that_asks_for_the_carrot_behind_it_fails_the_proof() {
    let door = r#"Door(at: (0, 0), to: "b", arrive_x: 1, arrive_y: 0, carrots: 1)"#;
    let behind = without_ink("..oG ####", "");
    let proof = |first| prove_within("3600", &[("a", &without_ink(first, door)), ("b", &behind)]);
    let (status, report) = proof("..S.G #####");
    assert!(status == Some(1) && report.contains("no route leads into it"), "{report}");
    let (_, report) = proof("..SoG #####");
    assert!(!report.contains("no route leads into it"), "{report}");
}

#[test]
fn the_further_of_two_doors_to_one_room_is_proved_too() {
    let doors = r#"Door(at: (0, 0), to: "b", arrive_x: 3, arrive_y: 1),
        Door(at: (9, 0), to: "b", arrive_x: 0, arrive_y: 1)"#;
    let (first, sealed) =
        (without_ink("..S....... ##########", doors), without_ink("###### .#...G ######", ""));
    let (status, report) = prove_within("3600", &[("a", &first), ("b", &sealed)]);
    let has_failed = |line: &str| line.contains("from a") && line.contains("FAILED");
    assert!(status == Some(1) && report.lines().any(has_failed), "{report}");
}

#[test]
fn a_side_room_may_be_left_by_holding_right() {
    let first = without_ink(".S..G #####", r#"Edge(side: Left, to: "b")"#);
    let side = without_ink("o.... #####", r#"Edge(side: Right, to: "a")"#);
    let (status, report) = prove_within("3600", &[("a", &first), ("b", &side)]);
    assert_eq!(status, Some(0), "{report}");
}

#[test]
fn a_proof_that_runs_out_of_budget_says_so_by_its_status() {
    let (status, report) = prove_within("0", &[("a", &without_ink("S.........G ###########", ""))]);
    assert_eq!(status, Some(3), "{report}");
}

#[test]
fn a_route_replaces_an_older_route_but_never_a_room() {
    let text = without_ink("S...G #####", "");
    let folder = chapter(&[("a", &text)]);
    let status = |arguments: &[&str]| inkhop(folder.path(), arguments).status.code();
    assert_eq!(status(&["prove", "one", "--routes", "."]), Some(1));
    assert_eq!(status(&["solve", "one", "--out", "one/a.ron"]), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("one/a.ron")).unwrap(), text);
    assert_eq!([(); 2].map(|()| status(&["solve", "one", "--out", "run.ron"])), [Some(0); 2]);
}
