//! What the terminal can show.

use ratatui::style::{Color, Style};

/// Whether there is colour, and whether there is more than ASCII.
#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub colour: bool,
    pub unicode: bool,
}

impl Look {
    pub fn from_environment() -> Self {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        // Windows seldom has these variables, and its console always takes Unicode.
        let unicode = locale.map_or(cfg!(windows), |locale| {
            locale.to_string_lossy().to_lowercase().replace('-', "").contains("utf8")
        });
        Self { colour: variable("NO_COLOR").is_none(), unicode }
    }

    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self.unicode { unicode } else { ascii }
    }

    /// Text in one of the 256 colours, or plain text where there is no colour.
    pub const fn ink(self, ink: u8) -> Style {
        if self.colour { Style::new().fg(Color::Indexed(ink)) } else { Style::new() }
    }

    /// Text in one of the 256 colours on another, or plain text where there is no colour.
    pub const fn paint(self, ink: u8, paper: u8) -> Style {
        let plain = Style::new();
        if self.colour { plain.fg(Color::Indexed(ink)).bg(Color::Indexed(paper)) } else { plain }
    }
}
