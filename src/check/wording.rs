//! Every sentence of a report, in words that a first-year student can act on.

use super::decoder::Binary;
use super::diagnose::{Arguments, FIRST_CALL, PRINTED, Recursion, SECOND_CALL};
use super::findings::{Breach, Findings, IllegalMove, Judged, Outcome, Remark};
use super::read::{Field, LineFlaw, PegNames, Reading};
use super::report::Mistake;
use crate::error::rule_against;
use crate::pieces::{Disk, Illegal, Labels, Peg, Rules};
use crate::puzzle::{Position, Puzzle};
use crate::text::{excerpt, grouped};

const ROLES: [&str; 3] = ["the source", "the target", "the spare peg"];

/// Words findings with these names for the disks and the pegs.
#[derive(Clone, Copy)]
pub(super) struct Wording(pub Labels);

impl Wording {
    pub fn message(self, findings: &Findings) -> String {
        match findings {
            Findings::Binary(kind) => {
                format!("This is {}, not plain text. Save what the program prints as a text file.", binary(*kind))
            }
            Findings::NoMoves => "No moves were found. Give what the program prints, such as \"Move disk 1 from A to \
                                  C\" or \"1 3\" for each move."
                .into(),
            Findings::UnreadableLine { line, text, flaw } => {
                format!("Line {line} {}: \"{}\".", line_flaw(*flaw), excerpt(text.trim()))
            }
            Findings::Judged(judged) => {
                let remarks = judged.remarks.iter().map(|&remark| self.remark(remark));
                std::iter::once(self.outcome(judged)).chain(remarks).collect::<Vec<_>>().join(" ")
            }
        }
    }

    pub fn reading(self, reading: &Reading) -> String {
        let (fields, pegs) = match reading {
            Reading::Nothing => return "No moves were read.".into(),
            Reading::Positions => return "Read as positions, each one move on from the last.".into(),
            Reading::Moves { fields, pegs } => (fields, pegs),
        };
        let fields: Vec<_> = fields.iter().map(|&field| self.field(field)).collect();
        format!("Read each move as {}{}.", fields.join(", "), self.peg_names(pegs))
    }

    fn field(self, field: Field) -> String {
        let smallest = self.0.disk(Disk(1));
        match field {
            Field::StepNumber => "step number".into(),
            Field::Disk => "disk".into(),
            Field::DiskAsLetter => format!("disk (A is disk {smallest})"),
            Field::DiskFromZero => format!("disk (0 is disk {smallest})"),
            Field::DiskSize => format!("size (the smallest is disk {smallest})"),
            Field::Source => "source".into(),
            Field::Target => "target".into(),
            Field::Direction => "direction".into(),
        }
    }

    fn peg_names(self, pegs: &PegNames) -> String {
        let PegNames::Names { renamed, is_guessed_from_ends } = pegs else {
            return format!("; right leads from {} to {}, wrapping round", self.0.peg(Peg::A), self.0.peg(Peg::B));
        };
        let pairs: Vec<_> =
            renamed.iter().map(|(name, peg)| format!("{} as {}", excerpt(name), self.0.peg(*peg))).collect();
        let names = if pairs.is_empty() { String::new() } else { format!(", with {}", pairs.join(", ")) };
        names + if *is_guessed_from_ends { ", going by where the list starts and ends" } else { "" }
    }

    fn outcome(self, judged: &Judged) -> String {
        let (puzzle, made) = (self.puzzle(&judged.puzzle), counted(judged.moves as u128, "move"));
        let best = grouped(judged.best);
        let comparison = match judged.outcome {
            Outcome::Illegal(illegal) => {
                let IllegalMove { number, line, shares_line, .. } = illegal;
                let place = if shares_line { format!("Move {number} on line {line}") } else { format!("Line {line}") };
                return format!(
                    "{place} {}, so the list does not solve {puzzle}.",
                    self.breach(illegal, &judged.puzzle)
                );
            }
            Outcome::Unfinished { end } => {
                let state = if end.tower_peg().is_some() { "with the tower on" } else { "at the position" };
                let end = self.position(&end);
                return format!("The list is legal but does not solve {puzzle}: after {made} it ends {state} {end}.");
            }
            Outcome::Optimal if judged.is_best_proven => "the fewest possible".into(),
            Outcome::Optimal if judged.moves as u128 == judged.best => "as few as the best known solution".into(),
            Outcome::Optimal => format!("fewer than the solver's {best}"),
            Outcome::Longer if judged.is_best_proven => format!("but the fewest possible is {best}"),
            Outcome::Longer => format!("but the best known solution takes {best}"),
        };
        format!("The list solves {puzzle} in {made}, {comparison}.")
    }

    fn puzzle(self, puzzle: &Puzzle) -> String {
        let disks = counted(puzzle.disk_count().into(), "disk");
        let variant = match (puzzle.peg_count(), puzzle.rules()) {
            (3, Rules::Classic) => String::new(),
            (3, rules) => format!(" under the {rules} rules"),
            (pegs, _) => format!(" on {pegs} pegs"),
        };
        format!("{disks} from {} to {}{variant}", self.position(&puzzle.start()), self.position(&puzzle.goal()))
    }

    /// The peg of a whole tower, or else each peg's disks.
    fn position(self, position: &Position) -> String {
        let stack =
            |peg| position.stack(peg).bottom_to_top().map(|disk| self.0.disk(disk)).collect::<Vec<_>>().join(",");
        match position.tower_peg() {
            Some(peg) => self.0.peg(peg),
            None => position.pegs().map(stack).collect::<Vec<_>>().join("/"),
        }
    }

