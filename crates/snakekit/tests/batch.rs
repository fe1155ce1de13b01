//! The batch against single games, drawn afresh after every step.

mod common;

use proptest::prelude::*;
use proptest::sample::select;
use snakekit::snake::batch::{
    Actions, Batch, BatchError, Observation, Options, Report, Start, StepError,
};
use snakekit::snake::{Food, Game, Level, Outcome, Reversal, Rules, SetupError, State, Tail};
use snakekit::{Cell, Direction, Rng};

/// A single game, with the episode's bookkeeping done the obvious way.
struct Episode {
    game: Game,
    options: Options,
    /// The move that left each cell of the body but the head, newest first.
    links: Vec<Direction>,
    hunger: u64,
    reward: f64,
}

impl Episode {
    fn new(game: Game, options: Options) -> Self {
        // The levels here start with a straight body.
        let links = vec![game.heading(); game.length() - 1];
        Self { game, options, links, hunger: 0, reward: 0.0 }
    }

    fn terminated(&self) -> bool {
        self.game.state() != State::Alive
    }

    fn truncated(&self) -> bool {
        let limit = self.options.max_steps_without_food.unwrap_or(2 * self.game.size().area());
        !self.terminated() && self.hunger >= limit
    }

    fn directions(&self) -> Vec<Direction> {
        let heading = self.game.heading();
        match self.options.actions {
            Actions::Relative => vec![heading, heading.turn_right(), heading.turn_left()],
            _ => Direction::ALL.to_vec(),
        }
    }

    fn step(&mut self, action: u8) {
        let outcome = self.game.step(self.directions()[usize::from(action)]);
        (self.reward, self.hunger) = match outcome {
            Outcome::Moved { .. } => (self.options.reward_step, self.hunger + 1),
            Outcome::Died(_) => (self.options.reward_death, self.hunger),
            _ => (self.options.reward_food, 0),
        };
        if outcome.head().is_some() {
            self.links.insert(0, self.game.heading());
            self.links.truncate(self.game.length() - 1);
        }
    }

    fn fatal(&self, direction: Direction) -> bool {
        matches!(self.game.peek(direction), Outcome::Died(_))
    }

    fn mask(&self) -> [bool; 4] {
        let mut mask: Vec<bool> = self.directions().iter().map(|&way| !self.fatal(way)).collect();
        if !mask.contains(&true) {
            mask.fill(true);
        }
        mask.resize(4, false);
        mask.try_into().unwrap()
    }

    fn board(&self) -> Vec<u8> {
        let game = &self.game;
        let code = |cell| match () {
            () if cell == game.head() => 2,
            () if cell == game.tail() => 5,
            () if game.body().any(|part| part == cell) => 1,
            () if game.food() == Some(cell) => 3,
            () if game.level().is_wall(cell) => 4,
            () => 0,
        };
        game.size().cells().map(code).collect()
    }

    fn planes(&self) -> Vec<u8> {
        let ways = [self.game.heading()].into_iter().chain(self.links.iter().copied());
        let parts: Vec<_> = self.game.body().zip(ways).collect();
        let mut bits = Vec::new();
        for way in Direction::ALL {
            bits.extend(self.game.size().cells().map(|cell| parts.contains(&(cell, way))));
        }
        for code in [2, 5, 3, 4] {
            bits.extend(self.board().into_iter().map(|found| found == code));
        }
        bits.into_iter().map(u8::from).collect()
    }

    fn features(&self) -> Vec<u8> {
        let (head, food) = (self.game.head(), self.game.food().unwrap());
        let fatal = Direction::ALL.map(|way| self.fatal(way));
        let heading = Direction::ALL.map(|way| way == self.game.heading());
        let sides =
            [food.row < head.row, food.col > head.col, food.row > head.row, food.col < head.col];
        [fatal, heading, sides].concat().into_iter().map(u8::from).collect()
    }

