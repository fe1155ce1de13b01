use std::path::PathBuf;

use snakekit::ladders::{Board, Overshoot};

use super::words;
use crate::draw::{self, Caption, Drawing, Scene};
use crate::input::BoardArgs;
use crate::output;

/// Show a board, or draw one to print
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  snakekit ladders show --preset classic\n  snakekit ladders show --preset classic --draw board.svg"
)]
pub struct Args {
    /// Save the board as a picture (.svg) or a page (.html) that prints on A4 or Letter
    #[arg(long, value_name = "OUT")]
    draw: Option<PathBuf>,
    /// The heading of the drawing [default: Snakes and Ladders]
    #[arg(long, value_name = "TEXT", requires = "draw")]
    title: Option<String>,
    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(&self) -> anyhow::Result<()> {
        draw::check_target(self.draw.as_deref(), &[self.board.file.as_deref()])?;
        let board = self.board.board()?;
        draw::check_size(board.size())?;
        let (scene, summary) = (Scene::ladders(&board), words::summary(&board));
        let Some(path) = &self.draw else {
            return output::print_line(format_args!("{summary}\n{}", draw::text(&scene)));
        };
        let caption = Caption {
            title: self.title.clone().unwrap_or_else(|| "Snakes and Ladders".to_owned()),
            subtitle: draw::named(self.board.title().as_deref(), &summary),
            notes: vec![how_to_play(&board)],
        };
        draw::save(path, &Drawing::board(&scene), &caption)?;
        output::print_line(summary)
    }
}

/// The board's own rules, for those who have only the printed sheet.
fn how_to_play(board: &Board) -> String {
    let (rules, last) = (board.rules(), board.squares());
    let start = match rules.start {
        0 => "Start off the board.".to_owned(),
        square => format!("Start on {square}."),
    };
    let die = match rules.die {
        6 => "a die".to_owned(),
        faces => format!("a die of {}", output::count(faces, "face")),
    };
    let again =
        if rules.roll_again { format!(" A {} rolls again.", rules.die) } else { String::new() };
    let chained = board.jumps().any(|jump| jump.to != jump.from && board.jump(jump.to).is_some());
    let once = if chained { " Take at most one of them in a move." } else { "" };
    let overshoot = match rules.overshoot {
        Overshoot::Win => "a roll that goes past it counts",
        Overshoot::Bounce => "if you roll too much, count the rest backwards",
        _ => "if you roll too much, stay where you are",
    };
    format!(
        "{start} Take turns to roll {die} and move.{again} Land at the foot of a ladder, and climb it. \
         Land on the head of a snake, and slide to its tail.{once} The first to reach {last} wins; {overshoot}."
    )
}
