//! What Build's editor and its result show.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use crate::builder::{Builder, LineKind, Program, Slot};
use crate::marking::SizeVerdict;
use crate::pieces::Labels;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BuilderView {
    pub lines: Vec<LineView>,
    pub addable: Vec<LineKind>,
    pub can_run: bool,
    /// About the latest run, even if a blank has changed since.
    pub advice: Option<String>,
    /// Present while the function is the one that ran.
    pub run: Option<TrialView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LineView {
    pub kind: LineKind,
    pub number: usize,
    pub slots: Vec<SlotView>,
    pub can_swap: bool,
    pub is_faulty: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct SlotView {
    pub slot: Slot,
    pub choices: Vec<String>,
    pub chosen: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct TrialView {
    pub passes: bool,
    pub verdicts: Vec<(u8, SizeVerdict)>,
    /// The size that the board shows, and what happened with it.
    pub disks: u8,
    pub headline: String,
}

pub(super) fn builder_view(builder: &Builder, labels: Labels) -> BuilderView {
    let (draft, faulty) = (&builder.draft, builder.last_trial().and_then(|trial| trial.faulty_line()));
    let lines = draft.lines().iter().enumerate().map(|(index, line)| {
        let slot =
            |(&slot, &chosen): (&Slot, &Option<usize>)| SlotView { slot, choices: slot.choices().into(), chosen };
        LineView {
            kind: line.kind,
            number: Program::line_number(index),
            slots: line.kind.slots().iter().zip(&line.filled).map(slot).collect(),
            can_swap: draft.can_swap(index),
            is_faulty: faulty == Some(index),
        }
    });
    BuilderView {
        lines: lines.collect(),
        addable: <LineKind as VariantArray>::VARIANTS.iter().copied().filter(|&kind| draft.can_add(kind)).collect(),
        can_run: draft.program().is_some(),
        advice: builder.last_trial().map(|trial| trial.advice(labels)),
        run: builder.current_run().map(|(trial, disks)| TrialView {
            passes: trial.passes(),
            verdicts: trial.verdicts.clone(),
            disks,
            headline: trial.headline(disks, labels),
        }),
    }
}
