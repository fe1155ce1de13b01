//! A place in the tree, and the ways from it to others.

use std::iter::successors;
use std::ops::Range;

use super::{Role, Stored, Tree, is_among};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) tree: &'a Tree,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    pub(super) fn new(tree: &'a Tree, index: usize) -> Self {
        Self { tree, index }
    }

    fn stored(self) -> &'a Stored {
        &self.tree.nodes[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    /// A number that no other node of its tree has.
    pub fn id(self) -> usize {
        self.index
    }

    pub fn role(self) -> Role {
        self.stored().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    /// What its grammar calls it.
    pub fn kind(self) -> &'a str {
        self.tree.kinds.get(&self.stored().kind).filter(|_| self.index > 0).map_or("", |it| &it.0)
    }

    /// What its grammar calls its place in its parent.
    pub fn place(self) -> &'a str {
        self.stored().field.and_then(|id| self.tree.fields.get(&id)).map_or("", String::as_str)
    }

    pub fn range(self) -> Range<usize> {
        self.stored().range.clone()
    }

    pub fn start(self) -> usize {
        self.stored().range.start
    }

    pub fn end(self) -> usize {
        self.stored().range.end
    }

    pub fn text(self) -> &'a str {
        self.tree.text.get(self.range()).unwrap_or_default()
    }

    /// Its first line, from 1.
    pub fn line(self) -> usize {
        self.stored().line
    }

    /// The text of its line up to itself.
    pub fn margin(self) -> &'a str {
        let before = &self.tree.text[..self.start()];
        &before[before.rfind('\n').map_or(0, |at| at + 1)..]
    }

    /// The indentation of its line.
    pub fn indent(self) -> &'a str {
        let margin = self.margin();
        &margin[..margin.len() - margin.trim_start().len()]
    }

    pub fn starts_line(self) -> bool {
        self.margin().trim().is_empty()
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        self.at(self.stored().parent)
    }

    pub fn is_root(self) -> bool {
        self.index == 0
    }

    /// From its parent up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), |node| (!node.is_root()).then(|| node.parent())).skip(1)
    }

    pub fn enclosing(self, role: Role) -> Option<Self> {
        self.ancestors().find(|node| node.is(role))
    }

    /// Whether `other` is itself or lies inside it.
    pub fn holds(self, other: Self) -> bool {
        (self.index..self.stored().end).contains(&other.index)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |index: usize| (index < self.stored().end).then(|| self.at(index));
        successors(inside(self.index + 1), move |child| inside(child.stored().end))
    }

    /// Its children but for keywords and signs.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| !child.is(Role::Token))
    }

    pub fn child(self, role: Role) -> Option<Self> {
        self.children().find(|child| child.is(role))
    }

    pub fn field(self, place: &str) -> Option<Self> {
        self.parts().find(|child| child.place() == place)
    }

    /// Itself, and all below it, in the order of the text.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.index..self.stored().end).map(move |index| self.at(index))
    }

    /// Those of them with this role.
    pub fn all(self, role: Role) -> impl DoubleEndedIterator<Item = Self> {
        self.descendants().filter(move |node| node.is(role))
    }

    pub fn is_leaf(self) -> bool {
        self.stored().end == self.index + 1 && !self.is_root()
    }

    pub fn leaves(self) -> impl DoubleEndedIterator<Item = Self> {
        self.descendants().filter(|node| node.is_leaf())
    }

    pub fn leaf_before(self) -> Option<Self> {
        (0..self.index).rev().map(|index| self.at(index)).find(|node| node.is_leaf())
    }

    pub fn leaf_after(self) -> Option<Self> {
        let later = self.stored().end..self.tree.nodes.len();
        later.map(|index| self.at(index)).find(|node| node.is_leaf())
    }

    /// Whether the word or sign before it is one of `list`.
    pub fn follows(self, list: &str) -> bool {
        self.leaf_before().is_some_and(|leaf| is_among(leaf.text(), list))
    }

    pub fn precedes(self, list: &str) -> bool {
        self.leaf_after().is_some_and(|leaf| is_among(leaf.text(), list))
    }

    /// Whether one of its words or signs is in `list`.
    pub fn has(self, list: &str) -> bool {
        self.leaves().any(|leaf| is_among(leaf.text(), list))
    }

    /// Whether it is the name after a dot.
    pub fn is_member_name(self) -> bool {
        let after_arrow = self.follows("->") && self.parent().is(Role::Member);
        self.follows(". ?. ::") || after_arrow
    }

    /// The sign of an operation or an assignment.
    pub fn operator(self) -> Option<Self> {
        self.children().find(|child| child.is(Role::Token) && !is_among(child.text(), ", ( ) :"))
    }

    /// The two sides of its operator, and the operator.
    pub fn operation(self) -> Option<(Self, &'a str, Self)> {
        let [left, right] = self.parts().collect::<Vec<_>>()[..] else { return None };
        let is_one = self.is(Role::Binary) || self.is(Role::Assignment);
        Some((left, self.operator().filter(|_| is_one)?.text(), right))
    }

    /// Without the parentheses round it.
    pub fn bare(self) -> Self {
        let inside = |node: &Self| node.parts().next().filter(|_| node.is(Role::Parenthesized));
        successors(Some(self), inside).last().unwrap_or(self)
    }

    /// For a conditional, its two results.
    pub fn results(self) -> Vec<Self> {
        if !self.is(Role::Conditional) {
            return Vec::new();
        }
        self.parts().filter(|it| !it.precedes("?") && !it.follows("if")).collect()
    }

    /// For a call, the name of the function or method.
    pub fn callee(self) -> Option<Self> {
        let arguments = self.child(Role::Arguments).filter(|_| self.is(Role::Call))?;
        arguments.leaf_before().filter(|leaf| leaf.is(Role::Name))
    }

    /// For a call, its arguments.
    pub fn arguments(self) -> Vec<Self> {
        self.child(Role::Arguments).into_iter().flat_map(Self::parts).collect()
    }

    /// Whether it is an expression whose value is used, so that any other could stand in its place.
    pub fn is_value(self) -> bool {
        let parent = self.parent();
        let is_used = match parent.role() {
            Role::Binary
            | Role::Arguments
            | Role::Return
            | Role::Conditional
            | Role::List
            | Role::Parenthesized => true,
            Role::Unary => !self.follows("& ++ --") && !self.precedes("++ --"),
            Role::Index => self.start() > parent.start() || !self.is(Role::Name),
            Role::Assignment | Role::Declarator | Role::Declaration => {
                self.start() > parent.start() && !self.is_declared_here() && !self.precedes("= :=")
            }
            Role::If | Role::Loop => {
                is_among(self.place(), "condition right value") && !self.is(Role::Parenthesized)
            }
            Role::Other => {
                self.follows("[ : ,")
                    && !self.follows("case")
                    && is_among(parent.kind(), "dimensions_expr slice pair")
            }
            _ => false,
        };
        let is_streamed = parent.is(Role::Binary) && self.follows(">>");
        self.role().is_expression()
            && is_used
            && !is_streamed
            && !self.is_target()
            && !self.is_declared_here()
            && !self.is_statement()
    }

    /// Whether it gets a whole new value: by `=`, or in a tuple.
    pub fn is_assigned(self) -> bool {
        self.precedes("=") || self.parent().is(Role::List) && self.is_target()
    }

    /// Whether it is given a value, alone or in a tuple.
    pub fn is_target(self) -> bool {
        let whole = if self.parent().is(Role::List) { self.parent() } else { self };
        let parent = whole.parent();
        parent.is(Role::Update)
            || parent.is(Role::Assignment)
                && parent.operator().is_some_and(|it| whole.end() <= it.start())
    }
}
