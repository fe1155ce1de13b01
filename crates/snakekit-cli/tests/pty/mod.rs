//! Runs a program in a pseudo-terminal, and reads its screen as a player would.
//!
//! A test waits for what the screen shows, never for a time, so a busy machine only slows it.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::process::{Pid, Signal};

/// How long a test waits before it fails.
const PATIENCE: Duration = Duration::from_secs(90);

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// `program` in ASCII without colour, so that the screen's text is all that there is.
pub fn command(program: impl AsRef<OsStr>) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    for (name, value) in [("TERM", "xterm-256color"), ("LC_ALL", "C"), ("NO_COLOR", "1")] {
        command.env(name, value);
    }
    command.env_remove("RUST_BACKTRACE");
    command
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_at_start: String,
    /// Every byte that has reached the screen.
    pub written: Vec<u8>,
}

fn side(length: u16) -> NonZeroU16 {
    length.try_into().unwrap()
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

impl Terminal {
    /// Starts `command` in a window of 80 by 24.
    pub fn start(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let (modes_at_start, master) = (modes(&*pair.master), pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keyboard, parser) =
            (master.take_writer().unwrap(), vt100::Parser::new(side(24), side(80), 0));
        Self { master, keyboard, child, output, parser, modes_at_start, written: Vec::new() }
    }

    /// Sends `keys` all at once.
    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.set_size(side(rows), side(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        rustix::process::kill_process(self.pid(), signal).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Reads the screen until `done`, and fails with `what` if that never comes.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        while !done(self) {
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", self.text());
            match self.output.recv_timeout(Duration::from_millis(10)) {
                Ok(bytes) => {
                    self.parser.process(&bytes);
                    self.written.extend(bytes);
                }
                Err(_) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) {
        self.until(&format!("{text:?}"), |terminal| terminal.text().contains(text));
    }

    /// Waits until the modes, the screen and the cursor are as the shell had them.
    #[track_caller]
    pub fn see_restored(&mut self) {
        self.until("the terminal to be restored", |terminal| {
            let screen = terminal.screen();
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && modes(&*terminal.master) == terminal.modes_at_start
        });
    }

    /// Waits for the program to end, with the terminal restored.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        self.until("the program to end", |terminal| terminal.child.try_wait().unwrap().is_some());
        self.see_restored();
        self.child.wait().unwrap()
    }

    #[track_caller]
    pub fn quit(&mut self) {
        self.press("q");
        assert!(self.finish().success(), "{}", self.text());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }
}
