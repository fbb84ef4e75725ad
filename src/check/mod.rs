//! Checks what a program printed: decodes it, reads the moves, replays them, and recognises the mistake.

mod checked;
mod decoder;
mod diagnose;
mod findings;
mod judge;
mod read;
mod report;
mod source;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use checked::Checked;
pub(crate) use decoder::Bytes;
pub use report::{Mistake, Report, Verdict};

use crate::error::{Error, Refusal};
use crate::pieces::Labels;
use crate::puzzle::PuzzleOptions;
use decoder::Decoder;
use diagnose::{Diagnosis, Recursion};
use findings::{Findings, Judged, Outcome};
use judge::{Judge, Judgement};
use read::{List, Reader, Unreadable};
use source::Source;

pub(crate) const MOST_BYTES: usize = 64 << 20;

/// Checks a list of moves in whatever wording and encoding a program printed it.
///
/// The disks, pegs, start and goal that `options` leaves out are inferred from the list. It fails only for options
/// that contradict each other, and for more than 64 MiB of text.
///
/// ```
/// use hanoi_tower::{Mistake, PuzzleOptions, Verdict, check};
///
/// let report = check(b"A -> B\nA -> C\nB -> C\n", &PuzzleOptions::new())?;
/// assert_eq!((report.verdict, report.disks), (Verdict::Optimal, Some(2)));
///
/// let three_disks = PuzzleOptions::new().with("disks", "3")?;
/// let report = check(b"1 3, 1 3, 2 3, 1 3, 2 3, 2 3, 1 3", &three_disks)?;
/// assert_eq!((report.illegal_move, report.mistakes), (Some(2), vec![Mistake::FirstCall]));
/// # Ok::<(), hanoi_tower::Error>(())
/// ```
pub fn check(text: &[u8], options: &PuzzleOptions) -> Result<Report, Error> {
    Ok(Checker::new(text, options)?.finish().report(Labels::default()))
}

pub(crate) fn require_size(bytes: usize) -> Result<(), Error> {
    if bytes > MOST_BYTES { Err(Refusal::TextTooLarge { most_bytes: MOST_BYTES }.into()) } else { Ok(()) }
}

enum Stage<B> {
    Decoding(Decoder<B>),
    Reading(Reader),
    Judging(Judge),
    Diagnosing(Judgement, Diagnosis),
    Done,
}

/// A check that is done a slice at a time, so that a page stays alive.
pub(crate) struct Checker<B> {
    options: PuzzleOptions,
    source: Source,
    list: List,
    stage: Stage<B>,
}

impl<B: Bytes> Checker<B> {
    pub fn new(text: B, options: &PuzzleOptions) -> Result<Self, Error> {
        require_size(text.size())?;
        options.require_consistent()?;
        let stage = Stage::Decoding(Decoder::new(text));
        Ok(Self { options: options.clone(), source: Source::default(), list: List::default(), stage })
    }

    /// Does all the work at once.
    pub fn finish(mut self) -> Checked {
        loop {
            if let Some(checked) = self.work() {
                return checked;
            }
        }
    }

    /// Does a few milliseconds of work. Returns the outcome once, at the end.
    pub fn work(&mut self) -> Option<Checked> {
        let findings = self.advance()?;
        self.stage = Stage::Done;
        Some(Checked {
            findings,
            list: std::mem::take(&mut self.list),
            #[cfg(any(target_arch = "wasm32", test))]
            source: std::mem::take(&mut self.source),
        })
    }

    /// Roughly, in percent.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn progress(&self) -> u8 {
        match &self.stage {
            Stage::Decoding(decoder) => (decoder.percent_done() / 10) as u8,
            Stage::Reading(reader) => 10 + (reader.percent_done(&self.source.text) * 4 / 5) as u8,
            Stage::Judging(_) => 90,
            Stage::Diagnosing(..) => 95,
            Stage::Done => 100,
        }
    }

    fn advance(&mut self) -> Option<Findings> {
        match &mut self.stage {
            Stage::Decoding(decoder) => match decoder.work(&mut self.source) {
                Ok(true) => self.stage = Stage::Reading(Reader::new()),
                Ok(false) => {}
                Err(kind) => return Some(Findings::Binary(kind)),
            },
            Stage::Reading(reader) => match reader.work(&self.source.text, &self.options, &mut self.list) {
                Ok(true) => self.stage = Stage::Judging(Judge::new()),
                Ok(false) => {}
                Err(unreadable) => return Some(self.give_up(unreadable)),
            },
            Stage::Judging(judge) => {
                let judgement = judge.work(&self.list, &self.options)?;
                let is_optimal = matches!(Outcome::of(&self.list, &judgement), Outcome::Optimal);
                match Diagnosis::new(&self.list, &judgement).filter(|_| !is_optimal) {
                    Some(diagnosis) => self.stage = Stage::Diagnosing(judgement, diagnosis),
                    None => return Some(judged(&self.list, &judgement, None)),
                }
            }
            Stage::Diagnosing(judgement, diagnosis) => {
                return diagnosis.work(&self.list).then(|| judged(&self.list, judgement, diagnosis.found()));
            }
            Stage::Done => {}
        }
        None
    }

    fn give_up(&mut self, unreadable: Unreadable) -> Findings {
        self.list.moves = Default::default();
        match unreadable {
            Unreadable::NoMoves => Findings::NoMoves,
            Unreadable::Line(line, flaw) => {
                Findings::UnreadableLine { line, text: self.source.line_text(line as usize), flaw }
            }
        }
    }
}

fn judged(list: &List, judgement: &Judgement, recursion: Option<Recursion>) -> Findings {
    Findings::Judged(Box::new(Judged::new(list, judgement, recursion)))
}
