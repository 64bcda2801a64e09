//! The lab as a user runs it.

use serde_json::{Value, json};
use std::fs;
use std::io::{Seek, Write};
use std::process::{Command, Output};
use sticks_and_beans::notation::link::{Link, Room};
use sticks_and_beans::{MAX_BYTES, Session};

/// Runs in an empty folder, unless the line names files elsewhere.
fn run(line: &str, paths: &[&std::path::Path], input: &[u8]) -> Output {
    let (folder, mut stdin) = (tempfile::tempdir().unwrap(), tempfile::tempfile().unwrap());
    stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
    let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
    lab.args(line.split_whitespace())
        .args(paths)
        .current_dir(&folder)
        .stdin(stdin)
        .output()
        .unwrap()
}

fn text(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn lab(line: &str) -> String {
    text(run(line, &[], b""))
}

fn answers(line: &str, input: &[u8]) -> Vec<Value> {
    text(run(line, &[], input)).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn assert_fails(output: Output, status: i32, message: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{said}");
    assert!(said.contains(message) && output.stdout.is_empty(), "{said}");
}

fn state(record: &str) -> Value {
    json!(Session::open(record, None).unwrap().state())
}

/// The numbers on each line that starts with `label`.
fn rows(text: &str, label: &str) -> Vec<Vec<f64>> {
    let lines = text.lines().filter_map(|line| line.trim_start().strip_prefix(label));
    let number = |word: &str| word.trim_end_matches([')', ';', '%']).parse().ok();
    lines.map(|line| line.split_whitespace().filter_map(number).collect()).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_command_has_help_with_an_example() {
    let help = lab("--help");
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<&str> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(["replay", "suggest", "simulate", "duel", "solve"].iter().all(|n| names.contains(n)));
    for name in names.into_iter().filter(|&name| name != "help") {
        let help = lab(&format!("{name} --help"));
        assert!(help.split_once("Example:").unwrap().1.contains(&format!("cargo lab {name}")));
    }
}

#[test]
fn a_wrong_command_line_exits_with_2_and_a_failure_with_1() {
    for (line, status, message) in [
        ("", 2, "Usage"),
        ("replay", 2, "required"),
        ("simulate senet", 2, "no such game"),
        ("simulate hounds --games 0", 2, "--games"),
        ("duel hounds expert fair", 2, "easy, fair, master, or random"),
        ("suggest --level random", 2, "no such level"),
        ("solve hounds:pegs=6", 2, "pegs=6"),
        ("grade hounds --solved 2 --rollouts 9", 2, "cannot be used with"),
        ("grade hounds:1912 --rollouts 9", 1, "rollouts need weights"),
        ("calibrate patolli --rival senet", 1, "patolli-gentle"),
        ("calibrate patolli --rival patolli-quick", 1, "not trained for pieces=5"),
        ("train senet", 2, "hounds-race"),
        ("replay missing.txt", 1, "missing.txt"),
        ("replay -", 1, "empty"),
        ("solve patolli", 1, "PB of memory"),
        ("grade patolli:gentle", 1, "TB of memory"),
        ("solve patolli:pieces=6,stakes=50,share=on", 1, "EB of memory"),
        ("solve patolli:quick,players=3", 1, "only two players"),
        ("train patolli --out no/such/folder.bin", 1, "could not write"),
    ] {
        assert_fails(run(line, &[], b""), status, message);
    }
    assert_fails(run("replay -", &[], b"hounds t1 t2 m2"), 1, "\"m2\" (action 3)");
}

#[test]
fn replay_reads_a_file_however_it_was_saved() {
    let typed = "# Sunday, caf\u{e9}\r\nPatolli: gentle\r\nt4\u{a0}m0\r\n";
    let marked = format!("\u{feff}{typed}");
    let mut forms = vec![typed.into(), marked.clone().into()];
    forms.push(windows_1252(&typed.replace('\u{a0}', " ")));
    forms.extend([u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&marked, order)));
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in forms {
        fs::write(&file, &bytes).unwrap();
        let printed = text(run("replay", &[file.path()], b""));
        assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), state("patolli:gentle t4 m0"));
        assert_eq!(text(run("replay -", &[], &bytes)), printed);
    }
}

#[test]
fn replay_names_the_encoding_when_that_spoils_a_word() {
    let typed = "hounds t1\u{a0}t2";
    for bytes in [windows_1252(typed), utf16(typed, u16::to_le_bytes)] {
        assert_fails(run("replay -", &[], &bytes), 1, "save it as UTF-8");
        let answer = &answers("replay --lines", &bytes)[0];
        assert!(answer["error"].as_str().unwrap().contains("save it as UTF-8"), "{answer}");
    }
    let coloured = &answers("replay --lines", b"\x1b[32mhounds")[0];
    assert!(!coloured["error"].as_str().unwrap().contains("UTF-8"), "{coloured}");
}

