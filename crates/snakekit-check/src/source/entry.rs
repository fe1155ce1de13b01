//! The entry point: the function that the judge calls, and the classes around it.

use crate::languages::Language;
use crate::regex;
use crate::signature::{Class, Signature};
use crate::syntax::{Function, Node, Role, Tree};

/// What the harness calls.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Entry {
    /// The classes and namespaces around it, outermost first. In a language with no constructors, the
    /// owner of a class's method is the function that makes an object.
    pub owners: Vec<String>,
    /// Whether it is called on an object, and not on a class or a namespace.
    pub is_method: bool,
    /// As the file spells it.
    pub name: String,
    /// The first word of each parameter, which in Swift is its label.
    pub labels: Vec<String>,
    /// Where it starts in the code.
    pub start: Option<usize>,
}

impl From<&Function<'_>> for Entry {
    fn from(function: &Function) -> Self {
        let label = |it: &Node| it.leaves().next().map_or("", Node::text).to_owned();
        Self {
            owners: function.owners.clone(),
            is_method: function.is_method,
            name: function.name.to_owned(),
            labels: function.parameters.iter().map(label).collect(),
            start: Some(function.node.start()),
        }
    }
}

impl Entry {
    pub fn function<'a>(&self, tree: &'a Tree) -> Option<Function<'a>> {
        tree.functions().into_iter().find(|it| Some(it.node.start()) == self.start)
    }

    /// Whether one of the other `entries` calls it, and it calls none of them.
    pub fn is_called_by(&self, tree: &Tree, entries: &[Self]) -> bool {
        let Some(own) = self.function(tree) else { return false };
        let mut others = entries.iter().filter(|&it| it != self).filter_map(|it| it.function(tree));
        let calls = |caller: &Function, it: &Function| it.calls_in(caller.node).next().is_some();
        others.any(|other| calls(&other, &own) && !calls(&own, &other))
    }
}

/// A name without what differs between languages: case and underscores.
pub fn plain(name: &str) -> String {
    name.trim_start_matches("r#").replace('_', "").to_lowercase()
}

/// Whether the code may read standard input.
pub fn reads_input(tree: &Tree) -> bool {
    let calls = r"(?i)stdin|input\s*\(|open\(0|\bcin\b|scan|getchar|gets\b|System\.`?in\b|Console\.(Read|In)|readl|readFileSync";
    let docstrings: Vec<_> = tree
        .root()
        .all(Role::Text)
        .filter(|it| it.parent().is(Role::Statement))
        .map(Node::range)
        .collect();
    let is_code = |at: usize| !docstrings.iter().any(|it| it.contains(&at));
    regex(calls).find_iter(&tree.without_comments()).any(|it| is_code(it.start()))
}

/// The function that a whole program starts in.
pub fn main(tree: &Tree) -> Entry {
    tree.functions()
        .iter()
        .rfind(|it| plain(it.name) == "main")
        .map(Entry::from)
        .unwrap_or_default()
}

/// Where the code has `signature` under the judge's own names.
pub fn named(tree: &Tree, language: &Language, signature: &Signature) -> Option<Entry> {
    let mut functions = tree.functions();
    // A class, and so its constructor, is often named after the problem too.
    functions
        .retain(|it| it.is_outermost() && it.owners.last().is_none_or(|owner| owner != it.name));
    let found = if let Some(class) = &signature.class {
        method(tree, &functions, language, class, signature)
    } else {
        // Of several, the judge would call the last that `Solution` has.
        let rank = |it: &&Function| {
            let owner = it.owners.last().map_or(1, |owner| 2 * usize::from(owner == "Solution"));
            (owner, it.parameters.len() <= signature.function.parameters.len())
        };
        let called = functions.iter().filter(|it| plain(it.name) == plain(signature.function.name));
        called.max_by_key(rank).map(Entry::from)
    };
    // The compiler tells best what is wrong with a file that does not parse. And a script has more ways
    // to define a function than are worth telling apart, so its harness looks.
    let may_be_hidden = tree.has_errors() || language.judge_script.is_some();
    found.or_else(|| mentioned(tree, signature).filter(|_| may_be_hidden))
}

fn mentioned(tree: &Tree, signature: &Signature) -> Option<Entry> {
    let is_it = |leaf: &Node| {
        plain(leaf.text()) == plain(signature.name())
            && !leaf.parent().is(Role::Text)
            && (signature.class.is_some() || !leaf.follows("class"))
    };
    // Where the parser has given up, there are no leaves.
    let unparsed = || {
        let call = regex(&format!(r"\b{}\s*\(", signature.name()));
        (tree.has_errors() && call.is_match(&tree.without_comments())).then(|| signature.name())
    };
    let word = tree.root().leaves().find(is_it).map(Node::text).or_else(unparsed)?.to_owned();
    let (owner, name) = match signature.class {
        Some(_) => (Some(word), signature.function.name.to_owned()),
        None => (tree.root().has("Solution").then(|| "Solution".to_owned()), word),
    };
    Some(Entry {
        is_method: owner.is_some(),
        owners: Vec::from_iter(owner),
        name,
        ..Entry::default()
    })
}

/// The method of a class that has the judge's name, or else the judge's last parameter.
fn method(
    tree: &Tree,
    functions: &[Function],
    language: &Language,
    class: &Class,
    signature: &Signature,
) -> Option<Entry> {
    let has_word = |word: &str| tree.root().leaves().any(|leaf| plain(leaf.text()) == plain(word));
    let may_have_any_name =
        class.parameters.last().is_some_and(|it| has_word(it.0)) && !reads_input(tree);
    let function = &signature.function;
    let is_method = |it: &&Function| {
        let prefixed = plain(it.name) == plain(class.name) + &plain(function.name);
        prefixed
            || !it.owners.is_empty()
                && function
                    .aliases
                    .iter()
                    .chain([&function.name])
                    .any(|name| plain(name) == plain(it.name))
    };
    let methods = || functions.iter().rev().filter(is_method);
    let is_judges =
        |it: &&Function| it.owners.last().is_none_or(|owner| plain(owner) == plain(class.name));
    let found =
        methods().find(is_judges).or_else(|| methods().next().filter(|_| may_have_any_name))?;
    let mut entry = Entry::from(found);
    if language.calls.has_maker {
        let takes = |it: &Function| it.parameters.iter().flat_map(|it| it.all(Role::Name)).count();
        let wanted = language.declaration.count(class.parameters, function.returns);
        let makers = || functions.iter().filter(|it| it.owners.is_empty() && takes(it) == wanted);
        let maker = makers().find(|it| regex("(?i)create|constructor|new").is_match(it.name));
        entry.owners = vec![maker.or_else(|| makers().next())?.name.to_owned()];
    }
    Some(entry)
}
