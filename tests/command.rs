//! The `hanoi` command, run as a user runs it.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/move-lists"));
    command
}

fn finish(command: &mut Command, input: &str) -> Outcome {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { code: output.status.code().unwrap(), out, err }
}

fn hanoi(arguments: &str) -> Outcome {
    finish(&mut command(arguments), "")
}

fn scratch_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn alone_it_prints_the_classic_transcript() {
    for arguments in ["", "solve", "-n 3", "solve --format STATES --goal c"] {
        assert_eq!(hanoi(arguments).out, include_str!("data/transcripts/states-3.txt"));
    }
}

#[test]
fn it_skips_and_counts_at_any_size() {
    let middle = hanoi("solve -n 64 --skip 9223372036854775807 --limit 1 --format moves");
    assert_eq!((middle.code, &middle.out[..]), (0, "Move disk 64 from A to C\n"));
    assert!(hanoi("solve -n 20 --skip 1,000 --limit 0").out.starts_with("After move 1000:\n"));
    assert_eq!(hanoi("count -n 64 --rules adjacent").out, "3433683820292512484657849089280\n");
    assert_eq!(hanoi("count -n 64 --pegs 4").out, "18433\n");
}

#[test]
fn a_wrong_call_exits_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("-n 65", "disks=\"65\""),
        ("count -n -1", "disks=\"-1\""),
        ("solve --format xml", "states, moves"),
        ("solve --skip 8", "the solution has 7"),
        ("solve --limit 1,5", "limit=\"1,5\""),
        ("solve --skip -1", "skip=\"-1\""),
        ("check --pegs 5 --rules cyclic passive.txt", "cyclic"),
        ("dance", "dance"),
    ] {
        let Outcome { code, out, err } = hanoi(arguments);
        assert!(code == 2 && out.is_empty() && err.contains(cause), "{arguments}: {code} {err}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command("solve -n 64").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_closed_pipe_does_not_hide_a_failing_file() {
    let mut child = command("check - cut-short.txt").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"A C").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b""[..]));
}

#[test]
#[cfg(target_os = "linux")]
fn any_other_write_error_is_reported() {
    for arguments in ["solve", "count", "check passive.txt"] {
        let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let Outcome { code, err, .. } = finish(command(arguments).stdout(full), "");
        assert!(code == 2 && err.contains("Cannot write the output"), "{arguments}: {err}");
    }
}

#[test]
fn the_exit_code_is_that_of_the_worst_file() {
    for (arguments, code) in [
        ("passive.txt detour.txt", 0),
        ("--optimal passive.txt", 0),
        ("--optimal passive.txt detour.txt", 1),
        ("cut-short.txt passive.txt", 1),
        ("first-call-not-swapped.txt", 1),
        ("damaged-line.txt cut-short.txt", 2),
    ] {
        assert_eq!(hanoi(&format!("check {arguments}")).code, code, "{arguments}");
    }
}

#[test]
fn a_class_gets_a_line_a_file_and_a_summary() {
    let Outcome { code, out, .. } = hanoi("check -n 3 --goal C passive.txt missing.txt . wrong-peg.txt chinese.txt");
    let starts =
        ["passive.txt: optimal", "missing.txt: unreadable: Cannot read", ".: unreadable", "wrong-peg.txt: unfinished"];
    assert!(out.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{out}");
    assert!(code == 2 && out.ends_with("\n\n5 files: 2 optimal, 1 unfinished, 2 unreadable.\n"), "{out}");
}

#[test]
fn different_puzzles_bring_a_warning() {
    let mixed = finish(&mut command("check all-digits.txt -"), "A -> C");
    assert!(mixed.out.contains("different puzzles: 1 disk from A to C (1); 4 disks from A to C (1)"), "{}", mixed.out);
    let with_more_pegs = finish(&mut command("check --json passive.txt -"), "A B\nA D\nA C\nD C\nB C");
    assert!(with_more_pegs.err.contains("on 4 pegs (1)") && with_more_pegs.out.lines().count() == 2);
    assert!(!hanoi("check passive.txt chinese.txt").out.contains("Warning"));
}

#[test]
fn explain_says_why_a_reading_won_and_what_each_line_was() {
    let out =
        finish(&mut command("check --explain"), "Go\u{202e}\x07!\nA -> B\nA -> C\nB -> C\nSegmentation fault").out;
    let lines: Vec<String> = out.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for expected in [
        "The fields of lines like line 2 got their roles by the rules: source and target.",
        "1 skipped Go!",
        "3 move 2: A to C A -> C",
        "5 crash Segmentation fault",
    ] {
        assert!(lines.iter().any(|line| line == expected), "{out}");
    }
    assert!(out.contains("Chosen: a move to a line."), "{out}");
    assert!(hanoi("check --explain --json passive.txt").err.contains("cannot be used with"));
}

#[test]
fn json_has_every_field() {
    let mut report: Value = serde_json::from_str(&finish(&mut command("check --json"), "Go\nA B\nB C").out).unwrap();
    assert!(report["message"].take().is_string() && report["reading"].take().is_string());
    let expected = json!({
        "file": "-", "verdict": "solved", "disks": 1, "pegs": 3, "moves": 2, "start": "A", "goal": "C", "move": null, "line": null,
        "first_wasted": 1, "crash": null, "proven": true, "mistakes": [], "reading": null, "skipped_lines": [1], "message": null,
    });
    assert_eq!(report, expected);
}

#[test]
fn a_file_past_the_limit_is_refused_by_name() {
    let path = scratch_file("too-large.txt");
    fs::File::create(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    let Outcome { code, out, .. } = finish(command("check").arg(&path), "");
    fs::remove_file(path).unwrap();
    assert!(code == 2 && out.contains("64 MiB"), "{out}");
}

#[test]
#[cfg(unix)]
fn control_codes_never_reach_the_terminal() {
    let path = scratch_file("a\x1b[2J\u{9b}\nb\u{202e}\u{200f}\u{61c}.txt");
    fs::write(&path, "Move from A to B\nMove from A to \x1b]0;x\x07\x1b[2J\x08\u{9b}1m?\nMove from B to C").unwrap();
    for arguments in ["check", "check --json"] {
        let out = finish(command(arguments).arg(&path), "").out;
        assert!(
            out.contains("Line 2")
                && !out.trim_end().contains(|c: char| c.is_control() || "\u{202e}\u{200f}\u{61c}".contains(c)),
            "{out:?}"
        );
    }
}
