use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// The form of a command's result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Judge,
    Csv,
    Tsv,
}

impl Format {
    /// The formats of a command that has no judge.
    pub const TEXT_JSON: &[Self] = &[Self::Text, Self::Json];
    /// The formats of a command that answers a judge's problem.
    pub const WITH_JUDGE: &[Self] = &[Self::Text, Self::Json, Self::Judge];

    /// A parser that takes only these `formats`. Use it with `ignore_case`.
    pub fn parser(formats: &[Self]) -> impl TypedValueParser<Value = Self> + use<> {
        PossibleValuesParser::new(formats.iter().filter_map(Self::to_possible_value))
            .try_map(|name| Self::from_str(&name, true))
    }
}
