//! Scenes, and how they become text, SVG and pages.
//!
//! ```text
//! Game, Board, matrix ──▶ Scene ──▶ text | SVG | page | the terminal game
//! ```

mod build;
pub mod page;
mod scene;
mod step;
mod svg;
mod target;
mod text;

use snakekit::Size;

pub use self::svg::{Caption, Drawing, picture, shade_colour};
pub use scene::{Figure, Ground, Hop, Jump, JumpKind, Kind, Mark, Scene, Tile, Token};
pub use step::{List, Step};
pub use target::{Medium, check_target, save};
pub use text::text;

use crate::output::grouped;

/// The most cells in a picture.
pub const MAX_CELLS: u64 = 10_000;

/// Refuses a grid that is too large to draw. Call it before making a [`Scene`] of a user's grid.
pub fn check_size(size: Size) -> anyhow::Result<()> {
    anyhow::ensure!(
        size.area() <= MAX_CELLS,
        "a {size} grid has {} cells, past the limit of {} for a picture; use a smaller one, such as 100×100",
        grouped(size.area()),
        grouped(MAX_CELLS)
    );
    Ok(())
}

/// A subtitle: `text`, after the `name` of the input if it has one.
pub fn named(name: Option<&str>, text: &str) -> String {
    name.map_or_else(|| text.to_owned(), |name| format!("{name}: {text}"))
}
