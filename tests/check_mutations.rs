//! One damaged character never makes the reader panic, and never turns a wrong list into a pass.
#![cfg(not(target_arch = "wasm32"))]

mod check_support;

use check_support::*;
use hanoi_tower::Verdict;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// A template, its pegs, and what joins two moves.
type Wording = (&'static str, &'static str, &'static str);

const WORDINGS: [Wording; 12] = [
    ("Move disk {d} from {f} to {t}", "A B C", "\n"),
    ("{i}. Move disk {d} from peg {f} to peg {t}", "1 2 3", "\n"),
    ("Mover disco {d} de {f} a {t}", "A B C", "\n"),
    ("{f} to {t}", "left middle right", "\n"),
    ("{f} -> {t}", "A B C", "\n"),
    ("{f} {t}", "1 2 3", "\n"),
    ("{d} {f} {t}", "A B C", "\n"),
    ("{d},{f},{t}", "0 1 2", "\n"),
    ("{f}{t}", "A B C", "\n"),
    ("{\"from\":\"{f}\",\"to\":\"{t}\"}", "A B C", "\n"),
    ("{f}->{t}", "A B C", ", "),
    ("({f}, {t})", "1 2 3", ", "),
];
const DAMAGE: &str = "ABCDax0123 9\n,.:;-><()[|/\"é→";

/// One move changed, left out or added, or a slip in the recursion.
fn wrong_moves() -> impl Strategy<Value = (i32, Vec<Printed>)> {
    (2..=4, 0..5, any::<Index>(), select(vec![0, 1, 2]), 0..3usize, 0..3usize).prop_map(
        |(disks, fault, place, end, from, to)| {
            let mut moves = RIGHT.run(disks);
            // The ends matter most, since a damaged line there could pass for a banner.
            let place = |len: usize| [0, len - 1, place.index(len)][end];
            let (own, between) = (place(moves.len()), place(moves.len() + 1));
            match fault {
                0 => moves[own].to = (moves[own].to + 1 + to % 2) % 3,
                1 => drop(moves.remove(own)),
                2 | 3 => moves.insert(between, Printed { disk: 1, from, to }),
                _ => moves = Program { calls: [[0, 1, 2], RIGHT.calls[1]], ..RIGHT }.run(disks),
            }
            (disks, moves)
        },
    )
}

fn printed(moves: &[Printed], (template, pegs, joint): Wording) -> String {
    lines(moves, template, pegs).join(joint)
}

/// Whether the text is a solution, read strictly and played by hand. The damage may have mended a peg, or left of an
/// extra move only a number that a program could print as its size or its total.
fn is_right(text: &str, disks: i32, wording @ (_, _, joint): Wording) -> bool {
    let is_count =
        |piece: &str| piece.trim().parse().is_ok_and(|count: i32| count == disks || count == (1 << disks) - 1);
    // Case, spaces and leading zeros mean nothing.
    let plain = |text: &str| text.to_lowercase().replace(' ', "").replace("01", "1").replace("02", "2");
    let mut rest =
        plain(&text.split('\n').filter(|piece| !piece.is_empty() && !is_count(piece)).collect::<Vec<_>>().join("\n"));
    let (mut towers, mut made) = ([(1..=disks).rev().collect::<Vec<_>>(), vec![], vec![]], Vec::new());
    while !rest.is_empty() {
        let legal = (0..9).map(|pair| (pair / 3, pair % 3)).filter_map(|(from, to)| {
            let disk = *towers[from].last()?;
            towers[to].last().is_none_or(|&top| top > disk).then_some(Printed { disk, from, to })
        });
        let mut with_texts =
            legal.map(|step| (step, lines(&[&made[..], &[step]].concat(), wording.0, wording.1).pop().unwrap()));
        let Some((step, own)) = with_texts.find(|(_, own)| rest.starts_with(&plain(own))) else { return false };
        rest = rest[plain(&own).len()..].trim_start_matches(&plain(joint)).into();
        towers[step.from].pop();
        towers[step.to].push(step.disk);
        made.push(step);
    }
    towers[2].len() == disks as usize
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8000, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn one_damaged_character_never_passes_a_wrong_list(
        (disks, moves) in wrong_moves(),
        wording in select(WORDINGS.to_vec()),
        place in any::<Index>(),
        removes in any::<bool>(),
        added in prop::option::weighted(0.8, select(DAMAGE.chars().collect::<Vec<_>>())),
    ) {
        let mut text: Vec<char> = printed(&moves, wording).chars().collect();
        let place = place.index(text.len());
        text.splice(place..place + usize::from(removes), added);
        let text: String = text.into_iter().collect();
        let found = report(&text, &format!("disks={disks} start=A goal=C"));
        let passes = matches!(found.verdict, Verdict::Optimal | Verdict::Solved);
        prop_assert!(!passes || is_right(&text, disks, wording), "{text:?}\n{found:?}");
    }
}

#[test]
fn no_unusual_reading_drops_an_extra_move() {
    for text in [
        "A->C, A->B, C->B, A->C, B->A, B->C, A->CA, A->A",
        "1 2\n1 2A1 3\n2 3",
        "A -> B\nA -> C\nB ->C A",
        "Lift 1 from A to B\nLift 2 from A to C:Lift 1 from A to C\nLift 1 from B to C",
        "(1, 3), (1, 2), (3, 2)é, (3, 2), (1, 3), (2, 1), (2, 3), (1, 3)",
    ] {
        assert!(matches!(report(text, "").verdict, Verdict::Illegal | Verdict::Unreadable), "{text}");
    }
}
