//! How many moves?

use super::{Author, task, where_are_the_others};
use crate::builder::A_TO_C;
use crate::game::Game;
use crate::lesson::stage::{Board, Cue, Stage};
use crate::lesson::task::{Choice, Expected, FigureBar, Kind, Picker, Question, Row, Step, Task, Typed};
use crate::lesson::words::counting::{
    adjacent, by_disk, data, formula, induction, legend, parts, recurrence, shortest,
};
use crate::lesson::words::{Blank, Facts};
use crate::pieces::{Disk, Peg, Rules};

/// A formula is tried for every n up to this.
const LARGEST_TRIED: u8 = 20;

pub(super) fn steps(author: &mut Author) -> Vec<Step> {
    let step = |title, tasks| Step { title, tasks };
    vec![
        step(data::TITLE, collect_data(author)),
        step(parts::TITLE, vec![three_parts(author)]),
        step(recurrence::TITLE, use_recurrence(author)),
        step(by_disk::TITLE, vec![count_by_disk(author)]),
        step(formula::TITLE, vec![closed_form(author, Rules::Classic)]),
        step(induction::TITLE, vec![order_the_proof(author)]),
        step(shortest::TITLE, no_way_is_shorter(author)),
        step(legend::TITLE, the_legend(author)),
        step(adjacent::TITLE, new_rule(author)),
    ]
}

fn board(disks: u8, rules: Rules) -> Board {
    Board { rules, ..Board::tower(disks, A_TO_C) }
}

/// T(n), from the solver.
fn moves(disks: u8, rules: Rules) -> u64 {
    Game::new(board(disks, rules).puzzle()).moves_left() as u64
}

fn table(sizes: impl Iterator<Item = u8>, rules: Rules) -> Vec<String> {
    sizes.map(|disks| data::row(disks, moves(disks, rules))).collect()
}

/// `slips` are the numbers that the blank's replies are for, in the same order.
fn number(facts: &Facts, blank: &Blank, stage: Stage, right: u64, slips: &[u64]) -> Question {
    debug_assert_eq!(slips.len(), blank.slips.len(), "{}", blank.ask);
    let slips = slips.iter().zip(blank.slips).map(|(&slip, reply)| (slip, facts.say(reply))).collect();
    let line = facts.say(blank.line);
    let found = Some(line.replace('_', &crate::text::grouped(right.into())));
    let typed = Typed { line, expected: Expected::Number(right), slips, help: facts.say(blank.help), may_play: false };
    Question { found, ..Question::new(facts.say(blank.ask), stage, Kind::Type(typed)) }
}

fn with_play(mut question: Question) -> Question {
    if let Kind::Type(typed) = &mut question.kind {
        typed.may_play = true;
    }
    question
}

fn count(author: &Author, blank: &Blank, disks: u8, rules: Rules, slips: &[u64]) -> Question {
    with_play(number(&author.facts(disks, A_TO_C), blank, board(disks, rules).with_goal(), moves(disks, rules), slips))
}

fn collect_data(author: &Author) -> Vec<Task> {
    let (facts, rules) = (author.facts(4, A_TO_C), Rules::Classic);
    let known = (1..=3).map(|disks| count(author, &data::COUNT, disks, rules, &[])).collect();
    let guess = count(author, &data::NEXT, 4, rules, &[13, 14]);
    vec![
        task(&facts, &data::PLAY, known),
        Task { given: table(1..=3, rules), is_guess: true, ..task(&facts, &data::GUESS, vec![guess]) },
    ]
}

