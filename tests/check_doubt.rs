//! Other conventions, pictures, traces and crashes, at several sizes; and texts that get no verdict.
#![cfg(not(target_arch = "wasm32"))]

mod check_support;

use check_support::*;
use hanoi_tower::{Mistake, Verdict};

const FIRST_CALL_WRONG: Program = Program { calls: [[0, 1, 2], RIGHT.calls[1]], ..RIGHT };

#[track_caller]
fn assert_refused(text: &str, reason: &str) {
    let found = report(text, "");
    assert!(found.verdict == Verdict::Unreadable && found.message.contains(reason), "{text}\n{found:?}");
}

#[test]
fn other_names_and_layouts_pass_only_when_they_are_right() {
    for (template, pegs) in [
        ("Shift from {f} to {t}\n", "4 6 8"),
        ("{f} -> {t}\n", "10 20 30"),
        ("Disk {d}: {f} => {t}\n", "Shelf Box7 Floor"),
        ("{f} -> {t}\n", "From Via To"),
        ("Move disk {d} from {f} to {t}\n", "from aux to"),
        ("Move {d} from {f} to {t}<br>", "A B C"),
        ("<li>{f} to {t}</li>", "A B C"),
        ("{f}->{t}", "A B C"),
        ("{f}>{t}", "1 2 3"),
        ("{f}.000e+00 {t}.000e+00\n", "1 2 3"),
        ("move {f} to {t}", "a b c"),
        ("{d}番を{f}から{t}へ{i}/{d}/\n", "A B C"),
        ("{i}.- Mover el Disco {d} de la Torre {f} a la Torre {t}\n", "A B C"),
    ] {
        for disks in 3..=5 {
            assert_optimal(lines(&RIGHT.run(disks), template, pegs).concat(), "", disks as u8, "C");
            let faulty = report(lines(&FIRST_CALL_WRONG.run(disks), template, pegs).concat(), "");
            assert!(matches!(faulty.verdict, Verdict::Illegal | Verdict::Unreadable), "{template}: {faulty:?}");
        }
    }
}

#[test]
fn a_preposition_may_change_with_its_peg() {
    for disks in 3..=5 {
        let text =
            lines(&RIGHT.run(disks), "Leve o disco do lado {f} para o lado {t}\n", "esquerda meio direita").concat();
        assert_optimal(text.replace("do lado esquerda", "da lado esquerda"), "", disks as u8, "C");
    }
}

#[test]
fn disks_may_be_numbered_in_any_even_steps_that_no_slip_prints() {
    let renumbered = |disks, number: &dyn Fn(i32) -> i32| {
        sentences(&RIGHT.run(disks).iter().map(|&step| Printed { disk: number(step.disk), ..step }).collect::<Vec<_>>())
    };
    for disks in 3..=6 {
        assert_optimal(renumbered(disks, &|disk| disks + 1 - disk), "", disks as u8, "C");
        assert_optimal(renumbered(disks, &|disk| disks - disk), "", disks as u8, "C");
        assert_optimal(renumbered(disks, &|disk| 2 * disk + 1), "", disks as u8, "C");
        let from_2 = renumbered(disks, &|disk| disk + 1);
        assert_eq!(report(&from_2, "").mistakes, [Mistake::BaseCase]);
        assert_eq!(report(&from_2, &format!("disks={disks}")).verdict, Verdict::Illegal);
    }
    assert!(report(renumbered(3, &|disk| 4 - disk), "").reading.contains("from the largest"));
}

#[test]
fn a_stray_peg_in_a_list_for_three_is_an_illegal_move() {
    let mut moves = lines(&RIGHT.run(4), "Move from {f} to {t}\n", "1 2 3");
    moves[5] = "Move from 3 to 7\n".into();
    let found = report(moves.concat(), "");
    assert_eq!((found.verdict, found.pegs, found.line), (Verdict::Illegal, Some(3), Some(6)));
}

#[test]
fn stacking_the_disks_first_is_no_move() {
    for disks in 2..=5 {
        let set_up: String = (1..=disks).rev().map(|disk| format!("Disk {disk} goes onto A\n")).collect();
        assert_optimal(
            set_up + &lines(&RIGHT.run(disks), "Disk {d} goes onto {t}\n", "A B C").concat(),
            "",
            disks as u8,
            "C",
        );
    }
}

