//! Whether edited copies of a solution may run where nothing confines them.
//!
//! An edit only moves, removes and recombines what the file has. So if each name in the file is its own
//! or is known to be harmless, no copy can touch a file, the network or another process.

use super::Source;
use crate::regex;
use crate::syntax::{Node, Role, Variables, is_among};

/// Members that lead from a harmless object to all others.
const REFLECTION: &str = r"^(?:__\w+__|constructor|getClass|javaClass|GetType|class|java)$";

/// Calls that the harness makes harmless, or that only read standard input.
const CALLS: &str =
    r#"^(?:system\s*\(\s*"(?:pause|cls)"\s*\)|freopen\s*\(.*,\s*std(?:in|out)\s*\))$"#;

impl Source {
    /// The first name in the code that is not known to be harmless.
    pub fn unknown_name(&self) -> Option<&str> {
        let (tree, known) = (self.tree(), &self.language.harmless);
        let (variables, functions) = (Variables::of(tree), tree.functions());
        let classes =
            tree.root().descendants().filter(|it| it.is(Role::Class) || it.is(Role::Namespace));
        let mut own: Vec<&str> =
            classes.flat_map(Node::names).chain(functions.iter().map(|it| it.name)).collect();
        let aliases = tree.root().leaves().filter(|it| {
            it.parent().kind() == "type_definition" && it.precedes(";")
                || it.follows("using") && it.precedes("=")
        });
        own.extend(aliases.map(Node::text));
        let (word, reflection, calls) = (regex(r"\b[A-Za-z_]\w*"), regex(REFLECTION), regex(CALLS));
        let is_known = |name: &str| is_among(name, known.names) || own.contains(&name);
        let unknown_in = |leaf: Node<'_>| -> Option<std::ops::Range<usize>> {
            let text = leaf.text();
            // The body of a macro is not parsed, and a header beside the file is not read.
            if leaf.kind() == "preproc_arg" {
                let is_declared = |name: &str| {
                    tree.is_keyword(name) || variables.all.iter().any(|it| it.name == name)
                };
                let found = word
                    .find_iter(text)
                    .find(|it| !is_known(it.as_str()) && !is_declared(it.as_str()))?;
                return Some(leaf.start() + found.start()..leaf.start() + found.end());
            }
            // A loop's macro is parsed as a keyword, even if its definition is only in a comment.
            if leaf.kind() == "if" && leaf.parent().is(Role::Loop) {
                let name = word.find(leaf.parent().text())?.as_str();
                let is_defined = variables.all.iter().any(|it| it.name == name);
                return (!is_defined).then(|| leaf.start()..leaf.start() + name.len());
            }
            if leaf.parent().is(Role::Text)
                && leaf.parent().follows("#include from")
                && text.len() > 1
            {
                return Some(leaf.range());
            }
            let is_name = leaf.is(Role::Name) || leaf.kind().ends_with("identifier");
            let is_harmless = if leaf.is_member_name() {
                let owner = leaf.leaf_before().and_then(Node::leaf_before);
                is_known(text)
                    || !reflection.is_match(text)
                        && !owner.is_some_and(|it| is_among(it.text(), known.namespaces))
            } else {
                // A name before a colon is a key or a label.
                is_known(text)
                    || is_among(text, "this self")
                    || variables.used_at(leaf).is_some()
                    || is_among(
                        leaf.kind(),
                        "field_identifier property_identifier shorthand_property_identifier",
                    )
                    || calls.is_match(leaf.parent().text())
            };
            (is_name && !is_harmless).then(|| leaf.range())
        };
        tree.root().leaves().find_map(unknown_in).map(|range| &tree.text()[range])
    }
}
