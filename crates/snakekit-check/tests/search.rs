//! The search and its report, on solutions that are Rust closures.

use std::convert::Infallible;
use std::time::Duration;

use pollster::block_on;
use serde_json::{Value, json};
use snakekit_check::judges::Judge;
use snakekit_check::languages::Checks;
use snakekit_check::problems::{PROBLEMS, Problem};
use snakekit_check::protocol::Ran;
use snakekit_check::source::{Options, Source};
use snakekit_check::{
    Builder, Case, EditedCopy, Fault, Finding, Limits, Outcome, Patience, Plan, Progress, Solver,
    Stop, Trial, check, find_fix, report,
};
use snakekit_views::words::Language;

const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: 512 };

struct Closure(Box<dyn Fn(&Case) -> Outcome>);

impl Solver for Closure {
    type Error = Infallible;

    async fn run(
        &mut self,
        cases: &[Case],
        _: Patience,
        stop: Stop<'_>,
    ) -> Result<Vec<Outcome>, Infallible> {
        let mut outcomes = Vec::new();
        for (index, case) in cases.iter().enumerate() {
            outcomes.push(self.0(case));
            if stop(index, &outcomes[index]) || outcomes[index].answer.is_err() {
                break;
            }
        }
        Ok(outcomes)
    }
}

fn plan(problem: &str, text: &str) -> Plan {
    let problem = Problem::named(problem).unwrap();
    let code =
        format!("# {text}\nclass SnakeGame:\n def {}(self): 0", problem.signature.function.name);
    let source =
        Source::new("a.py", &code, Options { problem: Some(problem), ..Options::default() })
            .unwrap();
    Plan { count: 300, ..Plan::new(Judge::leetcode(problem), 1, Some(source)) }
}

fn checked(mut solver: Closure, problem: &str, text: &str) -> Finding {
    block_on(check(&mut solver, plan(problem, text), &mut |_| true)).unwrap()
}

fn causes_of(finding: &Finding) -> Value {
    report::json(finding)["causes"].clone()
}

#[test]
fn a_stopped_probe_names_no_cause() {
    let one_too_many = || {
        let moves = |case: &Case| case.expected().as_i64().map(|it| it + i64::from(it > 0));
        Closure(Box::new(move |case| Outcome::of(Ok(json!(moves(case))))))
    };
    let causes = |monitor: fn(Progress) -> bool| {
        let plan = plan("ladders", "");
        let finding = block_on(check(&mut one_too_many(), plan, &mut { monitor })).unwrap();
        causes_of(&finding)
    };
    assert_eq!(causes(|_| true), json!(["miscounts-moves"]));
    assert_eq!(causes(|progress| progress != Progress::Probing), json!([]));
}

#[test]
fn a_zero_for_no_route_is_not_taken_for_a_limit() {
    let moves = |case: &Case| case.expected().as_i64().max(Some(0));
    let solver = Closure(Box::new(move |case| Outcome::of(Ok(json!(moves(case))))));
    assert_eq!(causes_of(&checked(solver, "ladders", "")), json!(["no-minus-one"]));
}

#[test]
fn a_slow_solution_is_told_how_its_time_grows() {
    let solver =
        Closure(Box::new(|case| match Duration::from_micros(10_u64.pow(case.size().rows())) {
            time if time > LIMITS.time => Outcome::of(Err(Fault::Time)),
            time => Outcome { time: Some(time), ..Outcome::of(Ok(case.expected().clone())) },
        }));
    let text = report::text(&checked(solver, "spiral", ""), LIMITS);
    for part in ["10 ms", "1,000 ms", "over the limit", "grows 3.1 times, and the time 100 times"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn slow_code_is_not_shrunk_to_the_end() {
    let jumps = |case: &Case| case.typed()[1..].concat().iter().filter(|&&it| it > 0).count();
    let shrunk = |time: u64| {
        let solver = Closure(Box::new(move |case| match jumps(case) {
            ..15 => Outcome {
                time: Some(Duration::from_millis(time)),
                ..Outcome::of(Ok(case.expected().clone()))
            },
            _ => Outcome::of(Err(Fault::Time)),
        }));
        checked(solver, "ladders", "").failure.unwrap().smallest
    };
    assert!(shrunk(1) && !shrunk(900));
}

#[test]
fn any_answer_is_reported_in_each_form_and_stays_text() {
    let evil = "</script><img src=x>\u{1b}[2J";
    let answers = [
        json!(null),
        json!(evil),
        json!([]),
        json!([[], [evil, 1.5]]),
        json!([1, 1, 1]),
        json!({}),
    ];
    let faults = [Fault::Crash, Fault::Time, Fault::Memory].map(Err);
    for (index, answer) in answers.map(Ok).into_iter().chain(faults).enumerate() {
        for problem in PROBLEMS {
            let outcome =
                Outcome { printed: evil.into(), line: Some(1), ..Outcome::of(answer.clone()) };
            let finding = checked(Closure(Box::new(move |_| outcome.clone())), problem.name, evil);
            Language::ALL[index % 2].scope(|| {
                let drawings = [report::page(&finding, LIMITS), report::picture(&finding, LIMITS)];
                let parts = serde_json::to_string(&report::Report::new(&finding, LIMITS)).unwrap();
                for drawing in drawings.map(Option::unwrap) {
                    assert!(drawing.contains("&lt;img") && !drawing.contains("<img src=x"));
                }
                assert!(parts.contains("\"mark\":\"fault\""), "{parts}");
                assert!(!report::text(&finding, LIMITS).contains("\u{1b}[2J"));
            });
        }
    }
}

/// A compiler that refuses every edited copy.
struct Refusing;

impl Builder for Refusing {
    type Solver = Closure;

    async fn build(&mut self, _: Source, _: Checks) -> Result<Option<Closure>, Infallible> {
        Ok(None)
    }

    async fn prepare(&mut self, _: Source, _: Checks) -> Result<Option<String>, Infallible> {
        Ok(Some("error".to_owned()))
    }

    async fn screen(&mut self, _: &[EditedCopy], _: &[Trial]) -> Result<Vec<Vec<Ran>>, Infallible> {
        unreachable!("no copy was prepared")
    }
}

#[test]
fn a_search_that_cannot_start_does_not_say_that_it_found_nothing() {
    let mut finding = checked(Closure(Box::new(|_| Outcome::of(Ok(json!(0))))), "ladders", "");
    block_on(find_fix(&mut Refusing, &mut finding, &mut |_| true)).unwrap();
    assert_eq!(report::json(&finding)["search"], "skipped");
    let text = Language::English.scope(|| report::text(&finding, LIMITS));
    assert!(text.contains("No fix could be looked for"), "{text}");
}
