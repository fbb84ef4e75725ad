pub const TITLE: &str = "How many moves?";
pub const SUMMARY: &str = "The recursion gave you a recurrence, and the recurrence gave you a formula: 2ⁿ − 1 moves. \
    Induction shows that it holds for every n, and no other way is shorter.";

pub mod data {
    use crate::lesson::words::{Blank, Screen};

    pub const TITLE: &str = "Collect data";
    pub const PLAY: Screen = Screen {
        tell: "T(n) is the fewest moves for a tower of n disks. You may play on the board to find out.",
        moral: "Each new disk more than doubles the work.",
    };
    pub const COUNT: Blank = Blank {
        ask: "What is the smallest number of moves for {n disks}?",
        line: "T({n}) = _",
        slips: &[],
        help: "Solve it on the board. The line under it says whether fewer moves are possible.",
    };
    pub const GUESS: Screen =
        Screen { tell: "Look for a pattern. A wrong guess costs nothing.", moral: "Next you will see why it is 15." };
    pub const NEXT: Blank = Blank {
        ask: "Guess the number for {n disks}.",
        line: "T({n}) = _",
        slips: &["The gaps are 2 and 4, but the next is not 6. Try doubling.", "Nearly. But 7 is not just twice 3."],
        help: "How do you get 3 from 1, and 7 from 3? Do the same to 7.",
    };

    pub fn row(disks: u8, moves: u64) -> String {
        format!("T({disks}) = {moves}")
    }
}

pub mod parts {
    use crate::lesson::words::{Blank, Screen};

    pub const TITLE: &str = "Three parts";
    pub const SCREEN: Screen = Screen {
        tell: "The top bar is the whole solution, from left to right. The bars below are its three parts.",
        moral: "T(4) = 7 + 1 + 7 = 15: a tower of three, the largest disk, and a tower of three again.",
    };
    pub const WHOLE: &str = "{n disks} {source}→{target}";
    pub const NAMES: [&str; 3] = ["First part", "Second part", "Third part"];
    pub const LABELS: [&str; 3] = ["3 disks {source}→{spare}", "{source}→{target}", "3 disks {spare}→{target}"];
    pub const ASK: [&str; 3] = [
        "Tap the bar that moves three disks from {source} to {spare}.",
        "Tap the bar that moves disk {largest}.",
        "Tap the bar that moves three disks from {spare} to {target}.",
    ];
    pub const IS: [&str; 3] = [
        "That part comes first: it takes three disks off disk {largest}, to {spare}.",
        "That short part is one move: disk {largest} goes to {target}.",
        "That part comes last: it puts three disks back on disk {largest}.",
    ];
    pub const LENGTH: Blank = Blank {
        ask: "How many moves are in one “3 disks” bar?",
        line: "Three disks: _ moves",
        slips: &[
            "That is its number of disks. How many moves do they need?",
            "The block is one drag, but many real moves.",
        ],
        help: "That bar moves a tower of three. You found T(3) in the first step.",
    };
}

pub mod recurrence {
    use crate::lesson::words::{Blank, Screen};

    pub const TITLE: &str = "The recurrence";
    pub const FIND: Screen = Screen {
        tell: "Any tower has the same three parts. Its block of n − 1 disks needs T(n − 1) moves each time.",
        moral: "This is a recurrence: it gives each number from the one before.",
    };
    pub const FACTOR: Blank = Blank {
        ask: "How many times does the block move?",
        line: "T(n) = _ × T(n − 1) + ?",
        slips: &["There are three parts, but one of them moves the largest disk."],
        help: "The block goes aside, and later it comes back on top.",
    };
    pub const CONSTANT: Blank = Blank {
        ask: "How many other moves are there?",
        line: "T(n) = 2 × T(n − 1) + _",
        slips: &[],
        help: "Only the largest disk is not in the block. How often does it move?",
    };
    pub const USE: Screen = Screen {
        tell: "Use T(n) = 2 × T(n − 1) + 1.",
        moral: "It needs no board. But to reach T(64) this way, you would need every row before it.",
    };
    pub const ROW: Blank = Blank {
        ask: "How many moves for {n disks}?",
        line: "T({n}) = _",
        slips: &[
            "That is the block, twice. Add the move of the largest disk.",
            "You doubled {n - 1}. Double T({n - 1}), which is {before}.",
        ],
        help: "T({n - 1}) is {before}. Double it, and add 1.",
    };
}

pub mod by_disk {
    use crate::lesson::words::{Blank, Screen};

    pub const TITLE: &str = "Count by disk";
    pub const SCREEN: Screen = Screen {
        tell: "Each bar is one call. It moves its own largest disk once, and makes two smaller calls.",
        moral: "1 + 2 + 4 + 8 = 15. Each level of the tree is twice the one above.",
    };
    pub const LARGEST: Blank = Blank {
        ask: "How often does disk {largest} move?",
        line: "Moves of disk {largest}: _",
        slips: &[],
        help: "It waits until the other disks are on {spare}, and goes straight to {target}.",
    };
    pub const SMALLER: Blank = Blank {
        help: "Each bar in the row above makes two calls, and each of those moves disk {largest} once.",
        ..LARGEST
    };
    pub const UNKNOWN: &str = "Disk {largest}: ?";
    pub const KNOWN: &str = "Disk {largest}: {times}";
}

