//! The same moves, right and faulty, get the same report in every wording. The wordings are model-written.
#![cfg(not(target_arch = "wasm32"))]

mod check_support;

use check_support::*;
use hanoi_tower::{Report, Verdict};

const LETTERS: &str = "A B C";
const DIGITS: &str = "1 2 3";

/// Each is tried with the pegs as letters, as small letters, and as numbers from 1 and from 0.
const LINES: &[&str] = &[
    "Move disk {d} from {f} to {t}",
    "MOVE DISK {d} FROM {f} TO {t}!",
    "Move a disk from {f} to {t}",
    "Move one disk from peg {f} to peg {t}.",
    "Move 1 disk from {f} to {t}",
    "Move the top disk of tower {f} onto tower {t}",
    "Move {d} from {f} to {t}",
    "move {f} to {t}",
    "{f} to {t}",
    "Move disk {d} to {t} from {f}",
    "To {t} from {f}: disk {d}",
    "From {f} to {t}, disk {d}",
    "From {f} move disk {d} to {t}",
    "Move disk {d} from {f} to {t} using {v}",
    "Move disk {d} from {f} via {v} to {t}",
    "Move top disk from {f} to {t} with {v} as the spare",
    "Move disk number {d} from tower number {f} to tower number {t}",
    "Move disk D{d} from start peg {f} to end peg {t}",
    "Peg {t} receives disk {d} from peg {f}",
    "Move {i} of 7: disk {d} from {f} to {t}",
    "Move disk {d} from {f} to {t}. Total moves: {i}",
    "{f} to {t}\nPress a key to go on",
    "({i}/7) {f} {t}",
    "{\"t\":\"{t}\",\"f\":\"{f}\"}",
    "{\"d\":{d},\"s\":\"{f}\",\"t\":\"{t}\"}",
    "\"{f}\\u2192{t}\",",
    "원반 {d}을(를) {f}번 기둥에서 {t}번 기둥으로 옮깁니다",
    "Move disk of size {d} from source {f} to destination {t}",
    "Disk to move: {d}, source: {f}, target: {t}",
    "Take disk {d} from {f} and put it on {t}",
    "Take disk {d} from {f}\nPut disk {d} on {t}",
    "Step {i}: Move disk {d} from {f} to {t}",
    "Step {i}:\nMove disk {d} from {f} to {t}\n--------",
    "Move #{i}: disk {d}, {f} -> {t}",
    "Move {i}: {f} -> {t}",
    "{i}. {f} -> {t}",
    "{i}) {f} {t}",
    "[{i}] disk {d}: {f} => {t}",
    "Move disk {d} from {f} to {t} (step {i})",
    "- Move **disk {d}** from **{f}** to **{t}**",
    "• Disk {d}: “{f}” → “{t}”",
    "Move disk {d} from '{f}' to '{t}'",
    "Move disk [{d}] from [{f}] to [{t}]",
    "Move disk <{d}> from <{f}> to <{t}>",
    "('Move disk', {d}, 'from', '{f}', 'to', '{t}')",
    "Move disk {d} from rod_{f} to rod_{t}",
    "Move disk #{d} from peg #{f} to peg #{t}",
    "{f}->{t}",
    "{f} --> {t}",
    "{f} ==> {t}",
    "{f}>{t}",
    "{f} >> {t}",
    "{f}-{t}",
    "{t} <- {f}",
    "{t}<-{f}",
    "{t} ← {f} (disk {d})",
    "{f} -> {t} : {d}",
    "{d}:{f}->{t}",
    "Disk {d} -> from {f} to {t}",
    "{f} --[disk {d}]--> {t}",
    ">>> {f} {t}",
    "[1] \"{f}\" \"{t}\"",
    "{f} {t}",
    "{f}\t{t}",
    "{f},{t}",
    "({f}, {t})",
    "{d} {f} {t}",
    "{d}.0,{f},{t}",
    "{i} {d} {f} {t}",
    "move({d}, {f}, {t}).",
    "Move { disk: {d}, from: {f}, to: {t} }",
    "Move(to={t}, disk={d}, src={f})",
    "{'dst': '{t}', 'src': '{f}', 'n': {d}}",
    "{:to=>\"{t}\", :from=>\"{f}\"}",
    "{\"step\": {i}, \"target\": \"{t}\", \"source\": \"{f}\", \"disk\": {d}}",
    "<move disk=\"{d}\" from=\"{f}\" to=\"{t}\"/>",
    "<move><from>{f}</from><to>{t}</to></move>",
    "- disk: {d}\n  from: {f}\n  to: {t}",
    "To: {t}\nFrom: {f}\n",
    "[1] \"Move disk {d} from {f} to {t}\"",
    "2025-03-14 09:26:53,58{i} INFO hanoi: Move disk {d} from {f} to {t}",
    "[12:00:0{i}] {f} -> {t}",
    "0.00{i}s {f} -> {t}",
    "\x1b[1;32mMove\x1b[0m disk \x1b[33m{d}\x1b[m from {f} to {t}\x1b[K",
    "Move\u{a0}disk\u{a0}{d} from\u{202f}{f} to\u{2009}{t}",
    "Mover disco {d} de {f} a {t}",
    "Mueve el disco {d} de la torre {f} a la torre {t}",
    "Mover a {t} el disco {d} desde {f}",
    "Mova o disco {d} do pino {f} para o pino {t}",
    "Mova o disco {d} da torre {f} para a torre {t}",
    "Mover disco {d} da haste {f} para a haste {t}",
    "Mova para a torre {t} o disco {d} da torre {f}",
    "Move a disk from peg {f} to a peg {t}",
    "Move a disk from a peg {f} to a peg {t}",
    "Move {d} disk(s) from {f} to {t}",
    "Move disk(s) from {f} to {t}",
    "Move disk(s) {d} from {f} to {t}",
    "Sposta il disco {d} da {f} a {t}",
    "Déplacer le disque {d} de la tour {f} vers la tour {t}",
    "Scheibe {d} von {f} nach {t} legen",
    "Nach {t} kommt Scheibe {d} von {f}",
    "Verplaats schijf {d} van {f} naar {t}",
    "Przenieś krążek {d} z {f} na {t}",
    "Переместить диск {d} со стержня {f} на стержень {t}",
    "Pindahkan cakram {d} dari {f} ke {t}",
    "Chuyển đĩa {d} từ cột {f} sang cột {t}",
    "{d}. diski {f}'dan {t}'ye taşı",
    "第{i}步：将{d}号盘子从{f}柱移动到{t}柱",
    "円盤{d}を{f}から{t}へ移動",
    "{t}へ{f}から円盤{d}を移動",
    "{d}번 원반을 {f}에서 {t}로 이동",
    "डिस्क {d} को {f} से {t} पर ले जाएं",
    "انقل القرص {d} من {f} إلى {t}",
];

