//! What in a program may have printed a faulty list. The list cannot show whether the program is recursive at all.

use super::Wording;
use crate::judge::{Diagnosis, Explanation};
use crate::recursion::{Calls, FIRST_CALL, Missing, PRINTED, Prints, Role, SECOND_CALL, Slip};

pub(super) const NO_BASE_CASE: &str = "The calls never reached a base case. Check that the function has one, that it \
                                       returns, and that each call passes n - 1.";

impl Wording {
    pub(super) fn advice(self, Diagnosis { likeliest, rival }: &Diagnosis) -> String {
        let (causes, cures) = self.causes_and_cures(likeliest);
        let Some(rival) = rival else {
            return format!("A recursive program prints exactly this when {causes}. To fix that, {cures}.");
        };
        let (other_causes, _) = self.causes_and_cures(rival);
        if rival.puzzle == likeliest.puzzle {
            return format!("A recursive program prints exactly this when {causes}; or else when {other_causes}.");
        }
        let [puzzle, other_puzzle] = [likeliest, rival].map(|found| self.puzzle(&found.puzzle));
        format!(
            "A recursive program for {puzzle} prints exactly this when {causes}. So does one for {other_puzzle} when \
             {other_causes}. State the puzzle to find out which."
        )
    }

    pub fn causes_and_cures(self, explanation: &Explanation) -> (String, String) {
        let (causes, cures): (Vec<_>, Vec<_>) =
            explanation.version.slips.iter().map(|&slip| self.slip(slip, explanation)).unzip();
        (causes.join(", and "), cures.join(", and "))
    }

    /// What the program does, and what it must do instead.
    fn slip(self, slip: Slip, explanation: &Explanation) -> (String, String) {
        let call = |which: &str, made: [Role; 3], right: [Role; 3]| {
            (
                format!("its {which} call sends the smaller disks {}", between(&made)),
                format!("the {which} call must send them {}", between(&right)),
            )
        };
        let (cause, cure) = match slip {
            Slip::FirstCall(pegs) => return call("first", pegs, FIRST_CALL),
            Slip::SecondCall(pegs) => return call("second", pegs, SECOND_CALL),
            Slip::PrintedPegs(prints, pair) => {
                let printer = match prints {
                    Prints::All => "it",
                    Prints::BetweenCalls => "the line between its calls",
                    Prints::InBaseCase => "its base case",
                };
                return (
                    format!("{printer} prints a move {}", between(&pair)),
                    format!("it must print a move {}", between(&PRINTED)),
                );
            }
            Slip::MoveOrder { is_first } => (
                format!("its move comes {} both calls", if is_first { "before" } else { "after" }),
                "the move must come between the two calls",
            ),
            Slip::BaseCase { is_early } => (
                format!(
                    "its base case comes one disk too {}",
                    if is_early { "early, or prints no move" } else { "late" }
                ),
                "it must stop at no disks and print nothing, or at one disk and print its move",
            ),
            Slip::WrongPeg => (
                format!("it is started with {} as the target", self.0.peg(explanation.pegs[Role::Target as usize])),
                "exchange the target and the spare peg in the outermost call",
            ),
            Slip::CallOrder => (
                "its two calls are in each other's place".into(),
                "the call that sends the smaller disks to the spare peg must come first",
            ),
            Slip::MissingLine(Missing::AllAfterFirstCall) => {
                ("it returns straight after its first call".into(), "it must go on to the move and the second call")
            }
            Slip::MissingLine(missing) => (
                match missing {
                    Missing::Calls(calls) => format!("{} missing or never reached", subject(calls, "is", "are")),
                    _ => "the move between its calls is missing or never reached".into(),
                },
                "it needs a call, then the move, then a second call",
            ),
            Slip::DiskCount(calls, disks) => (
                format!("{} {disks} as the number of disks", subject(calls, "passes", "pass")),
                "both calls must pass n - 1",
            ),
            Slip::FixedPegs(calls) => (
                format!("{} the same pegs every time", subject(calls, "passes", "pass")),
                "the calls must pass the function's own parameters, not the pegs' names",
            ),
        };
        (cause, cure.into())
    }
}

fn between(pegs: &[Role]) -> String {
    let name = |role: Role| ["the source", "the target", "the spare peg"][role as usize];
    format!("from {} to {}", name(pegs[0]), name(pegs[1]))
}

fn subject(calls: Calls, singular: &str, plural: &str) -> String {
    match calls {
        Calls::First => format!("its first call {singular}"),
        Calls::Second => format!("its second call {singular}"),
        Calls::Both => format!("both its calls {plural}"),
    }
}
