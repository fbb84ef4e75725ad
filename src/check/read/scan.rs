//! Reads the whole text in the style that was learnt.

use super::account::{LineFlaw, Unreadable};
use super::list::{List, Listed, NO_DISK, UNNAMED};
use super::segment::{Division, Segment};
use super::style::{Pattern, Standing, Style};
use super::token::{Kind, Token};

/// Wording this long does not turn up by chance.
const TELLING_WORDS: usize = 3;

/// A move within a line that may be a heading, as in `Task: A -> C`.
#[derive(Clone, Copy)]
struct DoubtfulFirst {
    listed: Listed,
    line: u32,
    is_surely_a_move: bool,
}

pub(super) struct Scan {
    pub style: Style,
    /// The first segment since the last move that looks like a move and is none.
    suspect: Option<u32>,
    /// The first segment since the last move that has a move's very wording, and the weight of all such.
    botched: Option<(u32, usize)>,
    doubtful_first: Option<DoubtfulFirst>,
    /// How many moves there were after the first one that was read from within other words.
    first_reworded: Option<usize>,
    pub damaged_line: Option<u32>,
}

impl Scan {
    pub fn new(style: Style) -> Self {
        Self { style, suspect: None, botched: None, doubtful_first: None, first_reworded: None, damaged_line: None }
    }

    pub fn take(&mut self, segment: Segment, list: &mut List) {
        let tokens = segment.tokens;
        let fits = |pattern: &&Pattern| pattern.shape == segment.shape && segment.is_whole && pattern.fits(tokens, 0);
        match self.style.patterns.iter().find(fits) {
            Some(pattern) => {
                let listed = pattern.read(tokens, 0, list);
                self.accept(listed, tokens, list);
            }
            None => self.take_misfit(segment, list),
        }
    }

    pub fn finish(&mut self, list: &mut List) -> Result<(), Unreadable> {
        // A remark such as "Last move: ..." follows a whole solution.
        let len = list.moves.len();
        if self.first_reworded == Some(len) && len > 2 && len.is_power_of_two() && self.doubtful_first.is_none() {
            list.skip_last_move();
        }
        // A heading leaves a whole solution after it; a first move leaves one move too few.
        if let Some(first) = self.doubtful_first
            && (first.is_surely_a_move || !(list.moves.len() + 1).is_power_of_two())
        {
            list.moves.push_front(first.listed, first.line);
            list.skipped_lines.retain(|&line| line != first.line as usize);
        }
        // In a run of bare values, one that is left over means that any of them may be missing.
        let is_left_over =
            |&line: &u32| matches!(self.style.division, Division::Values(_)) && list.moves.last_line() == Some(line);
        self.damaged_line = self.damaged_line.or(self.suspect.filter(is_left_over)).or(self.take_botched());
        // One move gives no "amid" to go by, and must not pass for the whole of a list.
        let line = self.damaged_line.or(list.near_miss.filter(|_| list.moves.len() == 1 && self.has_strays()));
        line.map_or(Ok(()), |line| Err(Unreadable::Line(line, LineFlaw::DamagedMove)))
    }

    /// The first of the damaged lines before or after the moves, if they are too many to be a banner.
    fn take_botched(&mut self) -> Option<u32> {
        self.botched.take().filter(|botched| botched.1 > 1).map(|botched| botched.0)
    }

    fn has_strays(&self) -> bool {
        self.style.others.iter().filter(|other| other.1 == Standing::Stray).count() > 1
    }

    fn accept(&mut self, listed: Listed, tokens: &[Token], list: &mut List) {
        let own_line = tokens[0].line;
        self.damaged_line = self.damaged_line.or(self.take_botched().filter(|_| list.moves.is_empty()));
        if let Some(line) = self.suspect.take()
            && (!list.moves.is_empty() || line == own_line)
        {
            self.damaged_line.get_or_insert(line);
        }
        if list.moves.is_empty()
            && let Some(first) = &mut self.doubtful_first
        {
            first.is_surely_a_move |= first.line == own_line;
        }
        list.add(listed, own_line, tokens[tokens.len() - 1].line);
    }

