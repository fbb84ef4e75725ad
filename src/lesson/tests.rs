//! Each question is answered from what the student sees, by a plain recursive function. Then every answer is tried.

use strum::VariantArray;

use super::task::{Question, Task};
use super::{Answer, Attempt, Expected, Film, Kind, Lesson, Reply, Saved, Showing, Stage};
use crate::builder::{Builder, Draft};
use crate::pieces::{Labels, Peg, Rules};

const SEEDS: u32 = 150;
const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

type Call = (i32, [Peg; 3]);

#[derive(Clone, Debug, PartialEq)]
enum Event {
    Call,
    Move(i32, Peg, Peg),
    Return,
}

/// Each event of the textbook function, with the calls under way after it.
fn log(n: i32, pegs: [Peg; 3]) -> Vec<(Event, Vec<Call>)> {
    fn hanoi(n: i32, [source, target, spare]: [Peg; 3], callers: &[Call], log: &mut Vec<(Event, Vec<Call>)>) {
        let stack = [callers, &[(n, [source, target, spare])]].concat();
        log.push((Event::Call, stack.clone()));
        if n > 0 {
            hanoi(n - 1, [source, spare, target], &stack, log);
            log.push((Event::Move(n, source, target), stack.clone()));
            hanoi(n - 1, [spare, target, source], &stack, log);
        }
        log.push((Event::Return, callers.to_vec()));
    }
    let mut log = Vec::new();
    hanoi(n, pegs, &[], &mut log);
    log
}

fn moves(n: i32, pegs: [Peg; 3]) -> Vec<(i32, Peg, Peg)> {
    let as_move = |(event, _)| if let Event::Move(disk, from, to) = event { Some((disk, from, to)) } else { None };
    log(n, pegs).into_iter().filter_map(as_move).collect()
}

/// The disks in the order that they move, from one end to the other under the adjacent rules.
fn adjacent_moves(n: i32) -> Vec<i32> {
    if n == 0 {
        vec![]
    } else {
        [adjacent_moves(n - 1), vec![n], adjacent_moves(n - 1), vec![n], adjacent_moves(n - 1)].concat()
    }
}

/// The first number after `cue`.
fn number_after(text: &str, cue: &str) -> i32 {
    let rest = text.split_once(cue).unwrap_or_else(|| panic!("{cue} in {text}")).1;
    rest.split(|c: char| !c.is_ascii_digit()).find(|word| !word.is_empty()).unwrap().parse().unwrap()
}

fn pegs_in(text: &str) -> Vec<Peg> {
    let words = text.split(|c: char| !c.is_alphabetic()).skip(1);
    words.filter_map(|word| PEGS.into_iter().find(|peg| peg.to_string() == word)).collect()
}

fn with_spare(from: Peg, to: Peg) -> [Peg; 3] {
    [from, to, PEGS.into_iter().find(|peg| ![from, to].contains(peg)).unwrap()]
}

/// Some tasks also need the pegs and the number of disks on the board.
fn tower(stage: &Stage) -> (i32, [Peg; 3]) {
    match &stage.showing {
        Showing::Board(board) => {
            let source = board.position.tower_peg().unwrap();
            (board.position.disk_count().into(), with_spare(source, board.goal))
        }
        Showing::Run(run) => (run.disks.into(), run.pegs),
    }
}

