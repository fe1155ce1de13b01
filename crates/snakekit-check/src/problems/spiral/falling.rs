//! The task "lay these numbers along a spiral, the largest first". The matrix is as near to a square
//! as their count allows, and no wider than it is high.

use serde_json::{Value, json};
use snakekit::spiral::Order;
use snakekit::{Rng, Size, parse};
use snakekit_views::t;

use super::{filled, reading, size};
use crate::problems::chance::{between, pick};
use crate::problems::{Case, Input, OwnCase, Scale, Task, without_runs};
use crate::report::Comparison;
use crate::syntax::Tree;

/// The count and each value are at most `most`.
pub struct Falling {
    pub most: u32,
}

#[derive(Debug)]
struct Values {
    most: u32,
    values: Vec<u32>,
}

impl Falling {
    fn case(&self, values: Vec<u32>) -> Case {
        Values { most: self.most, values }.into()
    }

    fn rising(&self, count: u32) -> Case {
        self.case((1..=count).collect())
    }
}

impl Task for Falling {
    fn fixed(&self) -> Vec<Case> {
        (1..=36).map(|count| self.rising(count)).collect()
    }

    fn random(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        let count = match scale {
            Scale::Small => between(rng, 1, 20),
            Scale::Medium => between(rng, 10, 60),
            Scale::Large => between(rng, 60, 1000),
        };
        let largest = pick(rng, &[9, 99, self.most]);
        Some(self.case((0..count).map(|_| between(rng, 1, largest)).collect()))
    }

    /// The largest square, and the highest column.
    fn extremes(&self) -> Vec<Case> {
        let is_prime = |count: &u32| (2..=count.isqrt()).all(|by| !count.is_multiple_of(by));
        [self.most]
            .into_iter()
            .chain((2..self.most).rfind(is_prime))
            .map(|it| self.rising(it))
            .collect()
    }

    fn traps(&self) -> Vec<Case> {
        [1, 2, 3, 4, 6, 8, 9, 12, 15, 18, 20, 25].map(|count| self.rising(count)).into()
    }

    fn is_read_by(&self, program: &Tree) -> bool {
        reading::reads_to_sort(program)
    }

    fn read(&self, text: &str) -> Result<OwnCase, parse::Error> {
        Ok(OwnCase::of_numbers(text, &self.rising(4), |numbers| {
            let (&count, values) = numbers.split_first()?;
            let fits = (1..=self.most).contains(&count)
                && values.iter().all(|&it| i32::try_from(it).is_ok());
            (fits && values.len() == count as usize).then(|| self.case(values.to_vec()))
        }))
    }
}

impl Input for Values {
    fn json(&self) -> Value {
        json!(self.values)
    }

    fn typed(&self) -> Vec<Vec<i32>> {
        vec![vec![self.values.len() as i32], self.values.iter().map(|&it| it as i32).collect()]
    }

    fn solve(&self) -> Value {
        let mut sorted = self.values.clone();
        sorted.sort_unstable_by(|one, other| other.cmp(one));
        filled(&Order::spiral(self.size()), |number| sorted[number as usize - 1].into())
    }

    fn size(&self) -> Size {
        let count = self.values.len() as u32;
        let cols = (1..=count.isqrt()).rfind(|&cols| count.is_multiple_of(cols)).unwrap_or(1);
        size(count / cols, cols)
    }

    fn is_within_constraints(&self) -> bool {
        self.values.iter().all(|value| (1..=self.most).contains(value))
    }

    fn smaller(&self) -> Vec<Case> {
        let (task, count) = (Falling { most: self.most }, self.values.len() as u32);
        let is_plain = self.values.iter().copied().eq(1..=count);
        let plain =
            (1..=count.min(40)).filter(|&it| it < count || !is_plain).map(|it| task.rising(it));
        let fewer = without_runs(&self.values).filter(|it| !it.is_empty()).take(40);
        plain.chain(fewer.map(|values| task.case(values))).collect()
    }

    fn heading(&self, verdict: &str) -> String {
        t!("check-on-numbers", verdict, count = self.values.len())
    }

    fn comparison(&self, got: &Value) -> Option<Comparison> {
        Comparison::of_matrices(&self.solve(), got)
    }
}
