//! The calls of a run as a tree, in which a generator is one call however often it is resumed.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::log::{Call, Entry, Log};
use crate::pieces::MAX_DISKS;

/// Something that a call does itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    Line(usize),
    /// The index of the call that it makes.
    Call(usize),
    /// `entry` is the print's index in the log.
    Print {
        entry: usize,
        line: usize,
    },
}

pub(super) struct Node<'a> {
    pub call: &'a Call,
    /// The index of its entry in the log.
    pub entry: usize,
    pub caller: Option<usize>,
    pub acts: Vec<Act>,
}

impl Node<'_> {
    pub fn value(&self, position: usize) -> Option<&str> {
        Some(&self.call.arguments.get(position)?.value)
    }

    pub fn number(&self, position: usize) -> Option<i64> {
        self.value(position)?.parse().ok()
    }

    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.acts.iter().filter_map(|act| if let Act::Line(line) = *act { Some(line) } else { None })
    }
}

pub(super) struct Calls<'a> {
    /// In the order in which they begin.
    pub nodes: Vec<Node<'a>>,
    /// The calls that were under way when the stack was first at its deepest, outermost first.
    pub deepest: Vec<usize>,
}

impl<'a> Calls<'a> {
    pub fn of(log: &'a Log) -> Self {
        let (mut nodes, mut deepest, mut stack) = (Vec::<Node>::new(), Vec::new(), Vec::<usize>::new());
        let mut by_number = FxHashMap::default();
        for (entry, step) in log.entries.iter().enumerate() {
            let caller = stack.last().copied();
            let act = match step {
                Entry::Line(line) => Act::Line(*line),
                Entry::Print { line, .. } => Act::Print { entry, line: *line },
                Entry::Leave(..) => {
                    stack.pop();
                    continue;
                }
                Entry::Call(call) => {
                    let index = *by_number.entry(call.number).or_insert(nodes.len());
                    stack.push(index);
                    if stack.len() > deepest.len() {
                        deepest.clone_from(&stack);
                    }
                    if index < nodes.len() {
                        continue;
                    }
                    nodes.push(Node { call, entry, caller, acts: Vec::new() });
                    Act::Call(index)
                }
            };
            if let Some(caller) = caller {
                nodes[caller].acts.push(act);
            }
        }
        Self { nodes, deepest }
    }

    /// Whether its own function called it.
    pub fn is_recursive(&self, node: &Node) -> bool {
        node.caller.is_some_and(|caller| self.nodes[caller].call.name == node.call.name)
    }

    /// The calls that it makes of its own function.
    pub fn recursive_calls_by(&self, node: &Node) -> Vec<&Node<'a>> {
        let called =
            node.acts.iter().filter_map(|act| if let Act::Call(index) = *act { self.nodes.get(index) } else { None });
        called.filter(|called| self.is_recursive(called)).collect()
    }

    /// The calls of the function that solves the puzzle. That is the one that calls itself most. Failing that, it is
    /// the first with room for the disks and three pegs.
    pub fn of_solver(&self) -> Vec<&Node<'a>> {
        let mut counts = FxHashMap::<&str, usize>::default();
        for node in self.nodes.iter().filter(|node| self.is_recursive(node)) {
            *counts.entry(&node.call.name).or_default() += 1;
        }
        let recursive = counts.into_iter().max_by_key(|&(name, count)| (count, name)).map(|(name, _)| name);
        let likely =
            || self.nodes.iter().find(|node| node.call.arguments.len() >= 4).map(|node| node.call.name.as_str());
        let name = recursive.or_else(likely);
        self.nodes.iter().filter(|node| Some(node.call.name.as_str()) == name).collect()
    }

    /// The line of a call among these entries that is no part of the solver's work.
    pub fn fresh_call_among(&self, entries: Range<usize>) -> Option<usize> {
        let solver = self.of_solver().first().map(|node| &node.call.name);
        let is_fresh = |node: &&Node| {
            let mut callers = std::iter::successors(node.caller, |&caller| self.nodes[caller].caller);
            callers.all(|caller| Some(&self.nodes[caller].call.name) != solver)
        };
        self.nodes.iter().filter(|node| entries.contains(&node.entry)).find(is_fresh).map(|node| node.call.called_on)
    }

    /// The disks that the solver is called for, if it is called once and only one argument can be that.
    pub fn disks(&self) -> Option<u8> {
        let calls = self.of_solver();
        let mut outermost = calls.iter().filter(|node| !self.is_recursive(node));
        let outer = outermost.next().filter(|_| outermost.next().is_none())?;
        let is_count = |&position: &usize| {
            // Pegs may be numbers too, but only the count of disks is smaller in every call.
            let shrinks = |node: &&Node| {
                node.caller.is_some_and(|caller| node.number(position) < self.nodes[caller].number(position))
            };
            outer.number(position).is_some() && calls[1..].iter().all(shrinks)
        };
        let mut positions = (0..outer.call.arguments.len()).filter(is_count);
        let disks = outer.number(positions.next().filter(|_| positions.next().is_none())?)?;
        u8::try_from(disks).ok().filter(|disks| (1..=MAX_DISKS).contains(disks))
    }
}
