pub const TITLE: &str = "Why the recursion works";
pub const SUMMARY: &str = "To move a tower, move the smaller tower aside, move the largest disk, and move the smaller \
    tower back on top. Each smaller tower gets its own copy of the function. The base case stops the calls.";

pub mod rules {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "The rules";
    pub const ASK: &str = "Move all {n} disks to {target}.";
    pub const TWO: Screen = Screen {
        tell: "Drag one disk at a time, or tap a peg and then another. Never put a larger disk on a smaller one.",
        moral: "The small disk had to wait on {spare}, so that the large one could go to {target}.",
    };
    pub const THREE: Screen = Screen {
        tell: "Now there is one more disk. Use as many moves as you need.",
        moral: "You can move a tower of three. You will use that in a moment.",
    };
}

pub mod largest {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "The largest disk";
    pub const ASK: &str = "Where must the other three disks be at that moment? Put them there.";
    pub const SCREEN: Screen = Screen {
        tell: "Do not solve this one. Think only of disk {largest}. At some moment, it must move from {source} to {target}.",
        moral: "They cannot be on {source} or on {target}. So all three must be on {spare}, as one tower.",
    };
}

pub mod block {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "Use what you can already do";
    pub const ASK: &str = "Move all {n} disks to {target} in three drags.";
    pub const FOUR: Screen = Screen {
        tell: "You know how to move a tower of three. So now you may drag the top three disks as one block.",
        moral: "Block aside, largest disk across, block back on top. So you can move a tower of four.",
    };
    pub const FIVE: Screen = Screen {
        tell: "You can move a tower of four, so now the block has four disks. Look where the goal is.",
        moral: "The same three drags work. Each tower that you can move helps you to move the next.",
    };
    pub const IN_THE_WAY: &str = "Disk {largest} needs {target} to be empty. Put the block on the other peg.";
    pub const LARGEST_IS_FREE: &str = "Leave the block on {spare} for now. Disk {largest} is free to move.";
    pub const NOT_ON_TOP: &str = "Disk {largest} is on {target}. The block must end on top of it.";
    pub const LARGEST_IS_HOME: &str = "Disk {largest} is already in its place. Only the block must still move.";
}

pub mod same_puzzle {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "The block is the same puzzle";
    /// The question for each role, and the reply to a wrong peg.
    pub const ROLES: [(&str, &str); 3] = [
        ("Tap the block's source: the peg where it starts.", "The source is the peg that the block is on now."),
        (
            "Tap the block's target: the peg where it goes now, so that disk {larger} can move.",
            "The block must leave {source}, and keep {spare} free for disk {larger}.",
        ),
        (
            "Tap the block's spare: the peg with no name yet.",
            "That peg has a name already. The spare is the third one.",
        ),
    ];
    pub const ASK: &str = "Move the top {n} disks to {target} in three drags.";
    pub const NAME_THREE: Screen = Screen {
        tell: "One drag of a block is really many moves. Look at the first drag again. Disk {larger} must go to {spare}, so the block must move away.",
        moral: "The block has its own puzzle: three disks from {source} to {target}. The large tower's goal, {spare}, is the block's spare.",
    };
    pub const SOLVE_THREE: Screen = Screen {
        tell: "Any of these disks can lie on disk {larger}, so it is never in the way. Forget it. In this smaller puzzle, the block has two disks.",
        moral: "One drag of a block was three drags with a smaller block.",
    };
    pub const NAME_TWO: Screen = Screen {
        tell: "Look at the first of those drags. Disk {larger} must go to {spare}, so the block of two must move away.",
        moral: "Its puzzle is two disks from {source} to {target}. Again the target and the spare have changed places.",
    };
    pub const SOLVE_TWO: Screen = Screen {
        tell: "Inside this puzzle, the block is just one disk.",
        moral: "These were real moves. Inside every block there are only real moves.",
    };
    pub const TEN: Screen = Screen {
        tell: "You need not look inside the blocks. Trust that a smaller tower can be moved.",
        moral: "That was 1,023 real moves, and you thought about only three. This is recursion.",
    };
}

pub mod base_case {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "The base case";
    pub const ASK: &str = "Which tower is so small that it needs no block? Tap its peg.";
    pub const SCREEN: Screen = Screen {
        tell: "Each tower needs a smaller block to move first. That cannot go on for ever. Each peg here has a tower; one has no disks.",
        moral: "There are two answers. One disk needs just one move. No disks need nothing at all. Either can be the base case: the place where recursion stops.",
    };
    pub const TOO_TALL: &str = "The bottom disk there is covered. What lies on it must move away first, as a block.";
}

