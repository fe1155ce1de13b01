//! The first step of a search that the rules do not allow: a square that is looked up in the wrong
//! cell, a move that cannot be made, or the first move of the best routes that is never made.

use std::collections::{BTreeMap, BTreeSet};

use snakekit_views::t;

use super::queue::{Form, Passage, Queue, moves_from};
use super::watch::Searching;
use crate::syntax::{Node, Role};
use crate::trace::{End, Touch, Value, WrongStep};

pub fn first(search: &Searching) -> Option<WrongStep> {
    let queue = search.queue.as_ref().filter(|it| it.is_orderly)?;
    let mut found =
        vec![wrong_cell(search, queue), misplaced_jump(search, queue), twice(search, queue)];
    if !jumps_on_leaving(search, queue) {
        found.push(forbidden(search, queue));
    }
    // A move may be missed only because of one of those.
    let earliest = found.into_iter().flatten().min_by_key(|it| it.step);
    earliest.or_else(|| missed(search, queue).filter(|_| !jumps_on_leaving(search, queue)))
}

/// Whether the code takes a jump only once its start has left the queue, which is right too.
fn jumps_on_leaving(search: &Searching, queue: &Queue) -> bool {
    let is_test = |it: Node| {
        it.is_operation("== != === !== > < >=")
            && ["-1", "0"].iter().any(|end| it.text().ends_with(end))
            && it.has("[")
    };
    let has_test = |it: Node| it.descendants().any(is_test);
    let rolls = queue
        .passages
        .iter()
        .find(|it| it.enters && it.from.is_some())
        .and_then(|it| search.run.statement(it.step).enclosing(Role::Loop));
    let is_jump = |entry: &Passage| {
        let Some(from) = entry.from.filter(|_| entry.enters) else { return false };
        let end = u32::try_from(from).ok().and_then(|it| search.board.jump(it));
        end.map(i64::from) == Some(entry.square)
            && moves_from(search.board, from).all(|it| it.1 != entry.square)
    };
    let is_of_shape =
        |rolls: Node| !has_test(rolls) && rolls.enclosing(Role::Loop).is_some_and(has_test);
    let lands_on_start = |entry: &Passage| {
        let mut moves = entry.from.into_iter().flat_map(|from| moves_from(search.board, from));
        moves.any(|(start, end)| entry.enters && start == entry.square && end != start)
    };
    rolls.is_some_and(is_of_shape)
        || queue.passages.iter().any(is_jump) && queue.passages.iter().any(lands_on_start)
}

/// A read of the board while one variable holds the square that a roll lands on.
fn wrong_cell(search: &Searching, queue: &Queue) -> Option<WrongStep> {
    let (run, Form::Counted(..)) = (search.run, queue.form) else { return None };
    let reads: Vec<(&Touch, &Passage)> =
        search.reads.iter().filter_map(|it| Some((it, queue.taken_before(it.step)?))).collect();
    let &(first, _) = reads.first()?;
    let reads: Vec<_> = reads.into_iter().filter(|it| it.0.node == first.node).collect();
    let landings = |name: &str, first: i64| {
        let rolls = reads.iter().map(|(read, from)| {
            Some((from.step, run.steps[read.step].get(name)?.number()? + 1 - first - from.square))
        });
        let rolls: Vec<_> = rolls.collect::<Option<_>>()?;
        let is_in_turn = rolls.windows(2).all(|it| it[0].0 != it[1].0 || it[0].1 < it[1].1);
        let are_rolls = rolls.len() > 1
            && [rolls[0].1, rolls[1].1] == [1, 2]
            && rolls.iter().all(|it| (1..=6).contains(&it.1));
        (is_in_turn && are_rolls).then(|| {
            rolls
                .iter()
                .zip(&reads)
                .map(|(roll, (_, from))| from.square + roll.1)
                .collect::<Vec<_>>()
        })
    };
    let first_number = queue.number_of(1)?;
    let all: BTreeSet<_> = run.steps[first.step]
        .variables
        .iter()
        .filter_map(|it| landings(&it.0, first_number))
        .collect();
    let landings = all.first().filter(|_| all.len() == 1)?;
    reads.iter().zip(landings).find_map(|(&(read, _), &landing)| {
        let ((_, square), right) = (search.square_of(read)?, search.cell(landing)?);
        let (line, cell, wanted) = (read.line(), read.text(), search.named(landing));
        let sentence =
            t!("watch-wrong-cell", line, cell, wanted, square, right = read.text_of(right));
        (i64::from(square) != landing).then_some(WrongStep { step: read.step, sentence })
    })
}

