//! Jumps in free form: `4 -> 14`, `ladder 4 14`, `{4: 14}`, `[(4, 14)]`, `{"from": 4, "to": 14}`.
//!
//! The text is cut into **items** at brackets, and at line ends outside brackets. An item holds two
//! numbers, or any number of pairs that an arrow or a colon joins. A kind in an item applies to its
//! jumps. In an item with no numbers, it applies to the brackets or the lines that follow.

use super::list::{JumpList, Square};
use crate::parse::text::lexer::{Lexer, Token};
use crate::parse::text::words::{self, Kind, Role};
use crate::parse::text::{Span, number, quoted};
use crate::parse::{Error, Result};

const HELP: &str = "write a jump as two squares, such as 4 -> 14, and start any other line with #";

/// Every jump in `text`, below any titles.
pub fn read_text(text: &str) -> Result<JumpList<'_>> {
    let mut list = JumpList::new(text);
    let mut lexer = Lexer::new(text);
    while let Some(after) = after_title(lexer)? {
        lexer = after;
    }
    read_span(lexer, text.len(), None, &mut list)?;
    Ok(list)
}

/// Adds the jumps from `lexer` up to the byte `end`, which are of this `kind` unless they name one.
pub fn read_span(
    mut lexer: Lexer<'_>,
    end: usize,
    kind: Option<Kind>,
    list: &mut JumpList<'_>,
) -> Result<()> {
    // The kind in force outside all brackets, and then in each that is open.
    let mut kinds = vec![kind; lexer.depth + 1];
    let mut item = Item::new(list.len());
    lexer.text = &lexer.text[..end];
    loop {
        let (depth, token) = (lexer.depth, lexer.next()?);
        match token {
            Token::Close if depth == 0 => {
                let error = Error::new("this bracket closes nothing").at(lexer.span);
                return Err(error.with_help("remove it, or look for one that closes too soon"));
            }
            Token::Close if item.span.is_empty() && item.needs_squares => {
                return Err(Error::new("this jump has no squares").at(lexer.span).with_help(HELP));
            }
            Token::Newline if lexer.depth > 0 => continue,
            Token::End if lexer.depth > 0 => return Err(lexer.cut_off("inside a list of jumps")),
            Token::Open(_) | Token::Close | Token::Newline | Token::End => {}
            _ => {
                item.add(token, &lexer, list)?;
                continue;
            }
        }
        let outer = kinds.last().copied().flatten();
        let label = item.finish(lexer.text, outer, list)?;
        match token {
            Token::Open(_) => kinds.push(label.or(outer)),
            Token::Close if item.is_stray() => return Err(item.not_a_jump(lexer.text)),
            Token::Close => kinds.truncate(lexer.depth + 1),
            _ if item.is_heading() => kinds[0] = label.filter(|_| item.words == 1),
            _ if item.is_stray() && !matches!(lexer.peek()?, Token::Open(_)) => {
                return Err(item.not_a_jump(lexer.text));
            }
            _ => {}
        }
        if token == Token::End {
            return Ok(());
        }
        let is_remark = token == Token::Close && lexer.depth == 0
            || token == Token::Open('(') && item.numbers > 0
            || token == Token::Open('[') && item.words > 0 && item.span.end == lexer.span.start;
        let needs_squares = matches!(token, Token::Open(_)) && depth > 0 && item.words == 0;
        item = Item { is_remark, needs_squares, ..Item::new(list.len()) };
    }
}