fn three_parts(author: &mut Author) -> Task {
    let pegs @ [source, target, spare] = author.dice.pegs();
    let (facts, start) = (author.facts(4, pegs), Board::with_block(4, pegs).with_goal());
    let (drags, smaller) = (start.film([(source, spare), (source, target), (spare, target)]), moves(3, Rules::Classic));
    let played = |part: usize| {
        let before = part.checked_sub(1).map_or(&start, |before| &drags[before].stage);
        vec![before.shot(Cue::Linger), drags[part].clone()]
    };
    let order = author.dice.shuffled([0, 1, 2]);
    let tap = |wanted: usize| {
        let objection = |part: usize| (part != wanted).then(|| facts.say(parts::IS[part]));
        let choice =
            |part: usize| Choice { label: parts::NAMES[part].into(), objection: objection(part), film: played(part) };
        let kind = Kind::Pick(Picker::Bars, (0..3).map(choice).collect());
        Question { film: played(wanted), ..Question::new(facts.say(parts::ASK[wanted]), start.clone(), kind) }
    };
    let mut questions = Vec::from(order.map(tap));
    questions.push(number(&facts, &parts::LENGTH, start.clone(), smaller, &[3, 1]));
    let figure = |answered: usize| {
        let bar = |part: usize| {
            let is_known = order.iter().take(answered).any(|&known| known == part);
            let (moves, disk) = if part == 1 { (1, Disk(4)) } else { (smaller as u32, Disk(3)) };
            let label = if answered == questions.len() {
                moves.to_string()
            } else if is_known {
                facts.say(parts::LABELS[part])
            } else {
                "?".into()
            };
            FigureBar { label, moves, disk: is_known.then_some(disk), choice: (answered < 3).then_some(part) }
        };
        let whole = FigureBar { label: facts.say(parts::WHOLE), moves: 1, disk: Some(Disk(4)), choice: None };
        [vec![whole], (0..3).map(bar).collect()].map(|bars| Row { bars, note: String::new() }).into()
    };
    let figures = (0..=questions.len()).map(figure).collect();
    Task { figures, ..task(&facts, &parts::SCREEN, questions) }
}

/// The factor and the constant in T(n) = _ × T(n − 1) + _.
fn recurrence_of(rules: Rules) -> (u64, u64) {
    let [one, two] = [1, 2].map(|disks| moves(disks, rules));
    // No disks take no moves, so T(1) is the constant.
    ((two - one) / one, one)
}

fn use_recurrence(author: &mut Author) -> Vec<Task> {
    let (facts, rules) = (author.facts(4, A_TO_C), Rules::Classic);
    let (stage, (factor, constant)) = (Board::with_block(4, A_TO_C).with_goal(), recurrence_of(rules));
    let drags = stage.film([(Peg::A, Peg::B), (Peg::A, Peg::C), (Peg::B, Peg::C)]);
    let blanks = vec![
        Question { found: None, ..number(&facts, &recurrence::FACTOR, stage.clone(), factor, &[3]) },
        Question { film: drags, ..number(&facts, &recurrence::CONSTANT, stage, constant, &[]) },
    ];
    let known = author.dice.one_of(&[4, 5, 6]);
    let row = |disks: u8| {
        let (before, stage) = (moves(disks - 1, rules), Board::with_block(disks, A_TO_C).with_goal());
        let facts = author.facts(disks, A_TO_C).with("before", before);
        number(&facts, &recurrence::ROW, stage, moves(disks, rules), &[2 * before, 2 * u64::from(disks - 1) + 1])
    };
    let rows = task(&facts, &recurrence::USE, vec![row(known + 1), row(known + 2)]);
    vec![task(&facts, &recurrence::FIND, blanks), Task { given: table(known..=known, rules), ..rows }]
}

fn count_by_disk(author: &mut Author) -> Task {
    let pegs = author.dice.pegs();
    let (board, disks) = (Board::tower(4, pegs), [4, 3, 2, 1]);
    let times = |disk: u8| {
        let mut game = Game::new(board.puzzle());
        std::iter::from_fn(|| game.next_move()).filter(|step| step.disk == Disk(disk)).count() as u32
    };
    let facts = |disk: u8| author.facts(disk, pegs).with("times", times(disk));
    let question = |disk: u8| {
        let blank = if disk == 4 { &by_disk::LARGEST } else { &by_disk::SMALLER };
        with_play(Question { found: None, ..number(&facts(disk), blank, board.with_goal(), times(disk).into(), &[]) })
    };
    let row = |disk: u8, is_known: bool| {
        let bar = FigureBar { label: String::new(), moves: 1, disk: is_known.then_some(Disk(disk)), choice: None };
        let bars =
            if is_known { vec![bar; times(disk) as usize] } else { vec![FigureBar { label: "?".into(), ..bar }] };
        Row { bars, note: facts(disk).say(if is_known { by_disk::KNOWN } else { by_disk::UNKNOWN }) }
    };
    let figure = |answered: usize| {
        (0..).zip(disks).take(answered + 1).map(|(index, disk)| row(disk, index < answered)).collect()
    };
    Task {
        figures: (0..=disks.len()).map(figure).collect(),
        ..task(&facts(4), &by_disk::SCREEN, disks.map(question).into())
    }
}

