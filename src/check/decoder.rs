//! From bytes in any usual encoding to plain lines of text.

use std::borrow::Cow;
use std::ops::Range;

use super::source::Source;

const BYTES_A_SLICE: usize = 1 << 18;
const BYTES_SNIFFED: usize = 1024;
/// A character that starts in one slice may end this far into the next.
const LONGEST_OVERHANG: usize = 3;

/// The input of a check. It is read a slice at a time, so that a page need not copy all of it into the wasm.
pub(crate) trait Bytes {
    fn size(&self) -> usize;
    /// `range` lies within the bytes.
    fn read(&self, range: Range<usize>) -> Cow<'_, [u8]>;
}

impl Bytes for &[u8] {
    fn size(&self) -> usize {
        self.len()
    }

    fn read(&self, range: Range<usize>) -> Cow<'_, [u8]> {
        Cow::Borrowed(&self[range])
    }
}

/// What the bytes are, when they are not plain text.
#[derive(Clone, Copy, Debug)]
pub(super) enum Binary {
    ZipOrOffice,
    Pdf,
    RichText,
    Picture,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// A byte that is not UTF-8 is read as Windows-1252.
    Utf8,
    Utf16 {
        high_byte: usize,
    },
}

/// How far into a terminal's escape sequence, or a line end, the text is.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Text,
    Return,
    Escape,
    Colour,
    Title,
}

pub(super) struct Decoder<B> {
    bytes: B,
    encoding: Encoding,
    binary: Option<Binary>,
    /// How many bytes are measured, and the most that they can take as UTF-8.
    measured: usize,
    room_needed: usize,
    /// How many bytes are decoded.
    at: usize,
    within: Within,
}

impl<B: Bytes> Decoder<B> {
    pub fn new(bytes: B) -> Self {
        let start = bytes.read(0..bytes.size().min(BYTES_SNIFFED + LONGEST_OVERHANG));
        let encoding = Encoding::of(&start[..start.len().min(BYTES_SNIFFED)]);
        let binary = binary_kind(&start, encoding);
        Self { bytes, encoding, binary, measured: 0, room_needed: 0, at: 0, within: Within::Text }
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn percent_done(&self) -> usize {
        self.at / (self.bytes.size() / 100 + 1)
    }

    /// Does one slice, and says whether it was the last.
    pub fn work(&mut self, source: &mut Source) -> Result<bool, Binary> {
        if let Some(kind) = self.binary {
            return Err(kind);
        }
        if self.measured < self.bytes.size() {
            self.measure_slice();
            return Ok(false);
        }
        if self.at == 0 {
            // A text that outgrew its room would be copied, and need twice the memory.
            source.text.reserve_exact(self.room_needed);
        }
        self.decode_slice(source);
        Ok(self.at >= self.bytes.size())
    }

    fn measure_slice(&mut self) {
        let slice = self.bytes.read(self.measured..self.bytes.size().min(self.measured + BYTES_A_SLICE));
        self.measured += slice.len();
        self.room_needed += match self.encoding {
            Encoding::Utf8 if slice.is_ascii() => slice.len(),
            Encoding::Utf8 => slice.utf8_chunks().map(|chunk| chunk.valid().len() + 3 * chunk.invalid().len()).sum(),
            Encoding::Utf16 { .. } => slice.len().div_ceil(2) * 3,
        };
    }

    fn decode_slice(&mut self, source: &mut Source) {
        let slice = self.bytes.read(self.at..self.bytes.size().min(self.at + BYTES_A_SLICE + LONGEST_OVERHANG));
        let (mut at, end) = (0, slice.len().min(BYTES_A_SLICE));
        while at < end {
            if self.encoding == Encoding::Utf8 && self.within == Within::Text {
                let rest = &slice[at..end];
                let plain = rest.iter().position(|byte| !matches!(byte, b' '..=b'~')).unwrap_or(rest.len());
                source.text.push_str(str::from_utf8(&rest[..plain]).unwrap_or(""));
                at += plain;
            }
            if at < end {
                let (c, len) = self.encoding.char_at(&slice, at);
                at += len;
                self.within = clean(c, self.within, source);
            }
        }
        self.at += at;
    }
}

fn binary_kind(start: &[u8], encoding: Encoding) -> Option<Binary> {
    match start {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => return Some(Binary::ZipOrOffice),
        [b'%', b'P', b'D', b'F', ..] => return Some(Binary::Pdf),
        [b'{', b'\\', b'r', b't', b'f', ..] => return Some(Binary::RichText),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => return Some(Binary::Picture),
        _ => {}
    }
    let (mut at, mut chars, mut controls) = (0, 0, 0);
    while at < start.len().min(BYTES_SNIFFED) {
        let (c, len) = encoding.char_at(start, at);
        controls += usize::from(matches!(c, '\0'..='\x06' | '\x0e'..='\x19' | '\x1c'..='\x1f'));
        (at, chars) = (at + len, chars + 1);
    }
    (controls > 2 && controls * 20 > chars).then_some(Binary::Other)
}

impl Encoding {
    fn of(start: &[u8]) -> Self {
        let mut zeros = [0, 0];
        for (index, &byte) in start.iter().enumerate() {
            zeros[index % 2] += usize::from(byte == 0);
        }
        let has_zeros_only_at = |side: usize| zeros[side] > 4 * zeros[1 - side] && zeros[side] * 12 > start.len();
        match start {
            [0xff, 0xfe, ..] => Self::Utf16 { high_byte: 1 },
            [0xfe, 0xff, ..] => Self::Utf16 { high_byte: 0 },
            _ if has_zeros_only_at(1) => Self::Utf16 { high_byte: 1 },
            _ if has_zeros_only_at(0) => Self::Utf16 { high_byte: 0 },
            _ => Self::Utf8,
        }
    }

