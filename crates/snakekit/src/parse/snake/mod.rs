//! A game of Snake: its board, its food and its moves.

mod food;
mod judge;
mod moves;

pub use food::cells;
pub use moves::moves;

use super::brackets::object::{self, Keys};
use super::text::lexer::{Lexer, Token};
use super::text::words;
use super::{Error, Result, checked};
use crate::snake::{Level, Rules};
use crate::{Cell, Direction};

const KEYS: &[&str] = &["width", "height", "food", "moves", "wrap", "tail", "reversal"];

/// What a text says of a game. What it leaves out is `None`, for the caller to supply or refuse.
///
/// ```
/// let input = snakekit::parse::game(r#"{"width": 3, "wrap": true}"#)?;
/// assert_eq!((input.width, input.height, input.rules.wrap), (Some(3), None, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInput {
    /// The board's columns.
    pub width: Option<u32>,
    /// The board's rows.
    pub height: Option<u32>,
    /// The food in order, as [`cells`] reads it.
    pub food: Option<Vec<Cell>>,
    /// The moves in order.
    pub moves: Option<Vec<Direction>>,
    /// The rules, which are the textbook's unless the text gives others.
    pub rules: Rules,
}

/// The game in `text`: the judge's two lines, or an object with `width`, `height`, `food` and
/// `moves`, and perhaps `wrap`, `tail` and `reversal`.
///
/// ```
/// use snakekit::{Direction, parse};
///
/// let game = parse::game(r#"["SnakeGame", "move"]  [[3, 2, [[1, 2]]], ["R"]]"#)?;
/// assert_eq!((game.width, game.moves), (Some(3), Some(vec![Direction::Right])));
/// # Ok::<(), parse::Error>(())
/// ```
///
/// # Errors
/// If the text has neither form, a key is unknown, a side is out of range, or a move is not a direction.
pub fn game(text: &str) -> Result<GameInput> {
    checked(text, || {
        let mut lexer = Lexer::new(text);
        loop {
            let before = lexer;
            match lexer.solid()? {
                Token::Open('{') => return read_object(lexer),
                Token::Open(_) if judge::starts(lexer)? => return judge::read(before),
                Token::End => {
                    return Err(Error::new("the input holds no game of Snake").with_help(
                        r#"give the judge's two lines, or {"width": 3, "height": 2, "food": [[1, 2]], "moves": "RDR"}"#,
                    ));
                }
                _ => {}
            }
        }
    })
}

fn read_object(mut lexer: Lexer<'_>) -> Result<GameInput> {
    refuse_replay(lexer)?;
    let (mut keys, mut game) = (Keys::new(KEYS), GameInput::default());
    while let Some(key) = keys.next(&mut lexer)? {
        match key {
            "width" => game.width = Some(side(&mut lexer, "the width")?),
            "height" => game.height = Some(side(&mut lexer, "the height")?),
            "food" => game.food = Some(food::read_value(&mut lexer)?),
            "moves" => moves::read_value(&mut lexer, game.moves.insert(Vec::new()))?,
            "wrap" => game.rules.wrap = object::boolean(&mut lexer)?,
            "tail" => game.rules.tail = object::name(&mut lexer)?,
            _ => game.rules.reversal = object::name(&mut lexer)?,
        }
    }
    object::check_end(lexer).map(|()| game)
}

fn refuse_replay(mut lexer: Lexer<'_>) -> Result<()> {
    for _ in 0..3 {
        lexer.solid()?;
    }
    if words::key(lexer.piece()) == "snakekitreplay" {
        let error = Error::new("the input is a replay, not a game to run").at(lexer.span);
        return Err(error.with_help("open it as a replay"));
    }
    Ok(())
}

fn side(lexer: &mut Lexer<'_>, name: &str) -> Result<u32> {
    object::bounded(lexer, name, 1, Level::MAX_SIDE)
}
