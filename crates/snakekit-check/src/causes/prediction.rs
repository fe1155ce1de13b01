//! What a model says that a solution does on a case.

use serde_json::Value;

use crate::solver::Fault;

/// What a solution with some mistakes may do on a case. Where ways of writing them differ, it allows
/// each.
#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "any of them may hold with any other")]
pub struct Prediction {
    /// The answers that it may give, the likeliest first. A null inside one stands for any value.
    pub answers: Vec<Value>,
    /// Whether the model cannot tell the answer.
    pub any_answer: bool,
    /// Whether it may give what is neither a count of moves nor -1: 0, null or infinity.
    pub placeholder: bool,
    /// For a case that is several, one for each item of its answer.
    pub parts: Vec<Self>,
    pub may_crash: bool,
    pub may_not_end: bool,
}

impl Prediction {
    pub fn answer(answer: impl Into<Value>) -> Self {
        Self { answers: vec![answer.into()], ..Self::default() }
    }

    pub fn of_each(parts: Vec<Self>) -> Self {
        Self { may_not_end: parts.iter().any(|it| it.may_not_end), parts, ..Self::default() }
    }

    pub fn may_fault(&self) -> bool {
        self.may_crash || self.may_not_end
    }

    pub fn allows(&self, answer: &Result<Value, Fault>) -> bool {
        match answer {
            Ok(Value::Array(items)) if !self.parts.is_empty() => {
                items.len() == self.parts.len()
                    && self.parts.iter().zip(items).all(|(part, it)| part.allows(&Ok(it.clone())))
            }
            Ok(got) => {
                self.any_answer
                    || self.placeholder && !matches!(got.as_i64(), Some(-1 | 1..=399))
                    || self.answers.iter().any(|pattern| matches(pattern, got))
            }
            Err(fault) => {
                self.may_crash && fault.may_be_bad_index()
                    || self.may_not_end && fault.may_be_endless()
            }
        }
    }
}

fn matches(pattern: &Value, got: &Value) -> bool {
    match (pattern, got) {
        (Value::Array(patterns), Value::Array(items)) => {
            patterns.len() == items.len()
                && patterns.iter().zip(items).all(|(pattern, item)| matches(pattern, item))
        }
        _ => pattern.is_null() || pattern == got,
    }
}
