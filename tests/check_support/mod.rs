//! A student's program, written apart from the checker's own family of recursions.
#![allow(dead_code, reason = "each test file uses a part")]

use hanoi_tower::{PuzzleOptions, Report, Verdict, check};

pub const SOURCE: usize = 0;
pub const TARGET: usize = 1;
pub const SPARE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Printed {
    pub disk: i32,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BaseCase {
    /// `if n == stop: return`
    Silent,
    /// `if n == stop: print(n, ...); return`
    PrintsN,
    /// `if n == stop: print(1, ...); return`
    PrintsOne,
}

#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub base_case: BaseCase,
    pub stop: i32,
    /// The source, target and spare of each call.
    pub calls: [[usize; 3]; 2],
    pub prints: [usize; 2],
    pub base_prints: [usize; 2],
    pub calls_before_print: usize,
    pub pegs: [usize; 3],
}

pub const RIGHT: Program = Program {
    base_case: BaseCase::Silent,
    stop: 0,
    calls: [[SOURCE, SPARE, TARGET], [SPARE, TARGET, SOURCE]],
    prints: [SOURCE, TARGET],
    base_prints: [SOURCE, TARGET],
    calls_before_print: 1,
    pegs: [0, 2, 1],
};

impl Program {
    pub fn run(&self, disks: i32) -> Vec<Printed> {
        let mut output = Vec::new();
        self.hanoi(disks, self.pegs, &mut output);
        output
    }

    fn hanoi(&self, n: i32, pegs: [usize; 3], output: &mut Vec<Printed>) {
        let line = |disk, [from, to]: [usize; 2]| Printed { disk, from: pegs[from], to: pegs[to] };
        if n == self.stop {
            match self.base_case {
                BaseCase::Silent => {}
                BaseCase::PrintsN => output.push(line(n, self.base_prints)),
                BaseCase::PrintsOne => output.push(line(1, self.base_prints)),
            }
            return;
        }
        let (before, after) = self.calls.split_at(self.calls_before_print);
        before.iter().for_each(|call| self.hanoi(n - 1, call.map(|role| pegs[role]), output));
        output.push(line(n, self.prints));
        after.iter().for_each(|call| self.hanoi(n - 1, call.map(|role| pegs[role]), output));
    }
}

/// Fills in `{d}`, `{f}` and `{t}` for the disk and its pegs, `{v}` for the third peg and `{i}` for the step number.
pub fn lines(moves: &[Printed], template: &str, pegs: &str) -> Vec<String> {
    let pegs: Vec<&str> = pegs.split(' ').collect();
    let line = |(index, step): (usize, &Printed)| {
        template
            .replace("{d}", &step.disk.to_string())
            .replace("{f}", pegs[step.from])
            .replace("{t}", pegs[step.to])
            .replace("{v}", pegs[(6 - step.from - step.to) % 3])
            .replace("{i}", &(index + 1).to_string())
    };
    moves.iter().enumerate().map(line).collect()
}

pub fn sentences(moves: &[Printed]) -> String {
    lines(moves, "Move disk {d} from {f} to {t}\n", "A B C").concat()
}

/// Options written as `disks=3 goal=C`.
pub fn options(text: &str) -> PuzzleOptions {
    let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.fold(PuzzleOptions::new(), |options, (name, value)| options.with(name, value).unwrap())
}

pub fn report(text: impl AsRef<[u8]>, given: &str) -> Report {
    check(text.as_ref(), &options(given)).unwrap()
}

#[track_caller]
pub fn assert_optimal(text: impl AsRef<[u8]>, given: &str, disks: u8, goal: &str) {
    let found = report(&text, given);
    let text = String::from_utf8_lossy(text.as_ref());
    assert_eq!((found.verdict, found.disks), (Verdict::Optimal, Some(disks)), "{text:.300}\n{found:?}");
    assert_eq!(found.goal.as_deref(), Some(goal), "{text:.300}\n{found:?}");
}

/// The towers before the first move and after each, from bottom to top.
pub fn positions(moves: &[Printed], disks: i32) -> Vec<[Vec<i32>; 3]> {
    let mut all = vec![[(1..=disks).rev().collect(), vec![], vec![]]];
    for step in moves {
        let mut towers = all.last().unwrap().clone();
        let disk = towers[step.from].pop().unwrap();
        towers[step.to].push(disk);
        all.push(towers);
    }
    all
}

pub fn joined(disks: &[i32], joint: &str) -> String {
    disks.iter().map(i32::to_string).collect::<Vec<_>>().join(joint)
}

/// A way to print the towers.
pub type Dump = fn(&[Vec<i32>; 3]) -> String;
