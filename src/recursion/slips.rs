//! The ways in which people get the function wrong.

use super::Role::{self, Source, Spare, Target};
use super::{Call, Disks, Print, Recursion, Statement};

pub(crate) const FIRST_CALL: [Role; 3] = [Source, Spare, Target];
pub(crate) const SECOND_CALL: [Role; 3] = [Spare, Target, Source];
pub(crate) const PRINTED: [Role; 2] = [Source, Target];
const ORDERS: [[Role; 3]; 6] = [
    FIRST_CALL,
    [Source, Target, Spare],
    SECOND_CALL,
    [Target, Source, Spare],
    [Target, Spare, Source],
    [Spare, Source, Target],
];

/// A slip in the usual recursion. Of two that explain a list equally well, the earlier is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(any(feature = "cli", target_arch = "wasm32"), derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Mistake {
    /// The first recursive call has its pegs in the wrong order.
    FirstCall,
    /// The second recursive call has its pegs in the wrong order.
    SecondCall,
    /// A print statement names the wrong pair of pegs.
    PrintedPegs,
    /// The move comes before or after both calls.
    MoveOrder,
    /// The recursion stops one disk too early or too late.
    BaseCase,
    /// The tower goes to the spare peg.
    WrongPeg,
    /// The two calls are in each other's place.
    CallOrder,
    /// A call, or the move between the calls, is missing or never reached.
    MissingLine,
    /// A call passes something other than n − 1.
    DiskCount,
    /// The calls pass literal pegs, not their parameters.
    FixedPegs,
    /// The stack overflowed, because no base case was reached.
    NoBaseCase,
}

impl Mistake {
    /// The name that reports use.
    ///
    /// ```
    /// assert_eq!(hanoi_tower::Mistake::FirstCall.name(), "first-call");
    /// ```
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Calls {
    First,
    Second,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prints {
    All,
    BetweenCalls,
    InBaseCase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Missing {
    Calls(Calls),
    Move,
    /// The function returns what its first call returns.
    AllAfterFirstCall,
}

/// One mistake, made in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    FirstCall([Role; 3]),
    SecondCall([Role; 3]),
    PrintedPegs(Prints, [Role; 2]),
    MoveOrder {
        is_first: bool,
    },
    BaseCase {
        is_early: bool,
    },
    /// It lies in the outermost call, so the function itself is right.
    WrongPeg,
    CallOrder,
    MissingLine(Missing),
    DiskCount(Calls, Disks),
    FixedPegs(Calls),
}

impl Slip {
    /// In the order of their mistakes.
    pub fn all() -> Vec<Self> {
        let calls = [Calls::Both, Calls::First, Calls::Second];
        let pairs = [Source, Target, Spare].into_iter().flat_map(|from| [Source, Target, Spare].map(|to| [from, to]));
        let mut all = Vec::new();
        all.extend(ORDERS.into_iter().filter(|&order| order != FIRST_CALL).map(Self::FirstCall));
        all.extend(ORDERS.into_iter().filter(|&order| order != SECOND_CALL).map(Self::SecondCall));
        for pair in pairs.filter(|&pair| pair != PRINTED) {
            all.extend(
                [Prints::All, Prints::BetweenCalls, Prints::InBaseCase].map(|which| Self::PrintedPegs(which, pair)),
            );
        }
        all.extend([true, false].map(|is_first| Self::MoveOrder { is_first }));
        all.extend([true, false].map(|is_early| Self::BaseCase { is_early }));
        all.extend([Self::WrongPeg, Self::CallOrder]);
        all.extend([Missing::Move, Missing::AllAfterFirstCall].map(Self::MissingLine));
        all.extend(calls.map(|which| Self::MissingLine(Missing::Calls(which))));
        for disks in [Disks::Fewer(2), Disks::Literal(1)] {
            all.extend(calls.map(|which| Self::DiskCount(which, disks)));
        }
        all.extend(calls.map(Self::FixedPegs));
        all
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Self::FirstCall(_) => Mistake::FirstCall,
            Self::SecondCall(_) => Mistake::SecondCall,
            Self::PrintedPegs(..) => Mistake::PrintedPegs,
            Self::MoveOrder { .. } => Mistake::MoveOrder,
            Self::BaseCase { .. } => Mistake::BaseCase,
            Self::WrongPeg => Mistake::WrongPeg,
            Self::CallOrder => Mistake::CallOrder,
            Self::MissingLine(_) => Mistake::MissingLine,
            Self::DiskCount(..) => Mistake::DiskCount,
            Self::FixedPegs(_) => Mistake::FixedPegs,
        }
    }

    /// Whether mending it means changing that part.
    pub fn lies_in(self, part: Part) -> bool {
        let is_one_of = |calls| match part {
            Part::FirstCall => calls != Calls::Second,
            Part::SecondCall => calls != Calls::First,
            _ => false,
        };
        match self {
            Self::FirstCall(_) | Self::MissingLine(Missing::AllAfterFirstCall) => part == Part::FirstCall,
            Self::SecondCall(_) => part == Part::SecondCall,
            Self::PrintedPegs(Prints::All, _) => matches!(part, Part::Move | Part::BaseMove),
            Self::PrintedPegs(Prints::InBaseCase, _) => part == Part::BaseMove,
            Self::PrintedPegs(Prints::BetweenCalls, _) | Self::MoveOrder { .. } | Self::MissingLine(Missing::Move) => {
                part == Part::Move
            }
            Self::BaseCase { .. } => part == Part::BaseTest,
            Self::WrongPeg => part == Part::OutermostCall,
            Self::CallOrder => is_one_of(Calls::Both),
            Self::MissingLine(Missing::Calls(calls)) | Self::DiskCount(calls, _) | Self::FixedPegs(calls) => {
                is_one_of(calls)
            }
        }
    }
}

/// A line of the right program, wherever a slip has put it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Part {
    BaseTest,
    BaseMove,
    FirstCall,
    Move,
    SecondCall,
    OutermostCall,
}

