//! The words that a reader knows, in the languages of the judges' pages.

use super::{number, unescaped_at};

/// The start of `word` in lower case, without spaces, hyphens or underscores.
pub fn key(word: &str) -> String {
    characters(word).filter(|mark| !" -_".contains(*mark)).flat_map(char::to_lowercase).collect()
}

/// The words of a name, in lower case: `BOARD_SIZE` and `boardSize2` are `board` and `size`.
pub fn parts(name: &str) -> Vec<String> {
    let (mut parts, mut previous) = (Vec::<String>::new(), ' ');
    for letter in characters(name) {
        let starts = !previous.is_alphabetic() || previous.is_lowercase() && letter.is_uppercase();
        match parts.last_mut() {
            _ if !letter.is_alphabetic() => {}
            Some(part) if !starts => part.extend(letter.to_lowercase()),
            _ => parts.push(letter.to_lowercase().collect()),
        }
        previous = letter;
    }
    parts
}

fn characters(word: &str) -> impl Iterator<Item = char> {
    let first = unescaped_at(word, 0);
    std::iter::successors(first, |&(_, at)| unescaped_at(word, at)).map(|(it, _)| it).take(60)
}

/// Whether `word` is among `words`, which spaces split.
pub fn is_among(word: &str, words: &str) -> bool {
    words.contains(word) && words.split(' ').any(|known| known == word)
}

/// Whether a problem page's answer starts at this word.
pub fn starts_answer(word: &str) -> bool {
    is_label(word, "output expected explanation answer stdout 输出 解释 预期 期望 答案 출력")
}

/// Whether a problem page's next example starts at this word.
pub fn starts_example(word: &str) -> bool {
    is_label(word, "input testcase 输入 입력")
}

fn is_label(word: &str, labels: &str) -> bool {
    let key = key(word);
    let rest = ["sample", "样例", "예제"].iter().find_map(|lead_in| key.strip_prefix(lead_in));
    labels.split(' ').any(|label| rest.unwrap_or(&key).starts_with(label))
}

/// Whether this is what a program writes in a cell that has no number.
pub fn is_missing_value(word: &str) -> bool {
    is_among(&key(word), "nan na n/a null none nil inf infinity true false") || is_sheet_error(word)
}

/// Whether `text` starts with a spreadsheet's error value, which is no comment.
pub fn is_sheet_error(text: &str) -> bool {
    let errors = "#N/A #REF! #DIV/0! #VALUE! #NAME? #NUM! #NULL! #ERROR!";
    errors.split(' ').any(|error| text.starts_with(error))
}

/// Whether the word joins a jump's squares, as in `4 to 14`.
pub fn is_to(word: &str) -> bool {
    word.eq_ignore_ascii_case("to")
        || ["到", "至", "通往", "通向", "退回"].iter().any(|to| word.contains(to))
}

/// Whether the word says that a piece takes a jump.
pub fn is_ride(word: &str) -> bool {
    is_among(word, "climb climbs slide slides") || word.contains(['爬', '滑'])
}

/// Whether the word says nothing of what its numbers are, as in `from square 4 up to square 14`,
/// `ladder_list` and `snakes.put`.
pub fn is_filler(word: &str) -> bool {
    const PROSE: &str = "a an the and at on in of up down that which has go goes going lead leading \
        climb slide takes you 第 格";
    const PLACES: &str = "square cell tile position pos point location loc spot pair entry entries";
    const CODE: &str = "list map dict dictionary array arr table data frame hash tuple vec c np as \
        new this self my all default classic board game config const let var val int std make \
        create put set add insert append push emplace back move transition mapping item";
    let singular = word.strip_suffix('s').unwrap_or(word);
    [PROSE, PLACES, CODE].iter().any(|words| is_among(word, words) || is_among(singular, words))
}

/// What a jump is said to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JumpKind {
    Ladder,
    Snake,
    /// As in `jumps`, or in the game's name.
    Either,
}

impl JumpKind {
    /// The kind that a word or a variable's name mentions.
    pub fn of(word: &str) -> Option<Self> {
        // The Chinese for a chute is "slide ladder".
        let key = key(word).replace("滑梯", "chute");
        let mentions = |names: &[&str]| names.iter().any(|name| key.contains(name));
        let ladder = mentions(&["ladder", "梯"]).then_some(Self::Ladder);
        Self::join(ladder, mentions(&["snake", "chute", "蛇"]).then_some(Self::Snake))
            .or_else(|| mentions(&["jump", "portal", "teleport"]).then_some(Self::Either))
    }

