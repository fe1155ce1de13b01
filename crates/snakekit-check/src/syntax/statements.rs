//! Statements, and the bodies and conditions of those that hold others.

use super::{Node, Role, is_among};

impl Node<'_> {
    /// Whether it is what an `if`, an `else` or a loop runs.
    pub fn is_body(self) -> bool {
        matches!(self.parent().role(), Role::If | Role::Else | Role::Loop)
            && !matches!(self.role(), Role::Token | Role::Else)
            && self.text() != "else"
            && (is_among(self.place(), "body consequence alternative")
                || self.is(Role::Block)
                || self.place().is_empty() && self.follows(") else"))
    }

    pub fn is_statement(self) -> bool {
        let parent = self.parent();
        let is_after_label =
            || parent.children().any(|it| it.text() == ":" && it.end() <= self.start());
        !matches!(self.role(), Role::Token | Role::Block | Role::Case)
            && !self.text().starts_with("elif")
            && !self.kind().starts_with("preproc")
            && (parent.is(Role::Block)
                || parent.is(Role::Case) && is_after_label()
                || self.is_body())
    }

    /// Whether it is a statement with no other inside it, which declares nothing.
    pub fn is_simple_statement(self) -> bool {
        let role = self.role();
        self.is_statement()
            && (role.is_expression()
                || matches!(role, Role::Statement | Role::Assignment | Role::Return | Role::Jump))
            && !self.parts().any(|part| matches!(part.role(), Role::If | Role::Loop))
    }

    /// The statement that it is, or is a part of.
    pub fn statement(self) -> Option<Self> {
        [self].into_iter().chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// The statements of a block, or itself if it is one.
    pub fn statements(self) -> Vec<Self> {
        if matches!(self.role(), Role::Block | Role::Case) {
            self.parts().filter(|part| part.is_statement()).collect()
        } else {
            vec![self]
        }
    }

    /// The first body of a function, an `if`, an `else` or a loop.
    pub fn body(self) -> Option<Self> {
        self.child(Role::Block)
            .filter(|_| self.is(Role::Function))
            .or_else(|| self.children().find(|child| child.is_body()))
    }

    /// What an `if` or a loop tests.
    pub fn condition(self) -> Option<Self> {
        self.field("condition").map(Self::bare).filter(|it| it.role().is_expression())
    }

    /// Whether the statement after this one cannot be reached from it.
    pub fn leaves_block(self) -> bool {
        self.leaves()
            .next()
            .is_some_and(|first| is_among(first.text(), "return break continue throw raise"))
    }
}
