//! Stage 6. Goes through the whole text in the style that was chosen, and takes each segment as a move, a quotation,
//! damage or noise.

mod classify;
mod gaps;

use std::ops::Range;

use super::account::{LineFlaw, Unreadable};
use super::choose::{Standing, Style};
use super::ledger::Ledger;
use super::lex::{Lexer, Token};
use super::pattern::Written;
use super::segment::{Segment, Splitter};
use super::{BYTES_A_SLICE, READING};
use crate::move_list::{Listed, MOST_HEADINGS, MoveStore, NO_DISK, NO_PEG, UNNAMED};
use crate::pace::{Progress, pause};
use crate::pieces::MAX_DISKS;
use classify::{Damage, Piece, classify};
use gaps::Gaps;

const MOST_LABELS: usize = 16;
/// More lines like moves than this, after the last move, are the list going on in other words.
const MOST_CLOSING_REMARKS: usize = 6;

/// The moves as they are printed.
#[derive(Default)]
pub(super) struct Extraction {
    /// Their pegs are indexes into `labels`.
    pub moves: MoveStore,
    /// The different ways in which pegs are written, in order of appearance.
    pub labels: Vec<Token>,
    /// The label of the peg on which the text stacks the disks before it moves them.
    pub set_up_on: Option<u8>,
    /// The first few moves that come after other text, by their indexes.
    pub headings: Vec<usize>,
    /// The bytes of the first few stretches of unknown text before, between and after the moves.
    pub gaps: Vec<Range<usize>>,
    /// Why the moves cannot be trusted. They end there.
    pub flaw: Option<Unreadable>,
}

pub(super) async fn extract(lexer: Lexer<'_>, style: &Style, ledger: &mut Ledger, progress: &Progress) -> Extraction {
    let (mut lexer, mut splitter) = (lexer.spelt(style.spelling), Splitter::new(style.division));
    let mut scan = Scan::new(style, ledger);
    while !lexer.is_done() && scan.damaged_line.is_none() {
        let end = lexer.at() + BYTES_A_SLICE;
        for token in lexer.until(end) {
            splitter.push(token, &mut |segment| scan.take(segment));
            scan.ledger.pass(&token);
            if scan.damaged_line.is_some() {
                break;
            }
        }
        progress.note(READING, lexer.at(), lexer.len());
        pause().await;
    }
    splitter.finish(&mut |segment| scan.take(segment));
    scan.finish(lexer.text())
}

/// A move within a line that may be a heading, as in `Task: A -> C`.
#[derive(Clone, Copy)]
struct DoubtfulFirst {
    listed: Listed,
    line: u32,
    is_surely_a_move: bool,
}

struct Scan<'a> {
    style: &'a Style,
    ledger: &'a mut Ledger,
    found: Extraction,
    gaps: Gaps,
    /// The first damaged line since the last move, and how many there are.
    suspect: Option<u32>,
    suspects: usize,
    /// The first line since the last move that is likely to be a damaged move, and whether that has become sure.
    botched: Option<(u32, bool)>,
    doubtful_first: Option<DoubtfulFirst>,
    /// How many moves there were after the first quotation amid them.
    first_quoted: Option<usize>,
    damaged_line: Option<u32>,
    /// The first line of other text since the last move, and the first with numbers.
    heading: Option<u32>,
    numbers_since_move: Option<u32>,
}

impl<'a> Scan<'a> {
    fn new(style: &'a Style, ledger: &'a mut Ledger) -> Self {
        let found = Extraction::default();
        Self {
            style,
            ledger,
            found,
            gaps: Gaps::default(),
            suspect: None,
            suspects: 0,
            botched: None,
            doubtful_first: None,
            first_quoted: None,
            damaged_line: None,
            heading: None,
            numbers_since_move: None,
        }
    }