fn closed_form(author: &Author, rules: Rules) -> Task {
    let (screen, shown) = if rules == Rules::Classic { (&formula::SCREEN, 5) } else { (&adjacent::FORMULA, 4) };
    let expected = Expected::Formula((1..=LARGEST_TRIED).map(|disks| moves(disks, rules)).collect());
    let typed =
        Typed { line: formula::LINE.into(), expected, slips: Vec::new(), help: formula::HELP.into(), may_play: false };
    let question = Question::new(formula::ASK.into(), board(shown, rules).with_goal(), Kind::Type(typed));
    Task { given: table(1..=shown, rules), ..task(&author.facts(shown, A_TO_C), screen, vec![question]) }
}

/// Each question offers the lines that are left, always in the same shuffled order.
fn order_the_proof(author: &mut Author) -> Task {
    let order = author.dice.shuffled([0, 1, 2, 3]);
    let question = |place: usize| {
        let choice = |line: usize| {
            let (label, too_early) = induction::LINES[line];
            Choice { label: label.into(), objection: (line != place).then(|| too_early.into()), ..Choice::default() }
        };
        let kind = Kind::Pick(Picker::Buttons, order.into_iter().filter(|&line| line >= place).map(choice).collect());
        let ask = if place == 0 { induction::ASK_FIRST } else { induction::ASK_NEXT };
        let found = Some(induction::LINES[place].0.into());
        Question { found, ..Question::new(ask.into(), Board::with_block(5, A_TO_C).with_goal(), kind) }
    };
    task(&author.facts(5, A_TO_C), &induction::SCREEN, (0..order.len()).map(question).collect())
}

fn no_way_is_shorter(author: &mut Author) -> Vec<Task> {
    let (disks, first) = (author.dice.one_of(&[4, 5]), author.dice.pegs_from_a());
    // One of the two moves is not the usual one from A to C.
    let last = if first == A_TO_C {
        [Peg::B, Peg::C, Peg::A]
    } else {
        author.dice.one_of(&[A_TO_C, [Peg::B, Peg::C, Peg::A]])
    };
    [(&shortest::FIRST, first), (&shortest::LAST, last)]
        .map(|(screen, pegs)| {
            let facts = author.facts(disks, pegs);
            task(&facts, screen, vec![where_are_the_others(&facts, shortest::ASK, disks, pegs, Peg::C)])
        })
        .into()
}

fn the_legend(author: &mut Author) -> Vec<Task> {
    let (facts, stage) = (author.facts(64, A_TO_C), Board::tower(64, A_TO_C).with_goal());
    let estimate = author.buttons(&facts, legend::ESTIMATE.right, &legend::ESTIMATE.wrong);
    vec![
        task(
            &facts,
            &legend::ESTIMATE.screen,
            vec![Question::new(facts.say(legend::ESTIMATE.ask), stage.clone(), estimate)],
        ),
        task(&facts, &legend::RACE, vec![Question::new(facts.say(legend::ASK_RACE), stage, Kind::Race)]),
    ]
}

fn new_rule(author: &Author) -> Vec<Task> {
    let (facts, rules) = (author.facts(3, A_TO_C), Rules::Adjacent);
    let counts = (1..=2).map(|disks| count(author, &adjacent::COUNT, disks, rules, &[moves(disks, Rules::Classic)]));
    // Here too the block crosses by way of the middle peg, so each of its trips is two drags.
    let (stage, (factor, constant)) =
        (Board { rules, ..Board::with_block(3, A_TO_C) }.with_goal(), recurrence_of(rules));
    let blanks = vec![
        with_play(Question { found: None, ..number(&facts, &adjacent::FACTOR, stage.clone(), factor, &[2, 6]) }),
        with_play(number(&facts, &adjacent::CONSTANT, stage, constant, &[1])),
    ];
    vec![
        task(&facts, &adjacent::DATA, counts.collect()),
        Task { given: table(1..=2, rules), ..task(&facts, &adjacent::RECURRENCE, blanks) },
        closed_form(author, rules),
    ]
}
