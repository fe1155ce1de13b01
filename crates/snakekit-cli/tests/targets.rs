//! A command never writes over its own input, and one that is refused changes no file.

mod common;

use std::fs::{self, File};

use common::{binary, run};

const FILES: [(&str, &str); 6] = [
    ("game.html", r#"{"width": 3, "height": 2, "moves": "R"}"#),
    ("board.html", "[[-1,-1],[-1,3]]"),
    ("replay.html", include_str!("data/play/replay-v1.json")),
    ("level.html", "start\n@.\n..\nend"),
    ("solution.html", ""),
    ("old.svg", "old"),
];

#[test]
fn a_target_that_would_lose_a_file_is_refused_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in FILES {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let twice = "also reads or writes";
    for (line, cause) in [
        ("snake run game.html --record ./game.html", twice),
        ("snake run game.html --draw game.html", twice),
        ("snake run --level level.html --moves R --record level.html", twice),
        ("snake run --level level.html --moves R --draw level.html", twice),
        ("snake run game.html --draw new.svg --record ./new.svg", twice),
        ("snake auto --level level.html --record level.html", twice),
        ("snake replay replay.html --draw replay.html", twice),
        ("ladders solve board.html --draw board.html", twice),
        ("ladders show board.html --draw board.html", twice),
        ("ladders analyze board.html --draw board.html", twice),
        ("check solution.html --draw solution.html", twice),
        ("snake run game.html --draw old.svg --record none/game.json", "there is no folder none"),
        ("snake run game.html --record -", "name a file"),
    ] {
        run(binary().current_dir(&folder).args(line.split(' ')), "").refused(cause);
    }
    if cfg!(target_os = "linux") {
        let mut command = binary();
        command.current_dir(&folder).args(["snake", "run", "--record", "game.html"]);
        let input = File::open(folder.path().join("game.html")).unwrap();
        assert_eq!(command.stdin(input).output().unwrap().status.code(), Some(2));
        let mut command = binary();
        command.current_dir(&folder).args(["snake", "run", "game.html", "--record", "/dev/stdout"]);
        let log = File::options().append(true).open(folder.path().join("old.svg")).unwrap();
        assert_eq!(command.stdout(log).output().unwrap().status.code(), Some(2));
    }
    for (name, content) in FILES {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), content);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), FILES.len());
}