/// The indexes of the right choices.
fn right_choices(task: &Task, question: &Question, labels: &[String]) -> Vec<usize> {
    let (tell, ask) = (task.tell.as_str(), question.ask.as_str());
    let with = |text: &str| (0..labels.len()).filter(|&index| labels[index].contains(text)).collect();
    if ask.contains("needs no block") {
        let towers = question.stage.board().unwrap().position.towers();
        return (0..3).filter(|&peg| moves(towers[peg].len() as i32, PEGS).len() <= 1).collect();
    }
    let (n, pegs) = tower(&question.stage);
    let role = ["source", "target", "spare"].iter().position(|role| ask.contains(role));
    match &question.stage.showing {
        Showing::Run(run) if run.steps == 0 => {
            with(if run.program.base.is_none() { "for ever" } else { "disk 2 on disk 1" })
        }
        Showing::Run(run) => {
            let log = log(n, pegs);
            let &(n, pegs) = log[run.steps - 1].1.last().unwrap();
            match (role, log[run.steps..].iter().find(|(event, _)| *event != Event::Return).unwrap()) {
                (Some(role), _) => vec![pegs[role].index()],
                _ if run.hidden_values > 0 => with(&format!("n = {n}")),
                (_, (Event::Move(disk, ..), _)) => with(&format!("n = {disk} goes on: it moves disk {disk}")),
                (_, (_, stack)) => with(&format!("a new copy starts with n = {}", stack.last().unwrap().0)),
            }
        }
        _ if ask.starts_with("Where must") => {
            let [from, to] = pegs_in(tell)[..] else { panic!("{tell}") };
            let events = moves(n, with_spare(from, to));
            vec![events[events.len() / 2 - 1].2.index()]
        }
        _ if ask.starts_with("Tap the block's") => {
            let first_inner_call =
                log(number_after(tell, "Disk"), with_spare(pegs[0], *pegs_in(tell).last().unwrap()))[1].1[1];
            vec![first_inner_call.1[role.unwrap()].index()]
        }
        _ if ask.starts_with("Tap the bar") => {
            let calls = log(n, pegs).into_iter().filter(|(event, stack)| *event == Event::Call && stack.len() == 2);
            let routes: Vec<_> = calls.map(|(_, stack)| stack[1].1[..2].to_vec()).collect();
            vec![routes.iter().position(|route| *route == pegs_in(ask)).map_or(1, |call| 2 * call)]
        }
        _ if ask.contains("a second") => {
            assert!(2f64.powi(n) / 31_557_600.0 > 13.8e9);
            with("universe")
        }
        _ => with(["= 2ⁿ − 1", "− 2 + 1", "2 × (", "Suppose"][labels.len() - 1]),
    }
}

fn right_number(question: &Question, line: &str) -> usize {
    let (n, pegs) = tower(&question.stage);
    let disks = |n| match question.stage.board().unwrap().rules {
        Rules::Adjacent => adjacent_moves(n),
        _ => moves(n, pegs).into_iter().map(|(disk, ..)| disk).collect(),
    };
    let times = |disk| disks(n).into_iter().filter(|&moved| moved == disk).count();
    match line {
        _ if line.starts_with("T(n) = _") => (disks(n).len() - times(n)) / disks(n - 1).len(),
        _ if line.starts_with("T(n)") => times(n),
        _ if line.starts_with("T(") => disks(number_after(line, "T(")).len(),
        _ if line.starts_with("Three disks") => disks(n - 1).len(),
        _ => times(number_after(line, "disk")),
    }
}

