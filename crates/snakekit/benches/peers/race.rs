//! Times contenders in turns, so that a slow moment of the machine falls on all alike.

use std::time::{Duration, Instant};

const ROUNDS: usize = 15;

/// A name, and work that returns a result to compare.
pub type Contender<'a> = (&'a str, &'a mut dyn FnMut() -> u64);

/// Prints each contender's median time for one of `units`, and its ratio to the first contender's.
///
/// # Panics
/// If the contenders do not agree on the result.
pub fn race(title: &str, units: u32, contenders: &mut [Contender]) {
    let mut times: Vec<Vec<Duration>> = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        let mut agreed = None;
        for ((name, work), times) in contenders.iter_mut().zip(&mut times) {
            let start = Instant::now();
            let result = std::hint::black_box(work());
            times.push(start.elapsed());
            assert_eq!(result, *agreed.get_or_insert(result), "{name} disagrees");
        }
    }
    println!("{title}");
    let mut ours = None;
    for ((name, _), times) in contenders.iter().zip(&mut times) {
        times.sort_unstable();
        let nanos = times[ROUNDS / 2].as_secs_f64() * 1e9 / f64::from(units);
        let time =
            if nanos < 1e4 { format!("{nanos:.2} ns") } else { format!("{:.3} ms", nanos / 1e6) };
        println!(
            "  {name:<22}{time:>12}{:>8.2}× snakekit's time",
            nanos / *ours.get_or_insert(nanos)
        );
    }
}