pub mod formula {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "A formula";
    pub const SCREEN: Screen = Screen {
        tell: "A formula gives T(n) at once, from n alone. Write a power with ^, as in 5^n.",
        moral: "T(n) = 2ⁿ − 1 fits every n up to 20. But examples are not a proof.",
    };
    pub const ASK: &str = "Type a formula for T(n).";
    pub const LINE: &str = "T(n) = _";
    pub const HELP: &str = "Add 1 to each number in the list. What do you see?";
}

pub mod induction {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "Why it always holds";
    pub const SCREEN: Screen = Screen {
        tell: "The formula is right for one disk. Now use the recurrence to prove: if it is right for n − 1 disks, it is right for n.",
        moral: "So it is right for 1 disk, then for 2, then for 3, and so on for ever. This is induction.",
    };
    pub const ASK_FIRST: &str = "Which line of the proof comes first?";
    pub const ASK_NEXT: &str = "Which line comes next?";
    /// In order, each with the reply for when it is chosen too early.
    pub const LINES: [(&str, &str); 4] = [
        ("Suppose T(n − 1) = 2ⁿ⁻¹ − 1", ""),
        ("T(n) = 2 × (2ⁿ⁻¹ − 1) + 1", "This line uses a value for T(n − 1). Which line gives it?"),
        ("T(n) = 2ⁿ − 2 + 1", "This comes from multiplying out a bracket. Which line has one?"),
        ("T(n) = 2ⁿ − 1", "That is what you want to prove. It needs all the other lines first."),
    ];
}

pub mod shortest {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "Why no way is shorter";
    pub const FIRST: Screen = Screen {
        tell: "Could a clever player be faster? In any solution, disk {largest} moves for a first time. Say it goes from {source} to {target}.",
        moral: "Whichever way it goes, all the others must first reach one other peg. That takes at least T(n − 1) moves.",
    };
    pub const LAST: Screen = Screen {
        tell: "Disk {largest} also moves for a last time. Say it goes from {source} to the goal, {target}.",
        moral: "Then they all must still reach {target}: at least T(n − 1) more moves. So nobody can beat T(n − 1) + 1 + T(n − 1).",
    };
    pub const ASK: &str = "Where must all the other disks be then? Put them there.";
}

pub mod legend {
    use crate::lesson::words::{Prediction, Screen};

    pub const TITLE: &str = "The legend";
    pub const ESTIMATE: Prediction = Prediction {
        screen: Screen {
            tell: "In a legend, monks move 64 disks. When they finish, the world will end.",
            moral: "2⁶⁴ − 1 seconds are about 585 billion years: over 40 times the age of the universe.",
        },
        ask: "They make one move a second. How long do they need?",
        right: "Longer than the age of the universe",
        wrong: [
            ("About one human life", "A life is enough for only 31 disks. Each disk more doubles the time."),
            ("About a million years", "A million years are enough for only 44 disks. Each disk more doubles the time."),
        ],
    };
    pub const RACE: Screen = Screen {
        tell: "A computer is much faster than a monk. It can make about a billion moves a second.",
        moral: "At a billion moves a second it would take 585 years. This board can finish only because it skips moves.",
    };
    pub const ASK_RACE: &str = "Raise the speed until the tower reaches {target}.";
}

pub mod adjacent {
    use crate::lesson::words::{Blank, Screen};

    pub const TITLE: &str = "A new rule";
    pub const DATA: Screen = Screen {
        tell: "Now no disk may jump between {A} and {C}: it must stop on {B}. T(n) is the fewest moves from {A} to {C}.",
        moral: "It grows faster than before. The recursion will show why.",
    };
    pub const COUNT: Blank = Blank {
        slips: &["That was the answer under the old rule. Now every disk must stop on {B}."],
        ..super::data::COUNT
    };
    pub const RECURRENCE: Screen = Screen {
        tell: "Try it with the block. Each time it crosses from one end to the other, that is T(n − 1) moves.",
        moral: "The block crosses to {C}, back to {A}, and to {C} again. In between, the largest disk takes its two steps.",
    };
    pub const FACTOR: Blank = Blank {
        ask: "How many times must the block cross?",
        line: "T(n) = _ × T(n − 1) + ?",
        slips: &[
            "That was the old rule. Now the block must also go back to {A}, to let disk {largest} step from {B} to {C}.",
            "Two drags, from one end to the other, are one crossing.",
        ],
        help: "Where must the block be when disk {largest} steps to {B}? And when it steps on to {C}?",
    };
    pub const CONSTANT: Blank = Blank {
        ask: "How often does the largest disk move?",
        line: "T(n) = 3 × T(n − 1) + _",
        slips: &["It cannot jump from {A} to {C} any more."],
        help: "It goes from {A} to {C}, and must stop on {B}.",
    };
    pub const FORMULA: Screen = Screen {
        tell: "Your recurrence gives these numbers.",
        moral: "T(n) = 3ⁿ − 1. Three calls in place of two turn 2ⁿ into 3ⁿ.",
    };
}
