//! The `progress` option. It is a stored format: see docs/links.md.

use crate::builder::{Builder, Draft};
use crate::error::{Error, Flaw, named};
use crate::lesson::{Attempt, Mark, Saved};
use crate::pieces::Labels;

const VERSION: &str = "v1";
/// Several times the longest that is ever written.
const MOST_BYTES: usize = 1000;
const MARKS: [(char, Mark); 4] =
    [('f', Mark::FirstTry), ('l', Mark::LaterTry), ('s', Mark::Shown), ('m', Mark::Missed)];

#[derive(Default)]
pub(super) struct Progress {
    pub attempts: Vec<Attempt>,
    pub builder: Builder,
}

pub(super) fn write(attempts: &[Attempt], builder: &Builder) -> String {
    let builder_text = |builder: &Builder| format!("{}.{}", builder.draft, u8::from(builder.current_run().is_some()));
    let mut text = VERSION.to_string();
    for Attempt { lesson, saved, .. } in attempts {
        let Saved { seed, at, answered, drags, .. } = saved;
        let letter = |mark: &Mark| MARKS.iter().find(|(_, other)| other == mark).map(|&(letter, _)| letter);
        let marks: String = saved.marks.iter().filter_map(letter).collect();
        let position = saved.position.map(|position| position.to_string()).unwrap_or_default();
        let (name, builder): (&str, _) = (lesson.into(), builder_text(&saved.builder));
        text += &format!("_{name}.{seed}.{at}.{marks}.{answered}.{drags}.{position}.{builder}");
    }
    if builder.draft != Draft::default() {
        text += &format!("_build.{}", builder_text(builder));
    }
    text
}

/// The parts that are sound, and whether that is all of them. Empty text is a fresh start.
pub(super) fn read(given: &str, labels: Labels) -> (Progress, Result<(), Error>) {
    let mut progress = Progress::default();
    let refuse = |flaw| Err(Error::bad_option("progress", given, flaw));
    if given.len() > MOST_BYTES {
        return (progress, refuse(Flaw::NotProgress));
    }
    let text = given.trim().to_ascii_lowercase();
    let mut parts = text.split('_');
    match parts.next() {
        Some(VERSION) => {}
        _ if text.is_empty() => {}
        Some(version)
            if version.strip_prefix('v').is_some_and(|number| number.parse::<u8>().is_ok_and(|number| number > 1)) =>
        {
            return (progress, refuse(Flaw::NewerProgress));
        }
        _ => return (progress, refuse(Flaw::NotProgress)),
    }
    let damaged = parts.filter(|part| add(&mut progress, part, labels).is_none()).count();
    (progress, if damaged == 0 { Ok(()) } else { refuse(Flaw::NotProgress) })
}

fn add(progress: &mut Progress, part: &str, labels: Labels) -> Option<()> {
    match part.split('.').collect::<Vec<_>>()[..] {
        ["build", draft, has_run] => progress.builder = builder(draft, has_run)?,
        [lesson, seed, at, marks, answered, drags, position, draft, has_run] => {
            let mark = |letter| MARKS.iter().find(|&&(other, _)| other == letter).map(|&(_, mark)| mark);
            let saved = Saved {
                seed: seed.parse().ok()?,
                at: at.parse().ok()?,
                marks: marks.chars().map(mark).collect::<Option<_>>()?,
                answered: answered.parse().ok()?,
                drags: drags.parse().ok()?,
                position: if position.is_empty() { None } else { Some(position.parse().ok()?) },
                builder: builder(draft, has_run)?,
            };
            let attempt = Attempt::new(named("lesson", lesson).ok()?, saved, labels);
            let is_new = progress.attempts.iter().all(|other| other.lesson != attempt.lesson);
            (is_new && attempt.is_possible()).then(|| progress.attempts.push(attempt))?;
        }
        _ => return None,
    }
    Some(())
}

fn builder(draft: &str, has_run: &str) -> Option<Builder> {
    let mut builder = Builder::from(Draft::parse(draft)?);
    match has_run {
        "0" => {}
        "1" => _ = builder.run()?,
        _ => return None,
    }
    Some(builder)
}
