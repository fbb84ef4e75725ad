use super::*;

/// The error, whether it is an overflow, and the lines that are left to read.
fn found(text: &str) -> Option<(String, bool, String)> {
    let (crash, spans) = find(text);
    let mut left = text.to_owned();
    spans.into_iter().rev().for_each(|span| left.replace_range(span, ""));
    crash.map(|crash| (crash.error, crash.is_overflow, left.split_whitespace().collect::<Vec<_>>().join(" ")))
}

#[test]
fn a_report_is_cut_out_whole_wherever_it_stands() {
    for (report, error, is_overflow) in [
        (
            "Traceback (most recent call last):\n  File \"h.py\", line 2, in f\n    f(a, b)\nKeyError: 'B'",
            "KeyError: 'B'",
            false,
        ),
        (
            "Traceback (most recent call last):\nFile \"h.py\", line 2\nf(a, b)\nRecursionError: deep",
            "RecursionError: deep",
            true,
        ),
        ("Traceback (most recent call last):\n  File \"h.py\", line 2\nBadMove: A to B", "BadMove: A to B", false),
        ("  File \"h.py\", line 2\n    print a, b\n    ^\nSyntaxError: no brackets", "SyntaxError: no brackets", false),
        (
            "/h.js:2\n  f(a, b)\n  ^\n\nRangeError: Maximum call stack size exceeded\n    at f (/h.js:2:3)\n\nNode.js v20.1.0",
            "RangeError: Maximum call stack size exceeded",
            true,
        ),
        ("/h.js:2\n  throw x\n  ^\nA to B\n[ 'A C' ]\n\nNode.js v20.1.0", "A to B", false),
        (
            "Traceback (most recent call last):\n  File \"h.py\", line 2\nValueError: bad:\nA B\n",
            "ValueError: bad:",
            false,
        ),
        ("free(): invalid pointer\nAborted", "free(): invalid pointer", false),
        ("sh: line 1: 12 Aborted ./h", "Aborted ./h", false),
        ("thread 'main' panicked at h.rs:1:3:\nnot equal\n left: 1 3\nnote: run again", "not equal", false),
        ("Error: A to B\n    at f (/h.js:2:3)", "Error: A to B", false),
        (
            "Exception in thread \"main\" java.util.EmptyStackException\n at H.f(H.java:3)\n ... 2 more",
            "Exception in thread \"main\" java.util.EmptyStackException",
            false,
        ),
        ("run.sh: line 1:  23 Segmentation fault      ./h 1 3", "Segmentation fault ./h 1 3", false),
        (
            "terminate called after throwing 'x'\n  what():  1 3\nAborted (core dumped)",
            "terminate called after throwing 'x'",
            false,
        ),
        ("Process returned -1073741571 (0xC00000FD)", "Process returned -1073741571 (0xC00000FD)", true),
        ("thread 'main' panicked at h.rs:1:3:\nindex is 3\nnote: run with a backtrace", "index is 3", false),
        (
            "thread 'main' has overflowed its stack\nfatal runtime error: stack overflow",
            "thread 'main' has overflowed its stack",
            true,
        ),
    ] {
        let expected = Some((error.into(), is_overflow, "A B A C".into()));
        for text in [format!("A B\nA C\n{report}\n"), format!("{report}\nA B\nA C"), format!("A B\n{report}\nA C")] {
            assert_eq!(found(&text), expected, "{text}");
        }
    }
}

#[test]
fn what_shares_its_first_line_is_kept() {
    assert_eq!(found("A to BSegmentation fault").unwrap().2, "A to B");
}

#[test]
fn it_is_found_after_much_text() {
    let text = "é -> B\n".repeat(100_000) + "Segmentation fault";
    assert_eq!(find(&text).1, std::slice::from_ref(&(800_000..text.len())));
}

#[test]
fn a_program_s_own_words_are_no_crash() {
    for text in [
        "Don't panic: A to C",
        "Output of hanoi.rb:",
        "Error: no disks",
        "Stack overflow",
        "Errors: 0",
        "File \"moves.txt\" written\nA C",
        "thread 'a' moves 1 3",
    ] {
        assert_eq!(found(text), None, "{text}");
    }
}
