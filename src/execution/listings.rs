//! The solver's recursion, written out in each language.

use strum::VariantArray;

use self::Role::{BaseCase, BaseMove, BySpare, Direct, Entry, Plain};
use super::{Lines, Listing};
use crate::options::Language;
use crate::pieces::{Labels, Peg, Rules};
use crate::solver::Method;

/// When a line is the one that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// A call has just begun.
    Entry,
    /// A call has just begun, and is the base case.
    BaseCase,
    /// The base case makes its own move.
    BaseMove,
    /// This statement, counted from 0, of the three that move a tower.
    Direct(usize),
    /// This statement of the five that move a tower when its largest disk must go by way of the spare peg.
    BySpare(usize),
}

type Code = &'static [(Role, &'static str)];

/// One recursion in one language.
#[derive(Clone, Copy, Debug)]
pub(super) struct Program {
    method: Method,
    language: Language,
}

impl Program {
    /// Only the classic recursion comes in every language. The others are in Python.
    pub fn new(method: Method, wanted: Language) -> Self {
        Self { method, language: if Self::languages(method).contains(&wanted) { wanted } else { Language::Python } }
    }

    /// Whether its base case is one disk. Otherwise it is none.
    pub fn stops_at_one_disk(self) -> bool {
        self.code().iter().any(|&(role, _)| role == BaseMove)
    }

    pub fn lines_of(self, role: Role) -> Option<Lines> {
        let has_role = |line: &(Role, &str)| line.0 == role;
        let code = self.code();
        Some(Lines { first: code.iter().position(has_role)? + 1, last: code.iter().rposition(has_role)? + 1 })
    }

    pub fn listing(self, labels: Labels) -> Listing {
        let allowed = match self.method {
            Method::ThreePegs(rules) => allowed_pairs(rules, labels),
            Method::FrameStewart => String::new(),
        };
        Listing {
            lines: self.code().iter().map(|(_, text)| text.replace("{allowed}", &allowed)).collect(),
            language: self.language,
            languages: Self::languages(self.method).to_vec(),
        }
    }

    fn languages(method: Method) -> &'static [Language] {
        if method == Method::ThreePegs(Rules::Classic) { Language::VARIANTS } else { &[Language::Python] }
    }

    fn code(self) -> Code {
        match (self.method, self.language) {
            (Method::ThreePegs(Rules::Classic), Language::Python) => PYTHON,
            (Method::ThreePegs(Rules::Classic), Language::C) => C,
            (Method::ThreePegs(Rules::Classic), Language::Java) => JAVA,
            (Method::ThreePegs(Rules::Classic), Language::JavaScript) => JAVASCRIPT,
            (Method::ThreePegs(Rules::Classic), Language::Rust) => RUST,
            (Method::ThreePegs(Rules::Classic), Language::Smalltalk) => SMALLTALK,
            (Method::ThreePegs(_), _) => RESTRICTED,
            (Method::FrameStewart, _) => FRAME_STEWART,
        }
    }
}

/// As Python strings: `"AB", "BC", "CA"`.
fn allowed_pairs(rules: Rules, labels: Labels) -> String {
    let pegs = [Peg::A, Peg::B, Peg::C];
    let pairs =
        pegs.into_iter().flat_map(|from| pegs.map(|to| (from, to))).filter(|&(from, to)| rules.allows(from, to));
    pairs.map(|(from, to)| format!("\"{}{}\"", labels.peg(from), labels.peg(to))).collect::<Vec<_>>().join(", ")
}

#[rustfmt::skip]
const PYTHON: Code = &[
    (Entry, "def hanoi(n, source, target, spare):"),
    (Plain, "    if n == 0:"),
    (BaseCase, "        return"),
    (Direct(0), "    hanoi(n - 1, source, spare, target)"),
    (Direct(1), "    move(n, source, target)"),
    (Direct(2), "    hanoi(n - 1, spare, target, source)"),
];