    fn take_misfit(&mut self, segment: Segment, list: &mut List) {
        let tokens = segment.tokens;
        let standing = self.style.others.iter().find(|other| other.0 == segment.shape).map(|other| other.1);
        let is_first = list.moves.is_empty();
        for pattern in self.style.patterns.iter().filter(|_| segment.is_whole) {
            let Some(offset) = pattern.find_in(tokens) else { continue };
            let core = pattern.core();
            let (before, after) =
                (&tokens[..core.start.wrapping_add(offset)], &tokens[core.end.wrapping_add(offset)..]);
            let is_remark =
                |token: &Token| matches!(token.kind, Kind::Aside | Kind::Hanoi | Kind::Number | Kind::Letter);
            let is_telling = count_wording(&pattern.tokens[core.clone()]) >= TELLING_WORDS;
            // A program that reads its input from a pipe prints its first move on the line of its prompt.
            let prompt = &before[..before.len().saturating_sub(core.start)];
            let asks = prompt.iter().any(|token| token.kind == Kind::Prompt);
            let follows_prompt = is_first
                && after.len() == pattern.tokens.len() - core.end
                && prompt
                    .last()
                    .is_some_and(|last| !last.is_solid() || if last.kind == Kind::Number { is_telling } else { asks });
            let is_reworded = is_telling && standing != Some(Standing::Commentary) && {
                let own = |part: &[Token]| part.iter().filter(|token| is_remark(token)).count();
                own(before) <= own(&pattern.tokens[..core.start]) && (own(after) == 0 || is_summary(after))
            };
            if is_reworded && !is_first {
                let listed = pattern.read(tokens, offset, list);
                self.first_reworded.get_or_insert(list.moves.len() + 1);
                return self.accept(listed, tokens, list);
            }
            if is_reworded || follows_prompt {
                let listed = pattern.read(tokens, offset, list);
                // Two such lines are no heading.
                if let Some(earlier) = self.doubtful_first.take_if(|_| is_reworded) {
                    list.add(earlier.listed, earlier.line, earlier.line);
                    return self.accept(listed, tokens, list);
                }
                self.doubtful_first = Some(DoubtfulFirst { listed, line: tokens[0].line, is_surely_a_move: asks });
                return;
            }
        }
        let is_suspect = match standing {
            Some(Standing::Commentary) => false,
            _ if is_first && tokens.iter().any(|token| token.kind == Kind::Disks) => false,
            Some(Standing::Stray) => true,
            _ if standing.is_none() && joins_two_pegs(tokens) => true,
            _ => self.style.patterns.iter().any(|pattern| pattern.resembles(tokens, standing.is_some())),
        };
        if is_suspect {
            self.suspect.get_or_insert(tokens[0].line);
            list.near_miss = Some(tokens[0].line);
            if let Some(pattern) = self.style.patterns.iter().find(|pattern| pattern.is_botched_in(tokens)) {
                // After the moves one sentence is enough, unless it was cut off.
                let is_sure = !is_first
                    && tokens.len() >= pattern.tokens.len()
                    && count_wording(&pattern.tokens) >= TELLING_WORDS;
                self.botched.get_or_insert((tokens[0].line, 0)).1 += 1 + usize::from(is_sure);
            }
        }
    }
}

/// Whether what follows a move is the total, from a program that prints no last line end.
fn is_summary(after: &[Token]) -> bool {
    after.first().is_some_and(|first| first.kind == Kind::Aside) && !after.iter().any(|token| token.kind == Kind::To)
}

/// Whether it has something like `A to C` in it, and is no remark.
fn joins_two_pegs(tokens: &[Token]) -> bool {
    let is_joint = |three: &[Token]| {
        three[0].kind == Kind::Letter
            && matches!(three[1].kind, Kind::To | Kind::Arrow)
            && three[2].kind == Kind::Letter
    };
    tokens.windows(3).any(is_joint)
        && !tokens.iter().any(|token| matches!(token.kind, Kind::Aside | Kind::Hanoi | Kind::Disks))
}

fn count_wording(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_wording()).count()
}

impl Pattern {
    /// The part from the word before the first field to the last field.
    fn core(&self) -> std::ops::Range<usize> {
        let (mut first, mut last) = (self.fields.to, self.fields.to);
        for place in [self.fields.from(), self.fields.disk].into_iter().flatten() {
            (first, last) = (first.min(place), last.max(place));
        }
        first - usize::from(first > 0 && self.tokens[first - 1].is_wording())..last + 1
    }

