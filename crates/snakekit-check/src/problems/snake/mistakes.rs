//! Models of the mistakes in 353: one game, with a switch for each.

use std::collections::VecDeque;

use serde_json::Value;
use snakekit::{Cell, Size};

use super::script::{Script, judged_scores};
use crate::Case;
use crate::causes::{Cause, Hypothesis, Model, Prediction};

pub const BITES_LEAVING_TAIL: Cause = Cause("cause-bites-leaving-tail");
const SWAPS_WIDTH_AND_HEIGHT: Cause = Cause("cause-swaps-width-and-height");
const FOOD_OUT_OF_ORDER: Cause = Cause("cause-food-out-of-order");
const PAST_LAST_FOOD: Cause = Cause("cause-past-last-food");
const NEVER_EATS: Cause = Cause("cause-never-eats");
const NEVER_BITES: Cause = Cause("cause-never-bites");
pub const WHOLE_BOARD: Cause = Cause("cause-whole-board");

/// Each cause, and how many ways of writing it the model knows.
const VARIANTS: &[(Cause, usize)] = &[
    (BITES_LEAVING_TAIL, 1),
    // In the test for the edge, or in the shape of an array of the cells.
    (SWAPS_WIDTH_AND_HEIGHT, 2),
    (FOOD_OUT_OF_ORDER, ORDERS.len()),
    (PAST_LAST_FOOD, ENDINGS.len()),
    (NEVER_EATS, 1),
    (NEVER_BITES, 1),
];

/// Which food a solution eats.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    /// Any item that is left.
    Any,
    /// Any item, with its repeats, as from a set.
    AnyCell,
    /// Any item, which then stays on the board.
    AnyForEver,
    LastFirst,
}

const ORDERS: [Order; 4] = [Order::Any, Order::AnyCell, Order::AnyForEver, Order::LastFirst];

/// What a solution does when the food runs out.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Crash,
    KeepLast,
    StartAgain,
}

const ENDINGS: [Ending; 3] = [Ending::Crash, Ending::KeepLast, Ending::StartAgain];

pub struct Mistakes;

impl Model for Mistakes {
    fn hypotheses(&self) -> Vec<Hypothesis> {
        Hypothesis::all(VARIANTS)
    }

    fn predict(&self, hypothesis: &Hypothesis, case: &Case) -> Prediction {
        case.input().map(|script| predict(hypothesis, script)).unwrap_or_default()
    }
}

fn predict(hypothesis: &Hypothesis, script: &Script) -> Prediction {
    let order = hypothesis.variant(FOOD_OUT_OF_ORDER).map(|variant| ORDERS[variant]);
    let ending = hypothesis.variant(PAST_LAST_FOOD).map(|variant| ENDINGS[variant]);
    let swap = hypothesis.variant(SWAPS_WIDTH_AND_HEIGHT);
    let swapped = Size::new(script.size.cols(), script.size.rows()).unwrap_or(script.size);
    let size = if swap == Some(0) { swapped } else { script.size };
    let (mut body, mut food) = (VecDeque::from([Cell::default()]), script.food.clone());
    let mut scores = Vec::new();
    for &way in &script.moves {
        let had_food = !food.is_empty();
        let head = size.neighbor(body[0], way);
        if swap == Some(1) && head.is_some_and(|head| !swapped.contains(head)) {
            return Prediction { may_crash: true, ..Prediction::default() };
        }
        let eats =
            !hypothesis.has(NEVER_EATS) && head.is_some_and(|head| eat(&mut food, head, order));
        if eats && head.is_some_and(|head| body.contains(&head)) {
            // The judge never puts food under the body, so solutions do anything then.
            return Prediction {
                may_crash: true,
                ..Prediction::answer(open_ended(scores, script))
            };
        }
        let solid = if hypothesis.has(NEVER_BITES) {
            0
        } else {
            body.len() - usize::from(!hypothesis.has(BITES_LEAVING_TAIL))
        };
        let Some(head) = head.filter(|head| !body.iter().take(solid).any(|cell| cell == head))
        else {
            // Nor does it move after game over.
            scores.push(-1);
            let goes_on = scores.len() < script.moves.len();
            let may_crash = goes_on || ending == Some(Ending::Crash) && food.is_empty();
            return Prediction { may_crash, ..Prediction::answer(open_ended(scores, script)) };
        };
        if ending == Some(Ending::Crash) && !had_food {
            return Prediction { may_crash: true, ..Prediction::default() };
        }
        body.push_front(head);
        if !eats {
            body.pop_back();
        }
        scores.push(body.len() as i64 - 1);
        match ending {
            Some(Ending::KeepLast) if food.is_empty() => food.push(head),
            Some(Ending::StartAgain) if food.is_empty() => food.clone_from(&script.food),
            _ => {}
        }
    }
    // Some look up the next item as soon as they have eaten.
    let may_crash = ending == Some(Ending::Crash) && food.is_empty();
    Prediction { may_crash, ..Prediction::answer(judged_scores(scores)) }
}

/// The answer that starts with these `scores`, and has any for the other moves.
fn open_ended(scores: Vec<i64>, script: &Script) -> Value {
    let scores = [None].into_iter().chain(scores.into_iter().map(Some));
    scores.chain(std::iter::repeat(None)).take(script.moves.len() + 1).collect()
}

/// Whether the snake eats at `head`. What it eats leaves `food`.
fn eat(food: &mut Vec<Cell>, head: Cell, order: Option<Order>) -> bool {
    let index = match order {
        None => Some(0),
        Some(Order::LastFirst) => food.len().checked_sub(1),
        Some(_) => food.iter().position(|&item| item == head),
    };
    let Some(index) = index.filter(|&index| food.get(index) == Some(&head)) else { return false };
    match order {
        Some(Order::AnyCell) => food.retain(|&item| item != head),
        Some(Order::AnyForEver) => {}
        _ => _ = food.remove(index),
    }
    true
}