    fn take(&mut self, segment: Segment) {
        let (line, is_before_moves) = (segment.line(), self.found.moves.is_empty());
        let piece = classify(self.style, segment, is_before_moves);
        self.gaps.take(&piece, segment);
        self.ledger.note(line..=segment.last_line(), piece.line_use());
        match piece {
            Piece::Move(written) => {
                let listed = self.found.listed(&written);
                self.accept(listed, segment);
            }
            Piece::Quotation { written, is_reworded, follows_prompt } => {
                let listed = self.found.listed(&written);
                if !is_before_moves {
                    self.first_quoted.get_or_insert(self.found.moves.len() + 1);
                    self.accept(listed, segment);
                } else if let Some(earlier) = self.doubtful_first.take_if(|_| is_reworded) {
                    // Two such lines are no heading.
                    self.add(earlier.listed, earlier.line, earlier.line);
                    self.accept(listed, segment);
                } else {
                    self.doubtful_first = Some(DoubtfulFirst { listed, line, is_surely_a_move: follows_prompt });
                }
            }
            Piece::Damage(damage) => {
                self.suspect.get_or_insert(line);
                self.suspects += 1;
                self.ledger.note_near_miss(line);
                if damage != Damage::Faint {
                    // A second such line is no banner either.
                    self.botched =
                        Some(self.botched.map_or((line, damage == Damage::Sure), |(first, _)| (first, true)));
                }
            }
            Piece::Noise(standing) if self.found.moves.last_line() != Some(line) => {
                let is_known = matches!(standing, Some(Standing::Commentary | Standing::Picture));
                let has_other_numbers = !is_known && segment.tokens.iter().any(Token::is_number);
                self.ledger.unknown_segments += usize::from(!is_known);
                if !is_before_moves {
                    self.heading = self.heading.or(standing.is_none().then_some(line));
                    self.numbers_since_move = self.numbers_since_move.or(has_other_numbers.then_some(line));
                }
            }
            Piece::Noise(_) => {}
        }
    }

    fn accept(&mut self, listed: Listed, segment: Segment) {
        let (line, is_first) = (segment.line(), self.found.moves.is_empty());
        self.suspects = 0;
        let before_moves = self.take_botched().filter(|_| is_first);
        let amid_moves = self.suspect.take().filter(|&suspect| !is_first || suspect == line);
        self.damaged_line = self.damaged_line.or(before_moves).or(amid_moves);
        if let Some(first) = self.doubtful_first.as_mut().filter(|_| is_first) {
            first.is_surely_a_move |= first.line == line;
        }
        if self.heading.take().is_some_and(|heading| heading < line) && self.found.headings.len() < MOST_HEADINGS {
            self.found.headings.push(self.found.moves.len());
        }
        self.ledger.unexplained = self.ledger.unexplained.or(self.numbers_since_move.take());
        self.add(listed, line, segment.last_line());
    }

    fn add(&mut self, listed: Listed, line: u32, last_line: u32) {
        self.found.moves.push(listed, line);
        self.ledger.use_lines(line, last_line);
    }

    /// The first of the damaged lines before or after the moves, if they are no banner.
    fn take_botched(&mut self) -> Option<u32> {
        self.botched.take().filter(|(_, is_sure)| *is_sure).map(|(line, _)| line)
    }

    fn finish(mut self, text: &str) -> Extraction {
        self.skip_cut_off_move(text);
        self.settle_quotations();
        self.skip_set_up();
        let moves = &self.found.moves;
        // In a run of bare values, one that is left over means that any of them may be missing.
        let left_over =
            self.suspect.filter(|&line| self.style.division.counts_values() && moves.last_line() == Some(line));
        // One move gives no "amid" to go by, and must not pass for the whole of a list.
        let strays = self.style.others.iter().filter(|(_, standing)| *standing == Standing::Stray).count();
        let beside_lone_move = self.ledger.near_miss.filter(|_| moves.len() == 1 && strays > 1);
        let in_new_wording = self.suspect.filter(|_| self.suspects > MOST_CLOSING_REMARKS);
        let line = self.damaged_line.or(in_new_wording).or(left_over).or(self.take_botched()).or(beside_lone_move);
        Extraction {
            flaw: line.map(|line| Unreadable::Line(line, LineFlaw::DamagedMove)),
            gaps: self.gaps.finish(text.len()),
            ..self.found
        }
    }

