//! Finds the number of moves that a program says it made.

use super::source::Source;
use crate::move_list::MoveStore;

/// How far before the first move, and after the last, a total is looked for.
const LINES_SEARCHED: u32 = 8;

/// Words for "moves" or "steps", in lower case.
const COUNTED_THINGS: [&str; 20] = [
    "total",
    "count",
    "moves",
    "movements",
    "steps",
    "movimientos",
    "pasos",
    "movimentos",
    "passos",
    "mosse",
    "züge",
    "schritte",
    "coups",
    "déplacements",
    "mouvements",
    "ходов",
    "шагов",
    "次",
    "步",
    "횟수",
];

/// These mark a number that measures something else.
const OTHER_THINGS: [&str; 6] = ["time", "tiempo", "tempo", "second", "segundo", " ms"];

/// A line that may give the total, and the whole numbers on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StatedTotal {
    pub line: u32,
    pub numbers: Vec<u128>,
}

pub(super) fn find(source: &Source, moves: &MoveStore, skipped_lines: &[u32]) -> Vec<StatedTotal> {
    let (Some(first), Some(last)) = (moves.line_of(0), moves.last_line()) else { return Vec::new() };
    let before = skipped_lines.iter().copied().filter(|&line| line < first && line + LINES_SEARCHED >= first);
    let stated = |line: u32| {
        let text = source.line_text(line as usize);
        let text: String = text.trim().chars().map(super::lex::lower_case).collect();
        let has_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
        let is_title = line < first && !text.contains([':', '=']) && !text.starts_with(|c: char| c.is_ascii_digit());
        // Judging sites ask for the bare count on the first line.
        let is_count = line + 1 == first && text.bytes().all(|byte| byte.is_ascii_digit());
        (is_count || (has_any(&COUNTED_THINGS) && !has_any(&OTHER_THINGS) && !is_title))
            .then(|| StatedTotal { line, numbers: whole_numbers(&text) })
    };
    before.chain(last + 1..=last + LINES_SEARCHED).filter_map(stated).collect()
}

fn whole_numbers(text: &str) -> Vec<u128> {
    let runs = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',');
    runs.filter_map(|run| crate::text::whole_number(run.trim_matches(['.', ',']).trim_end_matches(".0"))).collect()
}