    /// The character that starts at a byte of the text, and its length.
    fn char_at(self, bytes: &[u8], at: usize) -> (char, usize) {
        let byte = |offset: usize| u32::from(bytes.get(at + offset).copied().unwrap_or(0));
        let (code, len) = match self {
            Self::Utf16 { high_byte } => {
                let unit = |offset: usize| byte(offset + high_byte) << 8 | byte(offset + 1 - high_byte);
                match (unit(0), unit(2)) {
                    (high @ 0xd800..0xdc00, low @ 0xdc00..0xe000) => {
                        (0x10000 + ((high & 0x3ff) << 10 | low & 0x3ff), 4)
                    }
                    (code, _) => (code, 2),
                }
            }
            Self::Utf8 => {
                let len = bytes[at].leading_ones() as usize;
                if (2..=4).contains(&len) && (1..len).all(|offset| byte(offset) >> 6 == 2) {
                    ((1..len).fold(byte(0) & 0x7f >> len, |code, offset| code << 6 | byte(offset) & 0x3f), len)
                } else {
                    (windows_1252(bytes[at]).into(), 1)
                }
            }
        };
        (char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER), len)
    }
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x80..0xa0 => "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ".chars().nth(usize::from(byte - 0x80)).unwrap_or('?'),
        _ => byte.into(),
    }
}

fn clean(c: char, within: Within, source: &mut Source) -> Within {
    match (within, c) {
        (Within::Return, '\n') => {}
        (_, '\r') => {
            source.end_line();
            return Within::Return;
        }
        (_, '\n' | '\u{2028}' | '\u{2029}') => source.end_line(),
        (_, '\x1b') => return Within::Escape,
        (Within::Escape, '[') | (Within::Colour, ' '..='?') | (_, '\u{9b}') => return Within::Colour,
        (Within::Escape, ' '..='/') => return Within::Escape,
        (Within::Title, '\x07') => {}
        (Within::Escape, ']') | (Within::Title, _) => return Within::Title,
        (Within::Escape | Within::Colour, _) => {}
        (_, '\t') => source.text.push(' '),
        (_, '\0'..' ' | '\x7f'..='\u{9f}' | '\u{ad}' | '\u{61c}' | '\u{feff}' | '\u{fe0f}') => {}
        (_, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}') => {}
        _ => source.text.push(c),
    }
    Within::Text
}
