//! The terminal is given back, and the game is saved, however the program ends.

use rustix::process::Signal;

use crate::Home;
use crate::pty::{RIGHT, Terminal};

const SLOW: &str = "snake play --speed 0.01 --record game.json";

fn make_a_move(game: &mut Terminal) {
    game.see("to start");
    game.press(RIGHT);
    game.until("the start", |game| !game.text().contains("to start"));
}

#[test]
fn a_signal_restores_saves_and_is_passed_on() {
    for (signal, name) in [
        (None, "Interrupt"),
        (Some(Signal::INT), "Interrupt"),
        (Some(Signal::TERM), "Terminated"),
        (Some(Signal::HUP), "Hangup"),
    ] {
        let home = Home::new();
        let mut game = home.start(SLOW);
        make_a_move(&mut game);
        match signal {
            Some(signal) => game.signal(signal),
            None => game.press("\x03"),
        }
        let status = game.finish();
        assert!(status.signal().is_some_and(|found| found.contains(name)), "{status:?}");
        assert_eq!(home.json("game.json")["moves"], "R");
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_redraws() {
    let home = Home::new();
    // With job control. The pipeline has a second process, which must stop too.
    let job = format!("(\"$SNAKEKIT\" {SLOW}; true)");
    let stop = "echo stopped $round; read line; fg";
    let mut game = home.shell(&format!("set -m; {job}; for round in 1 2; do {stop}; done; true"));
    make_a_move(&mut game);
    for round in 1..=2 {
        game.press("\x1a");
        game.see(&format!("stopped {round}"));
        game.see_restored();
        game.press("\n");
        for part in ["Score", ">>", "Paused", "q quit"] {
            game.see(part);
        }
        assert!(game.screen().alternate_screen());
    }
    game.quit();
    assert_eq!(home.json("game.json")["moves"], "R");
}

#[test]
fn a_stopped_game_can_be_ended() {
    let home = Home::new();
    let mut game = home.shell(&format!("set -m; \"$SNAKEKIT\" {SLOW}; kill %1; fg; echo ended $?"));
    make_a_move(&mut game);
    game.press("\x1a");
    game.see("ended 143");
    game.see_restored();
    assert_eq!(home.json("game.json")["moves"], "R");
}

/// As under `ssh -t`, where a program that stopped would stay so.
#[test]
fn without_a_shell_enter_or_a_signal_continues_the_game() {
    let home = Home::new();
    let mut game = home.start(SLOW);
    make_a_move(&mut game);
    game.press("\x1a");
    game.see("press Enter");
    game.see_restored();
    game.press("\n");
    game.see("Paused");
    game.signal(Signal::TSTP);
    game.until("a second note", |game| game.text().matches("press Enter").count() == 2);
    game.see_restored();
    game.signal(Signal::CONT);
    game.see("Paused");
    game.quit();
}