    fn breach(self, illegal: IllegalMove, puzzle: &Puzzle) -> String {
        let (disk, peg) = (|disk| self.0.disk(disk), |peg| self.0.peg(peg));
        let moves = |moved| {
            let as_printed = illegal.printed_disk.map(|number| format!(" (printed as {number})")).unwrap_or_default();
            format!("moves disk {}{as_printed} from {}", disk(moved), peg(illegal.from))
        };
        match illegal.breach {
            Breach::ImpossibleDisk => "names a disk that no puzzle has".into(),
            Breach::DiskZero => "names a disk 0, though the other moves count disks from 1".into(),
            Breach::DiskTooLarge => format!("names a disk larger than any of the {}", puzzle.disk_count()),
            Breach::Covered { disk: moved, top } => format!("{} while disk {} lies on it", moves(moved), disk(top)),
            Breach::Elsewhere { disk: moved, home } => format!("{} while it is on {}", moves(moved), peg(home)),
            Breach::Illegal(Illegal::LargerOnSmaller { disk: moved, below, peg: to }) => {
                format!("{} onto disk {} on {}, which is smaller", moves(moved), disk(below), peg(to))
            }
            Breach::Illegal(Illegal::EmptyPeg { peg: from }) => {
                format!("takes a disk from {}, which is empty", peg(from))
            }
            Breach::Illegal(Illegal::Forbidden { from, to, rules }) => {
                format!("moves a disk from {} to {}, but {}", peg(from), peg(to), rule_against(from, to, rules, self.0))
            }
            Breach::Illegal(Illegal::NoSuchPeg { last, .. }) => {
                format!("names a peg that is not one of {} to {}", peg(Peg::A), peg(last))
            }
        }
    }

    fn remark(self, remark: Remark) -> String {
        match remark {
            Remark::PrintedBy(recursion) => {
                let (causes, cures): (Vec<_>, Vec<_>) =
                    recursion.mistakes().map(|mistake| self.slip(&recursion, mistake)).unzip();
                let (causes, cures) = (causes.join(", and "), capitalised(cures.join(", and ")));
                format!("This is what the recursion prints when {causes}. {cures}.")
            }
            Remark::MayHoldSeveralRuns => {
                "If the text holds several runs of the program, check them one at a time.".into()
            }
            Remark::FirstWasted { number, line } => {
                format!("Move {number}, on line {line}, is the first that brings the goal no nearer.")
            }
            Remark::ShortestUnder(rules) => format!("Under the {rules} rules it would be a shortest solution."),
            Remark::SkippedNearMiss { line } => {
                format!("Line {line} looks like a move but could not be read as one, so it was skipped.")
            }
        }
    }

    /// What the program does, and what it must do instead.
    fn slip(self, recursion: &Recursion, mistake: Mistake) -> (String, String) {
        let between = |pair: &[u8]| format!("from {} to {}", ROLES[usize::from(pair[0])], ROLES[usize::from(pair[1])]);
        let call = |which: &str, made: Arguments, right: Arguments| {
            (
                format!("its {which} call sends the smaller disks {}", between(&made)),
                format!("the {which} call must send them {}", between(&right)),
            )
        };
        match mistake {
            Mistake::FirstCall => call("first", recursion.first_call, FIRST_CALL),
            Mistake::SecondCall => call("second", recursion.second_call, SECOND_CALL),
            Mistake::PrintedPegs => {
                let (printer, pair) = match recursion.printed {
                    [PRINTED, pair] => ("its base case", pair),
                    [pair, PRINTED] => ("the line between its calls", pair),
                    [pair, _] => ("it", pair),
                };
                (
                    format!("{printer} prints a move {}", between(&pair)),
                    format!("it must print a move {}", between(&PRINTED)),
                )
            }
            Mistake::MoveOrder => (
                format!("its move comes {} both calls", if recursion.calls_before == 0 { "before" } else { "after" }),
                "the move must come between the two calls".into(),
            ),
            Mistake::BaseCase => (
                format!(
                    "its base case comes one disk too {}",
                    if recursion.extra_levels < 0 { "early" } else { "late" }
                ),
                "it must stop at no disks and print nothing, or at one disk and print its move".into(),
            ),
            Mistake::WrongPeg => (
                format!("it is started with {} as the target", self.0.peg(Peg(recursion.pegs[1]))),
                "the outermost call must have its target and spare pegs swapped".into(),
            ),
        }
    }
}

fn binary(kind: Binary) -> &'static str {
    match kind {
        Binary::ZipOrOffice => "a zip archive or an office document",
        Binary::Pdf => "a PDF document",
        Binary::RichText => "a rich text document",
        Binary::Picture => "a picture",
        Binary::Other => "binary data",
    }
}

fn line_flaw(flaw: LineFlaw) -> &'static str {
    match flaw {
        LineFlaw::DamagedMove => "looks like the moves round it, but holds no move",
        LineFlaw::NoDirection => "names two pegs, but does not say which way the disk goes",
        LineFlaw::DiskOrCount => "may name a disk or count disks; print each move as \"disk 2 from A to B\"",
        LineFlaw::NoSuchPeg => "is one of several whose source or target is a number that no peg has",
        LineFlaw::PegOfEachDisk => "seems to give the peg of each disk; print the moves instead",
        LineFlaw::TooManyFields => {
            "has several fields that could be the disk or its pegs; label them disk, from and to"
        }
        LineFlaw::Placeholders => "has names in braces where their values belong, as when an f-string lacks its f",
        LineFlaw::DamagedPosition => "looks like the positions round it, but does not show every disk once",
        LineFlaw::NotOneMoveFromStart => "shows a position that is not one move from the start",
        LineFlaw::NotOneMoveOn => "shows a position that is not one move from the one before",
    }
}

fn counted(count: u128, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

fn capitalised(mut text: String) -> String {
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}
