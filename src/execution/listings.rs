//! The solver's recursion, written out in each language.

use strum::VariantArray;

use self::Role::{BaseBySpare, BaseCase, BaseMove, BySpare, Direct, Entry, Plain};
use self::Version::{AtOne, AtZero, Both};
use super::{Lines, Listing};
use crate::options::{Language, ViewOptions};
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
    /// The base case makes this statement's move, of the five in `BySpare`.
    BaseBySpare(u8),
    /// This statement, counted from 0, of the three that move a tower.
    Direct(u8),
    /// This statement of the five that move a tower when its largest disk must go by way of the spare peg.
    BySpare(u8),
}

/// Which listing has a line: the one that stops at no disks, the one that stops at one disk, or both.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    AtZero,
    AtOne,
    Both,
}

type Code = &'static [(Version, Role, &'static str)];

/// One recursion in one language.
#[derive(Clone, Copy, Debug)]
pub(super) struct Program {
    method: Method,
    language: Language,
    /// Whether its base case is one disk. Otherwise it is none.
    pub stops_at_one_disk: bool,
}

impl Program {
    /// Only the classic recursion comes in every language. The others are in Python.
    pub fn new(method: Method, view: &ViewOptions) -> Self {
        let language = if Self::languages(method).contains(&view.code()) { view.code() } else { Language::Python };
        // Frame-Stewart cannot split one disk, so it would never reach none. Stored steps count on C's default.
        let stops_at_one_disk =
            method == Method::FrameStewart || view.stops_at_one_disk.unwrap_or(language == Language::C);
        Self { method, language, stops_at_one_disk }
    }

    pub fn lines_of(self, role: Role) -> Option<Lines> {
        let first = self.lines().position(|line| line.0 == role)? + 1;
        Some(Lines { first, last: first + self.lines().filter(|line| line.0 == role).count() - 1 })
    }

    pub fn listing(self, labels: Labels) -> Listing {
        let allowed = match self.method {
            Method::ThreePegs(rules) => allowed_pairs(rules, labels),
            Method::FrameStewart => String::new(),
        };
        Listing {
            lines: self.lines().map(|(_, text)| text.replace("{allowed}", &allowed)).collect(),
            language: self.language,
            languages: Self::languages(self.method).to_vec(),
            base: (self.method != Method::FrameStewart).then_some(self.stops_at_one_disk.into()),
        }
    }

