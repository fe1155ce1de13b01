//! `snake replay --watch`.

use crate::Home;
use crate::pty::{LEFT, RIGHT};

fn home() -> Home {
    let home = Home::new();
    home.write("game.json", include_str!("../data/play/replay-v1.json"));
    home
}

#[test]
fn a_replay_steps_both_ways_and_plays_to_its_end() {
    let home = home();
    let mut viewer = home.start("snake replay game.json --watch --speed 0.01");
    for (keys, status) in [
        (" ", "Paused"),
        (RIGHT, "Score 0  Move 1"),
        (RIGHT, "Score 1  Move 2"),
        (LEFT, "Score 0  Move 1"),
        ("++++++++++ ", "Game over: hit a wall."),
        (LEFT, "Score 2  Move 4"),
        ("r", "Score 0  Move 0"),
    ] {
        viewer.press(keys);
        viewer.see(status);
    }
    viewer.quit();
    viewer.see("Game over on move 5");
}

#[test]
#[cfg(target_os = "linux")]
fn a_piped_replay_takes_its_keys_from_the_terminal() {
    let home = home();
    let run = "$SNAKEKIT snake run --width 3 --height 1 --moves RR --record short.json >/dev/null";
    let mut viewer =
        home.shell(&format!("{run}; cat short.json | $SNAKEKIT snake replay - --watch"));
    viewer.see("There are no more moves.");
    viewer.quit();
}

#[test]
fn watching_needs_a_terminal() {
    home().run("snake replay game.json --watch").refused("needs a terminal");
}