    fn check(&self, batch: &Batch, index: usize) {
        let Report { reward, score, action_mask, terminated, truncated, .. } =
            batch.reports()[index];
        assert_eq!((reward, u64::from(score)), (self.reward, self.game.score()));
        assert_eq!((terminated, truncated), (self.terminated(), self.truncated()));
        assert_eq!(action_mask, self.mask());
        match self.options.observation {
            Observation::Board => assert_eq!(batch.observation(index), self.board()),
            Observation::Planes => assert_eq!(batch.observation(index), self.planes()),
            _ if terminated => {}
            _ => assert_eq!(batch.observation(index), self.features()),
        }
        let copy = batch.game(index);
        assert!(copy.body().eq(self.game.body()));
        assert_eq!((copy.level(), copy.state()), (self.game.level(), self.game.state()));
        assert_eq!(copy.last_outcome(), self.game.last_outcome());
    }
}

prop_compose! {
    fn levels()(width in 1..10_u32, height in 1..9_u32)(
        walls in prop::collection::vec((0..height, 0..width), 0..8),
        length in 1..=width.min(3),
        (width, height) in Just((width, height)),
    ) -> Level {
        let body: Vec<Cell> = (0..length).rev().map(|col| Cell::new(0, col)).collect();
        let walls = walls.into_iter().map(|(row, col)| Cell::new(row, col));
        Level::new(width, height, walls.filter(|wall| !body.contains(wall)), body.clone()).unwrap()
    }
}

prop_compose! {
    fn options()(
        wrap: bool,
        tail in select(&[Tail::Vacates, Tail::Solid][..]),
        reversal in select(&[Reversal::Allow, Reversal::Ignore][..]),
        start in select(&[Start::Level, Start::Center, Start::Corner, Start::Random][..]),
        actions in select(&[Actions::Absolute, Actions::Relative][..]),
        kind in select(&[Observation::Board, Observation::Planes, Observation::Features][..]),
        limit in prop::option::of(1..30_u64),
        autoreset in prop::bool::weighted(0.8),
    ) -> Options {
        let mut options = Options::default()
            .with_rules(Rules::default().with_wrap(wrap).with_tail(tail).with_reversal(reversal))
            .with_start(start)
            .with_actions(actions)
            .with_observation(kind)
            .with_rewards(2.5, -0.1, 1.0 / 3.0)
            .with_autoreset(autoreset);
        options.max_steps_without_food = limit;
        options
    }
}

/// Mostly safe, so that snakes grow long and small boards are won.
fn choose(batch: &Batch, rng: &mut Rng) -> Vec<u8> {
    let count = batch.options().actions.count().into();
    let action = |report: &Report| loop {
        let action = rng.below(count) as u8;
        if report.action_mask[usize::from(action)] || rng.below(40) == 0 {
            break action;
        }
    };
    batch.reports().iter().map(action).collect()
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn a_batch_plays_as_single_games_do(level in levels(), options in options(), seed: u64) {
        let Ok(mut batch) = Batch::new(level, options, 3, seed) else { return Ok(()) };
        let begin = |batch: &Batch, index: usize| {
            let mut game = batch.game(index);
            if options.start != Start::Random {
                game.reset_with(Food::random(seed.wrapping_add(index as u64)));
            }
            Episode::new(game, options)
        };
        let mut episodes = [0, 1, 2].map(|index| begin(&batch, index));
        let mut rng = Rng::new(seed);
        for _ in 0..120 {
            let actions = choose(&batch, &mut rng);
            batch.step(&actions).unwrap();
            for (index, episode) in episodes.iter_mut().enumerate() {
                if !episode.terminated() && !episode.truncated() {
                    episode.step(actions[index]);
                } else if !options.autoreset {
                    episode.reward = 0.0;
                } else if options.start == Start::Random {
                    *episode = begin(&batch, index);
                } else {
                    episode.game.reset();
                    *episode = Episode::new(episode.game.clone(), options);
                }
                episode.check(&batch, index);
            }
        }
    }

    #[test]
    fn a_restored_batch_goes_on_alike(level in levels(), options in options(), seed: u64) {
        let Ok(mut batch) = Batch::new(level, options, 3, seed) else { return Ok(()) };
        let (mut rng, mut copy) = (Rng::new(seed), batch.clone());
        for step in 0..100 {
            if step % 20 == 19 {
                copy = Batch::from_json(&batch.to_json()).unwrap();
                let game = Game::from_json(&copy.game(0).to_json()).unwrap();
                prop_assert_eq!(game.to_json(), batch.game(0).to_json());
            }
            prop_assert_eq!(copy.reports(), batch.reports());
            prop_assert_eq!(copy.observations(), batch.observations());
            let actions = choose(&batch, &mut rng);
            batch.step(&actions).unwrap();
            copy.step(&actions).unwrap();
        }
    }
}

