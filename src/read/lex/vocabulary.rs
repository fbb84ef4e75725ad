//! The words that say what a field means. A list needs none of them when its fields come in the usual order.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::token::{Kind, Value};

/// What a known word says. Its synonyms, in any language, are all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyword {
    From,
    To,
    /// Follows the source, as in Japanese.
    FromAfter,
    ToAfter,
    /// Joins two pegs without a direction.
    Between,
    Disk,
    Disks,
    /// Announces a value that is neither the disk nor one of its two pegs.
    Other,
    Move,
    Take,
    Put,
    Peg,
    Prompt,
    /// The name of the puzzle, in a heading, a trace or the prefix of a log.
    Hanoi,
    /// Marks a trace or a complaint.
    Aside,
    /// Belongs in a program or a compiler's message.
    Code,
}

impl Keyword {
    /// What it means as the name of a peg.
    pub fn as_name(self) -> Option<Name> {
        match self {
            Self::From => Some(Name::Source),
            Self::To => Some(Name::Target),
            Self::Other => Some(Name::Spare(None)),
            _ => None,
        }
    }
}

/// What a peg's name means: a place in the row, a role in the puzzle, or a way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Left,
    Middle,
    Right,
    /// "First" is 0.
    Ordinal(u8),
    Source,
    /// With the digit that follows it, since `Temp1` and `Temp2` are two pegs.
    Spare(Option<u8>),
    Target,
    Onward,
    Back,
}

const KEYWORDS: &[(Keyword, &str)] = &[
    (
        Keyword::From,
        "from frm de del desde da dal dalla du depuis von vom van fra från ze с со из от з від dari từ din",
    ),
    (Keyword::From, "من از από 从 從 由"),
    (Keyword::To, "to onto into al hacia hasta para ao alla à au vers sur nach zu zum auf naar til till na на в к ke"),
    (Keyword::To, "sang đến إلى الى به στο στον 到 至 往"),
    (Keyword::FromAfter, "から 에서 से dan den ról ről"),
    (Keyword::ToAfter, "へ に 로 으로 पर ya ye ra re"),
    (Keyword::Between, "between entre zwischen"),
    (Keyword::Disk, "disk disc ring plate size disco disque scheibe schijf dysk krążek диск cakram đĩa 盘 盤 원반"),
    (Keyword::Disks, "disks discs rings plates discos disques scheiben"),
    (Keyword::Other, "step paso passo étape schritt шаг turn depth level time via using with through usando"),
    (Keyword::Move, "move moves moved moving"),
    (Keyword::Take, "take pick lift pop remove"),
    (Keyword::Put, "put place drop push"),
    (Keyword::Peg, "peg rod tower pole post stack pin needle pillar torre tour turm stab"),
    (Keyword::Hanoi, "hanoi toh towerofhanoi"),
    (Keyword::Prompt, "enter input many number"),
    (Keyword::Aside, "call calling entering exit exiting leaving return returning solve solving solved total"),
    (Keyword::Aside, "cannot not invalid illegal undo expected example"),
    (Keyword::Code, "print printf println cout def void file error exception"),
];

const NAMES: &[(Name, &str)] = &[
    (Name::Left, "left izquierda esquerda gauche links sinistra 左"),
    (Name::Middle, "middle mid center centre centro medio meio milieu mitte midden 中"),
    (Name::Right, "right derecha direita droite rechts destra 右"),
    (Name::Ordinal(0), "first"),
    (Name::Ordinal(1), "second"),
    (Name::Ordinal(2), "third"),
    (Name::Source, "source src start origin orig beg begin initial origen origem origine départ quelle asal"),
    (Name::Spare(None), "spare aux auxiliary auxilary auxillary helper help temp tmp temporary buffer extra"),
    (Name::Spare(None), "intermediate inter auxiliar auxiliaire intermédiaire hilf ablage bantu"),
    (Name::Target, "target tgt dest dst destination goal end final finish destino arrivée ziel tujuan"),
    (Name::Onward, "clockwise cw"),
    (Name::Back, "counterclockwise anticlockwise ccw"),
];

/// What programs print for a value that they lack. It is never the name of a peg.
const NO_VALUES: &str = "none null nil undefined nan";

const NUMBERS_FROM_0: &str = "zero one two three four five six seven eight";

/// A word in lower case, as a hash (FNV-1a) that the lexer works out as it reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WordId(u32);

impl WordId {
    pub const EMPTY: Self = Self(0x811c_9dc5);

    pub fn with(self, next: char) -> Self {
        Self((self.0 ^ u32::from(next)).wrapping_mul(0x0100_0193))
    }
}

pub(super) struct Vocabulary(FxHashMap<WordId, Kind>);

pub(super) static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut meanings = FxHashMap::default();
    let mut learn = |kind: Kind, synonyms: &str| {
        for word in synonyms.split(' ') {
            meanings.insert(word.chars().fold(WordId::EMPTY, WordId::with), kind);
        }
    };
    KEYWORDS.iter().for_each(|&(keyword, synonyms)| learn(Kind::Keyword(keyword), synonyms));
    NAMES.iter().for_each(|&(name, synonyms)| learn(Kind::Value(Value::Name(name)), synonyms));
    NUMBERS_FROM_0.split(' ').zip(0..).for_each(|(word, number)| learn(Kind::Value(Value::Number(number)), word));
    learn(Kind::Word(WordId::EMPTY), NO_VALUES);
    Vocabulary(meanings)
});

impl Vocabulary {
    pub fn meaning(&self, word: WordId) -> Kind {
        self.0.get(&word).copied().unwrap_or(Kind::Word(word))
    }
}
