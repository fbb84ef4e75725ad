//! The student's recursive function as the recording shows it: which line plays which part of the textbook one.

use super::calls::{Act, Calls, Node};
use crate::judge::Explanation;
use crate::recursion::{BaseStyle, Call, Calls as Which, Missing, Prints, Slip, Statement, Version};

/// The call on `line` takes the argument `name` from one value to the other.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct WrongCount {
    pub line: usize,
    pub name: String,
    pub from: i64,
    pub to: i64,
}

/// What a line does for the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deed {
    Call,
    /// It prints a move, perhaps through the call of a helper.
    Move {
        helper: Option<usize>,
    },
    Other,
}

pub(super) struct Function<'a> {
    calls: &'a Calls<'a>,
    printers: &'a [usize],
    /// The call that began the run that was judged.
    outer: &'a Node<'a>,
    /// A call that goes past the base case and was recorded whole, if there is one.
    usual: &'a Node<'a>,
    /// The first call that makes no other.
    base: &'a Node<'a>,
}

impl<'a> Function<'a> {
    /// `printers` has the entry that printed each move.
    pub fn new(calls: &'a Calls, printers: &'a [usize]) -> Option<Self> {
        let all = calls.of_solver();
        let first_move = printers.first().copied().unwrap_or(usize::MAX);
        let start = all.iter().rposition(|node| !calls.is_recursive(node) && node.entry < first_move)?;
        let own = &all[start..];
        let breadth = |node: &&&Node| calls.recursive_calls_by(node).len();
        Some(Self {
            calls,
            printers,
            outer: own[0],
            usual: own.iter().rev().max_by_key(breadth)?,
            base: own.iter().find(|node| breadth(node) == 0)?,
        })
    }

    /// The line of the slip that comes first.
    pub fn line_of(&self, explanation: &Explanation) -> Option<usize> {
        let slips = &explanation.version.slips;
        let body = self.body(self.usual);
        let call_lines: Vec<_> = body.iter().filter(|(_, deed)| *deed == Deed::Call).map(|&(line, _)| line).collect();
        let call = |is_second: bool| {
            let is_later = is_second != slips.contains(&Slip::CallOrder);
            if is_later { call_lines.last() } else { call_lines.first() }.copied()
        };
        let line = match *slips.first()? {
            Slip::FirstCall(_) | Slip::MissingLine(Missing::AllAfterFirstCall) => call(false),
            Slip::SecondCall(_) => call(true),
            Slip::DiskCount(which, _) | Slip::FixedPegs(which) => call(which == Which::Second),
            Slip::CallOrder => call_lines.first().copied(),
            Slip::MoveOrder { .. } => self.move_in(self.usual).map(|(line, _)| line),
            Slip::PrintedPegs(prints, _) => self.faulty_print(prints, explanation),
            Slip::BaseCase { .. } => self.base_test(),
            Slip::WrongPeg if self.outer.call.called_on == 0 => Some(self.outer.call.entry_line),
            Slip::WrongPeg => Some(self.outer.call.called_on),
            Slip::MissingLine(missing) => self.gap(missing, &body),
        };
        line.filter(|&line| line > 0)
    }

    /// A call that is for other than one disk fewer than its caller has. With a third call, that may well be meant.
    pub fn wrong_count(&self) -> Option<WrongCount> {
        let calls = self.calls.recursive_calls_by(self.outer);
        let position = (0..self.outer.call.arguments.len()).max_by_key(|&position| self.outer.number(position))?;
        // A smaller number may be a peg.
        let from = self.outer.number(position).filter(|&disks| disks > 3 && calls.len() <= 2)?;
        calls.iter().find_map(|node| {
            let to = node.number(position).filter(|&to| to < from - 1)?;
            Some(WrongCount { line: node.call.called_on, name: node.call.arguments[position].name.clone(), from, to })
        })
    }

