//! What the tests of the stages start from.

use super::choose::{Choice, Style, choose};
use super::lex::{Lexer, Spelling, Token};
use super::profile::{Shape, profile};
use super::segment::Division;
use crate::pace::finish;

/// The moves of three disks, with `{d}`, `{f}` and `{t}` filled in, a line each.
pub(super) fn solution(template: &str) -> String {
    let line =
        |own: &str| template.replace("{d}", &own[..1]).replace("{f}", &own[1..2]).replace("{t}", &own[2..]) + "\n";
    "1AC 2AB 1CB 3AC 1BA 2BC 1AC".split(' ').map(line).collect()
}

pub(super) fn tokens_of(text: &str, spelling: Spelling) -> Vec<Token> {
    Lexer::new(text, &[]).spelt(spelling).collect()
}

/// The shape of the first line.
pub(super) fn shape_of(text: &str, spelling: Spelling) -> Shape {
    profile(&tokens_of(text, spelling), Division::Lines, &[], 3).remove(0)
}

pub(super) fn style_of(text: &str) -> Style {
    match finish(choose(Lexer::new(text, &[]), 3, &mut Vec::new())) {
        Ok(Choice::Moves(style)) => style,
        _ => panic!("no moves in {text:?}"),
    }
}
