//! Holds the moves of a text in four bytes each.
//!
//! A move can be printed in three bytes, and a wasm instance never gives memory back. So the moves lie in small
//! blocks: one vector would leave a hole of its own size behind each time that it grew.

use std::ops::{Index, IndexMut, Range};

use super::{Listed, begins_shortest_way, tower_solved_in};

const MOVES_A_BLOCK: usize = 1 << 14;

#[derive(Clone, Copy)]
struct Entry {
    listed: Listed,
    lines_after_mark: u8,
}

/// The line of one move. Those that follow it store only how many lines later they come.
struct Mark {
    index: usize,
    line: u32,
}

#[derive(Default)]
pub(crate) struct MoveStore {
    blocks: Vec<Vec<Entry>>,
    marks: Vec<Mark>,
    len: usize,
}

impl MoveStore {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn get(&self, index: usize) -> Option<&Listed> {
        (index < self.len).then(|| &self[index])
    }

    pub fn first(&self) -> Option<&Listed> {
        self.get(0)
    }

    pub fn last(&self) -> Option<&Listed> {
        self.get(self.len.checked_sub(1)?)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Listed> {
        self.blocks.iter().flatten().map(|entry| &entry.listed)
    }

    pub fn range(&self, indexes: Range<usize>) -> impl Iterator<Item = &Listed> {
        indexes.map(|index| &self[index])
    }

    /// Whether the pegs are those of a shortest solution for a tower, whatever they are called.
    pub fn is_shortest_way(&self) -> bool {
        self.is_shortest_way_in(0..self.len)
    }

    pub fn is_shortest_way_in(&self, indexes: Range<usize>) -> bool {
        tower_solved_in(indexes.len()).is_some()
            && begins_shortest_way(self.range(indexes).map(|listed| (listed.from, listed.to)))
    }

    /// The line of the move at `index`, counted from 1.
    pub fn line_of(&self, index: usize) -> Option<u32> {
        let entry = self.blocks.get(index / MOVES_A_BLOCK)?.get(index % MOVES_A_BLOCK)?;
        let mark = &self.marks[self.marks.partition_point(|mark| mark.index <= index) - 1];
        Some(mark.line + u32::from(entry.lines_after_mark))
    }

    pub fn last_line(&self) -> Option<u32> {
        self.line_of(self.len.checked_sub(1)?)
    }

    pub fn push(&mut self, listed: Listed, line: u32) {
        let lines_after_mark = self.marks.last().and_then(|mark| u8::try_from(line.checked_sub(mark.line)?).ok());
        if lines_after_mark.is_none() {
            self.marks.push(Mark { index: self.len, line });
        }
        self.push_entry(Entry { listed, lines_after_mark: lines_after_mark.unwrap_or(0) });
    }

    pub fn push_front(&mut self, listed: Listed, line: u32) {
        let mut carried = Entry { listed, lines_after_mark: 0 };
        self.blocks.iter_mut().flatten().for_each(|entry| std::mem::swap(entry, &mut carried));
        self.push_entry(carried);
        self.marks.iter_mut().for_each(|mark| mark.index += 1);
        self.marks.insert(0, Mark { index: 0, line });
    }

    pub fn drop_front(&mut self, count: usize) {
        let mut rest = Self::default();
        (count..self.len).for_each(|index| rest.push(self[index], self.line_of(index).unwrap_or(0)));
        *self = rest;
    }

    /// Removes the last move, and returns its line.
    pub fn pop(&mut self) -> Option<u32> {
        let line = self.last_line()?;
        self.len -= 1;
        self.blocks[self.len / MOVES_A_BLOCK].pop();
        self.marks.pop_if(|mark| mark.index == self.len);
        Some(line)
    }

    fn push_entry(&mut self, entry: Entry) {
        let block = self.len / MOVES_A_BLOCK;
        if block == self.blocks.len() {
            self.blocks.push(Vec::with_capacity(MOVES_A_BLOCK));
        }
        self.blocks[block].push(entry);
        self.len += 1;
    }
}

impl Index<usize> for MoveStore {
    type Output = Listed;

    fn index(&self, index: usize) -> &Listed {
        &self.blocks[index / MOVES_A_BLOCK][index % MOVES_A_BLOCK].listed
    }
}

impl IndexMut<usize> for MoveStore {
    fn index_mut(&mut self, index: usize) -> &mut Listed {
        &mut self.blocks[index / MOVES_A_BLOCK][index % MOVES_A_BLOCK].listed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_what_a_plain_list_would() {
        let listed = |disk| Listed { disk, from: 0, to: 1 };
        let (mut store, mut plain, mut line) = (MoveStore::default(), Vec::new(), 5);
        for index in 0..2 * MOVES_A_BLOCK {
            line += [0, 1, 3, 255, 256, 0, 1000][index % 7];
            store.push(listed(index as u8), line);
            plain.push((index as u8, line));
        }
        store.push_front(listed(99), 2);
        plain.insert(0, (99, 2));
        for _ in 0..9 {
            assert_eq!(store.pop(), plain.pop().map(|(_, line)| line));
        }
        store.push(listed(7), line);
        plain.push((7, line));
        let stored = store.iter().enumerate().map(|(index, listed)| (listed.disk, store.line_of(index).unwrap()));
        assert!(stored.eq(plain.iter().copied()));
        assert_eq!((store.len(), store.line_of(plain.len())), (plain.len(), None));
    }
}
