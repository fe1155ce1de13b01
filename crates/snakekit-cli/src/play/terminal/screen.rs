//! The whole screen in raw mode, given back however the program leaves it.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

static ENTERED: AtomicBool = AtomicBool::new(false);

/// Dropping it restores the terminal.
pub struct Screen(Terminal<CrosstermBackend<Output>>);

impl Screen {
    pub fn enter() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // A panic prints before it unwinds, and its message must outlive the game's screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let output = Output(BufWriter::with_capacity(1 << 16, io::stdout()));
        let screen = Self(Terminal::new(CrosstermBackend::new(output))?);
        terminal::enable_raw_mode()?;
        ENTERED.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        Ok(screen)
    }

    /// Lets `paint` fill an empty screen, and sends what differs from the last one.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> bool) -> io::Result<bool> {
        let mut painted = false;
        self.0.draw(|frame| painted = paint(frame.buffer_mut()))?;
        Ok(painted)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried whatever became of the other, for the terminal may be gone.
fn restore() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        _ = terminal::disable_raw_mode();
        let plain = style::SetAttribute(style::Attribute::Reset);
        _ = execute!(io::stdout(), plain, LeaveAlternateScreen, cursor::Show);
    }
}

/// Standard output, a whole screen at a time.
///
/// It is mute once the terminal is restored. A dropped [`Terminal`] writes once more, and panics
/// if that fails, as it does when the window has been closed.
struct Output(BufWriter<Stdout>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if ENTERED.load(Ordering::SeqCst) { self.0.write(bytes) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if ENTERED.load(Ordering::SeqCst) { self.0.flush() } else { Ok(()) }
    }
}
