//! The choices that a reader makes, and how a caller overrides them.

use std::fmt;

use crate::names::named;

/// A way to read rows of numbers, for when detection would choose another.
///
/// ```
/// use snakekit::parse::{self, BoardOptions, Form};
///
/// let squares = |form| parse::board("2,3\n4,1", BoardOptions::default().with_form(form));
/// assert_eq!(squares(Form::Matrix)?.value.squares(), 4);
/// assert_eq!(squares(Form::Pairs)?.value.squares(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Each row is a row of a matrix.
    Matrix,
    /// Each row is a jump.
    Pairs,
    /// The first line counts what follows: rows and columns, ladders and snakes, or cases.
    Counted,
}

named!(Form, "an input format", { Matrix => "matrix", Pairs => "pairs", Counted => "counted" });

/// An option that changes how a text is read.
///
/// ```
/// use snakekit::parse::{self, BoardOptions, Remedy};
///
/// let error = parse::board("4 -> 140", BoardOptions::default()).unwrap_err();
/// assert_eq!(error.remedy(), Some(Remedy::Squares));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Name this form.
    Form(Form),
    /// Say how many squares the board has.
    Squares,
}

/// A value, with what its user should know of how it was read.
///
/// ```
/// // The first line counts the rest, and a note says that it was read so.
/// let parsed = snakekit::parse::matrix("2\n1 2\n3 4", None)?;
/// assert_eq!((parsed.value.values().len(), parsed.notes.len()), (4, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What the text holds.
    pub value: T,
    /// The choices that were made. Show them: a wrong one changes the answer.
    pub notes: Vec<Note>,
}

/// A choice that was made in reading a text.
///
/// ```
/// let notes = snakekit::parse::matrix("2 2\n1 2\n3 4", None)?.notes;
/// assert_eq!(notes[0].to_string(), "line 1 is read as a count: 2 rows of 2 cells");
/// # Ok::<(), snakekit::parse::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    message: String,
    warning: bool,
    remedy: Option<Remedy>,
}

impl Note {
    /// Whether the result looks unlike what was meant.
    #[must_use]
    pub const fn is_warning(&self) -> bool {
        self.warning
    }

    /// The option that makes the other choice, if there is one.
    #[must_use]
    pub const fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    pub(super) fn new(message: String) -> Self {
        Self { message, warning: false, remedy: None }
    }

    pub(super) fn warning(message: String) -> Self {
        Self { message, warning: true, remedy: None }
    }

    pub(super) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub(super) fn or_else(self, form: Option<Form>) -> Self {
        Self { remedy: form.map(Remedy::Form), ..self }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