#[test]
fn replay_takes_a_link_wherever_it_takes_a_record() {
    let address = |link: Link| format!("https://games.example.org/#{}", link.write().unwrap());
    let record = "hounds:carter t1 t2 m0 t3 m0 t2";
    let link = address(Link::Puzzle { record: record.into() });
    let message = format!("Look at this: {link}.\r\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &message).unwrap();
    for printed in [
        run(&format!("replay {link}"), &[], b""),
        run("replay", &[file.path()], b""),
        run("replay -", &[], message.as_bytes()),
        run("replay --lines", &[], message.as_bytes()),
    ] {
        assert_eq!(serde_json::from_str::<Value>(&text(printed)).unwrap(), state(record));
    }
    // A link in a comment is not the game.
    assert_eq!(answers("replay -", format!("# {link}\npatolli").as_bytes()), [state("patolli")]);

    let cut = &link[..link.len() - 2];
    assert_fails(run(&format!("replay {cut}"), &[], b""), 1, "damaged");
    let room = address(Link::Room(Room { id: "abc".into(), server: String::new() }));
    assert_fails(run(&format!("replay {room}"), &[], b""), 1, "holds no game");
}

#[test]
fn replay_lines_answers_every_line_once_whatever_it_holds() {
    let huge = vec![b'x'; 5 * MAX_BYTES];
    let bad: [(&[u8], u32); 8] = [
        (b"\xfe not text", 0),
        (b"", 0),
        (b"\r", 0),
        (b"# a comment", 0),
        (b"hounds t1 \0", 2),
        (b"hounds\rt1\xe2\x80\xa8\"\\", 2),
        (b"hounds t1 t2 m\xc3", 3),
        (&huge, 0),
    ];
    let input = bad.map(|(line, _)| [line, b"\nhounds t1 t2\r\n"].concat()).concat();
    let answers = answers("replay --lines", &[&input[..], b"patolli"].concat());
    assert_eq!(answers.len(), 2 * bad.len() + 1);
    for (pair, (_, at)) in answers.chunks(2).zip(bad) {
        assert!(pair[0]["error"].is_string() && pair[0]["at"] == at, "{}", pair[0]);
        assert_eq!(pair[1], state("hounds t1 t2"));
    }
    assert_eq!(answers.last(), Some(&state("patolli")));
}

#[test]
fn replay_lines_reads_utf16() {
    // One of U+010A's bytes is that of a line feed.
    let lines = format!("\u{feff}hounds t1\r\n\u{10a}\r\n{}\npatolli", "x".repeat(3 * MAX_BYTES));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let answers = answers("replay --lines", &utf16(&lines, order));
        assert_eq!(answers, self::answers("replay --lines", lines.as_bytes()));
        assert_eq!((answers.len(), &answers[3]), (4, &state("patolli")));
    }
}

#[test]
fn suggest_gives_a_move_and_a_chance_for_each() {
    for level in ["easy", "fair", "master"] {
        let input = b"hounds:carter t1 t2 m0 t3 m0 t2\nhounds\n";
        let [answer, refusal] = &answers(&format!("suggest --level {level}"), input)[..] else {
            panic!("two lines need two answers");
        };
        let chances = answer["chances"].as_object().unwrap();
        assert_eq!(Vec::from_iter(chances.keys()), ["0", "1"]);
        assert!(chances.contains_key(&answer["move"].to_string()));
        assert!(refusal["error"].as_str().unwrap().contains("a throw is due"));
    }
}

#[test]
fn simulate_counts_every_game_and_repeats_with_its_seed() {
    let printed = lab("simulate patolli:players=3 --games 500 --seed 4");
    let shares: Vec<f64> = rows(&printed, "seat").iter().map(|row| row[0]).collect();
    assert!(shares.len() == 3 && (shares.iter().sum::<f64>() - 100.0).abs() < 0.02, "{printed}");
    assert_eq!(printed, lab("simulate patolli:players=3 --games 500 --seed 4"));
    assert_ne!(
        rows(&printed, "seat"),
        rows(&lab("simulate patolli:players=3 --games 500"), "seat")
    );
}

#[test]
fn a_duel_plays_the_same_dice_from_every_seat() {
    assert_eq!(rows(&lab("duel hounds:quick fair fair --games 100"), "fair wins")[0][0], 50.0);
    let four = lab("duel patolli:quick,players=4 fair fair --games 40");
    assert_eq!(rows(&four, "fair wins")[0][0], 25.0);
    let uneven = lab("duel hounds fair random --games 200");
    assert!(rows(&uneven, "fair wins")[0][1] > 50.0, "{uneven}");
}

