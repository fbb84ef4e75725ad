use std::cell::RefCell;

use super::*;
use crate::pieces::Labels;

const PEGS: Pegs = [Peg::A, Peg::C, Peg::B];

fn versions() -> impl Iterator<Item = Version> {
    let sets = Slip::all()
        .into_iter()
        .map(|slip| vec![slip])
        .chain([vec![], vec![Slip::CallOrder, Slip::FixedPegs(Calls::First)]]);
    let versions = sets.flat_map(|slips| BaseStyle::ALL.map(|base| Version { base, slips: slips.clone() }));
    // A call that always passes 1 never ends if the function stops at 0.
    versions
        .filter(|version| version.has_lines_for_slips() && Output::new(version.recursion(), 1 << 20).len(6).is_some())
}

fn printed(version: &Version, disks: u8, wanted: Range<usize>) -> Vec<String> {
    let all = RefCell::new(Vec::new());
    Output::new(version.recursion(), 1 << 20).first_unlike(disks, PEGS, wanted, &|_, Printed { disk, from, to }| {
        all.borrow_mut().push(format!("{disk}{from}{to}"));
        true
    });
    all.into_inner()
}

/// What Python prints for the listing of each version.
#[cfg(not(target_arch = "wasm32"))]
fn run_in_python(disks: u8) -> Vec<String> {
    let mut program = "def move(disk, source, target): print(disk, source, target, sep='', end=' ')\n".to_owned();
    for version in versions() {
        let lines = version.listing(disks, PEGS, Labels::Numbers).into_iter().map(|line| line.text + "\n");
        program.extend(lines.chain(["print()\n".into()]));
    }
    let output = std::process::Command::new("python3").args(["-c", &program]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| line.trim().into()).collect()
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn each_version_prints_what_python_prints_for_its_listing() {
    for disks in [3, 4, 5] {
        let by_python = run_in_python(disks);
        assert_eq!(by_python.len(), versions().count());
        for (version, expected) in versions().zip(by_python) {
            assert_eq!(printed(&version, disks, 0..usize::MAX).join(" "), expected, "{version:?}");
        }
    }
}

#[test]
fn any_part_of_a_run_is_that_of_the_whole() {
    for version in versions() {
        let whole = printed(&version, 6, 0..usize::MAX);
        let part = whole.len() / 3..whole.len() * 2 / 3;
        assert_eq!(printed(&version, 6, part.clone()), whole[part], "{version:?}");
    }
}

#[test]
fn a_listing_marks_exactly_the_lines_that_one_slip_changed() {
    for version in versions().filter(|version| version.slips.len() == 1) {
        let right = Version { slips: Vec::new(), ..version.clone() }.listing(4, PEGS, Labels::Numbers);
        let listing = version.listing(4, PEGS, Labels::Numbers);
        assert!(listing.iter().any(|line| line.is_faulty), "{version:?}");
        for line in listing.iter().filter(|line| !line.is_faulty) {
            assert!(right.iter().any(|own| own.text == line.text.replace("<=", "==")), "{version:?}: {line:?}");
        }
    }
}
