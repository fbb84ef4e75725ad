//! Stage 5. Tries each spelling and division on a sample of the text, and keeps the reading that explains it best.

mod candidate;
mod solution;
mod spellings;
mod style;

pub(crate) use candidate::Weight;
pub(crate) use style::Entry;
pub(super) use style::{Standing, Style};

use super::account::{LineFlaw, Unreadable};
use super::assign::Misfit;
use super::lex::{Lexer, Spelling, Token};
use super::pictures::{Gallery, PictureReader};
use super::segment::Division;
use crate::pace::pause;

const SAMPLE_TOKENS: usize = 6000;
/// The moves must begin within this many samples.
const MOST_SAMPLES: usize = 256;
/// With fewer moves than this in a sample, the next may be a better one.
const ENOUGH_MOVES: usize = 16;
const ENTRIES_KEPT: usize = 4;

pub(super) enum Choice {
    Moves(Style),
    /// The text shows the towers, and no moves.
    Pictures(PictureReader),
}

/// A stretch of the text, in one spelling.
struct Sample<'a> {
    tokens: &'a [Token],
    spelling: Spelling,
    /// The lines that show the towers, in order.
    picture_lines: &'a [u32],
    peg_count: usize,
    ends_text: bool,
}

/// A shape that names two pegs, and still cannot be read.
#[derive(Clone, Copy)]
struct Obstacle {
    misfit: Misfit,
    line: u32,
    count: usize,
}

/// What the samples so far have shown.
#[derive(Default)]
struct Contest {
    best: Option<Style>,
    /// The one that repeats most.
    obstacle: Option<Obstacle>,
    /// The best, and the highest scores among those that differ from it.
    entries: Vec<Entry>,
}

/// `peg_count` is how many pegs the puzzle is expected to have. The best readings are left in `entries`.
pub(super) async fn choose(
    mut lexer: Lexer<'_>,
    peg_count: usize,
    entries: &mut Vec<Entry>,
) -> Result<Choice, Unreadable> {
    let mut contest = Contest::default();
    for index in 0..=MOST_SAMPLES {
        let start = lexer.clone();
        let mut tokens: Vec<Token> = lexer.by_ref().take(SAMPLE_TOKENS).collect();
        let is_last = lexer.is_done() || index == MOST_SAMPLES;
        let gallery = Gallery::find(&tokens, lexer.text(), start.at());
        let picture_lines = gallery.as_ref().map_or(&[][..], |gallery| &gallery.lines);
        for spelling in spellings::worth_trying(&tokens) {
            if spelling != Spelling::Usual {
                tokens = start.spelt(spelling).until(lexer.at()).collect();
            }
            contest.enter(&Sample { tokens: &tokens, spelling, picture_lines, peg_count, ends_text: is_last });
            pause().await;
        }
        if let Some(gallery) = gallery.filter(|gallery| gallery.outweighs(contest.moves()) && !contest.is_sure()) {
            return Ok(Choice::Pictures(gallery.reader));
        }
        if is_last || contest.moves() >= ENOUGH_MOVES {
            break;
        }
    }
    *entries = std::mem::take(&mut contest.entries);
    contest.winner().map(Choice::Moves)
}

impl Contest {
    fn moves(&self) -> usize {
        self.best.as_ref().map_or(0, |style| style.moves)
    }

    fn is_sure(&self) -> bool {
        self.best.as_ref().is_some_and(Style::is_sure)
    }

    fn enter(&mut self, sample: &Sample) {
        for division in Division::ALL {
            let (candidates, obstacles) = candidate::weigh(sample, division);
            let (style, obstacle) = Style::of(&candidates, sample.spelling, division).unzip();
            for obstacle in obstacles.into_iter().chain(obstacle.flatten()) {
                if obstacle.count > self.obstacle.map_or(1, |earlier| earlier.count) {
                    self.obstacle = Some(obstacle);
                }
            }
            let Some(style) = style else { continue };
            if self.best.as_ref().is_none_or(|best| beats(&style, best, sample.ends_text)) {
                self.entries.insert(0, style.entry());
                self.best = Some(style);
            } else if self.entries.iter().all(|entry| (entry.score, entry.moves) != (style.score, style.moves)) {
                let rank = 1 + self.entries[1..].iter().take_while(|entry| entry.score >= style.score).count();
                self.entries.insert(rank, style.entry());
            }
            self.entries.truncate(ENTRIES_KEPT);
        }
    }

    fn winner(self) -> Result<Style, Unreadable> {
        let is_perfect = self.best.as_ref().is_some_and(|best| best.weight == Weight::Perfect);
        let prevails = |it: &Obstacle| match it.misfit {
            Misfit::DiskOrCount => true,
            // Beside sure moves, lines that name two pegs and no direction only tell of the search for a move.
            Misfit::NoDirection if self.is_sure() => false,
            _ => it.count > 2 * self.moves() && !is_perfect,
        };
        if let Some(Obstacle { misfit, line, .. }) = self.obstacle.filter(prevails) {
            let flaw = match misfit {
                Misfit::NoDirection => LineFlaw::NoDirection,
                Misfit::DiskOrCount => LineFlaw::DiskOrCount,
                Misfit::NoSuchPeg => LineFlaw::NoSuchPeg,
                Misfit::PegOfEachDisk => LineFlaw::PegOfEachDisk,
                Misfit::NoPegs | Misfit::TooManyFields => LineFlaw::TooManyFields,
            };
            return Err(Unreadable::Line(line, flaw));
        }
        let style = self.best.ok_or(Unreadable::NoMoves)?;
        match style.line_of_placeholders() {
            Some(line) => Err(Unreadable::Line(line, LineFlaw::Placeholders)),
            None => Ok(style),
        }
    }
}

/// Styles are tried from the likeliest on. An unusual spelling must explain far more, or it would explain away a
/// damaged line; and so must any style a little more, where the sample may end in mid-move.
fn beats(style: &Style, best: &Style, ends_text: bool) -> bool {
    let margin = match () {
        () if style.spelling != best.spelling => best.score * 3 / 5,
        () if ends_text => 0,
        () => best.score / 100,
    };
    // Nor may a reading become a solution by leaving out a move or two that a plainer one finds.
    let leaves_out = style.weight == Weight::Perfect && (style.moves + 1..=style.moves + 2).contains(&best.moves);
    style.score > best.score + margin && !leaves_out
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::account::Footing;
    use crate::read::samples::{solution, style_of};

    #[test]
    fn each_weight_has_its_footing() {
        for (text, weight, footing) in [
            ("call A to B\ncall A to C\ncall A to B", Weight::Aside, Footing::Trace),
            ("1 2\n1 3\n1 3", Weight::Weak, Footing::BareDigits),
            ("A B\nA C", Weight::Rare, Footing::Unmarked),
            ("A to B\nA to C\nA to C", Weight::Repeating, Footing::Marked),
            (&solution("call {f} to {t}"), Weight::Perfect, Footing::Marked),
        ] {
            let style = style_of(text);
            assert_eq!((style.weight, style.footing()), (weight, footing), "{text}");
        }
    }

    #[test]
    fn the_plainest_of_equal_readings_wins() {
        let ways = |Style { division, spelling, .. }| (division, spelling);
        assert_eq!(ways(style_of(&solution("({f} to {t})"))), (Division::Lines, Spelling::Usual));
        assert_eq!(ways(style_of(&solution("{f}{t}").replace('\n', ", "))), (Division::Commas, Spelling::Glued));
    }
}