/// A jump that is copied from the board to the wrong place of a list with an item for each square.
fn misplaced_jump(search: &Searching, queue: &Queue) -> Option<WrongStep> {
    let (run, squares) = (search.run, search.board.squares() as usize);
    let copied = search.reads.iter().filter(|it| {
        queue.taken_before(it.step).is_none() && run.steps[it.step].next == Some(it.step + 1)
    });
    copied.into_iter().find_map(|read| {
        let (_, square) = search.square_of(read)?;
        let target = i64::from(search.board.jump(square)?);
        let (name, new) = run.changes(read.step).into_iter().find(|it| it.1.list().is_some())?;
        let (old, new) = (run.steps[read.step].get(name)?.list()?, new.list()?);
        let is_jump = |at: &usize| {
            old.get(*at) != new.get(*at)
                && new[*at].number().is_some_and(|it| (0..=1).contains(&(target - it)))
        };
        let index = (0..new.len()).find(is_jump)?;
        // Its first square is at 0 if it has no item to spare. Else that shows only in the queue.
        let length = run.steps[queue.taken_before(run.last() + 1)?.step].get(name)?.list()?.len();
        let first = match length.checked_sub(squares)? {
            0 => 0,
            1 => queue.number_of(1)?,
            _ => return None,
        };
        let (line, cell, place) =
            (read.line(), read.text(), format!("{}[{index}]", run.written(name)));
        let taken = index as i64 + 1 - first;
        let sentence = t!("watch-misplaced-jump", line, cell, place, taken, square);
        (taken != i64::from(square)).then_some(WrongStep { step: read.step, sentence })
    })
}

fn forbidden(search: &Searching, queue: &Queue) -> Option<WrongStep> {
    queue.passages.iter().filter(|it| it.enters && search.cell(it.square).is_some()).find_map(
        |entry| {
            let moves: Vec<_> = moves_from(search.board, entry.from?).collect();
            let (line, name) = (search.run.steps[entry.step].line, search.run.written(queue.name));
            let (square, from) = (search.named(entry.square), search.named(entry.from?));
            let sentence = match moves.iter().find(|it| it.0 == entry.square) {
                _ if moves.iter().any(|it| it.1 == entry.square) => return None,
                Some(&(_, end)) => t!("watch-jump-not-taken", line, square, name, end),
                None => t!("watch-no-such-move", line, square, name, from),
            };
            Some(WrongStep { step: entry.step, sentence })
        },
    )
}

/// In a search that takes too long, a square whose moves are all tried a second time.
fn twice(search: &Searching, queue: &Queue) -> Option<WrongStep> {
    let mut done = BTreeSet::new();
    let tried = queue
        .passages
        .windows(2)
        .filter(|it| search.run.is_endless() && !it[0].enters && it[1].enters);
    let again = tried.map(|it| it[0]).find(|it| !done.insert(it.square))?;
    let (line, name) = (search.run.steps[again.step].line, search.run.written(queue.name));
    Some(WrongStep {
        step: again.step,
        sentence: t!("watch-taken-twice", line, square = search.named(again.square), name),
    })
}

