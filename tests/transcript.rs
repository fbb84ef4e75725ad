//! The formats, written and read back.
#![cfg(not(target_arch = "wasm32"))]

use hanoi_tower::{Format, Game, Puzzle, PuzzleOptions, Verdict, check, write_solution};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FORMATS: [Format; 6] =
    [Format::States, Format::Moves, Format::Arrows, Format::Letters, Format::Csv, Format::Json];

fn written(puzzle: Puzzle, format: Format, skip: u128, limit: Option<u128>) -> String {
    let mut text = Vec::new();
    write_solution(&mut text, puzzle, format, skip, limit).unwrap();
    String::from_utf8(text).unwrap()
}

fn position(pegs: usize, homes: &[usize]) -> String {
    let stack = |peg| {
        let disks = (1..=homes.len()).rev().filter(|disk| homes[disk - 1] % pegs == peg);
        disks.map(|disk| disk.to_string()).collect::<Vec<_>>().join(",")
    };
    (0..pegs).map(stack).collect::<Vec<_>>().join("/")
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let kinds = [
        (3, "classic", 10),
        (3, "cyclic", 7),
        (3, "adjacent", 7),
        (4, "classic", 6),
        (5, "classic", 5),
        (8, "classic", 4),
    ];
    let sized = prop::sample::select(kinds.to_vec()).prop_flat_map(|(pegs, rules, most_disks)| {
        (Just(pegs), Just(rules), prop::collection::vec((0..pegs, 0..pegs), 1..=most_disks), any::<bool>())
    });
    sized.prop_filter_map("the start is the goal", |(pegs, rules, homes, are_towers)| {
        let homes = if are_towers { vec![homes[0]; homes.len()] } else { homes };
        let (start, goal): (Vec<usize>, Vec<usize>) = homes.into_iter().unzip();
        let [start, goal] = [start, goal].map(|homes| position(pegs, &homes).parse().unwrap());
        (start != goal).then(|| Puzzle::new(start, goal, rules.parse().unwrap()).unwrap())
    })
}

#[track_caller]
fn assert_reads_back(puzzle: Puzzle, options: &PuzzleOptions) {
    for format in FORMATS {
        let text = written(puzzle, format, 0, None);
        let report = check(text.as_bytes(), options).unwrap();
        let expected = (Verdict::Optimal, Game::new(puzzle).moves_left());
        assert_eq!((report.verdict, report.moves as u128), expected, "{report:?}\n{text:.600}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_format_reads_back(puzzle in puzzles()) {
        assert_reads_back(puzzle, &puzzle.into());
    }

    #[test]
    fn writing_in_blocks_equals_stepping(puzzle in puzzles(), skip in 0..600_u128, limit in prop::option::of(0..3000_usize)) {
        let mut game = Game::new(puzzle);
        let skip = skip % (game.moves_left() + 1);
        game.seek(skip).unwrap();
        let steps = std::iter::from_fn(|| game.next_move()).take(limit.unwrap_or(usize::MAX));
        let expected: String = steps.map(|step| format!("{step}\n")).collect();
        prop_assert_eq!(written(puzzle, Format::Moves, skip, limit.map(|limit| limit as u128)), expected);
    }
}

fn tower(disks: u32, option: &str, value: &str) -> Puzzle {
    PuzzleOptions::new().with("disks", &disks.to_string()).unwrap().with(option, value).unwrap().puzzle().unwrap()
}

#[test]
fn blocks_that_repeat_equal_stepping() {
    for puzzle in
        [tower(16, "goal", "B"), tower(10, "rules", "cyclic"), tower(10, "rules", "adjacent"), tower(40, "pegs", "4")]
    {
        let mut game = Game::new(puzzle);
        game.seek(77).unwrap();
        let expected: String = std::iter::from_fn(|| game.next_move()).map(|step| format!("{step}\n")).collect();
        assert!(written(puzzle, Format::Moves, 77, None) == expected, "{puzzle:?}");
    }
}

#[test]
fn towers_read_back_with_no_options() {
    for (disks, pegs) in
        (3..=8).flat_map(|pegs| [(1, pegs), (2, pegs), (3, pegs), (5, pegs)]).chain([(12, 3), (30, 4), (64, 8)])
    {
        assert_reads_back(tower(disks, "pegs", &pegs.to_string()), &PuzzleOptions::new());
    }
}

#[test]
fn each_format_as_documented() {
    let three = Puzzle::default();
    assert_eq!(written(three, Format::States, 0, None), include_str!("data/transcripts/states-3.txt"));
    assert_eq!(written(three, Format::Letters, 0, None), include_str!("data/transcripts/letters-3.txt"));
    assert_eq!(written(three, Format::Arrows, 0, Some(2)), "1 => 3\n1 => 2\n");
    assert_eq!(written(three, Format::Csv, 1, Some(1)), "disk,from,to\n2,A,B\n");
    assert_eq!(written(three, Format::Json, 0, Some(1)), "{\"disk\":1,\"from\":\"A\",\"to\":\"C\"}\n");
    assert_eq!(written(three, Format::States, 7, None), "After move 7:\nTower A: \nTower B: \nTower C: 3 2 1 \n\n");
    for (disks, name) in [(26, "Z"), (27, "AA"), (64, "BL")] {
        let middle = written(Puzzle::classic(disks).unwrap(), Format::Letters, (1 << (disks - 1)) - 1, Some(1));
        assert_eq!(middle, format!("Tower of Hanoi for: {disks}\n1 => 3 {name}\n"));
    }
}
