//! Levels: the built-in ones by name, and the reader of nsnake's `.nsnake` files.
//!
//! ```
//! use snakekit::snake::levels::{self, LevelFile};
//!
//! let pillars = levels::built_in("pillars")?;
//! assert_eq!(pillars.size().cols(), 30);
//!
//! let file: LevelFile = "name = Tiny\nstart\n####\n#@ #\n####\nend".parse()?;
//! assert_eq!(file.get("name"), Some("Tiny"));
//! assert_eq!(file.level().walls().len(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod nsnake;

pub use nsnake::{LevelError, LevelFile, LevelWarning};

use super::Level;
use crate::NameError;

macro_rules! built_in {
    ($($name:literal),+) => {
        /// The names of the built-in levels, the easiest first. More may be added.
        pub const NAMES: &[&str] = &[$($name),+];
        const FILES: &[&str] = &[$(include_str!(concat!($name, ".nsnake"))),+];
    };
}

built_in!("pillars", "cross", "rooms", "lanes", "spiral");

/// The built-in level of this name, in either case. The level of a name never changes.
///
/// Each is 30 wide and 18 high, and made of blocks of 2×2 cells, so that a snake can fill it.
///
/// ```
/// use snakekit::snake::levels;
///
/// for name in levels::NAMES {
///     assert!(!levels::built_in(name)?.walls().is_empty());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the name is none of [`NAMES`].
#[expect(clippy::missing_panics_doc, reason = "a test reads every built-in level")]
pub fn built_in(name: &str) -> Result<Level, NameError> {
    let index = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
    let index = index.ok_or_else(|| NameError {
        found: name.chars().take(40).collect(),
        what: "a built-in level",
        choices: NAMES,
    })?;
    Ok(FILES[index].parse::<LevelFile>().expect("a built-in level is valid").into_level())
}