    /// Whether its unchanging letters and names are there, with its places moved along by a wrapping `offset`.
    fn fits(&self, tokens: &[Token], offset: usize) -> bool {
        let is_there = |&place: &usize| {
            tokens.get(place.wrapping_add(offset)).is_some_and(|token| token.value == self.tokens[place].value)
        };
        (offset != 0 || tokens.len() >= self.tokens.len()) && self.fields.literals.iter().all(is_there)
    }

    /// By how much, wrapping, its places move where its core lies within other words.
    fn find_in(&self, tokens: &[Token]) -> Option<usize> {
        let core = self.core();
        let is_core = |window: &[Token]| {
            window.iter().zip(core.clone()).all(|(token, place)| {
                let own = &self.tokens[place];
                token.outline() == own.outline() && (token.value == own.value || !self.fields.literals.contains(&place))
            })
        };
        tokens.windows(core.len()).position(is_core).map(|start| start.wrapping_sub(core.start))
    }

    fn read(&self, tokens: &[Token], offset: usize, list: &mut List) -> Listed {
        let token = |place: usize| &tokens[place.wrapping_add(offset)];
        let disk = self.fields.disk.map_or(UNNAMED, |place| {
            let Token { kind, value, .. } = *token(place);
            let number = if kind == Kind::Number { value } else { value.wrapping_sub(u32::from('a') - 1) };
            number.min(NO_DISK.into()) as u8
        });
        let from = self.fields.from().map_or(UNNAMED, |place| list.label_of(token(place)));
        let to = list.label_of(token(self.fields.to));
        Listed { disk, from, to }
    }

    /// Whether `tokens` are this move word for word, but with something else for a peg.
    fn is_botched_in(&self, tokens: &[Token]) -> bool {
        let is_peg = |place| place == self.fields.to || Some(place) == self.fields.from();
        let (mut intact, mut garbled) = (0, false);
        for (place, (token, own)) in tokens.iter().zip(&self.tokens).enumerate() {
            match (is_peg(place), token.outline() == own.outline()) {
                (true, true) => intact += 1,
                (true, false) => garbled |= token.kind == Kind::Word,
                (false, true) => {}
                (false, false) => return false,
            }
        }
        match count_wording(&self.tokens) {
            0 => false,
            // `A -> 3 2` shows a tower.
            1..TELLING_WORDS => intact == 1 && garbled && tokens.len() == self.tokens.len(),
            _ => intact == 1,
        }
    }

    /// Whether `tokens` may be a damaged move. Of a line that is printed regularly, that takes more proof.
    fn resembles(&self, tokens: &[Token], is_regular: bool) -> bool {
        let is_wording = |&(place, own): &(usize, &Token)| own.is_wording() || self.fields.literals.contains(&place);
        let (mut words, mut shared) = (0, 0);
        for (_, own) in self.tokens.iter().enumerate().filter(is_wording) {
            words += 1;
            shared += usize::from(tokens.iter().any(|token| token.kind == own.kind && token.value == own.value));
        }
        let shares_most = shared * 2 > words;
        if shares_most && words >= TELLING_WORDS {
            return true;
        }
        let has = |tokens: &[Token], kind| tokens.iter().any(|token| token.kind == kind);
        let shows_towers = [Kind::Open, Kind::Close, Kind::Colon, Kind::Bar]
            .iter()
            .any(|&mark| has(tokens, mark) && !has(&self.tokens, mark));
        if is_regular || shows_towers {
            return false;
        }
        let has_value = tokens.iter().any(Token::is_value);
        let is_cut_off = tokens.iter().zip(&self.tokens).all(|(token, own)| token.outline() == own.outline());
        let count_values = |tokens: &[Token]| tokens.iter().filter(|token| token.is_value()).count();
        let is_bare = words <= 1
            && count_values(tokens) <= count_values(&self.tokens) + 1
            && (count_wording(tokens) == 0 || tokens.len() == self.tokens.len());
        is_cut_off || (has_value && tokens.len() <= self.tokens.len() + 2 && (shares_most || is_bare))
    }
}
