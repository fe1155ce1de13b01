//! The list of players: each one's square, chance to win, and latest roll.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::MAX_PLAYERS;
use super::chances::Outlook;
use super::race::{Race, Roll};
use crate::play::terminal::{Look, put};

/// Of the 256 colours. None is the green of a ladder or the red of a snake.
const COLOURS: [u8; MAX_PLAYERS] = [220, 45, 213, 255, 208, 141];
const BLACK: u8 = 16;

/// Players have letters, which cannot be taken for squares.
pub const fn letter(seat: usize) -> char {
    (b'A' + seat as u8) as char
}

pub fn piece(seat: usize, look: Look) -> Span<'static> {
    Span::styled(letter(seat).to_string(), badge(seat, look).bold())
}

const fn badge(seat: usize, look: Look) -> Style {
    if look.colour { look.paint(BLACK, COLOURS[seat]) } else { Style::new().reversed() }
}

/// The sign of a jump, which its target follows.
pub fn arrow(from: u32, to: u32, look: Look) -> char {
    match to.cmp(&from) {
        Ordering::Greater => look.pick('↑', '^'),
        Ordering::Less => look.pick('↓', 'v'),
        Ordering::Equal => '=',
    }
}

pub const fn digits(number: u32) -> u16 {
    number.ilog10() as u16 + 1
}

/// The room that the list takes. Its longest line is like `  rolled 6: 100↑100`.
pub fn size(race: &Race) -> Size {
    let numbers = digits(race.board.rules().die) + 2 * digits(race.board.squares()).max(3);
    Size::new(12 + numbers, 3 * race.squares.len() as u16)
}

pub fn paint(
    race: &Race,
    people: usize,
    outlook: Option<&Outlook>,
    screen: &mut Buffer,
    area: Rect,
    look: Look,
) {
    let (width, pitch) =
        (usize::from(area.width), (area.height / race.squares.len() as u16).min(4));
    for (seat, y) in (0..race.squares.len()).zip((area.y..).step_by(pitch.into())) {
        let pointer = if seat == race.seat { look.pick("► ", "> ") } else { "  " };
        let who = if seat < people { "Person" } else { "Computer" };
        let rest = format!(" {who:8}{:>1$}", race.squares[seat], width - 12);
        let heading = Line::from_iter([pointer.into(), piece(seat, look), rest.into()]);
        put(screen, area.x, y, if seat == race.seat { heading.bold() } else { heading });
        let chance = match outlook {
            _ if race.is_won() => Ok(f64::from(seat == race.seat)),
            Some(Outlook::Chances(chances)) => Ok(chances[seat]),
            Some(Outlook::Trapped) => Ok(0.0),
            Some(Outlook::Unknown(_)) => Err("chance unknown"),
            None => Err("..."),
        };
        let text = chance.map_or_else(str::to_owned, |chance| percent(chance) + " to win");
        put(screen, area.x + 2, y + 1, text);
        let bar = (chance.unwrap_or(0.0) * f64::from(area.width - 2)).round() as u16;
        screen.set_style(Rect::new(area.x + 2, y + 1, bar, 1), badge(seat, look));
        if let Some(roll) = race.rolls[seat] {
            put(screen, area.x + 2, y + 2, in_short(roll, look));
        }
    }
}

/// A chance that is right to 8 decimals. Only one that may be 0 or 1 is shown as that.
fn percent(chance: f64) -> String {
    match chance {
        ..1e-8 => "0%".to_owned(),
        ..0.0005 => "<0.1%".to_owned(),
        ..0.9995 => format!("{:.1}%", 100.0 * chance),
        ..0.999_999_99 => ">99.9%".to_owned(),
        _ => "100%".to_owned(),
    }
}

/// Such as `rolled 4: 28↑84`.
fn in_short(Roll { from, by }: Roll, look: Look) -> String {
    let place = if by.square != by.landed {
        format!("{}{}{}", by.landed, arrow(by.landed, by.square, look), by.square)
    } else if by.square == from {
        "stays".to_owned()
    } else {
        format!("to {}", by.square)
    };
    format!("rolled {}: {place}", by.roll)
}