    /// Output that ends in `to l` was cut off in the middle of `left`.
    fn skip_cut_off_move(&mut self, text: &str) {
        let Extraction { moves, labels, .. } = &mut self.found;
        let Some((newest, others)) = labels.split_last().filter(|_| !self.gaps.has_unknown) else { return };
        let is_in_last_move = moves.last_line() == Some(newest.line)
            && moves.last().is_some_and(|last| usize::from(last.to) == others.len());
        if is_in_last_move
            && newest.is_letter()
            && others.iter().any(|other| other.text(text).starts_with(newest.text(text)))
        {
            self.ledger.skip(newest.line);
            self.ledger.note_near_miss(newest.line);
            moves.pop();
            labels.pop();
        }
    }

    /// A program that says where each disk is put may begin by stacking them all, the largest first.
    fn skip_set_up(&mut self) {
        let moves = &mut self.found.moves;
        let Some(&first) = moves.first().filter(|first| first.from == UNNAMED) else { return };
        let is_stacked =
            |(listed, below): &(&Listed, u8)| **listed == Listed { disk: first.disk.wrapping_sub(*below), ..first };
        let count = moves.iter().zip(0..MAX_DISKS).take_while(is_stacked).count();
        if count > 1 && count < moves.len() && moves[count - 1].disk <= 1 {
            (0..count).filter_map(|index| moves.line_of(index)).for_each(|line| self.ledger.skip(line));
            moves.drop_front(count);
            self.found.headings.clear();
            self.found.set_up_on = Some(first.to);
        }
    }

    /// A heading or a closing remark leaves a whole solution without it. A move leaves one too few.
    fn settle_quotations(&mut self) {
        let (moves, len) = (&mut self.found.moves, self.first_quoted);
        match self.doubtful_first {
            Some(first) if first.is_surely_a_move || !(moves.len() + 1).is_power_of_two() => {
                moves.push_front(first.listed, first.line);
                self.found.headings.iter_mut().for_each(|index| *index += 1);
                self.ledger.unskip(first.line);
            }
            None if len == Some(moves.len()) && moves.len() > 2 && moves.len().is_power_of_two() => {
                moves.pop().into_iter().for_each(|line| self.ledger.skip(line));
            }
            _ => {}
        }
    }
}

impl Extraction {
    fn listed(&mut self, Written { disk, from, to }: &Written) -> Listed {
        let number = |disk: Token| disk.value().and_then(|value| value.rank()).unwrap_or(u32::MAX).min(NO_DISK.into());
        Listed {
            disk: disk.map_or(UNNAMED, |disk| number(disk) as u8),
            from: from.map_or(UNNAMED, |from| self.label_of(&from)),
            to: self.label_of(to),
        }
    }

    fn label_of(&mut self, token: &Token) -> u8 {
        match self.labels.iter().position(|label| label.kind == token.kind) {
            Some(index) => index as u8,
            None if self.labels.len() == MOST_LABELS => NO_PEG,
            None => {
                self.labels.push(*token);
                self.labels.len() as u8 - 1
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pace::finish;
    use crate::read::ledger::LineUse;
    use crate::read::samples::{solution, style_of};

    #[test]
    #[cfg(feature = "cli")]
    fn each_line_is_a_move_a_quotation_damage_or_noise() {
        let moves = solution("Move disk {d} from {f} to {t}");
        let text = format!("Welcome\nHow many? {moves}Move disk 1 from C to");
        let mut ledger = Ledger::detailed();
        let found = finish(extract(Lexer::new(&text, &[]), &style_of(&moves), &mut ledger, &Progress::default()));
        let uses = [1, 2, 3, 9].map(|line| ledger.use_of(line));
        assert_eq!(uses, [LineUse::Noise, LineUse::Quotation, LineUse::Move, LineUse::Damage]);
        assert_eq!((found.moves.len(), found.labels.len(), ledger.skipped_lines()), (7, 3, &[1, 9][..]));
    }
}
