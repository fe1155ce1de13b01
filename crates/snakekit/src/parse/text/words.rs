//! The words that a reader knows, in the languages of the judges' pages.

use super::unescaped_at;

/// The keys of a board file.
pub const BOARD_KEYS: &[&str] =
    &["format", "version", "squares", "columns", "rules", "jumps", "ladders", "snakes", "board"];

/// The start of `word` in lower case, without spaces, hyphens or underscores.
pub fn key(word: &str) -> String {
    let mut at = 0;
    let characters = std::iter::from_fn(|| {
        let (character, next) = unescaped_at(word, at)?;
        at = next;
        Some(character)
    });
    let kept = characters.take(40).filter(|character| !matches!(character, ' ' | '-' | '_'));
    kept.flat_map(char::to_lowercase).collect()
}

/// Whether a problem page's answer starts at these words.
pub fn starts_answer(words: &str) -> bool {
    starts_with_label(words, &["output", "expected", "explanation", "answer", "stdout"])
        || starts_with_label(words, &["输出", "解释", "预期", "期望", "答案", "출력"])
}

/// Whether a problem page's next example starts at these words.
pub fn starts_example(words: &str) -> bool {
    starts_with_label(words, &["input", "testcase", "输入", "입력"])
}

fn starts_with_label(words: &str, labels: &[&str]) -> bool {
    let key = key(words);
    let mut lead_ins = ["sample", "样例", "예제"].iter();
    let rest = lead_ins.find_map(|lead_in| key.strip_prefix(lead_in)).unwrap_or(&key);
    labels.iter().any(|label| rest.starts_with(label))
}

/// Whether this is what a program writes in a cell that has no number.
pub fn is_missing_value(word: &str) -> bool {
    const WORDS: [&str; 10] =
        ["nan", "na", "n/a", "null", "none", "nil", "inf", "infinity", "true", "false"];
    WORDS.contains(&key(word).as_str()) || is_sheet_error(word)
}

/// Whether `text` starts with a spreadsheet's error value, which is no comment.
pub fn is_sheet_error(text: &str) -> bool {
    const ERRORS: [&str; 8] =
        ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"];
    ERRORS.iter().any(|error| text.starts_with(error))
}

/// What a jump is said to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ladder,
    Snake,
    /// As in the game's name.
    Either,
}

impl Kind {
    /// The kind that a word or a variable's name mentions.
    pub fn of(word: &str) -> Option<Self> {
        let key = key(word);
        let mentions = |names: &[&str]| names.iter().any(|name| key.contains(name));
        let ladder = mentions(&["ladder", "梯"]).then_some(Self::Ladder);
        Self::join(ladder, mentions(&["snake", "chute", "蛇"]).then_some(Self::Snake))
    }

    /// What two mentions say together.
    pub fn join(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        match (one, other) {
            (Some(one), Some(other)) if one != other => Some(Self::Either),
            _ => one.or(other),
        }
    }
}

/// What a column or a key of a list of jumps holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    From,
    To,
    Kind,
}

impl Role {
    /// The role in a name of a few words, such as `To`, `from_square` or `Start (square)`.
    pub fn of(name: &str) -> Option<Self> {
        if name.len() > 60 {
            return None;
        }
        let words = name.split(|character: char| !character.is_alphabetic());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        words.iter().find_map(|word| Self::of_word(&key(word))).filter(|_| words.len() <= 3)
    }

    fn of_word(key: &str) -> Option<Self> {
        let suffixes = ["square", "cell", "position", "pos"];
        match suffixes.iter().find_map(|suffix| key.strip_suffix(suffix)).unwrap_or(key) {
            "from" | "start" | "begin" | "source" | "src" | "origin" | "head" | "起点" | "从" => {
                Some(Self::From)
            }
            "to" | "end" | "finish" | "target" | "destination" | "dest" | "dst" | "tail"
            | "终点" | "到" => Some(Self::To),
            "kind" | "type" | "类型" => Some(Self::Kind),
            _ => None,
        }
    }
}