const PEG_NAMES: &[&str] = &[
    "peg1 peg2 peg3",
    "pegA pegB pegC",
    "T1 T2 T3",
    "P0 P1 P2",
    "Tower-A Tower-B Tower-C",
    "L M R",
    "X Y Z",
    "P Q R",
    "S A D",
    "S T D",
    "s h t",
    "src aux dst",
    "Source Helper Destination",
    "START TEMP END",
    "Start Temp1 End",
    "Left Middle Right",
    "first second third",
    "one two three",
    "Origen Auxiliar Destino",
    "links mitte rechts",
    "Ａ Ｂ Ｃ",
    "１ ２ ３",
    "А В С",
    "甲 乙 丙",
];

/// What comes before the moves, each move, what lies between two, and what comes after.
const LISTS: &[[&str; 4]] = &[
    ["[", "('{f}', '{t}')", ", ", "]"],
    ["[", "({d}, '{f}', '{t}')", ",\n ", "]\n"],
    ["Solution for 3 pegs: [", "[{f},{t}]", ",", "]"],
    ["[", "'{f}->{t}'", ", ", "]"],
    ["[\n  ", "\"Move disk {d} from {f} to {t}\"", ",\n  ", "\n]"],
    ["[", "'Move disk {d} from {f} to {t}'", ", ", "]"],
    ["(", "({f} . {t})", " ", ")"],
    ["[\n", "  [\n    \"{f}\",\n    \"{t}\"\n  ]", ",\n", "\n]"],
    ["{\"pegs\": 3, \"moves\": [", "{\"to\":\"{t}\",\"disk\":{d},\"from\":\"{f}\"}", ",", "], \"ok\": true}"],
    ["Moves: ", "{f}->{t}", " ", ""],
    ["", "{f}->{t}", "; ", ";"],
    ["", "{f} {t}", ", ", ""],
    ["", "{f},{t}", " ", ""],
    ["", "{f} {t}", " ", "\n"],
    ["", "{f}{t}", " ", ""],
    ["", "{i}. {f}{t}", "\n", ""],
    ["", "Move disk {d}from{f}to{t}", "\n", ""],
    ["3 1 3\n", "{f} {t}", "\n", ""],
    [
        "Assignment 2 - CS 101\nName: A. B. Smith\nPegs: A B C\nn = 3, 2^n - 1 = 7\n\n",
        "{f} {t}",
        "\n",
        "\nPress any key . . .",
    ],
    ["", "{f}{t}", "\n", ""],
    ["", "Move disk {d} from {f} to {t}", "", ""],
    ["", "Move disk {d} from {f} to {t}.", " ", " Done!"],
    ["", "Move disk {d} from {f} to {t}", "/n", "/n"],
    ["", "Move disk {d} from {f} to {t}", "\\n", "\\n"],
    ["", "Move disk {d} from {f} to {t}", "<br>", "<br>"],
    ["", "Move disk {d} from {f} to {t}", "\r", "\r"],
    ["", "Move disk {d} from {f} to {t}", "\n", "Total moves: 7"],
    ["Enter the number of disks: ", "Move disk {d} from {f} to {t}", "\n", "\nNone\n"],
    ["How many disks? ", "{f} -> {t}", "\n", "\n"],
    ["Enter n: ", "{f} {t}", "\n", "\n"],
    ["Enter the number of disks ", "{f} {t}", "\n", "\n"],
    ["n? ", "{f} -> {t}", "\n", "\n"],
    ["n = ", "{d} {f} {t}", "\n", "\n"],
    ["n>", "{f} to {t}", "\n", "\n"],
    ["请输入盘子数：", "{f} --> {t}", "\n", "\n"],
    ["Número de discos (1-9): ", "Mover disco {d} de {f} a {t}", "\n", "\n"],
    ["Disks to move from A to C: ", "Step {i}: move disk {d} from {f} to {t}", "\n", "\n"],
    ["Enter the no. of disks to be moved from peg 1 to 3: 3\n", "{f} --> {t}", "\n", "\nThank you!"],
    ["Moving 3 disks from A to C using B\n", "Move from {f} to {t}", "\n", "\nAll moved from A to C in 7 moves."],
    ["Solving: Move 3 disks from A to C\n", "{f} to {t}", "\n", "\nElapsed: 0.0012 s"],
    ["C:\\Users\\a\\b> python hanoi.py 3\r\n", "{f} {t}", "\r\n", "\r\nC:\\Users\\a\\b> "],
    ["$ gcc -o a h.c && ./a 3\n", "{d} {f} {t}", "\n", "\n$ "],
    ["to,from,disk\n", "{t},{f},{d}", "\n", "\n"],
    ["sep=;\nMoves of the tower\n\n\"Step\";\"Target\";\"Source\"\n", "{i};\"{t}\";\"{f}\"", "\n", "\n;;\n"],
    ["Step  From peg  To peg  Disk\n----  ----\n", "{i}   {f}   {t}   {d}", "\n", "\n"],
    ["| Move | From | To | Disk |\n|---:|:-:|---|---|\n", "| {i} | {f} | {t} | {d} |", "\n", "\n"],
    ["", "Move disk {d} from {f} to {t}", "\n    |    |    |\n   -|-   |  ==|==\n  A    B    C\n", "\n"],
    ["", "{f} -> {t}", "\n 1 | 0 | 0\n 2 | 0 | 3\n", "\n"],
    ["", "Move disk {d} from {f} to {t}", "\nhanoi(2, A, B, C)\n", "\n"],
    ["", "Move disk {d} from {f} to {t}", "\nMoving 2 disks from A to B\n", "\n"],
    [
        "",
        "{f} -> {t}",
        "\n",
        "\nTraceback (most recent call last):\n  File \"h.py\", line 4, in f\n    f(n-1, a, c, b)\n  File \"h.py\", \
         line 4, in f\n    f(n-1, a, c, b)\n  [Previous line repeated 995 more times]\nIndexError",
    ],
];