/// The right ways to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BaseStyle {
    /// At no disks.
    Silent,
    /// At one disk, printing n.
    PrintsN,
    /// At one disk, printing a literal 1.
    PrintsOne,
}

impl BaseStyle {
    pub const ALL: [Self; 3] = [Self::Silent, Self::PrintsN, Self::PrintsOne];
}

/// The usual recursion with some slips, each of another mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Version {
    pub base: BaseStyle,
    pub slips: Vec<Slip>,
}

impl Version {
    pub fn recursion(&self) -> Recursion {
        let mut body: Vec<_> = self.body().into_iter().filter_map(|(_, statement)| statement).collect();
        if self.returns_after_first_call() {
            let first_call = body.iter().position(|statement| matches!(statement, Statement::Call(_)));
            body.truncate(first_call.map_or(0, |index| index + 1));
        }
        Recursion { stop: self.stop(), base_print: self.base_print(), body }
    }

    /// A function with one print statement cannot get just one of two wrong.
    pub fn has_lines_for_slips(&self) -> bool {
        let is_in_one_print = |slip: &Slip| matches!(slip, Slip::PrintedPegs(prints, _) if *prints != Prints::All);
        self.base != BaseStyle::Silent || !self.slips.iter().any(is_in_one_print)
    }

    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.slips.iter().map(|slip| slip.mistake())
    }

    pub fn is_faulty_in(&self, part: Part) -> bool {
        self.slips.iter().any(|slip| slip.lies_in(part))
    }

    /// Whether both would send a student to the same lines, for the same reasons.
    pub fn blames_same(&self, other: &Self) -> bool {
        use strum::VariantArray;
        self.mistakes().eq(other.mistakes())
            && Part::VARIANTS.iter().all(|&part| self.is_faulty_in(part) == other.is_faulty_in(part))
    }

    pub(super) fn returns_after_first_call(&self) -> bool {
        self.slips.contains(&Slip::MissingLine(Missing::AllAfterFirstCall))
    }

    pub(super) fn stop(&self) -> i32 {
        let has_slip = |is_early| i32::from(self.slips.contains(&Slip::BaseCase { is_early }));
        i32::from(self.base != BaseStyle::Silent) + has_slip(true) - has_slip(false)
    }

    pub(super) fn base_print(&self) -> Option<Print> {
        let disk = match self.base {
            BaseStyle::Silent => return None,
            BaseStyle::PrintsN => Disks::Fewer(0),
            BaseStyle::PrintsOne => Disks::Literal(1),
        };
        Some(self.print(Part::BaseMove, disk))
    }

    /// The three lines after the base case, in their order. One that is missing has no statement.
    pub(super) fn body(&self) -> [(Part, Option<Statement>); 3] {
        let mut parts = [Part::FirstCall, Part::Move, Part::SecondCall];
        if self.slips.contains(&Slip::CallOrder) {
            parts.reverse();
        }
        if self.slips.contains(&Slip::MoveOrder { is_first: true }) {
            parts.swap(0, 1);
        } else if self.slips.contains(&Slip::MoveOrder { is_first: false }) {
            parts.swap(1, 2);
        }
        parts.map(|part| (part, self.statement(part)))
    }

    fn statement(&self, part: Part) -> Option<Statement> {
        let pegs = if part == Part::FirstCall { FIRST_CALL } else { SECOND_CALL };
        let mut call = Call { disks: Disks::Fewer(1), pegs, has_literal_pegs: false };
        for slip in self.slips.iter().filter(|slip| slip.lies_in(part)) {
            match *slip {
                Slip::MissingLine(Missing::Move | Missing::Calls(_)) => return None,
                Slip::FirstCall(pegs) | Slip::SecondCall(pegs) => call.pegs = pegs,
                Slip::DiskCount(_, disks) => call.disks = disks,
                Slip::FixedPegs(_) => call.has_literal_pegs = true,
                _ => {}
            }
        }
        Some(if part == Part::Move {
            Statement::Print(self.print(part, Disks::Fewer(0)))
        } else {
            Statement::Call(call)
        })
    }

    fn print(&self, part: Part, disk: Disks) -> Print {
        let wrong_pegs = self.slips.iter().find_map(|&slip| match slip {
            Slip::PrintedPegs(_, pegs) if slip.lies_in(part) => Some(pegs),
            _ => None,
        });
        Print { disk, pegs: wrong_pegs.unwrap_or(PRINTED) }
    }
}
