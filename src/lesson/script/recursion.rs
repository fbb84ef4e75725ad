//! Why the recursion works.

use super::{Author, calls, tap_a_peg, task, where_are_the_others};
use crate::builder::{A_TO_C, Program};
use crate::lesson::stage::{Board, Cue, RunAt, Stage};
use crate::lesson::task::{Drag, Kind, Question, Step, Task};
use crate::lesson::words::recursion::{self as words, base_case, block, largest, rules, same_puzzle, write};
use crate::lesson::words::{Facts, Screen};
use crate::pieces::{Disk, DiskSet, Peg};
use crate::recursion::Pegs;

pub(super) fn steps(author: &mut Author) -> Vec<Step> {
    let (first, ten) = (author.dice.pegs_from_a(), author.dice.pegs());
    // The tower of five starts where the tower of four ended.
    let five = [first[1], Peg::A, first[2]];
    let step = |title, tasks| Step { title, tasks };
    vec![
        step(rules::TITLE, vec![solve(author, &rules::TWO, 2), solve(author, &rules::THREE, 3)]),
        step(largest::TITLE, vec![largest_disk(author, first)]),
        step(block::TITLE, vec![tower(author, &block::FOUR, 4, first), tower(author, &block::FIVE, 5, five)]),
        step(same_puzzle::TITLE, going_down(author, first, ten)),
        step(base_case::TITLE, vec![needs_no_help(author)]),
        step(write::TITLE, vec![build(author)]),
        step(words::waiting::TITLE, calls::what_runs_next(author)),
        step(words::own_values::TITLE, vec![calls::own_values(author)]),
        step(words::broken::TITLE, calls::broken(author)),
    ]
}

fn solve(author: &Author, screen: &Screen, disks: u8) -> Task {
    let (facts, board) = (author.facts(disks, A_TO_C), Board::tower(disks, A_TO_C));
    let stage = board.with_goal();
    let question =
        Question { film: stage.film(board.solution()), ..Question::new(facts.say(rules::ASK), stage, Kind::Solve) };
    task(&facts, screen, vec![question])
}

fn largest_disk(author: &Author, pegs: Pegs) -> Task {
    let facts = author.facts(4, pegs);
    task(&facts, &largest::SCREEN, vec![where_are_the_others(&facts, largest::ASK, 4, pegs, pegs[1])])
}

fn tower(author: &Author, screen: &Screen, disks: u8, pegs: Pegs) -> Task {
    let facts = author.facts(disks, pegs);
    task(&facts, screen, vec![three_drags(&facts, block::ASK, Board::with_block(disks, pegs).with_goal(), pegs)])
}

/// The block goes aside, the disk under it across, and the block back on top.
fn three_drags(facts: &Facts, ask: &str, stage: Stage, [source, target, spare]: Pegs) -> Question {
    let drag = |right, wrong: &[((Peg, Peg), &str)]| Drag {
        right,
        wrong: wrong.iter().map(|&(drag, reply)| (drag, facts.say(reply))).collect(),
    };
    let drags = vec![
        drag((source, spare), &[((source, target), block::IN_THE_WAY)]),
        drag((source, target), &[((spare, source), block::LARGEST_IS_FREE), ((spare, target), block::LARGEST_IS_FREE)]),
        drag((spare, target), &[((spare, source), block::NOT_ON_TOP), ((target, source), block::LARGEST_IS_HOME)]),
    ];
    let film = stage.film(drags.iter().map(|drag| drag.right));
    Question { film, ..Question::new(facts.say(ask), stage, Kind::Drags(drags)) }
}

/// Opens the first drag of four disks, then the first drag of that, and ends with a tower far too large to play.
fn going_down(author: &Author, mut outer: Pegs, last: Pegs) -> Vec<Task> {
    let mut tasks = Vec::new();
    for (disks, naming, solving) in
        [(3, &same_puzzle::NAME_THREE, &same_puzzle::SOLVE_THREE), (2, &same_puzzle::NAME_TWO, &same_puzzle::SOLVE_TWO)]
    {
        let pegs = [outer[0], outer[2], outer[1]];
        let facts = author.facts(disks, pegs).with_disk("larger", Disk(disks + 1));
        let opened = Board { block: disks, ..Board::tower(4, pegs) }.unlabelled();
        let name = |(role, (ask, objection)): (usize, (&str, &str))| {
            let stage = opened.clone().with_roles(pegs, role);
            let film = vec![opened.clone().with_roles(pegs, role + 1).shot(Cue::Cut)];
            Question {
                film,
                ..tap_a_peg(facts.say(ask), stage, |peg| (peg != pegs[role]).then(|| facts.say(objection)))
            }
        };
        tasks.push(task(&facts, naming, same_puzzle::ROLES.into_iter().enumerate().map(name).collect()));
        let inner = Board { block: disks - 1, ..Board::tower(4, pegs) }.unlabelled().with_roles(pegs, 3);
        tasks.push(task(&facts, solving, vec![three_drags(&facts, same_puzzle::ASK, inner, pegs)]));
        outer = pegs;
    }
    tasks.push(tower(author, &same_puzzle::TEN, 10, last));
    tasks
}

/// One peg has no disk, one has a single disk, and one has a few.
fn needs_no_help(author: &mut Author) -> Task {
    let (pegs @ [tall, single, _], height) = (author.dice.pegs(), author.dice.one_of(&[2, 3]));
    let (facts, mut board) = (author.facts(height, pegs), Board::tower(height + 1, pegs));
    board.position.shift(DiskSet::first(1), tall, single);
    let objection = |peg| (peg == tall).then(|| facts.say(base_case::TOO_TALL));
    task(&facts, &base_case::SCREEN, vec![tap_a_peg(facts.say(base_case::ASK), board.unlabelled(), objection)])
}

fn build(author: &Author) -> Task {
    let facts = author.facts(3, A_TO_C);
    let stage = Board::tower(3, A_TO_C).unlabelled().with_roles(A_TO_C, 3);
    let film = RunAt::start(Program::textbook(), 3, A_TO_C).film_to_end();
    task(&facts, &write::SCREEN, vec![Question { film, ..Question::new(facts.say(write::ASK), stage, Kind::Build) }])
}
