//! From text in any wording to a list of moves.
//!
//! A sample of the text is cut into segments in several ways, to find the shapes that repeat and what their fields
//! mean. The whole text is then read in the style that explains the sample best.

mod account;
mod fields;
mod list;
mod pegs;
mod scan;
mod segment;
mod shape;
mod store;
mod style;
mod token;
mod towers;
mod words;

pub(super) use account::{Field, LineFlaw, PegNames, Reading, Unreadable};
pub(super) use list::{List, Listed, NO_DISK, UNNAMED};

use crate::puzzle::PuzzleOptions;
use fields::{Addressing, Misfit};
use pegs::Naming;
use scan::Scan;
use segment::{Division, Splitter};
use style::{Doubt, Pattern, Sample, Style};
use token::{Kind, Lexer, Spelling, Token};
use towers::{PositionScan, Towers};

const SAMPLE_TOKENS: usize = 6000;
/// The moves must begin within this many samples.
const MOST_SAMPLES: usize = 256;
/// With fewer moves than this in a sample, the next may be a better one.
const ENOUGH_MOVES: usize = 16;
const BYTES_A_SLICE: usize = 1 << 17;
const MOVES_A_SLICE: usize = 1 << 17;

enum Stage {
    Learning { samples: usize, best: Option<Style>, doubt: Option<Doubt> },
    Moves(Splitter, Scan),
    Positions(PositionScan),
    Naming { naming: Box<Naming>, done: usize },
}

pub(super) struct Reader {
    lexer: Lexer,
    stage: Stage,
}

