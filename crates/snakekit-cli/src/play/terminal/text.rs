//! Lines of text on a screen. Whatever falls off it is dropped.

use ratatui::buffer::Buffer;
use ratatui::style::Stylize;
use ratatui::text::Line;

pub fn put<'a>(screen: &mut Buffer, x: u16, y: u16, line: impl Into<Line<'a>>) {
    if x < screen.area.width && y < screen.area.height {
        screen.set_line(x, y, &line.into(), screen.area.width - x);
    }
}

pub fn centred<'a>(screen: &mut Buffer, y: u16, line: impl Into<Line<'a>>) {
    let line = line.into();
    put(screen, usize::from(screen.area.width).saturating_sub(line.width()) as u16 / 2, y, line);
}

/// Each key and what it does, on as few lines of `width` as they fit.
pub fn key_lines(keys: &[[&'static str; 2]], width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for &[key, action] in keys {
        let item = [key.bold(), format!(" {action}").into()];
        let needed = 2 + item[0].width() + item[1].width();
        match lines.last_mut().filter(|line| line.width() + needed <= width.into()) {
            Some(line) => line.extend(["  ".into()].into_iter().chain(item)),
            None => lines.push(item.into_iter().collect()),
        }
    }
    lines
}
