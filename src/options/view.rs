//! The options that change how a game is shown, and never the game.

use std::ops::RangeInclusive;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};
use tsify::Tsify;

use super::capabilities::tabs_on_offer;
use super::switch;
use crate::error::{Error, Flaw, named};
use crate::pieces::Labels;

/// Moves a second. The fastest is enough for 64 disks under the adjacent rules in a few seconds.
const SPEEDS: RangeInclusive<f64> = 0.25..=1e30;
const DEFAULT_SPEED: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames, Tsify)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum ViewOption {
    Controls,
    Panel,
    Panels,
    Code,
    Base,
    Labels,
    Theme,
    Speed,
    Autoplay,
    Lesson,
    Progress,
    Program,
    Call,
}

/// Which ways of playing are offered. It is private so that, in the element, only `Capabilities` decides by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Controls {
    #[default]
    Full,
    Hand,
    Watch,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames, Serialize, Tsify)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Panel {
    /// The tabs, with none of them open.
    None,
    Recursion,
    Moves,
    Map,
    Learn,
    Build,
    Write,
    Check,
}

impl Panel {
    /// Whether its code is in `hanoi-learn.js`.
    pub fn is_study(self) -> bool {
        matches!(self, Self::Learn | Self::Build | Self::Write)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames, Serialize, Tsify)]
#[cfg_attr(test, derive(serde::Deserialize))]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    #[default]
    Python,
    C,
    Java,
    JavaScript,
    Rust,
    Smalltalk,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames, Serialize, Tsify)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

/// Names with commas or spaces between them.
fn tabs_named(list: &str) -> Result<Vec<Panel>, Error> {
    let mut tabs = Vec::new();
    for name in list.split(|letter: char| letter == ',' || letter.is_whitespace()).filter(|name| !name.is_empty()) {
        tabs.push(named("panels", name)?);
    }
    Ok(tabs)
}

#[derive(Clone, Debug, PartialEq)]
struct Speed {
    moves_a_second: f64,
    /// As it was given, since `1e18` must not come back in a link as nineteen digits.
    text: String,
}

impl Speed {
    fn parse(text: &str) -> Result<Self, Error> {
        let number = decimal(text.trim()).filter(|speed| SPEEDS.contains(speed));
        let moves_a_second = number.ok_or_else(|| Error::bad_option("speed", text, Flaw::NotASpeed))?;
        Ok(Self { moves_a_second, text: text.trim().to_ascii_lowercase() })
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn decimal(text: &str) -> Option<f64> {
    text.parse().ok()
}

/// The browser has a parser already, and Rust's own is a sixteenth of the download.
#[cfg(target_arch = "wasm32")]
fn decimal(text: &str) -> Option<f64> {
    // Without this test it would also take `0x10`.
    let is_decimal = text.bytes().all(|byte| byte.is_ascii_digit() || b".eE+-".contains(&byte));
    is_decimal.then(|| wasm_bindgen::JsValue::from_str(text).unchecked_into_f64())
}

/// `None` is an option that was not given. A link leaves it out, and keeps one that was given with its default.
/// A switch that is off is always left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ViewOptions {
    pub(super) controls: Option<Controls>,
    /// The tab that was last asked for, by the host or by a click. It is open only if it is on offer.
    pub(super) panel: Option<Panel>,
    /// The tab that the host's `panel` names. An exercise goes on offering it while another is open.
    pub(super) hosts_panel: Option<Panel>,
    pub(super) panels: Option<Vec<Panel>>,
    /// The page has Learn, Build and Write inside it, so it offers them unasked. Another host may not have their script.
    pub is_on_page: bool,
    code: Option<Language>,
    /// The `base` option.
    pub stops_at_one_disk: Option<bool>,
    labels: Option<Labels>,
    theme: Option<Theme>,
    speed: Option<Speed>,
    pub autoplay: bool,
    /// These are unchecked, because only Learn, Build and Write can read them.
    pub lesson: Option<String>,
    pub progress: Option<String>,
    pub program: Option<String>,
    pub call: Option<String>,
}

impl ViewOptions {
    /// Sets or, with `None`, unsets an option. A bad value changes nothing, except that bad `controls` make an
    /// exercise: their author may have meant one.
    pub fn set(&mut self, option: ViewOption, value: Option<&str>) -> Result<(), Error> {
        let name = option.into();
        match option {
            ViewOption::Controls => {
                let controls = value.map(|value| named(name, value)).transpose();
                self.controls = controls.inspect_err(|_| self.controls = Some(Controls::Hand))?;
            }
            ViewOption::Panel => self.panel = value.map(|value| named(name, value)).transpose()?,
            ViewOption::Panels => self.panels = value.map(tabs_named).transpose()?,
            ViewOption::Code => self.code = value.map(|value| named(name, value)).transpose()?,
            // A host may have a `base` of its own, so any other value counts as none and is no error.
            ViewOption::Base => {
                self.stops_at_one_disk = match value.map(str::trim) {
                    Some("0") => Some(false),
                    Some("1") => Some(true),
                    _ => None,
                }
            }
            ViewOption::Labels => self.labels = value.map(|value| named(name, value)).transpose()?,
            ViewOption::Theme => self.theme = value.map(|value| named(name, value)).transpose()?,
            ViewOption::Speed => self.speed = value.map(Speed::parse).transpose()?,
            ViewOption::Autoplay => self.autoplay = value.map_or(Ok(false), |value| switch(name, value))?,
            ViewOption::Lesson => self.lesson = value.map(String::from),
            ViewOption::Progress => self.progress = value.map(String::from),
            ViewOption::Program => self.program = value.map(String::from),
            ViewOption::Call => self.call = value.map(String::from),
        }
        Ok(())
    }

