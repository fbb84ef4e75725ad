//! The decoded text, and its lines.

/// No line starts further than this after a mark, so any line is quick to find.
const BYTES_BETWEEN_MARKS: usize = 1024;
const CHARS_SHOWN: usize = 200;

/// Text with no colour or control codes but tabs, in which only `\n` ends a line.
#[derive(Default)]
pub(crate) struct Source {
    pub text: String,
    line_ends: usize,
    /// Some line numbers, counted from 0, and where those lines start.
    marks: Vec<(usize, usize)>,
}

impl Source {
    pub fn line_count(&self) -> usize {
        self.line_ends + usize::from(self.text.bytes().last().is_some_and(|last| last != b'\n'))
    }

    /// The start of a line, counted from 1.
    pub fn line_text(&self, line: usize) -> String {
        let Some(index) = line.checked_sub(1).filter(|&index| index < self.line_count()) else { return String::new() };
        let (mut reached, start) =
            self.marks[..self.marks.partition_point(|mark| mark.0 <= index)].last().copied().unwrap_or((0, 0));
        let mut shown = String::new();
        let mut room = CHARS_SHOWN;
        for c in self.text.get(start..).unwrap_or("").chars() {
            if reached < index {
                reached += usize::from(c == '\n');
            } else if c == '\n' {
                break;
            } else if room == 0 {
                shown.push('…');
                break;
            } else {
                shown.push(if c == '\t' { ' ' } else { c });
                room -= 1;
            }
        }
        shown
    }

    /// The line that holds this byte, counted from 1.
    pub fn line_at(&self, at: usize) -> u32 {
        let (line, start) = self.marks[..self.marks.partition_point(|mark| mark.1 <= at)].last().unwrap_or(&(0, 0));
        (line + self.text.as_bytes()[*start..at].iter().filter(|&&byte| byte == b'\n').count() + 1) as u32
    }

    pub fn end_line(&mut self) {
        self.text.push('\n');
        self.line_ends += 1;
        if self.text.len() - self.marks.last().map_or(0, |mark| mark.1) >= BYTES_BETWEEN_MARKS {
            self.marks.push((self.line_ends, self.text.len()));
        }
    }
}
