//! A faulty version, written out in Python.

use super::slips::Part;
use super::{Mistake, Pegs, Print, Role, Statement, Version};
use crate::pieces::Labels;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ListingLine {
    pub text: String,
    pub is_faulty: bool,
}

impl Version {
    /// It ends with the call for `disks` on `pegs`.
    pub fn listing(&self, disks: u8, pegs: Pegs, labels: Labels) -> Vec<ListingLine> {
        let literal = |role: Role| format!("\"{}\"", labels.peg(pegs[role as usize]));
        let mut lines = Vec::new();
        let mut add = |part: Option<Part>, text: String| {
            lines.push(ListingLine { text, is_faulty: part.is_some_and(|part| self.is_faulty_in(part)) });
        };
        let may_pass_stop =
            self.stop() > i32::from(disks) || self.mistakes().any(|mistake| mistake == Mistake::DiskCount);
        add(None, "def hanoi(n, source, target, spare):".into());
        add(Some(Part::BaseTest), format!("  if n {} {}:", if may_pass_stop { "<=" } else { "==" }, self.stop()));
        if let Some(print) = self.base_print() {
            add(Some(Part::BaseMove), format!("    {}", print_text(print)));
        }
        add(None, "    return".into());
        let mut returns = self.returns_after_first_call();
        for (part, statement) in self.body() {
            let text = match statement {
                None => "# a line is missing here".into(),
                Some(Statement::Print(print)) => print_text(print),
                Some(Statement::Call(call)) => {
                    let pegs =
                        call.pegs.map(|role| if call.has_literal_pegs { literal(role) } else { role.name().into() });
                    let keyword = if std::mem::take(&mut returns) { "return " } else { "" };
                    format!("{keyword}hanoi({}, {})", call.disks, pegs.join(", "))
                }
            };
            add(Some(part), format!("  {text}"));
        }
        let outermost = Role::ALL.map(literal).join(", ");
        add(Some(Part::OutermostCall), format!("hanoi({disks}, {outermost})"));
        lines
    }
}

fn print_text(Print { disk, pegs: [from, to] }: Print) -> String {
    format!("move({disk}, {}, {})", from.name(), to.name())
}