fn outcome(report: &Report) -> impl PartialEq + use<> {
    let Report { verdict, disks, moves, start, goal, illegal_move, mistakes, .. } = report.clone();
    (verdict, disks, moves, start, goal, illegal_move, mistakes)
}

/// Says how the first misread list went wrong, if one did.
fn misreading(least_disks: i32, print: &dyn Fn(&[Printed]) -> String) -> Option<String> {
    let unswapped = [SOURCE, TARGET, SPARE];
    let faulty = [
        Program { calls: [unswapped, RIGHT.calls[1]], ..RIGHT },
        Program { calls: [RIGHT.calls[0], unswapped], ..RIGHT },
        Program { prints: [TARGET, SOURCE], ..RIGHT },
        Program { calls_before_print: 0, ..RIGHT },
        Program { pegs: [0, 1, 2], ..RIGHT },
    ];
    let right = (least_disks..=5).chain([10]).map(|disks| (RIGHT.run(disks), String::new()));
    let wrong = faulty.iter().flat_map(|program| [3, 4].map(|n| (program.run(n), format!("disks={n} start=A goal=C"))));
    right.chain(wrong).find_map(|(moves, given)| {
        let text = print(&moves);
        let renumbered: Vec<Printed> =
            moves.iter().map(|&step| Printed { disk: step.disk * step.disk, ..step }).collect();
        let plain = if print(&renumbered) == text && moves.len() > 1 { "{f} {t}" } else { "{d} {f} {t}" };
        let (found, expected) = (report(&text, &given), report(lines(&moves, plain, LETTERS).join("\n"), &given));
        assert_eq!(expected.verdict == Verdict::Optimal, given.is_empty());
        let start: String = text.chars().take(110).collect();
        let Report { message, reading, moves: read, .. } = &found;
        (outcome(&found) != outcome(&expected))
            .then(|| format!("{start:?} {given}\n    {read} of {}: {message} {reading}", moves.len()))
    })
}

