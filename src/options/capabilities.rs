//! The one place that decides what an element may show and do.

use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

use super::view::{Controls, Panel, ViewOptions};

/// What matters besides the options.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Circumstances {
    pub has_seen_solution: bool,
    pub is_solved: bool,
}

/// What may not be shown is left out by `views`, so it never reaches the page. The session refuses a forbidden hint,
/// step or new puzzle. Moves by hand are stopped by the page's model, since the host's scripts may always play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Capabilities {
    /// Show the toolbar, the counts, the status and the playback buttons.
    pub show_controls: bool,
    /// Drag, tap or key the disks.
    pub move_by_hand: bool,
    /// Pause by pressing a peg. Movement that starts by itself must be possible to pause, even with no controls.
    pub pause_on_board: bool,
    pub hint: bool,
    /// Choose another puzzle, or have a list judged against another.
    pub change_puzzle: bool,
    /// Go on along the solver's way, step through its recursion, or ask to see it.
    pub use_solver: bool,
    /// Show the solver's way now. Where nobody can play by hand there is no game to spoil.
    pub show_solution: bool,
    /// Show how far the goal is, and which moves were the solver's or were wasted.
    pub show_distance: bool,
    /// Open the Check tab for dropped files, even on an element that has no tabs so far.
    pub take_files: bool,
    /// The tabs on offer. With none, there is no tab bar either.
    pub tabs: Vec<Panel>,
}

impl Capabilities {
    pub fn new(view: &ViewOptions, now: Circumstances) -> Self {
        let controls = view.controls.unwrap_or_default();
        let (is_exercise, is_bare) = (controls == Controls::Hand, controls == Controls::None);
        let tabs = tabs_on_offer(view, view.hosts_panel);
        Self {
            show_controls: !is_bare,
            move_by_hand: matches!(controls, Controls::Full | Controls::Hand),
            pause_on_board: is_bare && view.autoplay,
            hint: controls == Controls::Full,
            change_puzzle: !is_exercise,
            use_solver: !is_exercise,
            show_solution: match controls {
                Controls::Full => now.has_seen_solution,
                Controls::Hand => false,
                Controls::Watch | Controls::None => true,
            },
            show_distance: !is_exercise || now.is_solved,
            take_files: tabs.contains(&Panel::Check) || (view.panels.is_none() && !is_bare && !is_exercise),
            tabs,
        }
    }
}

/// The tabs on offer if the host's `panel` is `hosts_panel`.
pub(super) fn tabs_on_offer(view: &ViewOptions, hosts_panel: Option<Panel>) -> Vec<Panel> {
    let is_offered = |tab: &Panel| match (&view.panels, view.panel, view.controls.unwrap_or_default()) {
        (Some(chosen), ..) => chosen.contains(tab),
        (None, None, _) | (None, Some(Panel::None), Controls::None) => false,
        // The listing and the Map lead to the solution, and a checked list may be anyone's.
        (None, Some(_), Controls::Hand) => *tab == Panel::Moves || Some(*tab) == hosts_panel,
        (None, Some(_), controls) => {
            !tab.is_study() || Some(*tab) == hosts_panel || (view.is_on_page && controls != Controls::None)
        }
    };
    Panel::VARIANTS.iter().copied().filter(|&tab| tab != Panel::None).filter(is_offered).collect()
}
