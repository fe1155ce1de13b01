//! A matrix of any integers.

use super::brackets::{self, Start};
use super::rows::Sink;
use super::table::Table;
use super::{Error, Form, Parsed, Result, checked};
use crate::Size;

/// A rectangle of integers.
///
/// ```
/// let matrix = snakekit::parse::matrix("{{1, 2, 3}, {4, 5, 6}}", None)?.value;
/// assert_eq!((matrix.size().cols(), matrix.values()[3]), (3, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Matrix {
    size: Size,
    values: Vec<i64>,
}

impl Matrix {
    /// Its rows and columns.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Its values, row after row.
    #[must_use]
    pub fn values(&self) -> &[i64] {
        &self.values
    }

    /// Its values, row after row, without a copy.
    #[must_use]
    pub fn into_values(self) -> Vec<i64> {
        self.values
    }
}

/// The matrix in `text`, in brackets or as lines of cells. A `form` overrides the detection.
///
/// ```
/// let matrix = snakekit::parse::matrix("int m[2][2] = {{1, 2}, {3, -4}};", None)?.value;
/// assert_eq!((matrix.size().rows(), matrix.values()), (2, &[1, 2, 3, -4][..]));
/// # Ok::<(), snakekit::parse::Error>(())
/// ```
///
/// # Errors
/// If the text holds no matrix or two, a cell is not a whole number, the rows differ in length, or
/// the form is [`Form::Pairs`].
pub fn matrix(text: &str, form: Option<Form>) -> Result<Parsed<Matrix>> {
    if form == Some(Form::Pairs) {
        return Err(Error::new(
            "a matrix cannot be read as pairs; its forms are matrix and counted",
        ));
    }
    checked(text, || {
        let (mut values, mut notes) = (Vec::new(), Vec::new());
        let size = if let Start::Rows(block) = brackets::find(text, false)? {
            block.refuse_count(form)?;
            let (size, end) = block.read(&mut values)?;
            brackets::check_rest(end)?;
            size
        } else {
            let table = Table::new(text)?.without_count(form, &mut notes)?;
            table.sheet(&mut notes)?.read(&mut values, &mut notes)?
        };
        Ok(Parsed { value: Matrix { size, values }, notes })
    })
}

impl Sink for Vec<i64> {
    const TAKES_BLANKS: bool = false;

    #[inline]
    fn push(&mut self, value: i64) -> Result<()> {
        self.try_reserve(1).map_err(|_| Error::new("the matrix does not fit in memory"))?;
        Vec::push(self, value);
        Ok(())
    }
}