pub mod write {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "Write it down";
    pub const ASK: &str = "Choose a base case, and add a line for each of your three drags. Then press Run.";
    pub const SCREEN: Screen = Screen {
        tell: "The function hanoi moves n disks from source to target. To drag a block, it needs a call of hanoi. A move takes only one disk.",
        moral: "One call takes the block aside, a move takes the largest disk across, and another call brings the block back. This works for any tower.",
    };
}

pub mod waiting {
    use crate::lesson::words::{Prediction, Screen};

    pub const TITLE: &str = "Calls wait";
    const ENDS: &str = "The program ends";
    const NEW_COPY: &str = "A new copy starts, with n = {below}";
    const CALLER_GOES_ON: &str = "Copy n = {caller} goes on: it moves disk {caller's disk}";

    pub const AFTER_A_CALL: Prediction = Prediction {
        screen: Screen {
            tell: "Each call starts a new copy of the function, shown as a card. This one stops at 0.",
            moral: "There is one more card. The copy with n = {inner} is still there, and waits for it.",
        },
        ask: "The copy with n = {inner} has just started. What happens next?",
        right: "It waits, and a new copy starts with n = {below}",
        wrong: [
            (
                "Its n becomes {below}, and it starts again",
                "A loop would do that. A call never changes its own n: look at the card that waits.",
            ),
            (
                "It moves disk {inner disk}",
                "A call comes before the move line, and a smaller disk still lies on disk {inner disk}.",
            ),
        ],
    };
    pub const AT_THE_BASE_CASE: Prediction = Prediction {
        screen: Screen {
            tell: "",
            moral: "The base case ends only its own copy. The copy that called it goes on from the line where it waited.",
        },
        ask: "The copy with n = {inner} is at the base case. What happens next?",
        right: CALLER_GOES_ON,
        wrong: [
            (ENDS, "Then the disks would stay as they are now. “return” ends only this copy, and others are waiting."),
            (NEW_COPY, "This copy returns before it reaches a call. The base case is what stops n from falling."),
        ],
    };
    pub const AT_THE_END: Prediction = Prediction {
        screen: Screen {
            tell: "",
            moral: "A copy always returns to the one that called it. The last to start is the first to end.",
        },
        ask: "The copy with n = {inner} has run its last line. What happens next?",
        right: CALLER_GOES_ON,
        wrong: [
            (ENDS, "The puzzle is not solved yet, and two copies are still waiting."),
            ("Copy n = {n} goes on", "That copy waits for the one with n = {caller}, which has more lines to run."),
        ],
    };
}

pub mod own_values {
    use crate::lesson::words::Screen;

    pub const TITLE: &str = "Each copy has its own values";
    pub const SCREEN: Screen = Screen {
        tell: "The second card waited for a copy with n = {ended}, and now goes on. Find its values. They came from the call at which the first card waits.",
        moral: "It has the same values as before it waited, so it moves disk {largest} from {source} to {target}. No other copy can change them.",
    };
    pub const PLACES: [&str; 3] = ["first", "second", "third"];
    pub const ASK_N: &str = "What is n in the second card?";
    pub const ASK_PEG: &str = "Which peg is the second card's {role}? Tap it.";
    pub const N_OF_ENDED: &str = "That n belonged to the copy that has ended, and it is gone with it.";
    pub const N_OF_OUTER: &str = "That is the first card's n. Its call says n - 1.";
    pub const PEG_OF_ENDED: &str = "That was the {role} of the copy that has ended. The {place} peg in the waiting call is “{passed}”. Which peg is that in the first card?";
    pub const OTHER_PEG: &str =
        "The {place} peg in the waiting call is “{passed}”. Which peg is that in the first card?";
}

pub mod broken {
    use crate::lesson::words::{Prediction, Screen};

    pub const TITLE: &str = "Break it";
    pub const NO_BASE_CASE: Prediction = Prediction {
        screen: Screen {
            tell: "This function has no base case.",
            moral: "n falls below zero, and every copy waits for the next. A real program soon crashes, with a stack overflow.",
        },
        ask: "What will it do with {n disks}?",
        right: "Make calls for ever, and move no disk",
        wrong: [
            ("Stop by itself when n is 0", "No line looks at n any more. The copy with n = 0 just calls hanoi again."),
            ("Solve the puzzle, but never stop", "To reach the move line, the first call must return. Can it?"),
        ],
    };
    pub const UNSWAPPED: Prediction = Prediction {
        screen: Screen {
            tell: "Here the first call does not swap target and spare.",
            moral: "The block went to {target}, just where the larger disk had to go. The swap keeps the block out of the way.",
        },
        ask: "What will it do with {n disks} from {source} to {target}?",
        right: "Try to put disk {second} on disk {first}",
        wrong: [
            (
                "Move the tower to {spare} instead",
                "The move line still sends disks to {target}. Where does the first call send the block?",
            ),
            (
                "Solve it, with more moves",
                "It has the same lines, so no more moves. Where does the first call send the block?",
            ),
        ],
    };
}