/// The moves that it takes to each square from the first, or with `back` from it to the last.
fn distances(search: &Searching, back: bool) -> BTreeMap<i64, i64> {
    let last = i64::from(search.board.squares());
    let edges = (1..last).flat_map(|from| {
        moves_from(search.board, from)
            .map(move |(_, end)| if back { (end, from) } else { (from, end) })
    });
    let (edges, mut found): (Vec<_>, _) =
        (edges.collect(), BTreeMap::from([(if back { last } else { 1 }, 0)]));
    for moves in 0.. {
        let next: Vec<_> = edges
            .iter()
            .filter(|it| found.get(&it.0) == Some(&moves) && !found.contains_key(&it.1))
            .map(|it| (it.1, moves + 1))
            .collect();
        if next.is_empty() {
            break;
        }
        found.extend(next);
    }
    found
}

/// Where the search loses the last of the best routes.
fn missed(search: &Searching, queue: &Queue) -> Option<WrongStep> {
    let (run, last) = (search.run, i64::from(search.board.squares()));
    let (ahead, back) = (distances(search, false), distances(search, true));
    let best = *ahead.get(&last)?;
    if !matches!(&run.end, End::Answer(got) if got.as_i64().is_none_or(|got| got > best || got < 0))
    {
        return None;
    }
    // The fewest moves in which the code comes to each square.
    let mut own = BTreeMap::new();
    for entry in queue.passages.iter().filter(|it| it.enters) {
        let moves = entry.from.map_or(Some(0), |from| own.get(&from).map(|it| it + 1))?;
        own.entry(entry.square).and_modify(|it: &mut i64| *it = moves.min(*it)).or_insert(moves);
    }
    let is_best = |square: i64, moves: i64| {
        ahead.get(&square) == Some(&moves) && back.get(&square) == Some(&(best - moves))
    };
    let level = (1..=best)
        .find(|&moves| !own.iter().any(|(&square, &it)| it == moves && is_best(square, moves)))?;
    let taken: Vec<_> = queue.passages.iter().filter(|it| !it.enters).collect();
    let at = taken.iter().position(|it| {
        own.get(&it.square) == Some(&(level - 1)) && is_best(it.square, level - 1)
    })?;
    // A search that ends among these rolls has found the last square, and only miscounts.
    let end = taken.get(at + 1).map(|it| it.step).or((run.answer()? == -1).then(|| run.last()))?;
    let from = taken[at];
    let (landing, square) =
        moves_from(search.board, from.square).find(|it| is_best(it.1, level))?;
    let (name, roll) = (run.written(queue.name), landing - from.square);
    let marked = |square| {
        search.seen.as_ref()?.marks.iter().find(|it| it.1 == square && it.0 < end).map(|it| it.0)
    };
    let entered = |square| queue.passages.iter().find(|it| it.enters && it.square == square);
    let line = |step: usize| run.steps[step].line;
    let (named, start) = (search.named(square), search.named(from.square));
    let (step, sentence) = match (entered(square), marked(square), marked(landing)) {
        (_, None, Some(step)) | (Some(_), _, Some(step))
            if landing != square
                && entered(landing).is_some_and(|it| it.step.abs_diff(step) < 4) =>
        {
            (
                step,
                t!(
                    "watch-hides-jump",
                    line = line(step),
                    square = search.named(landing),
                    from = start
                ),
            )
        }
        (Some(entry), ..) if entry.step < end => (
            entry.step,
            t!(
                "watch-enters-late",
                line = line(entry.step),
                square = named,
                name,
                moves = *own.get(&square)?,
                right = level
            ),
        ),
        (None, Some(step), _) => {
            (step, t!("watch-marked-in-vain", line = line(step), square = named, name))
        }
        _ => {
            let holds = |step: &usize| {
                run.steps[*step].variables.iter().any(|it| {
                    Value::number(&it.1).is_some_and(|it| Some(it) == queue.number_of(landing))
                })
            };
            let is_if = |step: &usize| {
                run.statement(*step).is(Role::If)
                    && run.steps[*step].caller == run.steps[from.step].caller
            };
            let step = (from.step..end).filter(is_if).rfind(holds).unwrap_or(end - 1);
            (
                step,
                t!(
                    "watch-move-missed",
                    line = line(step),
                    from = start,
                    roll,
                    square = named,
                    name
                ),
            )
        }
    };
    Some(WrongStep { step, sentence })
}