    fn lines(self) -> impl Iterator<Item = (Role, &'static str)> {
        let left_out = if self.stops_at_one_disk { AtZero } else { AtOne };
        self.code().iter().filter(move |line| line.0 != left_out).map(|&(_, role, text)| (role, text))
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
    (Both, Entry, "def hanoi(n, source, target, spare):"),
    (AtZero, Plain, "    if n == 0:"),
    (AtZero, BaseCase, "        return"),
    (AtOne, BaseCase, "    if n == 1:"),
    (AtOne, BaseMove, "        move(1, source, target)"),
    (AtOne, Plain, "        return"),
    (Both, Direct(0), "    hanoi(n - 1, source, spare, target)"),
    (Both, Direct(1), "    move(n, source, target)"),
    (Both, Direct(2), "    hanoi(n - 1, spare, target, source)"),
];

#[rustfmt::skip]
const C: Code = &[
    (Both, Entry, "void hanoi(int n, char source,"),
    (Both, Plain, "           char target, char spare) {"),
    (AtZero, BaseCase, "  if (n == 0) return;"),
    (AtOne, BaseCase, "  if (n == 1) {"),
    (AtOne, BaseMove, "    move(1, source, target);"),
    (AtOne, Plain, "    return;"),
    (AtOne, Plain, "  }"),
    (Both, Direct(0), "  hanoi(n - 1, source, spare, target);"),
    (Both, Direct(1), "  move(n, source, target);"),
    (Both, Direct(2), "  hanoi(n - 1, spare, target, source);"),
    (Both, Plain, "}"),
];

#[rustfmt::skip]
const JAVA: Code = &[
    (Both, Entry, "static void hanoi(int n, char source,"),
    (Both, Plain, "    char target, char spare) {"),
    (AtZero, BaseCase, "  if (n == 0) return;"),
    (AtOne, BaseCase, "  if (n == 1) {"),
    (AtOne, BaseMove, "    move(1, source, target);"),
    (AtOne, Plain, "    return;"),
    (AtOne, Plain, "  }"),
    (Both, Direct(0), "  hanoi(n - 1, source, spare, target);"),
    (Both, Direct(1), "  move(n, source, target);"),
    (Both, Direct(2), "  hanoi(n - 1, spare, target, source);"),
    (Both, Plain, "}"),
];

#[rustfmt::skip]
const JAVASCRIPT: Code = &[
    (Both, Entry, "function hanoi(n, source, target, spare) {"),
    (AtZero, BaseCase, "  if (n === 0) return;"),
    (AtOne, BaseCase, "  if (n === 1) {"),
    (AtOne, BaseMove, "    move(1, source, target);"),
    (AtOne, Plain, "    return;"),
    (AtOne, Plain, "  }"),
    (Both, Direct(0), "  hanoi(n - 1, source, spare, target);"),
    (Both, Direct(1), "  move(n, source, target);"),
    (Both, Direct(2), "  hanoi(n - 1, spare, target, source);"),
    (Both, Plain, "}"),
];

#[rustfmt::skip]
const RUST: Code = &[
    (Both, Entry, "fn hanoi(n: u32, source: char,"),
    (Both, Plain, "         target: char, spare: char) {"),
    (AtZero, Plain, "    if n == 0 {"),
    (AtZero, BaseCase, "        return;"),
    (AtOne, BaseCase, "    if n == 1 {"),
    (AtOne, BaseMove, "        move_disk(1, source, target);"),
    (AtOne, Plain, "        return;"),
    (Both, Plain, "    }"),
    (Both, Direct(0), "    hanoi(n - 1, source, spare, target);"),
    (Both, Direct(1), "    move_disk(n, source, target);"),
    (Both, Direct(2), "    hanoi(n - 1, spare, target, source);"),
    (Both, Plain, "}"),
];

#[rustfmt::skip]
const SMALLTALK: Code = &[
    (Both, Entry, "hanoi: n from: source"),
    (Both, Entry, "    to: target via: spare"),
    (AtZero, BaseCase, "  n = 0 ifTrue: [^self]."),
    (AtOne, BaseCase, "  n = 1 ifTrue: [^self"),
    (AtOne, BaseMove, "    move: 1 from: source to: target]."),
    (Both, Direct(0), "  self hanoi: n - 1"),
    (Both, Direct(0), "    from: source to: spare via: target."),
    (Both, Direct(1), "  self move: n from: source to: target."),
    (Both, Direct(2), "  self hanoi: n - 1"),
    (Both, Direct(2), "    from: spare to: target via: source"),
];

/// For the cyclic and the adjacent rules.
#[rustfmt::skip]
const RESTRICTED: Code = &[
    (Both, Plain, "ALLOWED = [{allowed}]"),
    (Both, Plain, ""),
    (Both, Entry, "def hanoi(n, source, target, spare):"),
    (AtZero, Plain, "  if n == 0:"),
    (AtZero, BaseCase, "    return"),
    (AtOne, BaseCase, "  if n == 1:"),
    (AtOne, Plain, "    if source + target in ALLOWED:"),
    (AtOne, BaseMove, "      move(1, source, target)"),
    (AtOne, Plain, "    else:"),
    (AtOne, BaseBySpare(1), "      move(1, source, spare)"),
    (AtOne, BaseBySpare(3), "      move(1, spare, target)"),
    (AtOne, Plain, "    return"),
    (Both, Plain, "  if source + target in ALLOWED:"),
    (Both, Direct(0), "    hanoi(n - 1, source, spare, target)"),
    (Both, Direct(1), "    move(n, source, target)"),
    (Both, Direct(2), "    hanoi(n - 1, spare, target, source)"),
    (Both, Plain, "  else:"),
    (Both, BySpare(0), "    hanoi(n - 1, source, target, spare)"),
    (Both, BySpare(1), "    move(n, source, spare)"),
    (Both, BySpare(2), "    hanoi(n - 1, target, source, spare)"),
    (Both, BySpare(3), "    move(n, spare, target)"),
    (Both, BySpare(4), "    hanoi(n - 1, source, target, spare)"),
];

#[rustfmt::skip]
const FRAME_STEWART: Code = &[
    (Both, Entry, "def hanoi(n, source, target, spares):"),
    (Both, BaseCase, "  if n == 1:"),
    (Both, BaseMove, "    move(source, target)"),
    (Both, Plain, "    return"),
    (Both, Plain, "  # The least k with the fewest moves"),
    (Both, Plain, "  k = best_split(n, len(spares) + 2)"),
    (Both, Plain, "  park, *rest = sorted(spares)"),
    (Both, Direct(0), "  hanoi(k, source, park, rest + [target])"),
    (Both, Direct(1), "  hanoi(n - k, source, target, rest)"),
    (Both, Direct(2), "  hanoi(k, park, target, rest + [source])"),
];