#[test]
fn solve_keeps_its_table_and_refuses_a_damaged_one() {
    for spec in ["hounds:quick", "patolli:quick,pieces=1"] {
        let folder = tempfile::tempdir().unwrap();
        let solve = || run(&format!("solve {spec} --tables"), &[folder.path()], b"");
        let chances = |printed: String| rows(&printed, "after throwing");
        let fresh = chances(lab(&format!("solve {spec}")));
        assert!(fresh.len() >= 5 && [(); 2].iter().all(|()| chances(text(solve())) == fresh));
        let table = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
        let mut bytes = fs::read(&table).unwrap();
        if spec.starts_with("patolli") {
            bytes[100_000..101_000].fill(0);
            fs::write(&table, &bytes).unwrap();
            assert_fails(solve(), 1, "other rules");
        }
        fs::write(&table, &bytes[..1000]).unwrap();
        assert_fails(solve(), 1, "cut short");
        fs::write(&table, "something else").unwrap();
        assert_fails(solve(), 1, "not a table");
    }
}

#[test]
fn the_master_is_close_to_perfect() {
    for spec in
        ["hounds:pegs=2", "hounds:pegs=3", "hounds:carter,pegs=2", "hounds:quick,overtake=on"]
    {
        let printed = lab(&format!("grade {spec} --choices 150"));
        let (masters, randoms) = (rows(&printed, "master"), rows(&printed, "random"));
        assert_eq!((masters.len(), randoms.len()), (2, 2));
        assert!(masters.iter().all(|row| row[0] <= 0.03 && row[2] <= 0.5), "{printed}");
        assert!(randoms.iter().all(|row| row[0] > 1.0), "{printed}");
    }
}

/// The value is an independent solver's.
#[test]
fn quick_patolli_has_its_known_value_and_the_master_is_close_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let lab = |line| text(run(line, &[folder.path()], b""));
    assert!(lab("solve patolli:quick --tables").contains("wins 0.515988"));
    let printed = lab("grade patolli:quick --choices 300 --tables");
    let masters = rows(&printed, "master");
    assert_eq!(masters.len(), 2);
    assert!(masters.iter().all(|row| row[0] <= 0.01 && row[2] <= 0.3), "{printed}");
    let ahead = |kind| rows(&printed, kind)[0][2];
    assert!(ahead("throws again") > 0.0 && ahead("pays a triangle") < 0.0, "{printed}");
}

#[test]
fn endings_and_rollouts_grade_a_game_that_is_too_large_to_solve() {
    for line in ["hounds --solved 2 --choices 60", "hounds:quick --rollouts 8 --choices 10"] {
        let printed = lab(&format!("grade {line}"));
        let (masters, randoms) = (rows(&printed, "master"), rows(&printed, "random"));
        assert_eq!((masters.len(), randoms.len()), (2, 2));
        assert!(masters.iter().all(|row| row[0] <= 0.03 && row[2] <= 0.5), "{printed}");
        assert!(randoms.iter().all(|row| row[0] > 0.5), "{printed}");
    }
    assert!(lab("grade hounds:pegs=1").contains("no choice to grade"));
}

#[test]
fn the_weights_for_gentle_beat_the_general_ones() {
    let printed = lab("calibrate patolli:gentle --rival patolli --games 16");
    assert!(rows(&printed, "against")[0][0] > 50.0, "{printed}");
}

#[test]
fn the_masters_chances_in_gentle_come_true_closely() {
    let printed = lab("calibrate patolli:gentle --games 100 --one-in 40");
    assert!(rows(&printed, "50-60")[0][4].abs() < 1.0, "{printed}");
}

#[test]
fn the_masters_chances_come_true() {
    let printed = lab("calibrate patolli:quick --games 16");
    let middle = &rows(&printed, "50-60")[0];
    assert!((50.0..60.0).contains(&middle[1]) && middle[4].abs() < 3.0, "{printed}");
}

#[test]
fn training_learns_and_repeats_with_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("weights.bin");
    let train = |options: &str| {
        let printed = text(run(&format!("train {options} --out"), &[&out], b""));
        (rows(&printed, &format!("{}:", out.display()))[0][1], fs::read(&out).unwrap())
    };
    let (untrained, bytes) = train("hounds --solved 2 --positions 1");
    assert!(bytes == train("hounds --solved 2 --positions 1").1);
    assert!(bytes != train("hounds --solved 2 --positions 1 --seed 2").1);
    let (trained, bytes) = train("hounds --solved 2 --positions 40000");
    assert!(trained < untrained / 2.0, "{untrained} to {trained}");
    Session::open("hounds", None).unwrap().load_weights(&bytes).unwrap();
    for (name, spec) in [
        ("patolli", "patolli:players=3"),
        ("patolli-quick", "patolli:quick"),
        ("patolli-gentle", "patolli:gentle"),
        ("patolli-classic", "patolli"),
        ("patolli-other", "patolli:bell"),
        ("hounds-other", "hounds:dice=die"),
    ] {
        let (_, bytes) = train(&format!("{name} --solved 1 --positions 1"));
        Session::open(spec, None).unwrap().load_weights(&bytes).unwrap();
    }
}

#[test]
fn bench_measures_random_play_search_and_the_solver() {
    let printed = lab("bench --rounds 1 --pegs 1");
    assert_eq!(rows(&printed, "hounds:carter")[0].len(), 3, "{printed}");
    assert!(printed.contains("solving hounds:pegs=1"), "{printed}");
}
