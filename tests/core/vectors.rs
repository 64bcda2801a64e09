//! Records with known states, from an independent implementation of the rules.

use serde_json::Value;
use sticks_and_beans::Session;

fn cases(file: &str) -> Vec<Value> {
    let path = format!("{}/tests/vectors/{file}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

fn check_states(file: &str) {
    for case in cases(file) {
        let record = case["record"].as_str().unwrap();
        let state = Session::open(record, None).unwrap().state();
        assert_eq!(serde_json::to_value(state).unwrap(), case["state"], "{record}");
    }
}

#[test]
fn each_rule() {
    check_states("rules");
}

#[test]
fn random_games() {
    check_states("games");
}

#[test]
fn the_other_rules() {
    check_states("other-rules");
}

#[test]
fn typed_forms() {
    check_states("typed");
}

#[test]
fn refusals() {
    for case in cases("refused") {
        let error = Session::open(case["record"].as_str().unwrap(), None).err().unwrap();
        assert_eq!(error.at, case["at"], "{}", case["name"]);
        assert!(!error.word.is_empty() && error.to_string().contains(&error.word), "{error}");
    }
}
