//! The sample lists in `data`, against their expected reports.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn is_as_expected(report: &Value, case: &Value) -> bool {
    let has_field = |(field, expected): (&String, &Value)| match (field.as_str(), report[field].as_str()) {
        ("crash", Some(crash)) => {
            crash.contains(expected.as_str().unwrap()) && report["message"].as_str().unwrap().starts_with(crash)
        }
        _ => report[field] == *expected,
    };
    case["expect"].as_object().unwrap().iter().all(has_field)
        || (case["may_be_refused"] == true && report["verdict"] == "unreadable")
}

fn assert_expected_reports(folder: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder);
    let cases: Value = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let cases = cases.as_object().unwrap();
    let lists =
        fs::read_dir(&folder).unwrap().filter(|file| file.as_ref().unwrap().path().extension().unwrap() == "txt");
    assert_eq!(lists.count(), cases.len(), "every list needs an entry in expected.json");

    let mut failures = Vec::new();
    for (file, case) in cases {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
        command.args(["check", "--json"]).arg(folder.join(file));
        for (option, value) in case["options"].as_object().into_iter().flatten() {
            command.arg(format!("--{option}={}", value.to_string().trim_matches('"')));
        }
        let report: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        if !is_as_expected(&report, case) {
            failures
                .push(format!("{file}: expected {}, got {} {}", case["expect"], report["mistakes"], report["message"]));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_sample_list_gets_its_expected_report() {
    assert_expected_reports("move-lists");
}

#[test]
fn every_hard_list_gets_its_expected_report() {
    assert_expected_reports("hard-lists");
}