#[rustfmt::skip]
const C: Code = &[
    (Entry, "void hanoi(int n, char source,"),
    (Plain, "           char target, char spare) {"),
    (BaseCase, "  if (n == 1) {"),
    (BaseMove, "    move(1, source, target);"),
    (Plain, "    return;"),
    (Plain, "  }"),
    (Direct(0), "  hanoi(n - 1, source, spare, target);"),
    (Direct(1), "  move(n, source, target);"),
    (Direct(2), "  hanoi(n - 1, spare, target, source);"),
    (Plain, "}"),
];

#[rustfmt::skip]
const JAVA: Code = &[
    (Entry, "static void hanoi(int n, char source,"),
    (Plain, "    char target, char spare) {"),
    (BaseCase, "  if (n == 0) return;"),
    (Direct(0), "  hanoi(n - 1, source, spare, target);"),
    (Direct(1), "  move(n, source, target);"),
    (Direct(2), "  hanoi(n - 1, spare, target, source);"),
    (Plain, "}"),
];

#[rustfmt::skip]
const JAVASCRIPT: Code = &[
    (Entry, "function hanoi(n, source, target, spare) {"),
    (BaseCase, "  if (n === 0) return;"),
    (Direct(0), "  hanoi(n - 1, source, spare, target);"),
    (Direct(1), "  move(n, source, target);"),
    (Direct(2), "  hanoi(n - 1, spare, target, source);"),
    (Plain, "}"),
];

#[rustfmt::skip]
const RUST: Code = &[
    (Entry, "fn hanoi(n: u32, source: char,"),
    (Plain, "         target: char, spare: char) {"),
    (Plain, "    if n == 0 {"),
    (BaseCase, "        return;"),
    (Plain, "    }"),
    (Direct(0), "    hanoi(n - 1, source, spare, target);"),
    (Direct(1), "    move_disk(n, source, target);"),
    (Direct(2), "    hanoi(n - 1, spare, target, source);"),
    (Plain, "}"),
];

#[rustfmt::skip]
const SMALLTALK: Code = &[
    (Entry, "hanoi: n from: source to: target via: spare"),
    (BaseCase, "  n = 0 ifTrue: [^self]."),
    (Direct(0), "  self hanoi: n - 1"),
    (Direct(0), "    from: source to: spare via: target."),
    (Direct(1), "  self move: n from: source to: target."),
    (Direct(2), "  self hanoi: n - 1"),
    (Direct(2), "    from: spare to: target via: source"),
];

/// For the cyclic and the adjacent rules.
#[rustfmt::skip]
const RESTRICTED: Code = &[
    (Plain, "ALLOWED = [{allowed}]"),
    (Plain, ""),
    (Entry, "def hanoi(n, source, target, spare):"),
    (Plain, "  if n == 0:"),
    (BaseCase, "    return"),
    (Plain, "  if source + target in ALLOWED:"),
    (Direct(0), "    hanoi(n - 1, source, spare, target)"),
    (Direct(1), "    move(n, source, target)"),
    (Direct(2), "    hanoi(n - 1, spare, target, source)"),
    (Plain, "  else:"),
    (BySpare(0), "    hanoi(n - 1, source, target, spare)"),
    (BySpare(1), "    move(n, source, spare)"),
    (BySpare(2), "    hanoi(n - 1, target, source, spare)"),
    (BySpare(3), "    move(n, spare, target)"),
    (BySpare(4), "    hanoi(n - 1, source, target, spare)"),
];

#[rustfmt::skip]
const FRAME_STEWART: Code = &[
    (Entry, "def hanoi(n, source, target, spares):"),
    (BaseCase, "  if n == 1:"),
    (BaseMove, "    move(source, target)"),
    (Plain, "    return"),
    (Plain, "  # The least k with the fewest moves"),
    (Plain, "  k = best_split(n, len(spares) + 2)"),
    (Plain, "  park, *rest = sorted(spares)"),
    (Direct(0), "  hanoi(k, source, park, rest + [target])"),
    (Direct(1), "  hanoi(n - k, source, target, rest)"),
    (Direct(2), "  hanoi(k, park, target, rest + [source])"),
];
