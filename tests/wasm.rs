//! The core logic and the JavaScript exports, in a real browser: `wasm-pack test --headless --firefox`.
#![cfg(target_arch = "wasm32")]

mod common;

use common::*;
use hanoi_tower::web::{Hanoi, check};
use js_sys::{Array, JSON, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::*;

wasm_bindgen_test_configure!(run_in_browser);

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

fn field(value: &JsValue, name: &str) -> String {
    Reflect::get(value, &name.into()).unwrap().as_string().unwrap()
}

fn hanoi(options: &str) -> Result<Hanoi, JsValue> {
    Hanoi::new(&JSON::parse(options).unwrap())
}

#[wasm_bindgen_test]
fn the_solver_matches_a_search_on_a_32_bit_target() {
    for (disks, pegs, all_rules) in [(3, 3, &ALL_RULES[..]), (2, 5, &ALL_RULES[..1])] {
        for (&rules, start) in
            all_rules.iter().flat_map(|rules| all_positions(disks, pegs).into_iter().map(move |start| (rules, start)))
        {
            for (goal, distance) in distances_from(&start, rules) {
                assert_eq!(solve_and_check(&mut game_between(&start, &goal, rules)), distance);
            }
        }
    }
}

#[wasm_bindgen_test]
fn next_move_and_towers_follow_the_classic_transcript() {
    let mut game = hanoi("3").unwrap();
    for block in include_str!("data/transcripts/states-3.txt").split_terminator("\n\n") {
        let mut lines = block.lines();
        if let ["Move", "disk", disk, "from", from, "to", to] = lines.next().unwrap().split(' ').collect::<Vec<_>>()[..]
        {
            let [from, to] = [from, to].map(|peg| "ABC".find(peg).unwrap());
            assert_eq!(json(game.next_move()), format!(r#"{{"disk":{disk},"from":{from},"to":{to}}}"#));
        }
        let stacks: Vec<_> = lines.map(|line| line["Tower A:".len()..].trim().replace(' ', ",")).collect();
        assert_eq!(json(game.towers()), format!("[[{}]]", stacks.join("],[")));
    }
    assert!(game.is_solved() && game.next_move().is_none());
}

#[wasm_bindgen_test]
fn counts_and_seeks_are_exact_past_the_range_of_a_number() {
    for disks in [31, 32, 53, 64] {
        assert_eq!(hanoi(&disks.to_string()).unwrap().moves_total(), (1 << disks) - 1);
    }
    let mut game = hanoi("64").unwrap();
    game.seek(&JsValue::from(1u64 << 63)).unwrap();
    assert_eq!(json(game.undo()), r#"{"disk":64,"from":0,"to":2}"#);
    assert_eq!(
        json(game.call_stack().into_iter().map(JsValue::from).collect::<Array>()),
        r#"[{"disks":64,"from":0,"to":2}]"#
    );
    assert_eq!(hanoi(r#"{"disks":64,"rules":"adjacent"}"#).unwrap().moves_left(), 3u128.pow(64) - 1);
}

#[wasm_bindgen_test]
fn nothing_wraps_round_or_is_rounded() {
    let mut game = hanoi("3").unwrap();
    for number in [2.5, -1.0, f64::NAN, 4_294_967_296.0, 4_294_967_299.0].map(JsValue::from) {
        assert_eq!(field(&Hanoi::new(&number).err().unwrap(), "code"), "bad-option");
        assert_eq!(field(&game.seek(&number).unwrap_err(), "code"), "out-of-range");
        assert_eq!(field(&game.play(&number, &1.into()).unwrap_err(), "code"), "out-of-range");
    }
    assert_eq!(json(game.towers()), "[[3,2,1],[],[]]");
}

#[wasm_bindgen_test]
fn check_judges_a_faulty_program() {
    let report = check(&include_str!("data/move-lists/first-call-not-swapped.txt").into(), &JsValue::UNDEFINED)
        .unwrap()
        .js_value();
    assert_eq!(field(&report, "verdict"), "illegal");
    assert_eq!(json(Reflect::get(&report, &"mistakes".into()).unwrap()), r#"["first-call"]"#);
}
