//! The steps of each engine, as scenes with a sentence each.

mod ladders;
mod path;
mod snake;
mod spiral;
mod teller;

use std::io::Write;
use std::path::{Path, PathBuf};

use anstyle::Style;
use snakekit::ladders::Board;
use snakekit::snake::Game;
use snakekit::spiral::{Order, Pattern};
use snakekit::{Direction, Size};
use teller::{Sample, Story};

use crate::args::Format;
use crate::draw::page::Recording;
use crate::draw::{self, Caption, Drawing, Medium};
use crate::output::{self, grouped};

/// The views of a run, beside its answer.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Views")]
pub struct ExplainArgs {
    /// Explain each step, with the board
    #[arg(long)]
    pub steps: bool,
    /// Save the final picture (.svg), or a page that plays the steps (.html)
    #[arg(long, value_name = "OUT")]
    pub draw: Option<PathBuf>,
    /// The heading of the picture or the page
    #[arg(long, value_name = "TEXT", requires = "draw")]
    pub title: Option<String>,
}

/// A way to teach the plain spiral.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// A snake eats its way round inside a wall
    Walk,
    /// Fill the outer ring, then solve the smaller problem
    Rings,
}

impl ExplainArgs {
    /// Refuses views that do not go with `format`, or cannot be made. Call it before reading any input.
    ///
    /// `files` are the others that the command reads or writes.
    pub fn check(&self, format: Format, files: &[Option<&Path>]) -> anyhow::Result<()> {
        anyhow::ensure!(
            !self.steps || format == Format::Text,
            "--steps goes only with --format text"
        );
        draw::check_target(self.draw.as_deref(), files)
    }

    /// Whether any view was asked for.
    pub fn wanted(&self) -> bool {
        self.steps || self.draw.is_some()
    }

    /// Shows `moves` played on `game`, which has not started. `name` is that of the input.
    pub fn snake(
        &self,
        game: &Game,
        moves: &[Direction],
        name: Option<&str>,
    ) -> anyhow::Result<()> {
        self.show(&snake::Run { game, moves }, name)
    }

    /// Shows `order` being filled. A `method` comes only with the plain spiral from 1.
    pub fn spiral(&self, order: &Order, method: Option<Method>) -> anyhow::Result<()> {
        let size = order.size();
        // The size comes first, since telling the plain spiral from the others takes a look at each cell.
        if !self.admits(size)? {
            return Ok(());
        }
        let plain = || {
            order.first() == 1
                && order.options().pattern == Pattern::Spiral
                && order.path().eq(Order::spiral(size).path())
        };
        match method {
            Some(Method::Rings) => self.show(&spiral::Rings(size), None),
            None if !plain() => self.show(&path::Path(order), None),
            _ => self.show(&spiral::Walk(size), None),
        }
    }

    /// Shows the search for the fewest moves on `board`. `name` is that of the input.
    pub fn ladders(&self, board: &Board, name: Option<&str>) -> anyhow::Result<()> {
        self.show(&ladders::Search(board), name)
    }

    /// Whether a view is wanted. If one is, a grid of `size` that is too large for it is refused.
    pub fn admits(&self, size: Size) -> anyhow::Result<bool> {
        if self.wanted() {
            draw::check_size(size)?;
        }
        Ok(self.wanted())
    }

    fn show(&self, story: &dyn Story, name: Option<&str>) -> anyhow::Result<()> {
        if !self.admits(story.size())? {
            return Ok(());
        }
        let sample = Sample::of(story)?;
        // The file first: a reader who closes the pipe early must not lose it.
        if let Some(path) = &self.draw {
            let caption = Caption {
                title: self.title.clone().unwrap_or_else(|| story.title()),
                subtitle: draw::named(name, &story.subtitle()),
                notes: story.remark().map(str::to_owned).into_iter().collect(),
            };
            save(path, story, sample, caption)?;
        }
        if !self.steps {
            return Ok(());
        }
        // Nor a file that the command has yet to write. It will meet the closed pipe again.
        output::despite_closed_pipe(print(story, sample))
    }
}

fn save(
    path: &Path,
    story: &dyn Story,
    sample: Sample,
    mut caption: Caption,
) -> anyhow::Result<()> {
    match Medium::of(path)? {
        Medium::Picture => sample.last().play(story, |_, step| {
            caption.notes.insert(0, step.sentence);
            draw::save(path, &Drawing::board(&step.scene), &caption)
        }),
        Medium::Page => {
            let mut recording = Recording::default();
            sample.play(story, |number, step| {
                recording.push(number, step);
                Ok(())
            })?;
            caption.notes.extend(sample.notice());
            output::write_file(path, recording.page(&caption, story.legend())?)
        }
    }
}

fn print(story: &dyn Story, sample: Sample) -> anyhow::Result<()> {
    let (mut out, bold, total) = (output::stdout(), Style::new().bold(), grouped(sample.total()));
    writeln!(out, "{}", story.key())?;
    if let Some(notice) = sample.notice() {
        writeln!(out, "{notice}")?;
    }
    sample.play(story, |number, step| {
        writeln!(out, "\n{bold}Step {} of {total}.{bold:#} {}", grouped(number), step.sentence)?;
        writeln!(out, "{}", draw::text(&step.scene))?;
        Ok(step.lists.iter().try_for_each(|list| writeln!(out, "{list}"))?)
    })?;
    writeln!(out)?;
    Ok(out.flush()?)
}
