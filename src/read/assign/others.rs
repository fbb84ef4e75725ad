//! Finds the disk and the step number among the fields that are not the pegs.

use super::{Evidence, Field, Pegs};
use crate::read::lex::{Keyword, Kind, Value};

pub(super) struct Others {
    pub disk: Option<usize>,
    pub step: Option<usize>,
    /// Whether no field that is left over could be the disk or a peg just as well.
    pub is_clear: bool,
}

pub(super) fn settle(evidence: &Evidence, pegs: &Pegs) -> Others {
    let (to, is_cued) = (pegs.to, pegs.cues().marks_peg());
    let (mut step, mut named_disk, mut likely_disk, mut unexplained, mut spares) = (None, None, None, 0, 0);
    for field in evidence.fields.iter().filter(|field| !pegs.include(field)) {
        let is_like_pegs = !field.is_numeric() && !to.is_numeric();
        if field.cues.disk && !field.has_names && !(field.is_counter && evidence.shape.count > 3) {
            named_disk = named_disk.or(Some(field.place));
        } else if field.is_counter {
            step = Some(field.place);
        } else if field.cues.other || (field.has_names && !to.has_names) {
            continue;
        } else if is_like_pegs && (field.varies() || !is_cued) {
            spares += 1;
        } else if field.varies() || is_unchanging_disk(evidence, field) {
            likely_disk = Some(field.place);
            unexplained += 1;
        }
    }
    let is_disk_clear =
        if named_disk.is_some() { is_cued || !to.is_numeric() || unexplained == 0 } else { unexplained < 2 };
    let is_target = |field: &&Field| field.cues.lean() > 0 && field.is_numeric() == to.is_numeric();
    let is_clear =
        is_disk_clear && spares <= usize::from(is_cued) && evidence.fields.iter().filter(is_target).count() < 3;
    Others { disk: named_disk.or(likely_disk), step, is_clear }
}

/// A number that never changes is wording, except in a single segment, or as the 1 of a bare triple. R prints `[1]`.
fn is_unchanging_disk(Evidence { shape, fields, .. }: &Evidence, field: &Field) -> bool {
    let is_first_of_several = fields.len() > 3 && field.place == fields[0].place;
    field.is_numeric()
        && (shape.count == 1 || (field.first() == Value::Number(1) && !shape.has_words() && fields.len() == 3))
        && !is_first_of_several
        && !matches!(shape.kind_after(field), Some(Kind::Keyword(Keyword::Disk) | Kind::Close))
}
