//! A batch as JSON, with the generators of its games.

use serde::{Deserialize, Serialize};

use super::{Batch, Options};
use crate::snake::food::Source;
use crate::snake::snapshot::{
    Position, SavedArena, SnapshotError, VERSION, check, damaged, name, read, restore_rng,
    save_rng, write,
};
use crate::{Cell, Direction};

const FORMAT: &str = "snakekit-batch";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u64,
    arena: SavedArena,
    start: String,
    actions: String,
    observation: String,
    /// For food, death and a step. As text, which gives every bit of a number back.
    rewards: [String; 3],
    max_steps_without_food: Option<u64>,
    autoreset: bool,
    games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    position: Position,
    /// A letter for each move from the tail to the head: on a side of 2 that wraps, the cells do not
    /// tell.
    links: String,
    origin: [u32; 2],
    vacated: [u32; 2],
    generator: String,
    hunger: u64,
    reward: String,
}

impl Batch {
    /// The games as they stand, with their generators: one line of JSON that every later release
    /// reads. The number of threads is not saved.
    ///
    /// ```
    /// # use snakekit::snake::{Level, batch::{Batch, Options}};
    /// let mut batch = Batch::new(Level::empty(9, 9)?, Options::default(), 2, 7)?;
    /// batch.step(&[1, 2])?;
    /// assert_eq!(Batch::from_json(&batch.to_json())?.observations(), batch.observations());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_json(&self) -> String {
        let options = self.options();
        let rewards = [options.reward_food, options.reward_death, options.reward_step];
        write(&File {
            format: FORMAT.to_owned(),
            version: VERSION,
            arena: SavedArena::new(&self.setup.arena),
            start: options.start.to_string(),
            actions: options.actions.to_string(),
            observation: options.observation.to_string(),
            rewards: rewards.map(|reward| reward.to_string()),
            max_steps_without_food: options.max_steps_without_food,
            autoreset: options.autoreset,
            games: (0..self.games()).map(|game| self.save_game(game)).collect(),
        })
    }

    /// Restores what [`to_json`](Self::to_json) saved.
    ///
    /// # Errors
    /// If the text is no saved batch, or is damaged or of a newer version.
    pub fn from_json(text: &str) -> Result<Self, SnapshotError> {
        let file: File = read(text, FORMAT)?;
        let (level, rules) = file.arena.restore()?;
        let options = Options {
            rules,
            start: name(&file.start)?,
            actions: name(&file.actions)?,
            observation: name(&file.observation)?,
            reward_food: name(&file.rewards[0])?,
            reward_death: name(&file.rewards[1])?,
            reward_step: name(&file.rewards[2])?,
            max_steps_without_food: file.max_steps_without_food,
            autoreset: file.autoreset,
        };
        let mut batch = Self::new(level, options, file.games.len(), 0).map_err(damaged)?;
        for (game, saved) in file.games.iter().enumerate() {
            batch.restore_game(game, saved)?;
        }
        Ok(batch)
    }

    fn save_game(&self, game: usize) -> SavedGame {
        let slot = &self.arrays.slots[game];
        let (cells, links): (Vec<Cell>, Vec<Direction>) = self.body(game).unzip();
        SavedGame {
            links: links[..links.len() - 1].iter().map(|link| link.letter()).collect(),
            position: Position::new(&slot.snake, cells.into_iter().rev()),
            origin: slot.origin.into(),
            vacated: slot.vacated.into(),
            generator: save_rng(&slot.rng),
            hunger: slot.hunger,
            reward: self.reports()[game].reward.to_string(),
        }
    }

    fn restore_game(&mut self, game: usize, saved: &SavedGame) -> Result<(), SnapshotError> {
        let mut lane = self.lane(game);
        let (arena, rng) = (&lane.setup.arena, restore_rng(&saved.generator)?);
        let (snake, cells) = saved.position.restore(arena, &Source::Random(rng.clone()))?;
        let links = saved.links.matches(|_| true).map(name).chain([Ok(snake.heading)]);
        let links: Vec<Direction> = links.collect::<Result<_, _>>()?;
        check(links.len() == cells.len(), "the links are not one fewer than the body's cells")?;
        let body: Vec<(Cell, Direction)> = cells.into_iter().rev().zip(links).collect();
        let leads = |pair: &[(Cell, _)]| arena.neighbor(pair[0].0, pair[0].1) == Some(pair[1].0);
        check(body.windows(2).all(leads), "the links do not follow the body")?;
        let (origin, vacated, hunger) = (saved.origin.into(), saved.vacated.into(), saved.hunger);
        check(arena.size().contains(vacated), "the tail has left a cell that is off the board")?;
        check(arena.region.rank(origin).is_some(), "the snake started where it cannot be")?;
        check(hunger <= lane.setup.max_hunger, "the snake has gone too long without food")?;
        lane.clear();
        lane.lay(&body);
        (lane.slot.snake, lane.slot.rng) = (snake, rng);
        (lane.slot.origin, lane.slot.vacated, lane.slot.hunger) = (origin, vacated, hunger);
        lane.paint_start();
        lane.tell(name(&saved.reward)?);
        Ok(())
    }
}
