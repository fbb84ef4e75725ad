//! The words that say what a field means. A list needs none of them when its fields come in the usual order.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::token::Kind;

/// What a peg's name means: a place in the row, a role in the puzzle, or a way round.
pub(super) mod name {
    pub const LEFT: u32 = 0;
    pub const MIDDLE: u32 = 1;
    pub const RIGHT: u32 = 2;
    pub const SOURCE: u32 = 3;
    pub const SPARE: u32 = 4;
    pub const TARGET: u32 = 5;
    pub const ONWARD: u32 = 6;
    pub const BACK: u32 = 7;
    pub const FIRST: u32 = 8;
    pub const SECOND: u32 = 9;
    pub const THIRD: u32 = 10;
}

/// The value of an aside that belongs in a program or a crash.
pub(super) const CODE_OR_ERROR: u32 = 1;

const WORDS: &[(Kind, u32, &str)] = &[
    (
        Kind::From,
        0,
        "from frm de del desde da dal dalla du depuis von vom van fra från ze с со из от з від dari từ din",
    ),
    (Kind::From, 0, "من از από 从 從 由"),
    (Kind::To, 0, "to onto into al hacia hasta para ao alla à au vers sur nach zu zum auf naar til till na на в к ke"),
    (Kind::To, 0, "sang đến إلى الى به στο στον 到 至 往"),
    (Kind::FromAfter, 0, "から 에서 से dan den ról ről"),
    (Kind::ToAfter, 0, "へ に 로 으로 पर ya ye ra re"),
    (Kind::Between, 0, "between entre zwischen"),
    (Kind::Disk, 0, "disk disc ring plate size disco disque scheibe schijf dysk krążek диск cakram đĩa 盘 盤 원반"),
    (Kind::Disks, 0, "disks discs rings plates discos disques scheiben"),
    (Kind::Other, 0, "step paso passo étape schritt шаг turn depth level time via using with through usando"),
    (Kind::Move, 0, "move moves moved moving"),
    (Kind::Take, 0, "take pick lift pop remove"),
    (Kind::Put, 0, "put place drop push"),
    (Kind::Peg, 0, "peg rod tower pole post stack pin needle pillar torre tour turm stab"),
    (Kind::Hanoi, 0, "hanoi toh towerofhanoi"),
    (Kind::Prompt, 0, "enter input many number"),
    (Kind::Aside, 0, "call calling entering exit exiting leaving return returning  solve solving solved total"),
    (Kind::Aside, 0, "cannot not invalid illegal undo expected example"),
    (Kind::Aside, CODE_OR_ERROR, "print printf println cout def void file error exception"),
    (Kind::Name, name::LEFT, "left izquierda esquerda gauche links sinistra 左"),
    (Kind::Name, name::MIDDLE, "middle mid center centre centro medio meio milieu mitte midden 中"),
    (Kind::Name, name::RIGHT, "right derecha direita droite rechts destra 右"),
    (
        Kind::Name,
        name::SOURCE,
        "source src start origin orig beg begin initial origen origem origine départ quelle asal",
    ),
    (Kind::Name, name::SPARE, "spare aux auxiliary auxilary auxillary helper help temp tmp temporary buffer extra"),
    (Kind::Name, name::SPARE, "intermediate inter auxiliar auxiliaire intermédiaire hilf ablage bantu"),
    (Kind::Name, name::TARGET, "target tgt dest dst destination goal end final finish destino arrivée ziel tujuan"),
    (Kind::Name, name::ONWARD, "clockwise cw"),
    (Kind::Name, name::BACK, "counterclockwise anticlockwise ccw"),
    (Kind::Number, 0, "zero"),
];

/// Each word's value is one more than that of the word before it.
const SERIES: [(Kind, u32, &str); 2] =
    [(Kind::Name, name::FIRST, "first second third"), (Kind::Number, 1, "one two three four five six seven eight")];

pub(super) const EMPTY_HASH: u32 = 0x811c_9dc5;

/// FNV-1a.
pub(super) fn mix(hash: u32, next: u32) -> u32 {
    (hash ^ next).wrapping_mul(0x0100_0193)
}

/// The known words, by their hashes, which the lexer works out as it reads.
pub(super) struct Vocabulary(FxHashMap<u32, (Kind, u32)>);

pub(super) static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let hash = |word: &str| word.chars().fold(EMPTY_HASH, |hash, c| mix(hash, c.into()));
    let mut meanings = FxHashMap::default();
    for &(kind, value, synonyms) in WORDS {
        meanings.extend(synonyms.split_whitespace().map(|word| (hash(word), (kind, value))));
    }
    for (kind, first, series) in SERIES {
        meanings.extend(series.split_whitespace().zip(first..).map(|(word, value)| (hash(word), (kind, value))));
    }
    Vocabulary(meanings)
});

impl Vocabulary {
    /// The kind and value of a word in lower case. Synonyms are alike; an unknown word's value is its hash.
    pub fn meaning(&self, hash: u32) -> (Kind, u32) {
        self.0.get(&hash).copied().unwrap_or((Kind::Word, hash))
    }
}