fn upright(towers: &[Vec<i32>; 3], height: usize, cell: fn(usize) -> String, joint: &str) -> String {
    let row = |level: usize| towers.each_ref().map(|disks| cell(disks.get(level).map_or(0, |&disk| disk as usize)));
    (0..height).rev().map(|level| row(level).join(joint) + "\n").collect()
}

#[test]
fn towers_alone_may_stand_upright_or_lie_in_any_notation() {
    let dumps: [Dump; 10] = [
        |towers| upright(towers, 5, |disk| format!("{:^11}", "*".repeat(2 * disk)), " ") + "\n",
        |towers| upright(towers, 5, |disk| disk.to_string(), " "),
        |towers| upright(towers, 5, |disk| if disk > 0 { disk.to_string() } else { String::new() }, "\t") + "A\tB\tC\n",
        |towers| upright(towers, 5, |disk| format!("{:^11}", format!("{0}|{0}", "#".repeat(disk))), " ") + "\n",
        |towers| {
            upright(towers, 5, |disk| if disk > 0 { format!("({disk})") } else { " | ".into() }, " ")
                + "----\n 1   2   3\n\n"
        },
        |[a, b, c]| format!("0: {}\n1: {}\n2: {}\n", joined(a, " "), joined(b, " "), joined(c, " ")),
        |[a, b, c]| format!("A -> {}\nB -> {}\nC -> {}\n", joined(a, " "), joined(b, " "), joined(c, " ")),
        |towers| towers.each_ref().map(|disks| format!("|{}\n", joined(disks, " "))).concat() + "\n",
        |towers| format!("{:?}\n", towers.each_ref().map(|disks| joined(disks, ""))),
        |[a, b, c]| format!("A:{} B:{} C:{}\n", joined(a, ""), joined(b, ""), joined(c, "")),
    ];
    for (dump, disks) in dumps.iter().flat_map(|dump| [3, 4, 5].map(|disks| (dump, disks))) {
        let shown: Vec<_> = positions(&RIGHT.run(disks), disks).iter().map(dump).collect();
        assert_optimal(shown.concat(), "", disks as u8, "C");
        assert_eq!(report(shown[..shown.len() - 1].concat(), "").verdict, Verdict::Unfinished, "{}", shown[0]);
        let ends_only = report([&*shown[0], &shown[shown.len() - 1]].concat(), "");
        assert_eq!(ends_only.verdict, Verdict::Unreadable, "{}{ends_only:?}", shown[0]);
    }
}

#[test]
fn towers_in_the_order_of_a_call_pass_only_as_a_shortest_solution() {
    for disks in 3..=6 {
        let moves = RIGHT.run(disks);
        let in_call_order = |(step, towers): (&Printed, &[Vec<i32>; 3])| {
            format!("{:?} {:?} {:?}\n", towers[step.from], towers[3 - step.from - step.to], towers[step.to])
        };
        let shown: Vec<_> = moves.iter().zip(&positions(&moves, disks)[1..]).map(in_call_order).collect();
        assert_optimal(shown.concat(), "", disks as u8, "C");
        assert_refused(&shown[..shown.len() - 1].concat(), "not one move");
    }
}

#[test]
fn right_runs_pass_in_any_order_with_or_without_headings() {
    for sizes in [&[4, 3][..], &[3, 2], &[3, 2, 4], &[1, 2, 3], &[2, 5]] {
        for (template, heading) in
            [("{f} -> {t}\n", ""), ("{d}: {f} to {t}\n", "\n"), ("{f} -> {t}\n", "Next comes this\n")]
        {
            let run = |&disks: &i32| heading.to_owned() + &lines(&RIGHT.run(disks), template, "A B C").concat();
            let text: String = sizes.iter().map(run).collect();
            assert_optimal(&text, "", sizes[sizes.len() - 1] as u8, "C");
            assert_optimal(&text, &format!("disks={}", sizes[0]), sizes[0] as u8, "C");
        }
    }
}

#[test]
fn other_moves_after_a_solution_and_a_remark_get_no_verdict() {
    for more in
        ["Move disk 1 from A to C", "Move disk 1 from A to C\nMove disk 2 from A to B", "Move disk 1 from X to Z"]
    {
        let found = report(format!("{}Done\n{more}", sentences(&RIGHT.run(3))), "disks=3");
        assert!(found.verdict == Verdict::Unreadable && found.message.contains("line 9"), "{found:?}");
    }
}

