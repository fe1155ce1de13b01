//! Input as people have it, through the binary: the samples, the messages and the flags.

mod common;

use common::{Run, binary, data, piped, run, snakekit};

fn with_args(line: &str, more: &[&str]) -> Run {
    run(binary().args(line.split(' ')).args(more), "")
}

#[test]
fn every_sample_gives_its_result() {
    let table = std::fs::read_to_string(data("inputs/expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 30);
    for row in rows {
        let [file, command, expected] = row[..] else { panic!("{row:?}") };
        let path = data("inputs").join(file);
        let line = format!("{command} --format judge");
        let by_name = with_args(&line, &[path.to_str().unwrap()]);
        for run in [by_name, piped(std::fs::read(path).unwrap(), &line)] {
            match expected.strip_prefix("error: ") {
                Some(cause) => run.refused(cause),
                None => assert_eq!(run.ok(), expected.replace("\\n", "\n"), "{file}"),
            }
        }
    }
}

#[test]
fn a_ragged_grid_is_shown_with_its_line_and_its_mend() {
    let run = piped("[[-1,-1,-1],\r\n [-1,-1],\r\n [-1,-1,-1]]", "ladders solve");
    let expected = "\
error: the second row has 2 cells, the others 3
 --> standard input:2:2
  |
2 |  [-1,-1],
  |  ^^^^^^^
  |
  = help: give every row the same number of cells
";
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (Some(2), "", expected));
    piped("1 2 3\n4 5\n", "spiral read").refused("the second row has 2 cells");
}

#[test]
fn a_jump_off_the_board_names_the_flag_that_makes_room() {
    let run = piped("4 -> 14\n90 -> 120", "ladders solve");
    for part in ["120 is past the last square, 100", "input:2:1", "--squares"] {
        run.refused(part);
    }
    let run = piped("4 -> 14\n90 -> 120", "ladders solve --squares 1_20 --columns 12");
    assert!(run.ok().starts_with("10×12 board, 2 ladders, 0 snakes"), "{run:?}");
}

#[test]
fn an_unknown_direction_is_refused_before_the_first_move() {
    let run = snakekit("snake run --width 3 --height 3 --moves RRRRX");
    run.refused(r#"move 5, "X", is not a direction"#);
    run.refused("--moves:1:5");
    assert_eq!(run.stdout, "");
}

#[test]
fn a_long_line_is_cut_down_to_the_place() {
    let cells = "-1,".repeat(5000);
    let run = piped(format!("[[{cells}oops,{cells}]]"), "ladders solve");
    run.refused("-1,oops,-1");
    run.refused("input:1:15003");
    assert!(run.stderr.lines().all(|line| line.chars().count() < 100), "{run:?}");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for input in ["[[1,\x1b[2J,\u{202e}]]", "1,2\n3,\x1b]0;x\x07\u{9b}", "{\"a\x1b\":1}"] {
        for line in ["ladders solve", "spiral read", "snake run"] {
            let run = piped(input, line);
            run.refused("error");
            assert!(!run.stderr.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{run:?}");
        }
    }
}

#[test]
fn a_file_that_is_decoded_wrongly_gets_the_advice_to_save_it_as_utf_8() {
    // "4→14" in GBK, which has too little outside ASCII to guess from.
    piped(b"4\xa1\xfa14\n", "ladders solve").refused("save it as UTF-8");
    piped(b"4\0,\x001\x004\0", "ladders solve").refused("save it as UTF-8");
    assert!(!piped("4?14\n", "ladders solve").stderr.contains("UTF-8"));
}

#[test]
fn a_count_is_noted_and_can_be_overridden() {
    let run = piped("2 2\n1 2\n3 4\n", "spiral read");
    assert_eq!(run.ok(), "1 2 4 3");
    assert!(run.stderr.contains("read as a count") && run.stderr.contains("--input-format matrix"));
    assert_eq!(piped("2 2\n1 2\n3 4\n", "spiral read --input-format MATRIX").ok(), "2 2 2 4 3 1");
    assert_eq!(piped("2,2\n1,2\n3,4\n", "spiral read --input-format counted").ok(), "1 2 4 3");
    piped("1 1\n14 4\n6 16\n", "ladders solve").refused("--input-format pairs");
}

#[test]
fn cases_have_an_answer_each() {
    let cases = std::fs::read(data("inputs/jumps-hackerrank.txt")).unwrap();
    let json = piped(&cases, "ladders solve --format json").json();
    assert_eq!((json[0]["moves"].as_u64(), json[1]["moves"].is_null()), (Some(7), true));
    piped(&cases, "ladders show").refused("2 cases");
}

#[test]
fn flags_forgive() {
    for size in ["3x5", "3X5", "3×5", "3*5", " 3 x 5 ", "３ｘ５"] {
        assert_eq!(with_args("spiral at", &[size, "2", "4"]).ok(), "7", "{size}");
    }
    for side in ["1_000", "1,000", "1e3", "1000.0"] {
        assert_eq!(with_args("spiral at", &[side, "1", "0"]).ok(), "3996", "{side}");
    }
    for food in ["1,2 0,1", "[[1,2],[0,1]]", "(1, 2), (0, 1)", "1 2; 0 1", "1, 2, 0, 1"] {
        let line = "snake run --width 3 --height 2 --moves rdrulu --format JUDGE --food";
        assert_eq!(with_args(line, &[food]).ok(), "[null,0,0,1,1,2,-1]", "{food}");
    }
    with_args("snake run --width 3 --height 2 --moves R --food", &["1,2 0"]).refused("1 number");
    snakekit("ladders solve --preset classic --die -1").refused("-1");
    snakekit("spiral fill 3x").refused("ROWSxCOLS");
}

#[test]
fn flags_override_a_file_and_fill_its_gaps() {
    let game = r#"{"width": 2, "height": 1, "food": [[0, 1]], "moves": "RR"}"#;
    assert_eq!(piped(game, "snake run --format judge --width 3").ok(), "[null,1,1]");
    assert_eq!(piped(game, "snake run --format judge --moves RL").ok(), "[null,1,1]");
    assert_eq!(
        piped("r\nr\n", "snake run --format judge --width 2 --height 1").ok(),
        "[null,0,-1]"
    );
    piped(r#"{"width": 2, "moves": "R"}"#, "snake run").refused("--height");
    snakekit("snake run --width 2 --height 2").refused("--moves");
    let board = r#"{"squares": 30, "rules": {"die": 2}, "jumps": []}"#;
    assert_eq!(piped(board, "ladders solve --format judge --squares 10 --die 3").ok(), "3");
    piped("[[-1]]", "ladders solve --squares 9").refused("its own number of squares");
    snakekit("ladders solve --preset classic --squares 9").refused("--squares");
}

#[test]
fn food_off_the_board_is_accepted_with_a_warning() {
    for food in ["7,7 0,1", "[[-1,0],[0,1]]"] {
        let run =
            with_args("snake run --width 3 --height 3 --moves R --format judge --food", &[food]);
        assert_eq!(run.ok(), "[null,0]");
        assert!(run.stderr.contains("warning: food 1") && run.stderr.contains("off the board"));
    }
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    for line in ["ladders solve", "spiral read", "snake run"] {
        piped("[".repeat(100_000), line).refused("limit of 16");
        piped((0..=255).cycle().take(4096).collect::<Vec<u8>>(), line).refused("binary");
    }
    piped(format!("[[{}]]", "9".repeat(40)), "ladders solve").refused("too large");
    piped("4 -> 14", "ladders solve --squares 99999999999").refused("25,000,000");
    piped(r#"{"squares": 99999999999, "jumps": []}"#, "ladders solve").refused("limit");
    piped("2\n0\n0\n0\n0", "ladders solve --squares 25000000").refused("25,000,000");
    snakekit("ladders solve --preset classic --die 99999999999").refused("limit of 1,000");
    snakekit("snake run --width 99999999999 --height 1 --moves R").refused("1,000,000,000");
    snakekit("ladders solve no-such-file").refused("cannot read no-such-file");
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_stream_is_refused_under_a_memory_cap() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -v 1000000 && yes 1 | "$0" ladders solve"#]);
    run(shell.arg(binary().get_program()), "").refused("256 MiB");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "reads four million lines"]
fn millions_of_jumps_are_refused_under_a_memory_cap() {
    let mut shell = std::process::Command::new("sh");
    let script = r#"ulimit -v 2000000 && yes 2 3 | head -n 5000000 | "$0" ladders solve"#;
    run(shell.args(["-c", script]).arg(binary().get_program()), "").refused("limit of 4,000,000");
}

#[test]
fn an_assumed_size_is_told() {
    assert!(piped("4 -> 14", "ladders solve").stderr.contains("100 squares are assumed"));
    assert!(piped(r#"{"jumps": []}"#, "ladders solve").stderr.contains("100 squares are assumed"));
    assert_eq!(piped("4 -> 14", "ladders solve --squares 100").stderr, "");
}

#[test]
fn a_rule_in_words_is_refused_until_a_flag_sets_it() {
    let text = "# past the end, you bounce back\n4 -> 14";
    piped(text, "ladders solve").refused("--overshoot");
    piped(text, "ladders solve --die 4").refused("--overshoot");
    assert!(piped(text, "ladders solve --overshoot bounce").ok().contains("1 ladder"));
}

#[test]
fn import_prints_a_board_file_and_tells_what_it_used() {
    let text = "game = Game(42, players=3)\ngame.add_ladder(5, 19)\ngame.add_snake(38, 10)\n";
    let refusal = piped(text, "ladders solve");
    refusal.refused("2 jumps (5 -> 19, 38 -> 10)");
    refusal.refused("`snakekit ladders import -`");
    assert_eq!(refusal.stdout, "");
    let run = piped(text, "ladders import --overshoot win");
    for told in [
        "line 2: ladder 5 -> 19",
        "line 3: snake 38 -> 10",
        "line 1: the size, 42",
        "line 1: left out 3\n",
    ] {
        assert!(run.stderr.contains(told), "{told}: {run:?}");
    }
    assert_eq!(run.json()["rules"]["overshoot"], "win");
    assert!(piped(run.ok(), "ladders solve").ok().starts_with("6×7 board, 1 ladder, 1 snake"));
    piped("only words", "ladders import").refused("no jump");
    assert!(!piped("only words", "ladders solve").stderr.contains("import"));
}

#[test]
fn every_form_gives_its_result_or_says_why_not() {
    let table = std::fs::read_to_string(data("forms/expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 66);
    for row in rows {
        let [file, command, expected, message] = row[..] else { panic!("{row:?}") };
        let path = data("forms").join(file);
        let words = command
            .split(' ')
            .map(|word| if word == "FILE" { path.to_str().unwrap() } else { word });
        let run = run(binary().args(words), "");
        let found = serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap_or_default();
        let is_right = match serde_json::from_str(expected) {
            Ok(serde_json::Value::Object(fields)) => fields.iter().all(|(key, value)| {
                found[key].as_f64().is_some_and(|it| (it - value.as_f64().unwrap()).abs() < 1e-7)
            }),
            Ok(value) => found == value,
            Err(_) => !expected.is_empty() && run.stdout.trim() == expected.replace("\\n", "\n"),
        };
        let is_refused = run.code == Some(2) && !message.is_empty() && run.stderr.contains(message);
        assert!(is_right || is_refused, "{file}: {run:?}");
    }
}

#[test]
fn the_flag_that_a_refusal_names_gives_the_other_reading() {
    for (file, line, expected) in [
        ("topleft-zero.txt", "ladders solve --start 0 --layout rows", "4"),
        ("sizeheader.txt", "ladders solve --squares 30", "4"),
        ("oneline-own.txt", "ladders solve --count-from 0", "3"),
        ("spiral-oneline.txt", "spiral read --input-format counted", "[56,35,43,69,72,98]"),
    ] {
        let run = piped(
            std::fs::read(data("forms").join(file)).unwrap(),
            &format!("{line} --format judge"),
        );
        assert_eq!(run.ok(), expected, "{file}");
        assert!(!run.stderr.contains("warning"), "{run:?}");
    }
}

#[test]
fn errors_and_notes_are_also_in_chinese() {
    let run = piped("[[-1,-1,-1],\n [-1,-1],\n [-1,-1,-1]]", "ladders solve --lang zh");
    for part in ["错误: 第 2 行有 2 个元素，其他行都是 3 个", "标准输入:2:2", "帮助: 每一行"]
    {
        run.refused(part);
    }
    piped("{moves R}", "snake run --lang zh").refused("这里应该是冒号");
    let run = piped("2 2\n1 2\n3 4\n", "spiral read --lang zh");
    assert!(run.stderr.contains("第 1 行被当作计数：2 行 2 列；如果"), "{run:?}");
}

#[test]
fn a_level_is_shown_with_its_line() {
    let run = piped("####\n#@@#\n####", "snake run --moves R --level -");
    run.refused("standard input:2:3");
}

#[test]
fn a_spiral_is_read_from_cases_and_from_text() {
    let cases = "2\n2 2\n1 2\n3 4\n1 3\n7 8 9\n";
    assert_eq!(piped(cases, "spiral read --format judge").ok(), "[1,2,4,3]\n[7,8,9]");
    assert_eq!(piped(cases, "spiral read --format json").ok(), "[[1,2,4,3],[7,8,9]]");
    piped(cases, "spiral read --steps").refused("2 cases");
    assert_eq!(piped(r#"[["\u4e2d", "a\"b"], ["\\", "/"]]"#, "spiral read").ok(), r#"中 a"b / \"#);
    assert_eq!(piped("春 夏\n冬 秋", "spiral read").ok(), "春 夏 秋 冬");
    assert!(piped("a b\nd c", "spiral read --steps").ok().ends_with("a b c d"));
    for format in ["text", "json"] {
        let run = piped("a\x1b b\nc d\u{202e}", &format!("spiral read --format {format}"));
        assert!(!run.ok().contains(['\x1b', '\u{202e}']), "{run:?}");
    }
}

#[test]
fn values_are_laid_along_a_spiral() {
    let (line, list) = ("spiral fill 3x5 --format judge --values", "3,0,2,6,8,1,7,9,4,2,5,5,0");
    let expected = "[[3,0,2,6,8],[5,0,-1,-1,1],[5,2,4,9,7]]";
    assert_eq!(with_args(line, &[list]).ok(), expected);
    let page = format!("Input: m = 3, n = 5, head = [{list}]\nOutput: {expected}");
    assert_eq!(piped(page, &format!("{line} -")).ok(), expected);
    assert_eq!(snakekit("spiral fill 1x3 --format judge --values -5").ok(), "[[-5,-1,-1]]");
    snakekit("spiral fill 1 --values 1,2").refused("only 1 cell");
    snakekit("spiral fill 2 --values 1,x,3").refused(r#""x" is not a number"#);
    snakekit("spiral fill 2 --values no-such-file").refused("cannot read no-such-file");
}
