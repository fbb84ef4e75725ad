//! What a study shows: its stage, and its lesson. No answer is in it before it has been given.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::Study;
use super::build_view::{BuilderView, builder_view};
use crate::builder::Program;
use crate::lesson::{
    Attempt, Board, Caption, Expected, Kind, Lesson, Mark, Picker, Question, Reply, Row, Showing, Stage,
};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct StudyView {
    pub stage: StageView,
    /// Absent in the Build tab.
    pub lesson: Option<LessonView>,
    /// Present in the Build tab, and in a lesson's task to build.
    pub builder: Option<BuilderView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StageView {
    pub captions: Vec<Option<Caption>>,
    /// Whether the session has a run to show as cards.
    pub is_run: bool,
    pub has_block: bool,
    /// How many of the innermost card's values, from its last, the student has yet to give.
    pub hidden_values: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LessonView {
    pub name: Lesson,
    /// Every lesson, with its title.
    pub lessons: Vec<(Lesson, &'static str)>,
    pub steps: Vec<StepView>,
    /// The index of the task in view, through the whole lesson.
    pub at: usize,
    pub score: u8,
    /// Absent on the page with the score.
    pub task: Option<TaskView>,
    pub summary: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct StepView {
    pub title: &'static str,
    pub tasks: usize,
    pub done: usize,
    /// How many of them were right at the first try.
    pub first: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TaskView {
    /// The index of its step.
    pub step: usize,
    pub uses_board: bool,
    pub tell: String,
    /// What was given, and then what has been found.
    pub facts: Vec<String>,
    pub figure: Vec<Row>,
    pub answered: usize,
    /// The question that is waiting, or the last one.
    pub ask: String,
    pub control: Control,
    /// Present while the student moves the disks.
    pub drags: Option<DragCount>,
    pub reply: Option<Reply>,
    /// Present once the task is done.
    pub ending: Option<TaskEnding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub(crate) enum Control {
    None,
    Pick { picker: Picker, options: Vec<OptionView> },
    Type { line: String, is_formula: bool },
    Race,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OptionView {
    pub label: String,
    pub was_wrong: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DragCount {
    pub made: usize,
    /// Where the task sets a number.
    pub of: Option<usize>,
    /// Present once the goal is reached: whether fewer drags would do.
    pub could_be_fewer: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TaskEnding {
    pub was_shown: bool,
    /// The label of the right option, where the last question had buttons.
    pub answer: Option<String>,
    /// A right function, for a student who asked to be shown one.
    pub listing: Vec<String>,
    pub moral: String,
}

pub(crate) fn study_view(study: &Study) -> StudyView {
    StudyView {
        stage: study.projector.shown.as_ref().map(stage_view).unwrap_or_default(),
        lesson: study.attempt().map(lesson_view),
        builder: study.builder().map(|builder| builder_view(builder, study.labels)),
    }
}

fn stage_view(Stage { showing, captions }: &Stage) -> StageView {
    let view = StageView { captions: captions.to_vec(), ..StageView::default() };
    match showing {
        Showing::Board(board) => StageView { has_block: board.block > 0, ..view },
        Showing::Run(run) => StageView { is_run: true, hidden_values: run.hidden_values, ..view },
    }
}

fn lesson_view(attempt: &Attempt) -> LessonView {
    let step = |(index, &title): (usize, &&'static str)| {
        let marks = attempt.tasks.iter().zip(&attempt.saved.marks).filter(|((step, _), _)| *step == index);
        StepView {
            title,
            tasks: attempt.tasks.iter().filter(|(step, _)| *step == index).count(),
            done: marks.clone().filter(|(_, mark)| mark.is_done()).count(),
            first: marks.filter(|&(_, &mark)| mark == Mark::FirstTry).count(),
        }
    };
    LessonView {
        name: attempt.lesson,
        lessons: Lesson::VARIANTS.iter().map(|&lesson| (lesson, lesson.title())).collect(),
        steps: attempt.step_titles.iter().enumerate().map(step).collect(),
        at: attempt.saved.at,
        score: attempt.score(),
        task: task_view(attempt),
        summary: attempt.lesson.summary(),
    }
}

fn task_view(attempt: &Attempt) -> Option<TaskView> {
    let (step, task) = attempt.tasks.get(attempt.saved.at)?;
    let (answered, last) = (attempt.answered(), task.questions.last()?);
    let found = task.questions[..answered].iter().filter_map(|question| question.found.clone());
    let drags = |question: &Question| DragCount {
        made: attempt.saved.drags,
        of: if let Kind::Drags(drags) = &question.kind { Some(drags.len()) } else { None },
        could_be_fewer: attempt
            .stage()
            .board()
            .filter(Board::is_solved)
            .and(question.stage.board())
            .map(|start| attempt.saved.drags > start.fewest_drags()),
    };
    let was_shown = attempt.mark() == Mark::Shown;
    let ending = || TaskEnding {
        was_shown,
        answer: match &last.kind {
            Kind::Pick(Picker::Buttons, choices) if last.found.is_none() => {
                choices.iter().find(|choice| choice.objection.is_none()).map(|choice| choice.label.clone())
            }
            _ => None,
        },
        listing: if was_shown && matches!(last.kind, Kind::Build) { Program::textbook().listing() } else { Vec::new() },
        moral: task.moral.clone(),
    };
    Some(TaskView {
        step: *step,
        uses_board: last.uses_board(),
        tell: task.tell.clone(),
        facts: task.given.iter().cloned().chain(found).collect(),
        figure: task.figures.get(answered).cloned().unwrap_or_default(),
        answered,
        ask: attempt.question().unwrap_or(last).ask.clone(),
        control: control(attempt),
        drags: attempt.question().filter(|_| attempt.takes_drags()).map(drags),
        reply: attempt.reply.clone(),
        ending: attempt.mark().is_done().then(ending),
    })
}

fn control(attempt: &Attempt) -> Control {
    match attempt.question().map(|question| &question.kind) {
        Some(Kind::Pick(picker, choices)) => {
            let labels = choices.iter().map(|choice| choice.label.clone()).enumerate();
            let options = labels.map(|(index, label)| OptionView { label, was_wrong: attempt.tried.contains(&index) });
            Control::Pick { picker: *picker, options: options.collect() }
        }
        Some(Kind::Type(typed)) => {
            Control::Type { line: typed.line.clone(), is_formula: matches!(typed.expected, Expected::Formula(_)) }
        }
        _ if matches!(attempt.last_kind(), Some(Kind::Race)) => Control::Race,
        _ => Control::None,
    }
}
