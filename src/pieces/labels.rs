use super::{Disk, Peg};

/// What people call the disks and the pegs.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(any(target_arch = "wasm32", test), derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub(crate) enum Labels {
    /// Disks 1, 2, 3 and pegs A, B, C.
    #[default]
    Numbers,
    /// Disks A, B, C and pegs 1, 2, 3.
    Letters,
}

impl Labels {
    pub fn disk(self, disk: Disk) -> String {
        match self {
            Self::Numbers => disk.to_string(),
            Self::Letters => disk.letters().collect(),
        }
    }

    pub fn peg(self, peg: Peg) -> String {
        match self {
            Self::Numbers => peg.to_string(),
            Self::Letters => (peg.index() + 1).to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_go_on_past_z() {
        let labels = [1, 26, 27, 52, 53, 64].map(|disk| Labels::Letters.disk(Disk(disk)));
        assert_eq!(labels, ["A", "Z", "AA", "AZ", "BA", "BL"]);
    }
}
