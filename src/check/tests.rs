//! The parts of a check that only the page uses.

use super::*;
use crate::game::Game;
use crate::pieces::Peg;
use crate::puzzle::Puzzle;
use crate::transcript::{Format, text_of, write_solution};

/// Works as the page does, a slice at a time.
fn run(text: &[u8]) -> Checked {
    let mut checker = Checker::new(&*text.to_vec().leak(), &PuzzleOptions::new()).unwrap();
    let mut progress = 0;
    loop {
        assert!((progress..=100).contains(&checker.progress()));
        progress = checker.progress();
        if let Some(checked) = checker.work() {
            assert!(checker.work().is_none());
            return checked;
        }
    }
}

#[test]
fn moves_and_their_lines_are_kept_for_the_replay() {
    let checked = run(b"Go!\n\n\x1b[1mA -> C\x1b[0m\r\nA -> C\nA -> X");
    assert_eq!((checked.legal_len(), checked.line_count()), (1, 5));
    assert_eq!([1, 2, 3].map(|index| checked.pegs_of(index)), [Some((Peg::A, Peg::C)), None, None]);
    assert_eq!([0, 2, 3].map(|index| checked.line_of(index)), [Some(3), Some(5), None]);
    assert_eq!([0, 1, 2, 3, 5, 6].map(|line| checked.line_text(line)), ["", "Go!", "", "A -> C", "A -> X", ""]);
}

#[test]
fn any_line_of_unreadable_text_can_be_shown() {
    let line = |number: usize| format!("{number}{}", "é".repeat(number * number % 700));
    let checked = run((1..=300).map(|number| line(number) + "\n").collect::<String>().as_bytes());
    assert_eq!((checked.puzzle(), checked.line_count()), (None, 300));
    for number in 1..=300 {
        let (shown, whole) = (checked.line_text(number), line(number));
        assert!(whole.starts_with(shown.trim_end_matches('…')) && shown.ends_with('…') == (shown != whole));
        assert_eq!(shown.chars().count(), whole.chars().count().min(201));
    }
}

#[test]
fn a_character_is_whole_wherever_a_slice_ends() {
    let line = "é移🗼x";
    let text = format!("{line}\n").repeat(100_000);
    for bytes in
        [text.clone().into_bytes(), format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        assert!(run(&bytes).source.text == text);
    }
}

#[test]
fn a_report_can_be_worded_with_letters_for_disks() {
    let report =
        run(b"Move disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from B to C").report(Labels::Letters);
    let expected = "Line 2 moves disk B from 1 onto disk A on 3, which is smaller, so the list does not solve 2 disks \
                    from 1 to 3.";
    assert!(report.message.starts_with(expected), "{}", report.message);
    assert_eq!((report.start.as_deref(), report.goal.as_deref()), (Some("A"), Some("C")));
}

#[test]
fn the_page_gets_the_same_text_as_the_command() {
    let puzzle = Puzzle::classic(10).unwrap();
    for format in [Format::States, Format::Moves, Format::Arrows, Format::Letters, Format::Csv, Format::Json] {
        let (mut game, mut streamed) = (Game::new(puzzle), Vec::new());
        write_solution(&mut streamed, puzzle, format, 0, None).unwrap();
        assert!(text_of(format, puzzle.start(), std::iter::from_fn(|| game.next_move())).as_bytes() == streamed);
    }
}
