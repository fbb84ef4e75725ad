//! Finds source code, which people hand in for its output or together with it.

use std::ops::Range;

/// A longer text is not a student's program.
const LONGEST_PROGRAM: usize = 1 << 17;

/// A line that begins with one of these and has an opening bracket defines a function.
const DEFINING_WORDS: [&str; 13] = [
    "def ",
    "function ",
    "fn ",
    "pub fn ",
    "func ",
    "fun ",
    "void ",
    "int ",
    "public ",
    "private ",
    "static ",
    "const ",
    "sub ",
];
const PRINTING_WORDS: [&str; 12] = [
    "print(",
    "print \"",
    "print '",
    "printf",
    "println",
    "Println",
    "Printf",
    "console.log",
    "cout",
    "Console.Write",
    "puts ",
    "echo ",
];
const OTHER_STARTS: [&str; 11] = ["# ", "#!", "#include", "//", "/*", "*/", "\"\"\"", "'''", "import ", "if ", "else"];

/// The bytes from the first line of a program to its last, outside the `crashes` that quote it. Comments belong to
/// it, so output that was copied into one is not taken for a run.
pub(super) fn find(text: &str, crashes: &[Range<usize>]) -> Option<Range<usize>> {
    let (mut span, mut defines, mut has_statement, mut at) = (None::<Range<usize>>, false, false, 0);
    for line in text.split('\n').filter(|_| text.len() <= LONGEST_PROGRAM) {
        let own = at..at + line.len();
        at = own.end + 1;
        let line = line.trim();
        let is_definition = DEFINING_WORDS.iter().any(|word| line.starts_with(word)) && line.contains('(');
        let is_statement = PRINTING_WORDS.iter().any(|word| line.contains(word)) || line.starts_with("return");
        if (is_definition || is_statement || may_be_code(line)) && !overlaps(crashes, &own) {
            (defines, has_statement) = (defines || is_definition, has_statement || is_statement);
            span = Some(span.map_or(own.start, |span| span.start)..own.end);
        }
    }
    // A compiler quotes the lines that it complains of.
    span.filter(|_| defines && has_statement && !text.contains(": error: "))
}

fn may_be_code(line: &str) -> bool {
    let name = line.split_once('(').map_or("", |(name, _)| name);
    let is_call = !name.is_empty() && line.ends_with(')') && (!name.contains(' ') || name.contains('='));
    is_call
        || line == "end"
        || line.ends_with([';', '{', '}'])
        || OTHER_STARTS.iter().any(|start| line.starts_with(start))
}

fn overlaps(spans: &[Range<usize>], line: &Range<usize>) -> bool {
    spans.get(spans.partition_point(|span| span.end <= line.start)).is_some_and(|span| span.start < line.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROGRAM: &str = "# A to C\ndef f(n, a, b):\n  print(a, b)\nf(1, 'A', 'C')";

    #[test]
    fn a_program_ends_with_its_last_comment() {
        for (after, is_its_own) in
            [("\n# A C", true), ("\n'''\nA C\n'''", true), ("\nA C\nProcess returned 0 (0x0)", false)]
        {
            let text = format!("{PROGRAM}{after}");
            assert_eq!(find(&text, &[]), Some(0..if is_its_own { text.len() } else { PROGRAM.len() }));
        }
    }

    #[test]
    fn a_trace_and_a_crash_are_no_program() {
        assert_eq!(find("hanoi(2, A, C)\nreturn\nA -> C;", &[]), None);
        assert_eq!(find(PROGRAM, std::slice::from_ref(&(0..PROGRAM.len()))), None);
    }
}
