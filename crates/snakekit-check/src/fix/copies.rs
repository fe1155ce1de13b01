//! Makes a set of edits into a copy that a harness can run.

use super::edits::Edit;
use super::schema::Schema;
use super::screen::Screen;
use crate::builder::{BuildError, Builder, EditedCopy};
use crate::progress::{Monitor, Progress};
use crate::source::Source;
use crate::syntax::{Change, spliced};

/// How often a schema is compiled. Each time, the edits that had errors are left out.
const ATTEMPTS: usize = 7;

/// After so many, the error is likely far from the edit that causes it, which is then a statement.
const WITH_STATEMENTS: usize = 4;

pub enum Copies {
    /// Each is loaded by itself, with these ticks.
    Texts {
        source: Source,
        ticks: Vec<Change>,
        needs_adapting: bool,
    },
    Switched(Schema),
}

impl Copies {
    /// Gets the builder of `screen` ready for copies of `source` with these `edits`. It is `None` if nothing compiles.
    pub async fn prepare<B: Builder>(
        screen: &mut Screen<'_, B>,
        source: &Source,
        edits: &[Edit],
        monitor: Monitor<'_>,
    ) -> Result<Option<Self>, BuildError<B>> {
        let (builder, checks) = (&mut *screen.builder, screen.checks);
        let Some(switches) = &source.language.dialect.switches else {
            let ticks = source.loop_ticks().into_iter().flat_map(|(_, changes)| changes).collect();
            let copies = Self::Texts {
                source: source.clone(),
                ticks,
                needs_adapting: source.adapted_code() != source.code(),
            };
            return Ok(builder.prepare(source.clone(), checks).await?.is_none().then_some(copies));
        };
        let mut schema = Schema::new(source, edits);
        for attempt in 1..=ATTEMPTS {
            let program = source.with_code(schema.write(source, switches));
            if !monitor(Progress::Fixing { tried: 0, total: 1 }) {
                break;
            }
            let Some(said) = builder.prepare(program.clone(), checks).await? else {
                return Ok(Some(Self::Switched(schema)));
            };
            schema.leave_out(&program.broken_lines(&said));
            if attempt == WITH_STATEMENTS {
                schema.leave_out_statements();
            }
        }
        Ok(None)
    }

    /// The copy with the `chosen` of `edits`, unless they cannot be made together.
    pub fn with(&self, edits: &[Edit], chosen: &[usize]) -> Option<EditedCopy> {
        let changes: Vec<&Change> =
            chosen.iter().flat_map(|&index| edits[index].changes()).collect();
        if changes
            .iter()
            .enumerate()
            .any(|(index, one)| changes[..index].iter().any(|other| one.overlaps(other)))
        {
            return None;
        }
        match self {
            Self::Switched(schema) => schema.choices(chosen).map(EditedCopy::Choices),
            Self::Texts { source, ticks, needs_adapting } => {
                let new_ticks: Vec<_> =
                    chosen.iter().flat_map(|&it| edits[it].new_ticks(source)).collect();
                let all = ticks.iter().chain(&new_ticks).chain(changes);
                let text = spliced(source.code(), 0..source.code().len(), all);
                Some(EditedCopy::Text(if *needs_adapting {
                    source.with_code(text).adapted_code()
                } else {
                    text
                }))
            }
        }
    }
}
