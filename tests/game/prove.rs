//! Ratings, pacing, and what `inkhop prove` catches.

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

fn prove(text: &str) -> (Option<i32>, String) {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("a.ron"), text).unwrap();
    let output = inkhop(folder.path(), &["prove", "a.ron", "--seconds", "3600"]);
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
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
