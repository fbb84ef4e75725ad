//! Encodings, damage, ambiguity, and lists that do not name both pegs.
#![cfg(not(target_arch = "wasm32"))]

mod check_support;

use check_support::*;
use hanoi_tower::{Error, Verdict, check};

const DUMPS: [Dump; 10] = [
    |towers| format!("{towers:?}"),
    |[a, b, c]| format!("{a:?} {b:?} {c:?}"),
    |[a, b, c]| format!("{{'A': {a:?}, 'B': {b:?}, 'C': {c:?}}}"),
    |[a, b, c]| format!("C = {c:?}\nA = {a:?}\nB = {b:?}\n"),
    |[a, b, c]| format!("Peg 1: {a:?}\nPeg 2: {b:?}\nPeg 3: {c:?}\n------"),
    |[a, b, c]| format!("source: {a:?} helper: {b:?} target: {c:?}"),
    |[a, b, c]| format!("A: {}\nB: {}\nC: {}", joined(a, " "), joined(b, " "), joined(c, " ")),
    |[a, b, c]| format!("Tower 1: {}\nTower 2: {}\nTower 3: {}\n", joined(a, " "), joined(b, " "), joined(c, " ")),
    |towers| towers.each_ref().map(|disks| joined(disks, ",")).join("/"),
    |towers| towers.each_ref().map(|disks| joined(disks, " ")).join(" | "),
];

#[test]
fn positions_alone_with_or_without_the_first() {
    for (dump, disks) in DUMPS.iter().flat_map(|dump| [2, 3, 4, 9].map(|disks| (dump, disks))) {
        let shown: Vec<String> = positions(&RIGHT.run(disks), disks).iter().map(dump).collect();
        assert_optimal(format!("Towers (3)\n{}\nDone", shown.join("\n")), "", disks as u8, "C");
        assert_optimal(shown[1..].join("\n"), "", disks as u8, "C");
    }
    assert_optimal(format!("{:?}", positions(&RIGHT.run(3), 3)), "", 3, "C");
    assert_optimal("[1,0] [] []\n[1] [0] []\n[] [0] [1]\n[] [] [1,0]", "", 2, "C");
    assert_optimal(
        "A: 1 2\nB: 0 0\nC: 0 0\nA: 0 2\nB: 0 1\nC: 0 0\nA: 0 0\nB: 0 1\nC: 0 2\nA: 0 0\nB: 0 0\nC: 1 2",
        "",
        2,
        "C",
    );
}

#[test]
fn towers_between_or_beside_the_moves() {
    let wordings = [
        ("Move disk {d} from {f} to {t}", "A B C"),
        ("{f} -> {t}", "A B C"),
        ("{f} -> {t}", "1 2 3"),
        ("{f} {t}", "1 2 3"),
    ];
    for (dump, disks) in DUMPS.iter().flat_map(|dump| [1, 2, 3, 6].map(|disks| (dump, disks))) {
        for ((template, pegs), joint) in wordings.iter().flat_map(|wording| [(wording, "\n"), (wording, "   ")]) {
            let (moves, shown) = (RIGHT.run(disks), positions(&RIGHT.run(disks), disks));
            // Digits that run on into unbracketed towers have no single reading.
            let is_all_digits = *pegs == "1 2 3" && !dump(&shown[0]).contains('[');
            if joint != "\n" && (dump(&shown[0]).contains('\n') || !template.contains(['>', 'M']) || is_all_digits) {
                continue;
            }
            let steps = lines(&moves, template, pegs).into_iter().zip(&shown[1..]);
            let text: String = steps.map(|(step, towers)| format!("{step}{joint}{}\n", dump(towers))).collect();
            assert_optimal(format!("{}\n{text}", dump(&shown[0])), "", disks as u8, "C");
        }
    }
}

#[test]
fn faulty_positions() {
    let onto_smaller = report("[2,1] [] []\n[2] [] [1]\n[] [] [1,2]", "");
    assert_eq!((onto_smaller.verdict, onto_smaller.line), (Verdict::Illegal, Some(3)));
    for (text, line) in [("3,2,1//\n3,2//1\n/2,1/3\n1/2/3", 3), ("2,1//\n2/1/\n/1/1\n/1/2\n//2,1", 3)] {
        let found = report(text, "");
        assert_eq!((found.verdict, found.line), (Verdict::Unreadable, Some(line)), "{found:?}");
    }
}