    /// The kind of a letter that stands for one.
    pub fn of_letter(letter: &str) -> Option<Self> {
        (letter == "L").then_some(Self::Ladder).or((letter == "S").then_some(Self::Snake))
    }

    /// The kind and the target in a cell such as `L(24)` or `S9`.
    pub fn of_cell(cell: &str) -> Option<(Self, i64)> {
        let (letter, target) = cell.split_at_checked(1)?;
        Some((Self::of_letter(letter)?, number::parse(target.trim_matches(['(', ')'])).ok()?))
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
    Top,
    Bottom,
    Kind,
}

impl Role {
    /// The role in a name of a few words, such as `To`, `ladderStarts` or `Start (square)`.
    pub fn of(parts: &[String]) -> Option<Self> {
        const WORDS: [(Role, &str); 5] = [
            (Role::From, "from start begin source src origin head mouth 起点 起點 从 蛇头"),
            (Role::To, "to end finish target destination dest dst tail 终点 終點 到 蛇尾"),
            (Role::Top, "top 梯顶 顶部 顶端"),
            (Role::Bottom, "bottom foot base 梯底 底部 底端"),
            (Role::Kind, "kind type 类型 類型"),
        ];
        parts.iter().filter(|_| parts.len() <= 3).find_map(|part| {
            let suffixes = ["square", "cell", "position", "pos", "s"];
            let stem = suffixes.iter().find_map(|suffix| part.strip_suffix(suffix)).unwrap_or(part);
            WORDS.iter().find(|(_, words)| is_among(stem, words)).map(|&(role, _)| role)
        })
    }

    /// Whether the first of two ends is where a jump of this kind starts, if their roles tell.
    pub fn starts_first(roles: [Option<Self>; 2], kind: Option<JumpKind>) -> Option<bool> {
        let (starts, ends) = match kind {
            Some(JumpKind::Ladder) => (Self::Bottom, Self::Top),
            Some(JumpKind::Snake) => (Self::Top, Self::Bottom),
            _ => (Self::From, Self::To),
        };
        let meanings = [(starts, true), (ends, false), (Self::From, true), (Self::To, false)];
        meanings.into_iter().find_map(|(role, is_start)| {
            roles.iter().position(|&it| it == Some(role)).map(|at| (at == 0) == is_start)
        })
    }
}

/// What a named number says of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Squares,
    /// The squares or a side, or else something that has nothing to do with the board.
    Size,
    /// The number of the last square.
    Last,
    Rows,
    Columns,
    Die,
    Start,
}

impl Setting {
    /// The setting in a name such as `BOARD_SIZE` or `numSquares`.
    pub fn of(parts: &[String]) -> Option<Self> {
        const VAGUE: &str = "board grid game num number of total max count default self this config \
            k square cell tile position pos point val value";
        const WORDS: [(Setting, &str); 7] = [
            (Setting::Squares, "squares cells tiles spaces 格数 格子数 总格数"),
            (Setting::Size, "size n length len dimension dim side 大小 棋盘大小 格 个格子"),
            (Setting::Last, "goal finish win winning final last end target 终点"),
            (Setting::Rows, "rows height 行数"),
            (Setting::Columns, "columns cols width 列数"),
            (Setting::Die, "die dice sides faces diesides dicesides diefaces dicefaces 骰子"),
            (Setting::Start, "start starting"),
        ];
        let has = |word| parts.iter().any(|part| part == word);
        let rest: String = parts.iter().filter(|part| !is_among(part, VAGUE)).cloned().collect();
        match rest.as_str() {
            "" if has("count") && (has("square") || has("cell") || has("tile")) => {
                Some(Self::Squares)
            }
            "" => has("max").then_some(Self::Last),
            // `CELL_SIZE` is in pixels.
            "size" | "width" | "height" if has("square") || has("cell") || has("tile") => None,
            "dicesize" | "diesize" => Some(Self::Die),
            rest => WORDS.iter().find(|(_, words)| is_among(rest, words)).map(|&(it, _)| it),
        }
    }
}