    /// For a function that printed nothing: its one call, or else the place between its two.
    pub fn place_of_missing_move(&self) -> Option<usize> {
        match self.calls.recursive_calls_by(self.usual)[..] {
            _ if self.usual.call.arguments.len() < 4 || self.base_or_usual_prints() => None,
            [only] => Some(only.call.called_on),
            _ => self.gap(Missing::Move, &self.body(self.usual)),
        }
    }

    /// The line of its move, if both of its calls are right. Then only that line can be wrong.
    pub fn move_between_right_calls(&self) -> Option<usize> {
        let version = Version { base: BaseStyle::Silent, slips: Vec::new() };
        let has_two_calls = self.calls.recursive_calls_by(self.outer).len() == 2;
        self.peg_positions(&version).filter(|_| has_two_calls).and(self.move_in(self.outer)).map(|(line, _)| line)
    }

    fn base_or_usual_prints(&self) -> bool {
        [self.base, self.usual].iter().any(|node| node.acts.iter().any(|act| matches!(act, Act::Print { .. })))
    }

    /// The lines that a call runs, in order, each with what it does.
    fn body(&self, node: &Node) -> Vec<(usize, Deed)> {
        let mut body = Vec::<(usize, Deed)>::new();
        for &act in &node.acts {
            let (line, deed) = match act {
                Act::Line(line) => (line, Deed::Other),
                Act::Print { entry, line } if self.is_move(entry) => (line, Deed::Move { helper: None }),
                Act::Print { line, .. } => (line, Deed::Other),
                Act::Call(index) => {
                    let called = &self.calls.nodes[index];
                    let deed = match self.line_that_prints(called) {
                        _ if self.calls.is_recursive(called) => Deed::Call,
                        Some(_) => Deed::Move { helper: Some(index) },
                        None => Deed::Other,
                    };
                    (called.call.called_on, deed)
                }
            };
            match body.last_mut() {
                Some(last) if last.0 == line && (last.1 == deed || deed == Deed::Other) && deed != Deed::Call => {}
                Some(last) if *last == (line, Deed::Other) => last.1 = deed,
                _ => body.push((line, deed)),
            }
        }
        body
    }

    fn is_move(&self, entry: usize) -> bool {
        self.printers.binary_search(&entry).is_ok()
    }

    /// The line on which a helper, or one that it calls, prints a move.
    fn line_that_prints(&self, helper: &Node) -> Option<usize> {
        if self.calls.is_recursive(helper) {
            return None;
        }
        helper.acts.iter().find_map(|&act| match act {
            Act::Print { entry, line } => self.is_move(entry).then_some(line),
            Act::Call(index) => self.line_that_prints(&self.calls.nodes[index]),
            Act::Line(_) => None,
        })
    }

    /// The line on which a call makes its move, and any helper that it has for that.
    fn move_in(&self, node: &Node) -> Option<(usize, Option<usize>)> {
        let body = self.body(node);
        let printed = body.iter().find_map(|&(line, deed)| match deed {
            Deed::Move { helper } => Some((line, helper)),
            _ => None,
        });
        printed.or_else(|| {
            // A function that collects its moves prints none. If one line is left over, that is the move.
            let test = self.base_test()?;
            let is_left = |line: usize| line > test && !body.contains(&(line, Deed::Call));
            let mut left = body.iter().map(|&(line, _)| line).filter(|&line| is_left(line));
            let line = left.next()?;
            left.all(|other| other == line).then_some((line, None))
        })
    }

    fn faulty_print(&self, prints: Prints, explanation: &Explanation) -> Option<usize> {
        let [in_base, in_usual] = [self.base, self.usual].map(|node| self.move_in(node));
        let (node, (line, helper)) = match (prints, in_base, in_usual) {
            (Prints::InBaseCase, found, _) | (Prints::All, found, None) => (self.base, found?),
            (_, _, found) => (self.usual, found?),
        };
        let Some(helper) = helper.map(|index| &self.calls.nodes[index]).filter(|_| prints == Prints::All) else {
            return Some(line);
        };
        // A helper that is given the source and then the target has the fault in itself.
        let [source, target, _] = self.peg_positions(&explanation.version)?.map(|position| node.value(position));
        let mut given = helper.call.arguments.iter().map(|argument| Some(argument.value.as_str()));
        let is_given_rightly = given.any(|value| value == source) && given.any(|value| value == target);
        if is_given_rightly { self.line_that_prints(helper) } else { Some(line) }
    }