#[test]
fn a_disk_with_a_direction_or_only_a_target() {
    for disks in 1..=5 {
        let moves = RIGHT.run(disks);
        for (template, [right, left]) in [
            ("{d} ?", ["right", "left"]),
            ("Move disk {d} to the ?", ["right", "left"]),
            ("Step {i}: move disk {d} ?", ["clockwise", "counterclockwise"]),
            ("{d}?", ["R", "L"]),
        ] {
            let way = |step: &Printed| if (step.from + 1) % 3 == step.to { right } else { left };
            let text = lines(&moves, template, "A B C").into_iter().zip(&moves);
            let text: Vec<String> = text.map(|(line, step)| line.replace('?', way(step))).collect();
            assert_optimal(text.join("\n"), "", disks as u8, "C");
        }
        assert_optimal(lines(&moves, "Move disk {d} to peg {t}", "A B C").join("\n"), "", disks as u8, "C");
    }
    assert_optimal(lines(&RIGHT.run(3), "Move disk {d} to peg {t}", "1 2 3").join("\n"), "", 3, "C");
}

#[test]
fn the_range_of_values_can_put_the_disk_last() {
    assert_optimal(lines(&RIGHT.run(2), "{f} {t} {d}", "1 2 3").join("\n"), "", 2, "C");
    assert_optimal(lines(&RIGHT.run(4), "{f} {t} {d}", "1 2 3").join("\n"), "", 4, "C");
    assert_optimal(lines(&RIGHT.run(3), "{f} {t} {d}", "0 1 2").join("\n"), "", 3, "C");
    assert_optimal(lines(&RIGHT.run(3), "{f} {t} {d}", "1 2 3").join("\n"), "", 3, "C");
}

#[test]
fn disks_from_0_and_ordinals() {
    assert_optimal("disk 0: A -> B\ndisk 1: A -> C\ndisk 0: B -> C", "", 2, "C");
    assert_optimal("Move 1st disk from A to B\nMove 2nd disk from A to C\nMove 1st disk from B to C", "", 2, "C");
}

#[test]
fn prose_that_varies_round_the_same_words() {
    let text = "First, move disk 1 from A to B.\nNow we can move disk 2 from A to C.\nFinally move disk 1 from B to C!";
    assert_optimal(text, "", 2, "C");
}

#[test]
fn disks_named_by_words() {
    let moves = RIGHT.run(3);
    let name = |step: &Printed| ["small", "medium", "large"][step.disk as usize - 1];
    let text = lines(&moves, "Move the ? disk from {f} to {t}\n", "A B C").into_iter().zip(&moves);
    assert_optimal(text.map(|(line, step)| line.replace('?', name(step))).collect::<String>(), "", 3, "C");
}

#[test]
fn step_numbers_with_their_thousands_marked() {
    let step = |n: usize| if n < 1000 { n.to_string() } else { format!("{},{:03}", n / 1000, n % 1000) };
    let text = lines(&RIGHT.run(11), "{f} -> {t}", "1 2 3").into_iter().zip(1..);
    assert_optimal(text.map(|(line, n)| format!("{}: {line}\n", step(n))).collect::<String>(), "", 11, "C");
}

#[test]
fn several_runs_in_one_text_are_judged_apart() {
    let text = [2, 3].map(|disks| format!("n = {disks}\n{}", sentences(&RIGHT.run(disks)))).concat();
    let found = report(text, "");
    assert!((found.verdict, found.moves) == (Verdict::Optimal, 7) && found.message.contains("2 runs"), "{found:?}");
}

#[test]
fn a_remark_that_quotes_a_move_is_skipped() {
    let moves = sentences(&RIGHT.run(3));
    for (text, line) in
        [(format!("Plan: move disk 3 from A to C\n{moves}"), 1), (format!("{moves}Last move: disk 1 from A to C"), 8)]
    {
        let found = report(text, "");
        assert_eq!((found.verdict, found.skipped_lines), (Verdict::Optimal, vec![line]));
    }
}