/// What the student should do, and everything else that they could do, for the question as it stands.
fn answers(attempt: &Attempt) -> (Vec<Given>, Vec<Given>) {
    let (task, question) = (attempt.task().unwrap(), attempt.question().unwrap());
    let split = |all: Vec<Given>, right: Vec<Given>| {
        (right.clone(), all.into_iter().filter(|one| !right.contains(one)).collect())
    };
    match &question.kind {
        Kind::Solve => {
            let (n, pegs) = tower(&question.stage);
            let (_, from, to) = moves(n, pegs)[attempt.saved.drags];
            (vec![Given::Drag(from, to)], vec![])
        }
        Kind::Drags(_) => {
            let pegs = with_spare(tower(&question.stage).1[0], pegs_in(&question.ask)[0]);
            let (_, from, to) = moves(2, pegs)[attempt.saved.drags];
            let board = attempt.stage().board().unwrap();
            let all = PEGS.into_iter().flat_map(|from| PEGS.map(|to| (from, to)));
            let legal = all.filter(|&(from, to)| board.after_drag(from, to).is_ok());
            split(legal.map(|(from, to)| Given::Drag(from, to)).collect(), vec![Given::Drag(from, to)])
        }
        Kind::Pick(_, choices) => {
            let labels: Vec<_> = choices.iter().map(|choice| choice.label.clone()).collect();
            let right = right_choices(task, question, &labels).into_iter().map(Given::Pick).collect();
            split((0..choices.len()).map(Given::Pick).collect(), right)
        }
        Kind::Type(typed) if matches!(typed.expected, Expected::Formula(_)) => {
            let is_adjacent = question.stage.board().unwrap().rules == Rules::Adjacent;
            let growth = if is_adjacent { adjacent_moves(1).len() } else { moves(1, PEGS).len() } + 1;
            let formulas =
                ["2^n-1", "3^n-1", "2n-1", "2^n", "2^(n-1)", "n^2-n+1", "7"].map(|text| Given::Type(text.into()));
            split(formulas.into(), vec![Given::Type(format!("{growth}^n-1"))])
        }
        Kind::Type(typed) => {
            let right = right_number(question, &typed.line);
            let numbers = (0..16).chain([right - 1, right + 1]).map(|number| Given::Type(number.to_string()));
            split(numbers.collect(), vec![Given::Type(right.to_string())])
        }
        Kind::Build => (vec![Given::Run("b0-c1021-m01-c1210")], vec![Given::Run("b0-c1012-m01-c1210")]),
        Kind::Race => (vec![Given::RaceWon], vec![]),
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Given {
    Drag(Peg, Peg),
    Pick(usize),
    Type(String),
    Run(&'static str),
    RaceWon,
}

fn give(attempt: &mut Attempt, given: &Given) -> Film {
    if let Given::Run(draft) = given {
        attempt.saved.builder = Builder::from(Draft::parse(draft).unwrap());
        attempt.saved.builder.run();
    }
    attempt.answer(match given {
        &Given::Drag(from, to) => Answer::Drag(from, to),
        &Given::Pick(index) => Answer::Pick(index),
        Given::Type(text) => Answer::Type(text),
        Given::Run(_) => Answer::Run,
        Given::RaceWon => Answer::RaceWon,
    })
}

fn begin(lesson: Lesson, seed: u32) -> Attempt {
    Attempt::new(lesson, Saved { seed, ..Saved::default() }, Labels::Numbers)
}

/// Takes a lesson to its end with right answers. `before` is called before each.
pub(crate) fn take(lesson: Lesson, seed: u32, mut before: impl FnMut(&mut Attempt)) -> Attempt {
    let mut attempt = begin(lesson, seed);
    while attempt.task().is_some() {
        before(&mut attempt);
        if attempt.question().is_some() {
            let (right, _) = answers(&attempt);
            give(&mut attempt, &right[0]);
            assert!(
                !matches!(attempt.reply, Some(Reply::Wrong(_) | Reply::Remark(_))),
                "{seed}: {right:?} {:?}",
                attempt.reply
            );
        } else {
            attempt.next();
        }
    }
    attempt
}

#[test]
fn every_question_accepts_just_its_right_answers() {
    for (&lesson, seed) in Lesson::VARIANTS.iter().flat_map(|lesson| (0..SEEDS).map(move |seed| (lesson, seed))) {
        let finished = take(lesson, seed, |attempt| {
            let (saved, Some(question)) = (attempt.saved.clone(), attempt.question().cloned()) else { return };
            let (right, wrong) = answers(attempt);
            for given in right.iter().chain(&wrong) {
                let stage = attempt.stage();
                let film = give(attempt, given);
                let is_accepted = attempt.answered() > saved.answered || attempt.saved.drags > saved.drags;
                assert_eq!(is_accepted, right.contains(given), "{seed}: {} {given:?}", question.ask);
                if !is_accepted && !matches!(given, Given::Run(_)) {
                    assert!(
                        matches!(&attempt.reply, Some(Reply::Wrong(reply) | Reply::Remark(reply)) if reply.len() > 20),
                        "{given:?}"
                    );
                    // The student tries again from the same place.
                    assert_eq!(attempt.stage(), stage);
                    assert!(!attempt.takes_drags() || film.last().is_none_or(|shot| shot.stage == stage));
                }
                attempt.saved = saved.clone();
            }
        });
        assert_eq!((finished.score(), finished.is_finished(), finished.step_titles.len()), (100, true, 9));
    }
}

#[test]
fn a_task_scores_in_full_then_half_then_nothing() {
    let late = take(Lesson::Counting, 1, |attempt| {
        if let Some(wrong) = attempt.question().map(|_| answers(attempt).1) {
            wrong.iter().for_each(|given| _ = give(attempt, given));
        }
    });
    // Of its fifteen tasks, the guess and the race cannot lose marks.
    assert_eq!((late.tasks.len(), late.score()), (15, 57));
    for &lesson in Lesson::VARIANTS {
        assert_eq!(take(lesson, 1, |attempt| _ = attempt.show_me()).score(), 0);
    }
}

#[test]
fn what_cannot_be_read_or_breaks_a_rule_costs_no_try() {
    let careless = |attempt: &mut Attempt| {
        for answer in [Answer::Type("seven"), Answer::Type(""), Answer::Drag(Peg::B, Peg::B), Answer::Pick(9)] {
            attempt.answer(answer);
        }
        let is_typed = matches!(attempt.question().map(|question| &question.kind), Some(Kind::Type(_)));
        assert!(!is_typed || matches!(attempt.reply, Some(Reply::Remark(_))));
    };
    assert!(Lesson::VARIANTS.iter().all(|&lesson| take(lesson, 2, careless).score() == 100));
}

#[test]
fn a_wrong_formula_is_told_the_first_n_where_it_fails() {
    let mut replies = Vec::new();
    take(Lesson::Counting, 0, |attempt| {
        if attempt.question().is_some_and(|question| question.ask.contains("formula")) && replies.is_empty() {
            let late = format!("2^n-1+{}", (1..=12).map(|n| format!("(n-{n})")).collect::<String>());
            for text in ["2n-1", "2ⁿ", "n/2", &late] {
                attempt.answer(Answer::Type(text));
                replies.push(format!("{:?}", attempt.reply));
            }
        }
    });
    let expected = ["n = 3 your formula gives 5, but T(3) = 7", "n = 1 your formula gives 2", "a fraction", "n = 13"];
    assert!(
        replies.len() == 4 && replies.iter().zip(expected).all(|(reply, part)| reply.contains(part)),
        "{replies:?}"
    );
}

#[test]
fn show_me_ends_on_the_board_that_a_reload_shows() {
    for (&lesson, seed) in Lesson::VARIANTS.iter().flat_map(|lesson| (0..10).map(move |seed| (lesson, seed))) {
        take(lesson, seed, |attempt| {
            let saved = attempt.saved.clone();
            if let Some(last) = attempt.show_me().last() {
                assert_eq!(last.stage, attempt.stage(), "{}", attempt.task().unwrap().tell);
            }
            attempt.saved = saved;
        });
    }
}

#[test]
fn a_task_says_at_most_fifty_words_and_leaves_no_name_unfilled() {
    for (&lesson, labels) in
        Lesson::VARIANTS.iter().flat_map(|lesson| Labels::VARIANTS.iter().map(move |&labels| (lesson, labels)))
    {
        for (_, task) in (0..20).flat_map(|seed| Attempt::new(lesson, Saved { seed, ..Saved::default() }, labels).tasks)
        {
            for text in task
                .questions
                .iter()
                .map(|question| format!("{} {}", task.tell, question.ask))
                .chain([task.moral.clone()])
            {
                assert!(text.split_whitespace().count() <= 50, "{text}");
            }
            // The braces of Rust's own debug output have a space on their inside.
            let everything = format!("{task:?}").replace("{ ", "");
            assert!(!everything.contains('{'), "{everything}");
        }
    }
}

#[test]
fn attempts_vary() {
    for &lesson in Lesson::VARIANTS {
        let attempts: Vec<_> = (0..20).map(|seed| format!("{:?}", begin(lesson, seed).tasks)).collect();
        assert_eq!(attempts.iter().collect::<std::collections::HashSet<_>>().len(), 20);
    }
}
