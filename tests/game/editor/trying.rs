//! The live proof, and playing from the editor.

use super::*;

#[test]
fn a_door_back_into_its_own_room_does_not_clear_it() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Eraser, Paint::Kind("Door"), &[(25, 11)]);
    bench.drag(Tool::Brush, Paint::Kind("Door"), &[(6, 11)]);
    assert!(!matches!(bench.proof().answer, Some(Answer::Solved(_))));
}

#[test]
fn the_proof_follows_the_edits() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Brush, Paint::Kind("Key"), &[(5, 11)]);
    bench.drag(Tool::Brush, Paint::Kind("Carrot"), &[(5, 0)]);
    let proof = bench.proof();
    std::assert_matches!(proof.answer, Some(Answer::Solved(_)));
    assert!(!proof.route.is_empty());
    assert_eq!(
        (&proof.missed_carrots[..], &proof.needless[..]),
        (&[Cell(5, 0)][..], &[("Key", Cell(5, 11))][..])
    );
    assert!(proof.reached.has(0, IVec2::new(9, 6)) && !proof.reached.has(0, IVec2::new(9, 2)));
    bench.paint(Tile::Solid, (8, 0), (8, 11));
    std::assert_matches!(bench.proof().answer, Some(Answer::NoRoute(_)));
    bench.paint(Tile::Solid, (2, 11), (2, 11));
    assert!(bench.editor().problems[0].cause.contains("inside a wall"));
}

#[test]
fn one_key_plays_from_the_pointer_and_comes_back() {
    let folder = TempDir::new().unwrap();
    let mut bench = Bench::open(folder.path());
    bench.drag(Tool::Hand, Paint::Kind("Key"), &[(10, 4)]);
    // Each takes one frame, and leaves one hero.
    bench.tap(KeyCode::Enter);
    assert_eq!((bench.state(), bench.hero().position.x), (Some(Screen::Game), 168 * 256));
    bench.frames(9);
    bench.tap(KeyCode::Enter);
    assert_eq!(
        (bench.state(), bench.menu(), bench.hero().position.x),
        (Some(Screen::Editor), None, 40 * 256)
    );
}
