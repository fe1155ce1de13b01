//! Long output at the speed of the pipe: one thread makes the text while another writes it.

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;

/// How many pieces may be made ahead of the one being written.
const AHEAD: usize = 4;

/// Prints `count` pieces. `make` puts piece `nth` in a buffer of `room` bytes, and returns its length.
pub fn stream(
    count: u64,
    room: usize,
    mut make: impl FnMut(u64, &mut [u8]) -> usize + Send,
) -> io::Result<()> {
    let mut out = unbuffered()?;
    if count <= AHEAD as u64 {
        let mut buffer = vec![0; room];
        for nth in 0..count {
            let length = make(nth, &mut buffer);
            out.write_all(&buffer[..length])?;
        }
        return out.flush();
    }
    widen_pipe();
    thread::scope(|scope| {
        // Buffers go round between the threads. When a write fails, its ends close and the maker stops.
        let (send_full, full) = mpsc::channel();
        let (send_empty, empty) = mpsc::channel();
        thread::Builder::new().spawn_scoped(scope, move || {
            let buffers = std::iter::repeat_n(vec![0; room], AHEAD).chain(empty);
            for (nth, mut buffer) in (0..count).zip(buffers) {
                let length = make(nth, &mut buffer);
                _ = send_full.send((buffer, length));
            }
        })?;
        for (buffer, length) in full {
            out.write_all(&buffer[..length])?;
            _ = send_empty.send(buffer);
        }
        out.flush()
    })
}

/// Standard output without its line buffer, which would search each piece and split it in two.
#[cfg(unix)]
fn unbuffered() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    io::stdout().flush()?;
    Ok(std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?))
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn unbuffered() -> io::Result<impl Write> {
    Ok(io::stdout().lock())
}

/// Lets a pipe hold several pieces, so that its writer and its reader seldom wait for each other.
fn widen_pipe() {
    // Refused where the output is no pipe, or the user's share is used up. Either is harmless.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
}