    /// The open tab is the host's own choice.
    pub fn note_hosts_panel(&mut self) {
        self.hosts_panel = self.panel;
    }

    /// The tab that is open.
    pub fn panel(&self) -> Panel {
        self.panel.filter(|panel| tabs_on_offer(self, self.hosts_panel).contains(panel)).unwrap_or(Panel::None)
    }

    /// The option as a link has it.
    pub fn text(&self, option: ViewOption) -> Option<String> {
        let text: Option<&str> = match option {
            ViewOption::Controls => self.controls.map(Into::into),
            ViewOption::Panel => self.panel.map(|_| self.panel().into()),
            ViewOption::Panels => return self.panels_text(),
            ViewOption::Code => self.code.map(Into::into),
            ViewOption::Base => self.stops_at_one_disk.map(|at_one| if at_one { "1" } else { "0" }),
            ViewOption::Labels => self.labels.map(Into::into),
            ViewOption::Theme => self.theme.map(Into::into),
            ViewOption::Speed => self.speed.as_ref().map(|speed| speed.text.as_str()),
            ViewOption::Autoplay => self.autoplay.then_some("1"),
            ViewOption::Lesson => self.lesson.as_deref().filter(|_| self.offers_study()),
            ViewOption::Progress => self.progress.as_deref().filter(|_| self.offers_study()),
            ViewOption::Program => self.program.as_deref().filter(|_| self.offers_study()),
            ViewOption::Call => self.call.as_deref().filter(|_| self.offers_study()),
        };
        text.map(String::from)
    }

    /// If it does not, an attribute such as `lesson` or `program` is the host's own.
    fn offers_study(&self) -> bool {
        tabs_on_offer(self, self.hosts_panel).into_iter().any(Panel::is_study)
    }

    /// Also written when the link's `panel` alone would offer other tabs than are on offer now.
    fn panels_text(&self) -> Option<String> {
        let tabs = tabs_on_offer(self, self.hosts_panel);
        let is_implied = self.panels.is_none() && tabs == tabs_on_offer(self, Some(self.panel()));
        let names: Vec<&str> = tabs.into_iter().map(Into::into).collect();
        (!is_implied).then(|| if names.is_empty() { "none".into() } else { names.join(",") })
    }

    pub fn code(&self) -> Language {
        self.code.unwrap_or_default()
    }

    pub fn labels(&self) -> Labels {
        self.labels.unwrap_or_default()
    }

    pub fn theme(&self) -> Theme {
        self.theme.unwrap_or_default()
    }

    /// Moves a second.
    pub fn speed(&self) -> f64 {
        self.speed.as_ref().map_or(DEFAULT_SPEED, |speed| speed.moves_a_second)
    }
}
