//! What the lexer gives.

use super::vocabulary::{Keyword, Name, WordId};

/// Stands for any number that is negative or huge.
pub(crate) const NO_NUMBER: u32 = u32::MAX;

/// Something that may be a disk, a peg or a step number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(u32),
    /// In lower case, if it is Latin.
    Letter(char),
    /// `AA` to `BL`, as the number of the disk that has those letters.
    LetterPair(u8),
    /// A known name of a peg.
    Name(Name),
    /// An unknown word that may be a peg's name.
    Label(WordId),
}

impl Value {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_) | Self::LetterPair(_))
    }

    /// Its number as a disk, where A is 1. A word has none.
    pub fn rank(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Letter(letter) => Some(u32::from(letter) - u32::from('a') + 1),
            Self::LetterPair(number) => Some(number.into()),
            Self::Name(_) | Self::Label(_) => None,
        }
    }

    /// For a direction, whether it leads from A to B.
    pub fn turns_right(self) -> Option<bool> {
        match self {
            Self::Name(Name::Right | Name::Onward) | Self::Letter('r') => Some(true),
            Self::Name(Name::Left | Name::Back) | Self::Letter('l') => Some(false),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Value(Value),
    /// An unknown word.
    Word(WordId),
    Keyword(Keyword),
    Arrow,
    BackArrow,
    Open(char),
    Close,
    Comma,
    Semicolon,
    Colon,
    Bar,
    LineEnd {
        had_text: bool,
    },
    /// A long run of nothing.
    Gap,
}

impl Kind {
    pub fn announces_peg(self) -> bool {
        matches!(self, Self::Arrow | Self::Keyword(Keyword::From | Keyword::To | Keyword::Peg))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Counted from 1.
    pub line: u32,
    /// Where it lies in the text, in bytes.
    pub at: u32,
    pub len: u8,
}

impl Token {
    pub fn value(&self) -> Option<Value> {
        if let Kind::Value(value) = self.kind { Some(value) } else { None }
    }

    pub fn is_value(&self) -> bool {
        self.value().is_some()
    }

    pub fn is_number(&self) -> bool {
        self.value().is_some_and(Value::is_number)
    }

    pub fn is_letter(&self) -> bool {
        self.value().is_some_and(Value::is_letter)
    }

    pub fn is(&self, keyword: Keyword) -> bool {
        self.kind == Kind::Keyword(keyword)
    }

    pub fn is_any(&self, keywords: &[Keyword]) -> bool {
        matches!(self.kind, Kind::Keyword(keyword) if keywords.contains(&keyword))
    }

    pub fn is_unknown_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_) | Kind::Keyword(_))
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self.kind, Kind::Arrow | Kind::BackArrow)
    }

    pub fn is_wording(&self) -> bool {
        self.is_word() || self.is_arrow()
    }

    /// Whether it is "to" or an arrow to the right.
    pub fn points_on(&self) -> bool {
        self.is(Keyword::To) || self.kind == Kind::Arrow
    }

    /// Whether it marks a trace, a complaint or source code.
    pub fn is_aside(&self) -> bool {
        self.is_any(&[Keyword::Aside, Keyword::Code])
    }

    pub fn ends_line(&self) -> bool {
        matches!(self.kind, Kind::LineEnd { .. })
    }

    /// Whether a move can begin or end with it.
    pub fn is_solid(&self) -> bool {
        self.is_value() || self.is_word()
    }

    /// Equal for tokens that can stand in the same place of a shape.
    pub fn outline(&self) -> Outline {
        match self.kind {
            Kind::Value(Value::Number(_)) => Outline::Number,
            Kind::Value(_) => Outline::Label,
            Kind::Open(_) => Outline::Exactly(Kind::Open('(')),
            kind => Outline::Exactly(kind),
        }
    }

    /// The byte after it.
    pub fn end(&self) -> usize {
        self.at as usize + usize::from(self.len)
    }

    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        text.get(self.at as usize..self.end()).unwrap_or("")
    }
}

/// A token with its value left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Number,
    /// A letter or a name.
    Label,
    Exactly(Kind),
}

/// Whether two stretches of text differ only in their values.
pub(crate) fn are_alike(one: &[Token], other: &[Token]) -> bool {
    let is_alike = |(one, other): (&Token, &Token)| match (one.kind, other.kind) {
        (Kind::Keyword(one), Kind::Keyword(other)) => one == other,
        (Kind::Value(one), Kind::Value(other)) => one.is_number() == other.is_number(),
        _ => one.outline() == other.outline(),
    };
    one.len() == other.len() && one.iter().zip(other).all(is_alike)
}
