//! What stands in for signals where there is only Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub fn listen(_wake: impl Fn()) -> std::io::Result<()> {
    Ok(())
}

pub struct Caught;

pub fn catch() -> Caught {
    Caught
}

pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
}

pub fn ending() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

/// Exits as a shell reports Ctrl-C, if that ended a game. Call it last.
pub fn pass_on() {
    if ending() {
        std::process::exit(130);
    }
}

pub fn take_stop() -> bool {
    false
}

pub fn take_continue() -> bool {
    false
}

pub fn in_background() -> bool {
    false
}

pub fn stop() -> bool {
    false
}