#[test]
fn the_names_of_towers_count_for_more_than_their_order() {
    for (program, goal) in [(RIGHT, "C"), (Program { pegs: [0, 1, 2], ..RIGHT }, "B")] {
        let shown = positions(&program.run(3), 3)
            .into_iter()
            .map(|[a, b, c]| format!("source: {a:?} target: {c:?} helper: {b:?}\n"));
        assert_optimal(shown.collect::<String>(), "", 3, goal);
    }
}

#[test]
fn a_missing_value_or_half_a_name_is_no_peg() {
    for pegs in ["A None C", "A undefined C"] {
        assert_eq!(
            report(lines(&RIGHT.run(3), "Move from {f} to {t}\n", pegs).concat(), "").verdict,
            Verdict::Unreadable
        );
    }
    let text = lines(&RIGHT.run(3)[..4], "Move from {f} to {t}\n", "left middle right").concat();
    let cut_off = report(text + "Move from middle to lSegmentation fault", "");
    assert_ne!(report("left to middle\nleft to right\nmiddle to right\nleft to l0eft", "").verdict, Verdict::Optimal);
    assert_eq!((cut_off.verdict, cut_off.moves), (Verdict::Unfinished, 4), "{cut_off:?}");
}

#[test]
fn a_right_function_is_not_blamed_for_its_start_or_for_guessed_names() {
    let from_b = report(sentences(&Program { pegs: [1, 2, 0], ..RIGHT }.run(3)), "disks=3 start=A goal=C");
    assert!(from_b.message.ends_with("solution for 3 disks from B to C."), "{from_b:?}");
    let backwards = lines(&Program { prints: [TARGET, SOURCE], ..RIGHT }.run(3), "From {f} to {t}\n", "Oslo Bern Lima");
    let found = report(backwards.concat(), "disks=3 start=A goal=C");
    assert!(found.message.contains("from the target to the source") && found.message.contains("or else"), "{found:?}");
}

#[test]
fn several_runs_may_show_only_their_towers() {
    let run =
        |disks| positions(&RIGHT.run(disks), disks).iter().map(|towers| format!("{towers:?}\n")).collect::<String>();
    assert_optimal(run(4) + &run(2), "", 2, "C");
    assert_optimal(run(4) + &run(2), "disks=4", 4, "C");
}

/// What is printed on entering a call, for the move of the smallest disk, for any other, and on leaving.
fn traced(texts: [&str; 4], disks: i32, [from, to, via]: [&str; 3]) -> String {
    let [enter, base, step, leave] = texts.map(|text| {
        text.replace("{d}", &disks.to_string()).replace("{f}", from).replace("{t}", to).replace("{v}", via)
    });
    if disks == 1 {
        return enter + &base + &leave;
    }
    [enter, traced(texts, disks - 1, [from, via, to]), step, traced(texts, disks - 1, [via, to, from]), leave].concat()
}

#[test]
fn a_trace_round_a_solution_is_skipped_whatever_its_words() {
    let step = "Move disk {d} from {f} to {t}\n";
    for texts in [
        ["{d} from {f} to {t}\n", step, step, ""],
        ["", step, step, "done {d} {f} {t}\n"],
        ["n={d} {f} {v} {t}\n", "{f} {t}\n", "{f} {t}\n", ""],
        [
            "in: Hanoi({d}, {f} -> {t})\n",
            "Easy: disk 1, {f} -> {t}\n",
            "Disk {d} goes {f} -> {t}\n",
            "out: Hanoi({d}, {f} -> {t})\n",
        ],
    ] {
        for disks in 3..=5 {
            assert_optimal(traced(texts, disks, ["A", "C", "B"]), "", disks as u8, "C");
        }
    }
}

