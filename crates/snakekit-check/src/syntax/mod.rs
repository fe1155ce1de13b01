//! Source as a syntax tree. [tree-sitter](https://tree-sitter.github.io) parses it, and each node gets
//! a [`Role`] that means the same in every language.
//!
//! ```text
//! if (a < n) seen[a] = 1;      If ─┬─ Parenthesized ── Binary ── Name, Token, Name
//!                                  └─ Statement ── Assignment ── Index, Token, Number
//! ```

mod functions;
mod macros;
mod node;
mod reads;
mod role;
mod splice;
mod statements;
mod variables;

use std::collections::BTreeMap;
use std::ops::Range;

pub use self::functions::Function;
pub use self::node::Node;
pub use self::reads::Read;
pub use self::role::Role;
pub use self::splice::{Change, blank, spliced};
pub use self::variables::{Variable, Variables};

/// What is known of a language's grammar. Lists are words with spaces between them.
pub struct Grammar {
    /// It is `None` where the language cannot be run.
    pub parser: Option<fn() -> tree_sitter::Language>,
    /// The kinds of node that have other names than [usual](role::USUAL).
    pub roles: &'static [(Role, &'static str)],
    /// The places where a name is declared, each as `kind` or `kind.field` of the node above it.
    pub declarations: &'static str,
    /// The places that pass a declaration on to their own place, as a pattern `(a, b)` does.
    pub patterns: &'static str,
    /// Whether a variable ends with its block, and not with its function.
    pub has_block_scope: bool,
}

/// Whether `word` is one of the words in `list`.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|it| it == word)
}

pub struct Tree {
    text: String,
    /// Each node comes before its children. Comments are not among them.
    nodes: Vec<Stored>,
    comments: Vec<Range<usize>>,
    /// The names of the grammar's kinds and fields, by their ids.
    kinds: BTreeMap<u16, (String, Role)>,
    fields: BTreeMap<u16, String>,
    grammar: &'static Grammar,
    has_errors: bool,
}

struct Stored {
    role: Role,
    kind: u16,
    field: Option<u16>,
    range: Range<usize>,
    line: usize,
    parent: usize,
    /// The index after its last descendant.
    end: usize,
}

impl Tree {
    pub fn parse(text: String, grammar: &'static Grammar) -> Self {
        let loop_macros = macros::loop_macros(&text);
        let parsed = grammar.parser.and_then(|language| {
            let mut parser = tree_sitter::Parser::new();
            parser.set_language(&language()).ok()?;
            parser.parse(macros::as_tests(&text, &loop_macros), None)
        });
        let range = 0..text.len();
        let root =
            Stored { role: Role::Block, kind: 0, field: None, range, line: 1, parent: 0, end: 1 };
        let mut tree = Self {
            text,
            nodes: vec![root],
            comments: Vec::new(),
            kinds: BTreeMap::new(),
            fields: BTreeMap::new(),
            grammar,
            has_errors: parsed.as_ref().is_some_and(|it| it.root_node().has_error()),
        };
        if let Some(parsed) = parsed {
            tree.store(parsed.walk());
        }
        for test in tree.nodes.iter_mut().filter(|it| it.role == Role::If) {
            if loop_macros.binary_search_by_key(&test.range.start, |it| it.start).is_ok() {
                test.role = Role::Loop;
            }
        }
        tree
    }

    /// Walks with a stack of its own, since a file may nest without limit.
    fn store(&mut self, mut cursor: tree_sitter::TreeCursor) {
        // For each level: the node that gets the children, and the field that they inherit.
        let mut levels = vec![(0, None)];
        let mut goes_on = cursor.goto_first_child();
        while goes_on {
            let (node, (parent, inherited)) = (cursor.node(), levels[levels.len() - 1]);
            let field = cursor.field_id().map(u16::from);
            if let Some((id, name)) = field.zip(cursor.field_name()) {
                self.fields.entry(id).or_insert_with(|| name.to_owned());
            }
            let grammar = self.grammar;
            let describe = || (node.kind().to_owned(), Role::of(node, grammar));
            let role = self.kinds.entry(node.kind_id()).or_insert_with(describe).1;
            let (field, index, range) = (field.or(inherited), self.nodes.len(), node.byte_range());
            let level = match role {
                Role::Comment => {
                    self.comments.push(range);
                    None
                }
                Role::Wrapper => Some((parent, field)),
                _ if range.is_empty() => None,
                _ => {
                    let (kind, line) = (node.kind_id(), node.start_position().row + 1);
                    self.nodes.push(Stored {
                        role,
                        kind,
                        field,
                        range,
                        line,
                        parent,
                        end: index + 1,
                    });
                    Some((index, None))
                }
            };
            if let Some(level) = level.filter(|_| cursor.goto_first_child()) {
                levels.push(level);
                continue;
            }
            while goes_on && !cursor.goto_next_sibling() {
                if let Some((closed, _)) = levels.pop() {
                    self.nodes[closed].end = self.nodes.len();
                }
                goes_on = cursor.goto_parent() && !levels.is_empty();
            }
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, 0)
    }

    /// The node with this [`id`](Node::id).
    pub fn node(&self, id: usize) -> Node<'_> {
        Node::new(self, id)
    }

    /// Whether a part did not parse. The compiler may still take it, as where macros hide the syntax.
    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// Whether the grammar has `word` as a keyword.
    pub fn is_keyword(&self, word: &str) -> bool {
        self.grammar.parser.is_some_and(|language| language().id_for_node_kind(word, false) != 0)
    }

    /// The text with spaces in place of its comments, byte for byte.
    pub fn without_comments(&self) -> String {
        let blanked =
            |range: &Range<usize>| Change::new(range.clone(), blank(&self.text[range.clone()]));
        let changes: Vec<_> = self.comments.iter().map(blanked).collect();
        spliced(&self.text, 0..self.text.len(), &changes)
    }

    /// The line of the last bracket that is never closed.
    pub fn unclosed_line(&self) -> Option<usize> {
        let mut open: Vec<Node> = Vec::new();
        for token in self.root().leaves().filter(|it| it.is(Role::Token)) {
            let opening = match token.text() {
                "(" | "[" | "{" | "${" | "\\(" => {
                    open.push(token);
                    continue;
                }
                ")" => '(',
                "]" => '[',
                "}" => '{',
                _ => continue,
            };
            if let Some(other) = open.pop().filter(|it| !it.text().ends_with(opening)) {
                return Some(other.line());
            }
        }
        open.pop().map(Node::line)
    }
}

impl std::fmt::Debug for Tree {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.text.fmt(f)
    }
}
