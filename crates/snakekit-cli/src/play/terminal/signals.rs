//! Signals and job control.
//!
//! While a game runs, a signal only raises a flag and wakes the loop, which can then restore the
//! terminal and save its files. At any other time a signal does what it always does.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

#[derive(Default)]
struct Flags {
    /// Whether signals are left to their defaults.
    released: Arc<AtomicBool>,
    /// The signal that ends the program, or 0.
    ending: Arc<AtomicUsize>,
    stop: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(Flags::default);

/// Calls `wake` after each signal has raised its flag.
pub fn listen(wake: impl Fn() + Send + 'static) -> io::Result<()> {
    for signal in ENDINGS {
        flag::register_conditional_default(signal, FLAGS.released.clone())?;
        flag::register_usize(signal, FLAGS.ending.clone(), signal as usize)?;
    }
    flag::register_conditional_default(SIGTSTP, FLAGS.released.clone())?;
    flag::register(SIGTSTP, FLAGS.stop.clone())?;
    flag::register(SIGCONT, FLAGS.continued.clone())?;
    let mut signals = Signals::new(ENDINGS.iter().chain(&[SIGTSTP, SIGCONT]))?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| wake())).map(drop)
}

/// Signals are caught until it is dropped.
pub struct Caught;

pub fn catch() -> Caught {
    FLAGS.released.store(false, SeqCst);
    take_stop();
    Caught
}

impl Drop for Caught {
    fn drop(&mut self) {
        FLAGS.released.store(true, SeqCst);
    }
}

/// Ctrl-C, which raw mode delivers as a key.
pub fn interrupt() {
    FLAGS.ending.store(SIGINT as usize, SeqCst);
}

/// Whether a signal has asked the program to end.
pub fn ending() -> bool {
    FLAGS.ending.load(SeqCst) != 0
}

/// Dies of the signal that ended a game, if one did, so that the shell knows. Call it last.
pub fn pass_on() {
    if ending() {
        _ = low_level::emulate_default_handler(FLAGS.ending.load(SeqCst) as i32);
    }
}

pub fn take_stop() -> bool {
    FLAGS.stop.swap(false, SeqCst)
}

pub fn take_continue() -> bool {
    FLAGS.continued.swap(false, SeqCst)
}

/// Whether this is the job that has the terminal, if the terminal has jobs.
fn in_foreground() -> Option<bool> {
    rustix::termios::tcgetpgrp(io::stdout()).ok().map(|group| group == getpgrp())
}

pub fn in_background() -> bool {
    in_foreground() == Some(false)
}

/// Stops the whole job, as Ctrl-Z does, unless no shell could continue it. Returns whether it did.
pub fn stop() -> bool {
    take_continue();
    match in_foreground() {
        Some(_) if getsid(None) == Ok(getpgrp()) => false,
        // One signal for all: were a pipeline's other programs stopped first, the shell could
        // continue the job before this one had stopped.
        Some(_) => kill_current_process_group(Signal::STOP).is_ok(),
        None => low_level::raise(SIGSTOP).is_ok(),
    }
}
