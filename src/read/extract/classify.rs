//! Says what one segment is.

use crate::read::choose::{Standing, Style};
use crate::read::ledger::LineUse;
use crate::read::lex::{Keyword, Token, are_alike};
use crate::read::pattern::{Embedded, Pattern, Written};
use crate::read::segment::{Division, Segment};

#[derive(Debug)]
pub(super) enum Piece {
    Move(Written),
    /// A move within other words. Amid the moves it is one of them; at either end it may be a heading or a remark.
    Quotation {
        written: Written,
        is_reworded: bool,
        follows_prompt: bool,
    },
    /// It looks like a move, and is none.
    Damage(Damage),
    /// With what the sample said of its shape, if anything.
    Noise(Option<Standing>),
}

/// How much a damaged segment counts before or after the moves, where it could be a banner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Damage {
    /// It is somewhat like a move.
    Faint,
    /// It is a move word for word, with something else for a peg.
    Likely,
    Sure,
}

impl Piece {
    pub fn line_use(&self) -> LineUse {
        match self {
            Self::Move(_) => LineUse::Move,
            Self::Quotation { .. } => LineUse::Quotation,
            Self::Damage(_) => LineUse::Damage,
            Self::Noise(Some(Standing::Commentary)) => LineUse::Commentary,
            Self::Noise(Some(Standing::Regular)) => LineUse::Regular,
            Self::Noise(Some(Standing::Picture)) => LineUse::Picture,
            Self::Noise(_) => LineUse::Noise,
        }
    }
}

pub(super) fn classify(style: &Style, segment: Segment, is_before_moves: bool) -> Piece {
    if let Some(written) = style.patterns.iter().find_map(|pattern| pattern.read(segment)) {
        return Piece::Move(written);
    }
    let standing = style.others.iter().find(|(form, _)| form.fits(segment)).map(|(_, standing)| *standing);
    let mut whole_patterns = style.patterns.iter().filter(|_| segment.is_whole);
    whole_patterns
        .find_map(|pattern| quotation(pattern, segment.tokens, standing, is_before_moves))
        .or_else(|| damage(style, segment.tokens, standing, is_before_moves).map(Piece::Damage))
        .unwrap_or(Piece::Noise(standing))
}

fn quotation(pattern: &Pattern, tokens: &[Token], standing: Option<Standing>, is_before_moves: bool) -> Option<Piece> {
    let Embedded { written, before, after } = pattern.find_in(tokens)?;
    let (core, is_telling) = (pattern.core(), pattern.has_telling_core());
    // A program that reads its input from a pipe prints its first move on the line of its prompt.
    let prompt = &before[..before.len().saturating_sub(core.start)];
    let asks = prompt.iter().any(|token| token.is(Keyword::Prompt));
    let follows_text = is_before_moves
        && after.len() == pattern.tokens().len() - core.end
        && prompt.last().is_some_and(|last| !last.is_solid() || if last.is_number() { is_telling } else { asks });
    let is_reworded = is_telling
        && standing != Some(Standing::Commentary)
        && count_remarks(before) <= count_remarks(&pattern.tokens()[..core.start])
        && (count_remarks(after) == 0 || is_summary(after));
    (is_reworded || follows_text).then_some(Piece::Quotation { written, is_reworded, follows_prompt: asks })
}

/// How many tokens would make a sentence say something other than its move.
fn count_remarks(tokens: &[Token]) -> usize {
    let is_remark =
        |token: &&Token| token.is_aside() || token.is(Keyword::Hanoi) || token.is_number() || token.is_letter();
    tokens.iter().filter(is_remark).count()
}

/// Whether what follows a move is the total, from a program that prints no last line end.
fn is_summary(after: &[Token]) -> bool {
    after.first().is_some_and(Token::is_aside) && !after.iter().any(|token| token.is(Keyword::To))
}

fn damage(style: &Style, tokens: &[Token], standing: Option<Standing>, is_before_moves: bool) -> Option<Damage> {
    let is_suspect = match standing {
        Some(Standing::Commentary) => false,
        _ if is_before_moves && tokens.iter().any(|token| token.is(Keyword::Disks)) => false,
        Some(Standing::Stray) => true,
        // Where moves are told apart only by counting, any other values may be one.
        None if style.division.counts_values() && !is_before_moves && has_values_of_move(style, tokens) => true,
        None if joins_two_pegs(tokens) => true,
        None if style.division == Division::AfterTarget && matches!(tokens, [only] if only.is_letter()) => true,
        // The first move may have run into a heading that lacks its line end.
        None if is_before_moves && style.patterns.iter().any(|pattern| ends_with_move(pattern, tokens)) => true,
        _ => style.patterns.iter().any(|pattern| pattern.resembles(tokens, standing.is_some())),
    };
    is_suspect.then(|| match style.patterns.iter().find(|pattern| pattern.is_botched_in(tokens)) {
        // After the moves one sentence is enough, unless it was cut off.
        Some(pattern) if !is_before_moves && tokens.len() >= pattern.tokens().len() && pattern.is_telling() => {
            Damage::Sure
        }
        Some(_) => Damage::Likely,
        None => Damage::Faint,
    })
}

fn has_values_of_move(style: &Style, tokens: &[Token]) -> bool {
    tokens.iter().filter(|token| token.is_value()).count() >= style.patterns[0].roles.count()
}

fn ends_with_move(pattern: &Pattern, tokens: &[Token]) -> bool {
    tokens.len().checked_sub(pattern.tokens().len()).is_some_and(|start| are_alike(&tokens[start..], pattern.tokens()))
}

/// Whether it has something like `A to C` in it, and is no remark.
fn joins_two_pegs(tokens: &[Token]) -> bool {
    let is_joint = |three: &[Token]| three[0].is_letter() && three[1].points_on() && three[2].is_letter();
    tokens.windows(3).any(is_joint)
        && !tokens.iter().any(|token| token.is_aside() || token.is_any(&[Keyword::Hanoi, Keyword::Disks]))
}
