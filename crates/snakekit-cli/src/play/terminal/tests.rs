//! A panic, which no game has on purpose: the test runs itself in a pseudo-terminal.

#[path = "../../../tests/pty/mod.rs"]
mod pty;

use super::*;

struct Fragile;

impl App for Fragile {
    fn draw(&mut self, screen: &mut Buffer, _: Look) -> Result<(), TooSmall> {
        centred(screen, 0, "Press a key");
        Ok(())
    }

    fn key(&mut self, _: Key) {
        panic!("the game broke");
    }

    fn period(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self) {}

    fn pause(&mut self) {}
}

#[test]
fn a_panic_restores_the_terminal_and_leaves_its_message() {
    const INSIDE: &str = "SNAKEKIT_TEST_IN_TERMINAL";
    if std::env::var_os(INSIDE).is_some() {
        return run(&mut Fragile).unwrap();
    }
    let mut command = pty::command(std::env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env(INSIDE, "1");
    let mut terminal = pty::Terminal::start(command);
    terminal.see("Press a key");
    terminal.press("x");
    assert_eq!(terminal.finish().exit_code(), 101);
    terminal.see("the game broke");
}