#[test]
fn an_unsure_reading_gives_no_verdict_and_says_what_to_print() {
    for (text, reason) in [
        ("3 7", "Only line 1"),
        ("13", "Only line 1"),
        ("Hello\nThis is my homework\nTake them from A to C\nBye", "Only line 3"),
        ("1 1\n2 3\n3 3\n3 1", "bare numbers"),
        ("1 2\n1 3\nthe height of this stack is now 4\n1 2\n2 3\n2 1", "bare numbers"),
        ("call A to B\ncall A to B\ncall B to C\ncall A to C", "tell of calls"),
        ("disk 19 from A to B\ndisk 18 from A to C\ndisk 17 from C to B", "19 disks for 3 moves"),
        ("E to F\nG to E\nD to F\nE to A\nB to G", "7 pegs for 5 moves"),
        ("hut barn\nmill barn\nhut mill\nhut mill\nbarn hut", "pairs of words"),
    ] {
        assert_refused(text, reason);
        assert_refused(text, "Print each move");
    }
    assert_refused("A B, A C, B C\nB C, B A, C A\nB A, B C, A C", "start again");
    let run = sentences(&RIGHT.run(3));
    assert_refused(&format!("By recursion\n{run}By a loop\n{run}"), "start again on line 10");
    assert_refused(&format!("Size 31 -> 3\n{}", lines(&RIGHT.run(3)[1..], "{f} -> {t}\n", "1 2 3").concat()), "Line 1");
    assert_refused(
        &(sentences(&RIGHT.run(10)) + &lines(&RIGHT.run(3), "Then {f} to {t}\n", "A B C").concat()),
        "Line 1024",
    );
}

#[test]
fn source_code_is_named_and_output_below_it_is_read() {
    let program =
        "def f(n, a, b, c):\n    if n:\n        f(n - 1, a, c, b)\n        print(a, '->', b)\nf(2, 'A', 'C', 'B')\n";
    assert_refused(program, "This is a program, not its output");
    assert_refused(&format!("{program}# A -> B\n# A -> C\n# B -> C\n"), "This is a program");
    assert_optimal(format!("{program}\nA -> B\nA -> C\nB -> C\n"), "", 2, "C");
}

#[test]
fn a_crash_comes_first_and_the_verdict_is_still_about_the_moves() {
    let text = sentences(&RIGHT.run(3))
        + "Traceback (most recent call last):\n  File \"h.py\", line 9\n    move(1, 3)\nKeyError: 3";
    for (given, verdict, warns) in
        [("", Verdict::Optimal, true), ("disks=3", Verdict::Optimal, false), ("disks=5", Verdict::Unfinished, false)]
    {
        let found = report(&text, given);
        assert_eq!(
            (found.verdict, found.crash.as_deref(), &found.mistakes[..]),
            (verdict, Some("KeyError: 3"), &[][..])
        );
        assert!(found.message.starts_with("KeyError: 3. "), "{}", found.message);
        assert_eq!(found.message.contains("start of a larger solution"), warns);
    }
}

#[test]
fn a_right_answer_for_another_size_is_called_that() {
    for (template, disks) in [("Move disk {d} from {f} to {t}\n", 5), ("{f} -> {t}\n", 5), ("{d} {f} {t}\n", 3)] {
        let found = report(lines(&RIGHT.run(disks), template, "A B C").concat(), "disks=4 goal=C");
        assert!(found.message.contains(&format!("a shortest solution for {disks} disks")), "{found:?}");
    }
    let always_disk_1 = report(lines(&RIGHT.run(4), "Move disk 1 from {f} to {t}\n", "A B C").concat(), "");
    assert!(always_disk_1.disks == Some(4) && always_disk_1.message.contains("pegs are right"), "{always_disk_1:?}");
}

#[test]
fn a_stated_total_that_differs_is_pointed_out() {
    let moves = lines(&RIGHT.run(3), "{f} {t}\n", "1 2 3").concat();
    for (before, after, differs) in [
        ("", "Total moves: 8", true),
        ("15\n", "", true),
        ("", "Fueron 1,000 movimientos.", true),
        ("", "count = 8", true),
        ("Hanoi moves, lab 5\n", "All moves done in 12 ms", false),
        ("7\n", "", false),
        ("3\n", "", false),
        ("Steps for 3 disks:\n", "2^3 - 1 = 7 moves in 0.25 seconds", false),
    ] {
        let found = report(format!("{before}{moves}{after}"), "");
        assert_eq!((found.verdict, found.message.contains("total of")), (Verdict::Optimal, differs), "{found:?}");
    }
}