/// The place after the next line, if that line is blank or a title.
fn after_title(mut lexer: Lexer<'_>) -> Result<Option<Lexer<'_>>> {
    let (mut words, mut numbers, mut kind) = (0, 0, None);
    loop {
        let previous = lexer.piece();
        match lexer.next()? {
            Token::Newline => break,
            Token::Word => {
                words += 1;
                kind = Kind::join(kind, Kind::of(lexer.piece()));
            }
            Token::Number(_) if words > 0 => numbers += 1,
            Token::Open('(') if words > 0 && matches!(lexer.peek()?, Token::Word) => {}
            Token::Arrow if numbers == 0 && Role::of(previous) == Some(Role::From) => {}
            Token::Number(_) | Token::Arrow | Token::Open(_) | Token::Symbol('=') | Token::End => {
                return Ok(None);
            }
            _ => {}
        }
    }
    let is_labelled =
        matches!(kind, Some(Kind::Ladder | Kind::Snake)) && (numbers > 0 || words == 1);
    Ok((numbers <= words && !is_labelled && lexer.depth == 0).then_some(lexer))
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact about the text")]
struct Item {
    /// The index of its first jump.
    first: usize,
    span: Span,
    /// Whether it may be only words, as the end of `4 -> 14 (short cut)` and the key of `map[int]` are.
    is_remark: bool,
    /// Whether it is in brackets of its own inside a list.
    needs_squares: bool,
    /// The first word in brackets that is neither a kind nor a role. Only a record may have one.
    strange_word: Option<Span>,
    is_record: bool,
    words: usize,
    numbers: usize,
    kind: Option<Kind>,
    /// What the last word said that the next number is.
    role: Option<Role>,
    /// The first number of a pair, with its role.
    pending: Option<(Square, Option<Role>)>,
    /// Whether an arrow or a colon has come since.
    joined: bool,
    /// Whether a pair had nothing to join it, and so must be the only one.
    has_plain_pair: bool,
}

impl Item {
    fn new(first: usize) -> Self {
        Self { first, ..Self::default() }
    }

    fn add(&mut self, token: Token, lexer: &Lexer<'_>, list: &mut JumpList<'_>) -> Result<()> {
        self.span = if self.span.is_empty() { lexer.span } else { self.span.to(lexer.span) };
        let is_between = self.pending.is_some();
        match token {
            Token::Number(value) => self.add_number((value, lexer.span), list)?,
            Token::Word => {
                let word = lexer.piece();
                let (kind, role) = (Kind::of(word), Role::of(word));
                let is_known = kind.is_some() || role.is_some();
                if number::begins_like_one(word) || is_between && !is_known && !is_filler(word) {
                    return Err(number::refuse(lexer.text, lexer.span));
                }
                if !is_known && lexer.depth > 0 {
                    self.strange_word.get_or_insert(lexer.span);
                }
                self.is_record |= role.is_some();
                self.words += 1;
                self.kind = Kind::join(self.kind, kind);
                self.role = role.or(self.role);
                self.joined |= is_between && role == Some(Role::To);
            }
            Token::Arrow if !is_between => {
                return Err(Error::new("this arrow has no square before it")
                    .at(self.span)
                    .with_help(HELP));
            }
            Token::Arrow | Token::Symbol(':' | '=') => self.joined = is_between,
            Token::Comma | Token::Symbol(';' | '|') if self.joined => {
                return Err(lexer.expected("a jump's target").with_help(HELP));
            }
            Token::Symbol(symbol) if is_between && !matches!(symbol, ';' | '|' | '#') => {
                return Err(lexer.expected("an arrow or a jump's target").with_help(HELP));
            }
            _ => {}
        }
        Ok(())
    }

    fn add_number(&mut self, square: Square, list: &mut JumpList<'_>) -> Result<()> {
        self.numbers += 1;
        let role = self.role.take();
        let Some((first, first_role)) = self.pending.take() else {
            self.pending = Some((square, role));
            return Ok(());
        };
        self.has_plain_pair |= !std::mem::take(&mut self.joined);
        if self.has_plain_pair && self.numbers > 2 {
            return Err(self.miscounted("more than two numbers"));
        }
        if first_role == Some(Role::To) || role == Some(Role::From) {
            list.push(square, first)
        } else {
            list.push(first, square)
        }
    }

    /// Checks its jumps, and gives its kind if it has none.
    fn finish(&self, text: &str, outer: Option<Kind>, list: &JumpList<'_>) -> Result<Option<Kind>> {
        if let Some(word) = self.strange_word.filter(|_| self.numbers > 0 && !self.is_record) {
            return Err(number::refuse(text, word));
        }
        if self.pending.is_some() {
            let is_extra = self.has_plain_pair;
            return Err(self.miscounted(if is_extra {
                "more than two numbers"
            } else {
                "a number alone"
            }));
        }
        list.check_kind(self.first, self.kind.or(outer))?;
        Ok(self.kind.filter(|_| self.numbers == 0))
    }

    fn miscounted(&self, found: &str) -> Error {
        Error::new(format_args!("a jump is two squares, but here is {found}"))
            .at(self.span)
            .with_help(HELP)
    }

    const fn is_heading(&self) -> bool {
        self.numbers == 0 && self.kind.is_some() && !self.is_remark
    }

    /// Whether it is only words, which may have been meant as a jump.
    const fn is_stray(&self) -> bool {
        self.numbers == 0 && self.words > 0 && self.kind.is_none() && !self.is_remark
    }

    fn not_a_jump(&self, text: &str) -> Error {
        Error::new(format_args!("{} is not a jump", quoted(self.span.of(text))))
            .at(self.span)
            .with_help(HELP)
    }
}

/// Whether the word may stand between a jump's squares, as in `from square 4 up to square 14`.
pub fn is_filler(word: &str) -> bool {
    matches!(words::key(word).as_str(), "square" | "up" | "down")
}