fn plain(games: usize, options: Options) -> Result<Batch, BatchError> {
    Batch::new(Level::empty(5, 4).unwrap(), options, games, 1)
}

#[test]
fn starts_are_where_they_say() {
    let head = |start| plain(1, Options::default().with_start(start)).unwrap().game(0).head();
    assert_eq!([head(Start::Center), head(Start::Corner)], [Cell::new(2, 2), Cell::new(0, 0)]);

    let level = Level::new(4, 1, [Cell::new(0, 2)], [Cell::new(0, 0)]).unwrap();
    let options = Options::default().with_start(Start::Random);
    let batch = Batch::new(level.clone(), options, 1000, 1).unwrap();
    let count = |col| (0..1000).filter(|&game| batch.game(game).head().col == col).count();
    assert_eq!(count(0) + count(1), 1000);
    assert!((440..560).contains(&count(0)));

    let walled = Batch::new(level, options.with_start(Start::Center), 1, 1).unwrap_err();
    assert_eq!(walled, BatchError::Setup(SetupError::BodyInWall(Cell::new(0, 2))));
}

#[test]
fn any_number_of_threads_gives_the_same_games() {
    let mut alone = plain(6201, Options::default().with_start(Start::Random)).unwrap();
    let mut shared = [2, 3].map(|threads| alone.clone().with_threads(threads).unwrap());
    let (mut rng, mut copy) = (Rng::new(3), alone.observations().to_vec());
    for _ in 0..20 {
        let actions = choose(&alone, &mut rng);
        alone.step(&actions).unwrap();
        for batch in &mut shared {
            batch.step_into(&actions, &mut copy).unwrap();
            assert!(batch.reports() == alone.reports() && copy == alone.observations());
        }
    }
}

#[test]
fn a_refused_step_moves_nothing() {
    let mut batch = plain(2, Options::default().with_actions(Actions::Relative)).unwrap();
    let before = batch.to_json();
    assert_eq!(batch.step(&[0]), Err(StepError::ActionCount { found: 1, games: 2 }));
    for action in [3, -1, 256, i64::MIN, i64::MIN + 1, i64::MAX] {
        assert_eq!(
            batch.step(&[0, action]),
            Err(StepError::BadAction { game: 1, action, last: 2 })
        );
    }
    let small = batch.step_into(&[0, 0], &mut [0; 39]);
    assert_eq!(small, Err(StepError::BufferSize { found: 39, expected: 40 }));
    assert_eq!(batch.to_json(), before);
}

#[test]
fn impossible_batches_are_refused() {
    let options = Options::default();
    let error = |games, options| plain(games, options).unwrap_err();
    assert_eq!(error(0, options), BatchError::Empty);
    assert_eq!(error(usize::MAX, options), BatchError::TooLarge);
    assert_eq!(error(1, options.with_rewards(1.0, f64::NAN, 0.0)), BatchError::BadReward);
    assert_eq!(error(1, options.with_max_steps_without_food(0)), BatchError::NoSteps);
    let square = |side| {
        let planes = options.with_observation(Observation::Planes);
        Batch::new(Level::empty(side, side).unwrap(), planes, 1, 0).unwrap_err()
    };
    assert_eq!([square(1), square(Level::MAX_SIDE)], [BatchError::NoRoom, BatchError::TooLarge]);
}

#[test]
fn steps_and_resets_do_not_allocate() {
    for kind in [Observation::Board, Observation::Planes, Observation::Features] {
        let options = Options::default().with_observation(kind).with_start(Start::Random);
        let (mut batch, mut rng, mut ends) = (plain(16, options).unwrap(), Rng::new(5), 0);
        for _ in 0..300 {
            let actions = choose(&batch, &mut rng);
            let counted = allocation_counter::measure(|| batch.step(&actions).unwrap());
            assert_eq!(counted.count_total, 0);
            ends += batch.reports().iter().filter(|report| report.terminated).count();
        }
        assert!(ends > 0);
    }
}
