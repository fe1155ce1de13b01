use crate::Direction;
use crate::names::named;
use crate::snake::Rules;

/// How the games of a [`Batch`](super::Batch) are played, seen and rewarded.
///
/// ```
/// use snakekit::snake::batch::{Actions, Observation, Options};
///
/// let options =
///     Options::default().with_actions(Actions::Relative).with_observation(Observation::Features);
/// assert!(options.autoreset);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The rules of each game.
    pub rules: Rules,
    /// Where the snake starts.
    pub start: Start,
    /// What the number of an action means.
    pub actions: Actions,
    /// What an agent sees.
    pub observation: Observation,
    /// The reward for a move that eats. By default 1.
    pub reward_food: f64,
    /// The reward for a fatal move. By default -1.
    pub reward_death: f64,
    /// The reward for any other move. By default 0.
    pub reward_step: f64,
    /// How many moves without food cut a game short. By default twice the board's area.
    pub max_steps_without_food: Option<u64>,
    /// Whether a game that has ended starts again on the next step, in place of its action, as it
    /// does by default. Otherwise it stays as it is until it is reset.
    pub autoreset: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            start: Start::default(),
            actions: Actions::default(),
            observation: Observation::default(),
            reward_food: 1.0,
            reward_death: -1.0,
            reward_step: 0.0,
            max_steps_without_food: None,
            autoreset: true,
        }
    }
}

impl Options {
    /// These options with other [`rules`](Self::rules).
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// These options with another [`start`](Self::start).
    #[must_use]
    pub const fn with_start(self, start: Start) -> Self {
        Self { start, ..self }
    }

    /// These options with other [`actions`](Self::actions).
    #[must_use]
    pub const fn with_actions(self, actions: Actions) -> Self {
        Self { actions, ..self }
    }

    /// These options with another [`observation`](Self::observation).
    #[must_use]
    pub const fn with_observation(self, observation: Observation) -> Self {
        Self { observation, ..self }
    }

    /// These options with other rewards: for `food`, for `death`, and for any other `step`.
    #[must_use]
    pub const fn with_rewards(self, food: f64, death: f64, step: f64) -> Self {
        Self { reward_food: food, reward_death: death, reward_step: step, ..self }
    }

    /// These options with a [`max_steps_without_food`](Self::max_steps_without_food).
    #[must_use]
    pub const fn with_max_steps_without_food(self, steps: u64) -> Self {
        Self { max_steps_without_food: Some(steps), ..self }
    }

    /// These options with another [`autoreset`](Self::autoreset).
    #[must_use]
    pub const fn with_autoreset(self, autoreset: bool) -> Self {
        Self { autoreset, ..self }
    }
}

/// Where the snake starts. Anywhere but on the level's body, it has one cell and faces right.
///
/// ```
/// use snakekit::snake::batch::{Batch, Options, Start};
/// use snakekit::{Cell, snake::Level};
///
/// let batch = Batch::new(Level::empty(5, 5)?, Options::default().with_start(Start::Center), 1, 1)?;
/// assert_eq!(batch.game(0).head(), Cell::new(2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Start {
    /// On the level's own starting body.
    #[default]
    Level,
    /// On `(height / 2, width / 2)`.
    Center,
    /// At the top left.
    Corner,
    /// On any cell that the level's body can reach, drawn anew for each game.
    Random,
}

named!(Start, "a start", {
    Center => "center" | "centre",
    Corner => "corner",
    Random => "random",
    Level => "level",
});

/// What the number of an action means.
///
/// ```
/// use snakekit::{Direction, snake::batch::Actions};
///
/// assert_eq!(Actions::Absolute.direction(2, Direction::Right), Some(Direction::Down));
/// assert_eq!(Actions::Relative.direction(2, Direction::Right), Some(Direction::Up));
/// assert_eq!(Actions::Relative.direction(3, Direction::Right), None);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Actions {
    /// 0 up, 1 right, 2 down, 3 left.
    #[default]
    Absolute,
    /// 0 straight on, 1 turn right, 2 turn left.
    Relative,
}

named!(Actions, "a kind of actions", { Absolute => "absolute", Relative => "relative" });

impl Actions {
    /// How many actions there are.
    #[must_use]
    #[inline]
    pub const fn count(self) -> u8 {
        match self {
            Self::Absolute => 4,
            Self::Relative => 3,
        }
    }

    /// The move that `action` stands for when the snake has this `heading`, if it is an action.
    #[must_use]
    pub fn direction(self, action: u8, heading: Direction) -> Option<Direction> {
        (action < self.count()).then(|| self.decode(action, heading))
    }

    #[inline]
    pub(super) fn decode(self, action: u8, heading: Direction) -> Direction {
        let quarters = match self {
            Self::Absolute => action,
            Self::Relative => heading as u8 + action + action / 2,
        };
        Direction::ALL[usize::from(quarters % 4)]
    }

    /// The actions whose directions have their bit in `safe`, or all of them if there is none.
    pub(super) fn mask(self, heading: Direction, safe: usize) -> [bool; 4] {
        let ways = [0, 1, 2, 3].map(|action| self.direction(action, heading));
        let mask = ways.map(|way| way.is_some_and(|way| safe >> way as usize & 1 == 1));
        if mask.contains(&true) { mask } else { ways.map(|way| way.is_some()) }
    }
}

/// What an agent sees of a game, as bytes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Observation {
    /// `(height, width)`: 0 empty, 1 body, 2 head, 3 food, 4 wall, 5 tail. A snake of one cell is
    /// all head.
    #[default]
    Board,
    /// `(8, height, width)` of 0 and 1, which show the whole position. Planes 0 to 3 mark each cell
    /// of the snake by the way to the next one towards the head: up, right, down, left. For the
    /// head itself that is its heading. Planes 4 to 7 mark the head, the tail, the food and the
    /// walls, as the board does.
    Planes,
    /// 12 of 0 and 1, in three groups of up, right, down, left: the move that way is fatal, the
    /// snake heads that way, and the food lies to that side of the head.
    Features,
}

named!(Observation, "an observation", {
    Board => "board",
    Planes => "planes",
    Features => "features",
});