fn assert_none(failures: impl Iterator<Item = Option<String>>) {
    let failures: Vec<String> = failures.flatten().collect();
    assert!(failures.is_empty(), "{} misread:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn lines_in_any_wording() {
    assert_none(LINES.iter().map(|template| {
        [LETTERS, "a b c", DIGITS, "0 1 2"].iter().find_map(|pegs| {
            let least_disks = if template.contains("{i}") { 2 } else { 1 };
            misreading(least_disks, &|moves| lines(moves, template, pegs).join("\n"))
        })
    }));
}

#[test]
fn pegs_by_any_usual_name() {
    let templates =
        ["Move disk {d} from {f} to {t}", "{f} -> {t}", "{d} {f} {t}", "Move from the {f} peg to the {t} peg"];
    assert_none(
        PEG_NAMES
            .iter()
            .flat_map(|pegs| templates.map(|template| misreading(1, &|moves| lines(moves, template, pegs).join("\n")))),
    );
}

#[test]
fn lists_in_any_layout_and_company() {
    assert_none(LISTS.iter().flat_map(|[before, template, between, after]| {
        [LETTERS, DIGITS].map(|pegs| {
            misreading(2, &|moves| format!("{before}{}{after}", lines(moves, template, pegs).join(between)))
        })
    }));
}

#[test]
fn two_print_statements() {
    let pairs = [
        ["Move disk 1 from rod {f} to rod {t}", "Move disk {d} from {f} to {t}"],
        ["Move top disk from {f} to {t}", "Move disk {d} from {f} to {t}"],
        ["Move the smallest disk from {f} to {t}.", "Now move disk {d} to {t} from {f}"],
        ["{f} -> {t}", "Disk {d}: {f} -> {t}"],
        ["{f} {t}", "{f}, {t}"],
        ["{\"from\":\"{f}\",\"to\":\"{t}\"}", "{\"to\":\"{t}\",\"from\":\"{f}\"}"],
    ];
    assert_none(pairs.iter().flat_map(|templates| {
        [LETTERS, DIGITS].map(|pegs| {
            let line = |step: &Printed| lines(&[*step], templates[usize::from(step.disk > 1)], pegs).concat() + "\n";
            misreading(2, &|moves| moves.iter().map(line).collect())
        })
    }));
}

#[test]
fn a_language_and_names_that_it_does_not_know() {
    for (template, pegs) in [
        ("Siirrä levy {d} tangosta {f} tankoon {t}", LETTERS),
        ("Siirrä levy {d} tangosta {f} tankoon {t}", DIGITS),
        ("Siirrä levy {d} tangosta {f} tankoon {t}", "vasen keski oikea"),
        ("Move disk {d} from {f} to {t}", "Tokyo Osaka Kyoto"),
        ("Move disk {d} from {f} to {t}", "source bridge destination"),
        ("{f} -> {t}", "red green blue"),
    ] {
        for disks in 2..=5 {
            let found = report(lines(&RIGHT.run(disks), template, pegs).join("\n"), "start=A goal=C");
            assert_eq!((found.verdict, found.disks), (Verdict::Optimal, Some(disks as u8)), "{pegs}: {found:?}");
        }
    }
}