#[test]
fn moves_said_twice_are_read_once() {
    let moves = RIGHT.run(3);
    assert_optimal(lines(&moves, "Moving disk {d} from {f} to {t}\nok: {f} -> {t}", "A B C").join("\n"), "", 3, "C");
    assert_optimal(format!("{}{:?}", sentences(&moves), lines(&moves, "{f}->{t}", "A B C")), "", 3, "C");
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let text =
        format!("Tours de Hanoï\n\n{}", lines(&RIGHT.run(3), "Déplacer {d} à {t} depuis {f}\n", "A B C").concat());
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let expected = report(&text, "");
    assert_eq!((expected.verdict, &expected.skipped_lines[..]), (Verdict::Optimal, &[1][..]));
    for bytes in [
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.to_uppercase().into_bytes(),
        format!("\x1b]0;a title from A to B\x07{text}\x1a").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
    ] {
        assert_eq!(report(&bytes, ""), expected, "{bytes:?}");
    }
}

#[test]
fn a_damaged_line_amid_the_moves_is_named() {
    let sentence = "Move disk {d} from {f} to {t}";
    let cases: [(&str, &str, &[&str]); 7] = [
        (
            sentence,
            "A B C",
            &["Move disk 3 from A to", "Move disk 3 from  to C", "Move disk", "Move disk 3 from A to ?"],
        ),
        (sentence, "A B C", &["Move disk 3 from A to None", "Move disk 2.5 from A to C", "Move disk 3 from 65 to 67"]),
        (sentence, "A B C", &["Cannot move disk 3 from A to C", "A -> C", "Move disk 3 4 from A to C"]),
        ("{f} -> {t}", "A B C", &["A ->", "-> C", "A -> ?", "A -> None", "A -> C -> B", "A"]),
        ("{f} {t}", "1 2 3", &["1", "1 3 2", "1 x", "13"]),
        ("{d},{f},{t}", "A B C", &["3,A,", "3,,C", ",A,C", "3,A,C,B"]),
        ("{\"from\":\"{f}\",\"to\":\"{t}\"}", "A B C", &["{\"from\":\"A\",\"to\":null}", "{\"from\":\"A\"}"]),
    ];
    let mut missed = Vec::new();
    for (template, pegs, damages) in cases {
        for (damage, disks) in damages.iter().flat_map(|damage| [(damage, 3), (damage, 12)]) {
            let mut text = lines(&RIGHT.run(disks), template, pegs);
            let middle = text.len() / 2;
            text[middle] = damage.to_string();
            let found = report(text.join("\n"), "");
            if (found.verdict, found.line) != (Verdict::Unreadable, Some(middle + 1)) {
                missed.push(format!("{damage:?} in {disks}: {}", found.message));
            }
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
    for text in [
        "[(1,2),(1,3),(2,3),(1,),(3,1),(3,2),(1,2)]",
        "A->C, A->B, C->B, A->, B->A, B->C, A->C",
        "A to , A to C, B to C, A to B",
        "1 3 1 2 3 2 1 3 2 2 3 1 3",
    ] {
        assert_eq!(report(text, "").verdict, Verdict::Unreadable, "{text}");
    }
}

#[test]
fn output_cut_off_in_mid_line_is_unfinished_and_says_so() {
    let text = sentences(&RIGHT.run(3));
    let found = report(&text[..text.len() - 3], "");
    assert_eq!((found.verdict, found.moves, &found.skipped_lines[..]), (Verdict::Unfinished, 6, &[7][..]));
    assert!(found.message.contains("Line 7 looks like a move"), "{}", found.message);
}

#[test]
fn a_banner_never_supplies_a_missing_move() {
    let moves = lines(&RIGHT.run(3), "Move from {f} to {t}\n", "A B C");
    let no_last = report(format!("{}The tower has moved from A to C", moves[..6].concat()), "disks=3");
    assert_eq!((no_last.verdict, no_last.moves), (Verdict::Unfinished, 6));
    let no_first = report(format!("Moving 3 disks from A to C\n{}", moves[1..].concat()), "disks=3");
    assert_eq!((no_first.moves, no_first.skipped_lines), (6, vec![1]));
    assert_optimal(format!("Task: A -> C\n{}", lines(&RIGHT.run(3), "{f} -> {t}\n", "A B C").concat()), "", 3, "C");
}

#[test]
fn a_long_preamble_and_many_skipped_lines() {
    let found = report("warning: unused variable in line 12\n".repeat(5000) + &sentences(&RIGHT.run(3)), "");
    assert_eq!((found.verdict, found.moves), (Verdict::Optimal, 7));
    assert_eq!(found.skipped_lines, (1..=100).collect::<Vec<_>>());
}

#[test]
fn real_ambiguity_gets_a_message() {
    for (template, advice) in [("Move between {f} and {t}", "which way"), ("{d} {f} {t} {v}", "several fields")] {
        let found = report(lines(&RIGHT.run(3), template, "1 2 3").join("\n"), "");
        assert_eq!(found.verdict, Verdict::Unreadable, "{found:?}");
        assert!(found.message.contains(advice), "{}", found.message);
    }
}

#[test]
fn other_text_has_no_moves() {
    for text in [
        "",
        " \n\n",
        "7",
        "Total moves: 7",
        "Move 3 disks from A to C",
        "Enter the number of disks: 3\nSegmentation fault (core dumped)",
        "I could not get it to work, sorry. I will send a new one in 2 or 3 days.",
        "def hanoi(n, a, b, c):\n  if n == 1:\n    print('Move disk 1 from', a, 'to', c)\n    return\n  \
         hanoi(n-1, a, c, b)\n  print('Move disk', n, 'from', a, 'to', c)\n  hanoi(n-1, b, a, c)\nhanoi(3, 'A', 'B', 'C')",
        "void move(int n, int a, int b) {\n  if (n > 0) {\n    move(n - 1, a, 6 - a - b);\n    \
         printf(\"%d -> %d\\n\", a, b);\n    move(n - 1, 6 - a - b, b);\n  }\n}",
        "hanoi.c:4:5: error: expected ';' before 'move'\n    4 |     move(a, b)\n      |     ^~~~",
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat H.move(H.java:5)\n\tat H.move(H.java:7)",
        "disk,from,to\n1,A,\n2,A,\n1,B,",
        "name,grade\nAnn,7\nBob,5\nCy,6\nDee,3",
    ] {
        let found = report(text, "");
        assert_eq!((found.verdict, found.disks), (Verdict::Unreadable, None), "{text}\n{found:?}");
    }
}

#[test]
fn binary_files_and_huge_texts_are_refused_by_name() {
    for (bytes, cause) in
        [(&b"PK\x03\x04 A C"[..], "zip"), (b"%PDF-1.7\n1 3", "PDF"), (b"\x7fELF\x02\x01\x01\0\0\0\0\0", "binary")]
    {
        let found = report(bytes, "");
        assert!(found.verdict == Verdict::Unreadable && found.message.contains(cause), "{found:?}");
    }
    let refusal = check(&vec![b' '; (64 << 20) + 1], &options("")).unwrap_err();
    assert!(matches!(&refusal, Error::TooLarge(message) if message.contains("64 MiB")));
}

#[test]
fn an_article_is_no_peg_and_a_peg_is_no_article() {
    for template in ["Move disk {d} from {f} onto a larger disk on {t}", "Mova o disco {d} para a torre {t}"] {
        assert_optimal(lines(&RIGHT.run(3), template, "A B C").join("\n"), "", 3, "C");
    }
    assert_optimal("Move disk 1 from C to A using B", "", 1, "A");
    let always_to_a = report(lines(&RIGHT.run(3), "Move disk {d} from {f} to A using {v}", "A B C").join("\n"), "");
    assert_eq!((always_to_a.verdict, always_to_a.line), (Verdict::Illegal, Some(1)));
}

#[test]
fn a_disk_number_with_a_plural_is_told_from_a_trace() {
    let print = |moves: &[Printed]| {
        lines(moves, "Move {d} disks from {f} to {t}\n", "A B C").concat().replace(" 1 disks", " 1 disk")
    };
    for disks in [2, 3, 4, 11] {
        assert_optimal(print(&RIGHT.run(disks)), "", disks as u8, "C");
    }
    let headed = report(format!("Move 3 disks from A to C\n{}", print(&RIGHT.run(3))), "");
    assert!(headed.verdict == Verdict::Unreadable && headed.message.contains("count disks"), "{headed:?}");

    fn traced(disks: u8, [from, to, via]: [char; 3]) -> String {
        let own = format!("Move 1 disk from {from} to {to}\n");
        if disks == 1 {
            return own;
        }
        let (first, second) = (traced(disks - 1, [from, via, to]), traced(disks - 1, [via, to, from]));
        format!("Move {disks} disks from {from} to {to}\n{first}{own}{second}")
    }
    for disks in [2, 3, 4, 11] {
        assert_optimal(traced(disks, ['A', 'C', 'B']), "", disks, "C");
    }
}

#[test]
fn damaged_lines_before_or_after_the_moves_are_no_banner() {
    let (worded, arrows) = (sentences(&RIGHT.run(3)), lines(&RIGHT.run(3), "{f} -> {t}\n", "A B C").concat());
    let damage = "Move disk 1 from C to None\nMove disk 2 from None to B\n";
    for (text, line) in [
        (format!("{worded}{damage}"), 8),
        (format!("{damage}{worded}"), 1),
        (format!("{worded}Move disk 0 from A to None"), 8),
        (format!("{worded}Move disk 1 from C to\nMove disk 2 from C to"), 8),
        (format!("{arrows}C -> None\nC -> None"), 8),
    ] {
        let found = report(&text, "");
        assert_eq!((found.verdict, found.line), (Verdict::Unreadable, Some(line)), "{text}\n{found:?}");
    }
    assert_optimal(format!("{worded}Moved all disks from A to C\nMoved the tower from A to C"), "", 3, "C");
    assert_optimal(format!("{arrows}A -> 0\nB -> 0\nC -> 3"), "", 3, "C");
}

#[test]
fn a_negative_number_is_no_peg() {
    for template in ["{f} -> {t}", "{f}->{t}", "{f} {t}", "({f}, {t})", "Move from {f} to {t}"] {
        for (from, to) in [("3", "-1"), ("-3", "1")] {
            let last = template.replace("{f}", from).replace("{t}", to);
            let found = report(format!("{}\n{last}", lines(&RIGHT.run(3), template, "1 2 3").join("\n")), "");
            assert_eq!((found.verdict, found.line), (Verdict::Illegal, Some(8)), "{last}: {found:?}");
        }
    }
    for template in ["Move disk {d} from -{f} to {t}", "Move {d} from -{f} to {t}", "Move disk {d} from {f} to -{t}"] {
        let found = report(lines(&RIGHT.run(3), template, "1 2 3").join("\n"), "");
        assert!(found.verdict == Verdict::Unreadable && found.message.contains("no peg has"), "{template}: {found:?}");
    }
}

#[test]
fn disks_named_by_their_sizes() {
    for (disks, size) in [(2, 10), (3, 10), (8, 10), (4, 2)] {
        let moves: Vec<Printed> =
            RIGHT.run(disks).iter().map(|&step| Printed { disk: step.disk * size, ..step }).collect();
        assert_optimal(sentences(&moves), "", disks as u8, "C");
    }
    let one_too_large: Vec<Printed> =
        RIGHT.run(3).iter().map(|&step| Printed { disk: step.disk + 1, ..step }).collect();
    assert_eq!(report(sentences(&one_too_large), "").verdict, Verdict::Illegal);
}

#[test]
fn numbered_spares_are_different_pegs() {
    assert_optimal("src -> aux1\nsrc -> aux2\nsrc -> dst\naux2 -> dst\naux1 -> dst", "", 3, "D");
}

#[test]
fn placeholders_that_were_never_filled_in_are_named() {
    for (line, count) in [("Move disk {n} from {source} to {target}\n", 1), ("Move disk {n} from {a} to {c}\n", 7)] {
        let found = report(line.repeat(count), "");
        assert!(found.verdict == Verdict::Unreadable && found.message.contains("f-string"), "{found:?}");
    }
    assert_optimal(lines(&RIGHT.run(3), "Move disk {{d}} from {{f}} to {{t}}", "A B C").join("\n"), "", 3, "C");
}

#[test]
fn the_peg_of_each_disk_is_not_taken_for_moves() {
    for disks in 2..=5 {
        let mut pegs = vec![0; disks];
        let (mut alone, mut with_moves) = (format!("{pegs:?}\n"), String::new());
        for step in RIGHT.run(disks as i32) {
            pegs[step.disk as usize - 1] = step.to;
            alone += &format!("{pegs:?}\n");
            with_moves += &format!("{}{pegs:?}\n", sentences(&[step]));
        }
        let found = report(alone, "");
        assert!(found.verdict == Verdict::Unreadable && found.message.contains("peg of each disk"), "{found:?}");
        assert_optimal(with_moves, "", disks as u8, "C");
    }
}

#[test]
fn a_tower_that_ends_on_the_named_spare_is_on_three_pegs() {
    let moves = Program { pegs: [0, 1, 2], ..RIGHT }.run(3);
    let found = report(lines(&moves, "Move disk {d} from {f} to {t}\n", "Home Buffer2 Away").concat(), "goal=C");
    assert_eq!((found.verdict, found.mistakes), (Verdict::Unfinished, vec![hanoi_tower::Mistake::WrongPeg]));
}
