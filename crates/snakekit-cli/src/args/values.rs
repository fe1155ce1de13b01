//! The values of flags, read forgivingly.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::str::FromStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use snakekit::{Cell, NameError, Size};

/// A whole number, such as `1000` or `1_000`.
pub fn number<T: TryFrom<i128>>(text: &str) -> Result<T, String> {
    let wide: i128 =
        text.trim().replace('_', "").parse().map_err(|_| "it is not a whole number")?;
    T::try_from(wide).map_err(|_| "it is out of range".to_owned())
}

/// `N` or `ROWSxCOLS`.
pub fn size(text: &str) -> Result<Size, String> {
    let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    Size::new(number(rows)?, number(cols)?).map_err(|error| error.to_string())
}

/// `ROW,COL`.
pub fn cell(text: &str) -> Result<Cell, String> {
    let (row, col) = text.split_once(',').ok_or("write it as ROW,COL")?;
    Ok(Cell::new(number(row)?, number(col)?))
}

/// A parser for one of the library's options, which lists `names` in help and completions.
pub fn named<T>(names: &'static [&'static str]) -> Named<T> {
    Named(names, PhantomData)
}

#[derive(Clone)]
pub struct Named<T>(&'static [&'static str], PhantomData<T>);

impl<T: FromStr<Err = NameError> + Clone + Debug + Send + Sync + 'static> TypedValueParser
    for Named<T>
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<T, clap::Error> {
        StringValueParser::new().try_map(|name| name.parse::<T>()).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