impl Reader {
    pub fn new() -> Self {
        Self { lexer: Lexer::new(Spelling::Usual), stage: Stage::Learning { samples: 0, best: None, doubt: None } }
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn percent_done(&self, text: &str) -> usize {
        if matches!(self.stage, Stage::Learning { .. }) { 0 } else { self.lexer.at / (text.len() / 100 + 1) }
    }

    /// Reads one slice into `list`, and says whether it was the last.
    pub fn work(&mut self, text: &str, options: &PuzzleOptions, list: &mut List) -> Result<bool, Unreadable> {
        let end = self.lexer.at + BYTES_A_SLICE;
        match &mut self.stage {
            Stage::Learning { .. } => self.learn(text, options)?,
            Stage::Moves(splitter, scan) => {
                while self.lexer.at < end && scan.damaged_line.is_none() {
                    let Some(token) = self.lexer.next(text) else { break };
                    splitter.push(token, &mut |segment| scan.take(segment, list));
                    note_line_end(&token, list);
                }
                if self.lexer.at > text.len() || scan.damaged_line.is_some() {
                    splitter.finish(&mut |segment| scan.take(segment, list));
                    let outcome = scan.finish(list);
                    list.settle_disks();
                    let main = &scan.style.patterns[0];
                    let fields = fields_of(main, list);
                    let (naming, pegs) = Naming::new(list, main.fields.addressing, options, text);
                    list.reading = Reading::Moves { fields, pegs };
                    outcome?;
                    self.stage = Stage::Naming { naming: Box::new(naming), done: 0 };
                }
            }
            Stage::Positions(scan) => {
                list.reading = Reading::Positions;
                while self.lexer.at < end {
                    let Some(token) = self.lexer.next(text) else { return finished(list) };
                    scan.take(&token, list, options)?;
                    note_line_end(&token, list);
                }
            }
            Stage::Naming { naming, done } => {
                let end = list.moves.len().min(*done + MOVES_A_SLICE);
                for index in std::mem::replace(done, end)..end {
                    let disk = list.number_disk(index);
                    naming.apply(&mut list.moves[index], disk);
                }
                if end == list.moves.len() {
                    return finished(list);
                }
            }
        }
        Ok(false)
    }

    fn learn(&mut self, text: &str, options: &PuzzleOptions) -> Result<(), Unreadable> {
        let Stage::Learning { samples, best, doubt } = &mut self.stage else { return Ok(()) };
        let start = self.lexer;
        let mut tokens = sample(&mut self.lexer, text, usize::MAX);
        let is_last = self.lexer.at > text.len() || *samples == MOST_SAMPLES;
        *samples += 1;
        let towers = Towers::find(&tokens);
        let tower_lines = towers.as_ref().map_or(&[][..], |towers| &towers.lines);
        for spelling in [Spelling::Usual, Spelling::AnyWord, Spelling::Glued] {
            if spelling != Spelling::Usual {
                let mut lexer = start;
                lexer.spelling = spelling;
                tokens = sample(&mut lexer, text, self.lexer.at);
            }
            let sample = Sample { tokens: &tokens, spelling, tower_lines, pegs: options.pegs_for(0).into() };
            for division in Division::ALL {
                if let Some(style) = sample.style(division, doubt)
                    && best.as_ref().is_none_or(|best| is_better(&style, best, is_last))
                {
                    *best = Some(style);
                }
            }
        }
        let moves = best.as_ref().map_or(0, |style| style.moves);
        if let Some(towers) = towers.filter(|towers| towers.positions > 2 * moves + 1) {
            self.lexer = Lexer::new(Spelling::Usual);
            self.stage = Stage::Positions(PositionScan::new(towers.reader));
        } else if is_last || moves >= ENOUGH_MOVES {
            if let Some(Doubt { misfit, line, .. }) = doubt.filter(|doubt| doubt.count > 2 * moves) {
                let flaw = match misfit {
                    Misfit::NoDirection => LineFlaw::NoDirection,
                    Misfit::DiskOrCount => LineFlaw::DiskOrCount,
                    Misfit::NoSuchPeg => LineFlaw::NoSuchPeg,
                    Misfit::PegOfEachDisk => LineFlaw::PegOfEachDisk,
                    Misfit::NoPegs | Misfit::TooManyFields => LineFlaw::TooManyFields,
                };
                return Err(Unreadable::Line(line, flaw));
            }
            let style = best.take().ok_or(Unreadable::NoMoves)?;
            if let Some(line) = style.line_of_placeholders() {
                return Err(Unreadable::Line(line, LineFlaw::Placeholders));
            }
            self.lexer = Lexer::new(style.spelling);
            self.stage = Stage::Moves(Splitter::new(style.division), Scan::new(style));
        }
        Ok(())
    }
}

fn sample(lexer: &mut Lexer, text: &str, end: usize) -> Vec<Token> {
    let mut tokens = Vec::new();
    while (if end == usize::MAX { tokens.len() < SAMPLE_TOKENS } else { lexer.at < end })
        && let Some(token) = lexer.next(text)
    {
        tokens.push(token);
    }
    tokens
}

/// Styles are tried from the likeliest on. An unusual spelling must explain far more, or it would explain away a
/// damaged line; and so must any style a little more, where the sample may end in mid-move.
fn is_better(style: &Style, best: &Style, is_whole_text: bool) -> bool {
    let margin = match () {
        () if style.spelling != best.spelling => best.score * 3 / 5,
        () if is_whole_text => 0,
        () => best.score / 100,
    };
    style.score > best.score + margin
}

fn note_line_end(token: &Token, list: &mut List) {
    if token.kind == Kind::LineEnd && token.value == 1 {
        list.pass_line(token.line);
    }
}

fn finished(list: &List) -> Result<bool, Unreadable> {
    if list.moves.is_empty() { Err(Unreadable::NoMoves) } else { Ok(true) }
}

/// The fields in the order in which they are printed.
fn fields_of(pattern: &Pattern, list: &List) -> Vec<Field> {
    let fields = &pattern.fields;
    let field_at = |(place, token): (usize, &Token)| {
        Some(match Some(place) {
            at if at == fields.step => Field::StepNumber,
            at if at == fields.from() => Field::Source,
            at if at == fields.disk && token.kind != Kind::Number => Field::DiskAsLetter,
            at if at == fields.disk && list.disks_count_from_0 => Field::DiskFromZero,
            at if at == fields.disk && list.disk_size.is_some() => Field::DiskSize,
            at if at == fields.disk => Field::Disk,
            _ if place != fields.to => return None,
            _ if fields.addressing == Addressing::Direction => Field::Direction,
            _ => Field::Target,
        })
    };
    pattern.tokens.iter().enumerate().filter_map(field_at).collect()
}