    /// The last line that a call runs whether it is the base case or not.
    fn base_test(&self) -> Option<usize> {
        if std::ptr::eq(self.base, self.usual) {
            return self.base.lines().next();
        }
        let shared = self.base.lines().zip(self.usual.lines()).take_while(|(one, other)| one == other);
        shared.last().map(|(line, _)| line)
    }

    /// A line that does nothing where the missing one belongs, such as `pass`. Failing that, it is a line beside the gap.
    fn gap(&self, missing: Missing, body: &[(usize, Deed)]) -> Option<usize> {
        let test = self.base_test()?;
        let body: Vec<_> = body.iter().filter(|(line, _)| *line > test).collect();
        let deeds: Vec<_> = (0..body.len()).filter(|&at| body[at].1 != Deed::Other).collect();
        let before = match missing {
            Missing::Calls(Which::First | Which::Both) => None,
            Missing::Calls(Which::Second) => deeds.last(),
            _ => deeds.first(),
        };
        let at = before.map_or(0, |at| at + 1);
        let is_idle = body.get(at).is_some_and(|(_, deed)| *deed == Deed::Other);
        Some(body.get(if is_idle { at } else { at.saturating_sub(1) })?.0)
    }

    /// Whether the recorded calls and moves are those of this explanation.
    pub fn fits(&self, explanation: &Explanation) -> bool {
        let recursion = explanation.version.recursion();
        let disks = i32::from(explanation.puzzle.disk_count());
        let statements = if disks > recursion.stop { recursion.body } else { Vec::new() };
        let mut deeds: Vec<_> = self.body(self.outer).into_iter().map(|(_, deed)| deed).collect();
        deeds.retain(|&deed| deed != Deed::Other);
        let prints = deeds.iter().any(|&deed| deed != Deed::Call);
        let expected = statements.iter().map(|statement| matches!(statement, Statement::Call(_)));
        let is_in_order =
            expected.filter(|&is_call| is_call || prints).eq(deeds.iter().map(|&deed| deed == Deed::Call));
        let passes_disks = |position: usize| {
            self.outer.number(position) == Some(disks.into())
                && self
                    .paired(&statements)
                    .all(|(call, node)| node.number(position) == Some(call.disks.value(disks).into()))
        };
        (is_in_order || statements.is_empty() && !deeds.contains(&Deed::Call))
            && (0..self.outer.call.arguments.len()).any(passes_disks)
            && self.peg_positions(&explanation.version).is_some()
    }

    /// The calls of the model, each with the one that the outermost call really made.
    fn paired(&self, statements: &[Statement]) -> impl Iterator<Item = (Call, &'a Node<'a>)> {
        let calls =
            statements.iter().filter_map(|each| if let Statement::Call(call) = *each { Some(call) } else { None });
        calls.zip(self.calls.recursive_calls_by(self.outer))
    }

    /// Where the source, the target and the spare must be among the parameters, for the calls to be as it says.
    fn peg_positions(&self, version: &Version) -> Option<[usize; 3]> {
        let statements = version.recursion().body;
        let count = self.outer.call.arguments.len();
        let triples = (0..count.pow(3)).map(|index| [index / count / count, index / count % count, index % count]);
        triples.filter(|[a, b, c]| a != b && b != c && a != c).find(|positions| {
            self.paired(&statements).all(|(call, node)| {
                (0..3).all(|role| node.value(positions[role]) == self.outer.value(positions[call.pegs[role] as usize]))
            })
        })
    }
}
