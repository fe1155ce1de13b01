//! Where a whole program reads its input.

use super::{Node, Role, Tree, is_among};

/// What reads a number or a line.
const READS: &str = "cin scanf scanf_s getline input raw_input readline readLine ReadLine next nextInt \
    nextLine readInt";

const LINE_READS: &str = "input raw_input readline readLine ReadLine nextLine";

/// Calls are followed so far up, which also ends a recursion.
const MOST_CALLERS: usize = 4;

pub struct Read<'a> {
    /// Such as `cin` or `input`.
    pub word: Node<'a>,
    /// How many loops repeat it.
    pub loops: usize,
}

impl<'a> Read<'a> {
    pub fn all(tree: &'a Tree) -> Vec<Self> {
        let words = tree.root().leaves().filter(|&it| is_read(it));
        words.map(|word| Self { word, loops: loops_round(tree, word, 0) }).collect()
    }

    /// Whether it takes a whole line for one number, as `int(input())` does.
    pub fn takes_line_for_one(&self) -> bool {
        is_among(self.word.text(), LINE_READS) && self.count() == Some(1)
    }

    /// How many numbers it takes, or `None` for all that a line has.
    pub fn count(&self) -> Option<usize> {
        let statement = self.word.statement()?;
        let names = statement.descendants().find(|it| it.is(Role::List) && it.precedes("="));
        match self.word.text() {
            "cin" => Some(self.word.ancestors().filter(|it| it.is_operation(">>")).count()),
            "scanf" | "scanf_s" => self.word.parent().arguments().len().checked_sub(1),
            _ if statement.has("split StringTokenizer getline") => {
                names.map(|it| it.parts().count())
            }
            _ => Some(1),
        }
    }
}

/// The loops inside a reader of the program's own, such as `nextInt`, say nothing of the input.
fn is_read(word: Node) -> bool {
    let gives_value = |it: &Node| it.all(Role::Return).any(|it| it.parts().next().is_some());
    let owner = word.enclosing(Role::Function).filter(gives_value).and_then(Node::function_name);
    is_among(word.text(), READS)
        && word.precedes("( >>")
        && owner.is_none_or(|name| !is_among(name, READS))
}

/// How many loops repeat `node`, with those round the calls of its function.
fn loops_round(tree: &Tree, node: Node, callers: usize) -> usize {
    let repeats = |it: &Node| {
        let is_loop = it.is(Role::Loop)
            || it.kind().ends_with("comprehension")
            || it.kind() == "generator_expression";
        let repeated = [it.field("body").or(it.body()), it.condition().filter(|_| it.has("for"))];
        is_loop && repeated.into_iter().flatten().any(|part| part.holds(node))
    };
    let function = tree.functions().into_iter().rfind(|it| it.node.holds(node));
    let calls = function
        .filter(|_| callers < MOST_CALLERS)
        .into_iter()
        .flat_map(|it| it.calls_in(tree.root()));
    let outer = calls.map(|call| loops_round(tree, call, callers + 1)).max();
    node.ancestors().filter(repeats).count() + outer.unwrap_or(0)
}
