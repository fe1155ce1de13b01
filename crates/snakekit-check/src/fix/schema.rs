//! A mutant schema: one program that holds every edit, each behind a switch that is read as it runs.
//!
//! ```text
//! while (a < n)        while (chosen(7) == 0 ? (a < n) : chosen(7) == 1 ? (a <= n) : (a > n))
//! ```
//!
//! So one compile serves any set of edits. A change is put at a *site*: the smallest expression round
//! it, or else the smallest statement or block, or the gap where it adds a statement. Each alternative
//! has lines of its own, so a compiler's error tells which to leave out.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::edits::{Edit, Part};
use crate::languages::Switches;
use crate::source::Source;
use crate::syntax::{Change, Node, Role, Variable, Variables, is_among, spliced};

/// The most that the alternatives may weigh. A method of Java has at most 64 KiB of code.
const MOST_WEIGHT: usize = 70_000;

/// What an alternative weighs beside its text.
const SWITCH_WEIGHT: usize = 18;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Expression,
    Statement,
    /// A statement that needs braces round it and its alternatives.
    Body,
    Gap,
    /// A gap with a new variable. That has no switch, so that it is in scope for the other changes.
    Declaration,
    /// The `i++` of a loop's head. A second step after it turns it round, so the loop's other sites stay free.
    Step,
}

struct Site {
    form: Form,
    range: Range<usize>,
    /// The id of its node. One that holds another has a lower id.
    node: usize,
    /// The text of each, or `None` once it is left out. The first is choice 1.
    alternatives: Vec<Option<String>>,
}

#[derive(Default)]
pub struct Schema {
    sites: Vec<Site>,
    by_place: BTreeMap<(Form, usize), usize>,
    /// For each edit, its site and alternative for each change, if it has a place.
    edits: Vec<Option<Vec<(usize, usize)>>>,
    /// The sites that had an error in an earlier compile.
    blamed: BTreeSet<usize>,
    /// The lines that each alternative had when the program was last written. A site's own have none.
    lines: Vec<(Range<usize>, usize, Option<usize>)>,
}

/// A piece of the program that is not the user's, and the site and alternative that it is a part of.
type Piece = (String, Option<(usize, Option<usize>)>);

impl Schema {
    /// The most natural of `edits` that have room.
    pub fn new(source: &Source, edits: &[Edit]) -> Self {
        let (mut schema, ticks, mut weight) = (Self::default(), source.loop_ticks(), 0);
        let unsigned = unsigned_names(source);
        for edit in edits {
            let new_ticks = edit.new_ticks(source);
            let placed =
                (weight < MOST_WEIGHT).then(|| hosts(source, edit)).flatten().map(|hosts| {
                    let place = |(form, node, changes): Host| {
                        let is_replaced = |holder: &Node| {
                            changes.iter().any(|it| {
                                it.range.contains(&holder.start()) && holder.end() <= it.range.end
                            })
                        };
                        let inside = ticks
                            .iter()
                            .filter(|(holder, _)| node.holds(*holder) && !is_replaced(holder))
                            .flat_map(|(_, ticks)| ticks)
                            .chain(new_ticks.iter().filter(|it| {
                                (node.start()..=node.end()).contains(&it.range.start)
                            }));
                        let (range, text) = match form {
                            Form::Gap | Form::Declaration => {
                                (changes[0].range.clone(), changes[0].text.clone())
                            }
                            Form::Step => {
                                let by = if changes[0].text == "++" { 2 } else { -2 };
                                (node.end()..node.end(), by.to_string())
                            }
                            _ => (
                                node.range(),
                                spliced(
                                    source.code(),
                                    node.range(),
                                    inside.chain(changes.iter().copied()),
                                ),
                            ),
                        };
                        let text = match form {
                            Form::Expression => signed(text, node, &unsigned),
                            _ => text,
                        };
                        schema.add(
                            Site { form, range, node: node.id(), alternatives: Vec::new() },
                            text,
                            &mut weight,
                        )
                    };
                    hosts.into_iter().map(place).collect()
                });
            schema.edits.push(placed);
        }
        schema
    }

    fn add(&mut self, site: Site, text: String, weight: &mut usize) -> (usize, usize) {
        let is_gap = matches!(site.form, Form::Gap | Form::Declaration);
        let place = (site.form, if is_gap { site.range.start } else { site.node });
        let index = *self.by_place.entry(place).or_insert(self.sites.len());
        self.sites.extend((index == self.sites.len()).then_some(site));
        let alternatives = &mut self.sites[index].alternatives;
        let known = alternatives.iter().position(|it| it.as_ref() == Some(&text));
        if known.is_none() {
            *weight += SWITCH_WEIGHT + text.split_whitespace().map(str::len).sum::<usize>();
            alternatives.push(Some(text));
        }
        (index, known.unwrap_or(alternatives.len() - 1))
    }

    /// The switches for the `chosen` edits, unless one is left out, or would hide another.
    pub fn choices(&self, chosen: &[usize]) -> Option<Vec<(usize, usize)>> {
        let all = chosen
            .iter()
            .map(|&edit| self.edits[edit].as_deref())
            .collect::<Option<Vec<_>>>()?
            .concat();
        let meets = |one: usize, other: usize| {
            let [one, other] =
                [one, other].map(|site| Change::new(self.sites[site].range.clone(), ""));
            one.overlaps(&other)
        };
        let is_free = |(index, &(site, alternative)): (usize, &(usize, usize))| {
            self.sites[site].alternatives[alternative].is_some()
                && !all[..index].iter().any(|other| meets(site, other.0))
        };
        all.iter()
            .enumerate()
            .all(is_free)
            .then(|| all.iter().map(|&(site, it)| (site, it + 1)).collect())
    }

    /// Leaves out what is on these `broken` lines. A site that fails again goes whole, since the
    /// compiler may blame the wrong branch. An error elsewhere may come of any statement, or of the
    /// program's size, so then the less natural half goes.
    pub fn leave_out(&mut self, broken: &[usize]) {
        let mut blamed = BTreeSet::new();
        for line in broken {
            let holders = self.lines.iter().filter(|(lines, ..)| lines.contains(line));
            if let Some(&(_, site, alternative)) =
                holders.min_by_key(|(lines, _, it)| (it.is_none(), lines.len()))
            {
                let alternatives = &mut self.sites[site].alternatives;
                let alternative = alternative.filter(|_| !self.blamed.contains(&site));
                let which = alternative.map_or(0..alternatives.len(), |it| it..it + 1);
                alternatives[which].fill(None);
                blamed.insert(site);
            }
        }
        let is_explained = !blamed.is_empty();
        self.blamed.extend(blamed);
        let placed: Vec<_> = self.edits.iter().flatten().collect();
        let (kept, dropped) =
            placed.split_at(if is_explained { placed.len() } else { placed.len() / 2 });
        for place in dropped
            .iter()
            .copied()
            .flatten()
            .filter(|place| !kept.iter().any(|it| it.contains(place)))
        {
            self.sites[place.0].alternatives[place.1] = None;
        }
    }

    /// Leaves out all but the changes of expressions, which cannot change where control flows.
    pub fn leave_out_statements(&mut self) {
        let statements = self.sites.iter_mut().filter(|it| it.form != Form::Expression);
        statements.for_each(|site| site.alternatives.fill(None));
    }

    /// The whole program.
    pub fn write(&mut self, source: &Source, switches: &Switches) -> String {
        // At one place, what ends comes first, the inner before the outer. Then what is new, and then
        // what starts, the outer before the inner.
        let mut insertions: Vec<((usize, u8, isize), Vec<Piece>)> = Vec::new();
        for (holder, ticks) in source.loop_ticks() {
            let orders = [(1, -1), (0, -2 * holder.id() as isize - 1)];
            insertions.extend(
                ticks.into_iter().zip(orders).map(|(it, (phase, tie))| {
                    ((it.range.start, phase, tie), vec![(it.text, None)])
                }),
            );
        }
        // These go outside all else at their place.
        let outermost = |it: Change| ((it.range.start, 0, 0), vec![(it.text, None)]);
        insertions.extend((switches.insertions)(source).into_iter().map(outermost));
        for (index, site) in self
            .sites
            .iter()
            .enumerate()
            .filter(|(_, it)| it.alternatives.iter().any(Option::is_some))
        {
            let [mut opening, closing] = site.pieces(index, switches);
            if site.form == Form::Step {
                let counter = source.tree().node(site.node).parts().next().map_or("", Node::text);
                opening[0].0 = format!(", {counter} += {}0", opening[0].0);
            }
            let (phase, tie) = (u8::from(site.range.is_empty()), 2 * site.node as isize);
            insertions.push(((site.range.start, 2 - phase, tie), opening));
            insertions
                .push(((site.range.end, phase, if phase == 0 { -tie } else { tie }), closing));
        }
        insertions.sort_by_key(|insertion| insertion.0);
        let (mut text, mut at, mut line, mut opened) = (String::new(), 0, 1, BTreeMap::new());
        self.lines.clear();
        for ((offset, ..), pieces) in insertions {
            let own = (source.code()[at..offset].to_owned(), None);
            for (piece, owner) in [own].into_iter().chain(pieces) {
                let first = line;
                line += piece.matches('\n').count();
                text += &piece;
                match owner {
                    Some((site, None)) => self.lines.push((
                        *opened.entry(site).or_insert(first)..line + 1,
                        site,
                        None,
                    )),
                    Some((site, alternative)) => {
                        self.lines.push((first + 1..line + 1, site, alternative));
                    }
                    None => {}
                }
            }
            at = offset;
        }
        let relax = |text: String, (pattern, with): &(&str, &str)| {
            crate::regex(pattern).replace_all(&text, *with).into_owned()
        };
        switches.relaxed.iter().fold(text + &source.code()[at..], relax)
    }
}

impl Site {
    /// What goes before the user's code, and what goes after it. That is tested for first, to be quick.
    fn pieces(&self, index: usize, switches: &Switches) -> [Vec<Piece>; 2] {
        let is = |choice: usize| {
            format!("{} == {choice}", switches.chosen.replace("{site}", &index.to_string()))
        };
        let is_expression = matches!(self.form, Form::Expression | Form::Step);
        let [branch, close] = switches
            .conditional
            .filter(|_| is_expression)
            .unwrap_or(["if ({condition}) {\n{yes}\n} else", ""]);
        let (before, after) = branch.split_once("{yes}").unwrap_or_default();
        let ([open, shut], [last_open, last_shut]) = match self.form {
            Form::Expression | Form::Step => (["(", ")"], ["(", ")"]),
            Form::Body => (["{ ", " }"], ["{\n", "\n}"]),
            Form::Statement => (["", ""], ["{\n", "\n}"]),
            Form::Gap | Form::Declaration => (["\n", "\n"], ["{\n", "\n}"]),
        };
        let live: Vec<_> = self
            .alternatives
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some((at, it.as_ref()?)))
            .collect();
        if self.form == Form::Declaration {
            let piece = |&(at, text)| (format!("\n{text}"), Some((index, Some(at))));
            return [live.iter().map(piece).collect(), Vec::new()];
        }
        let mut closing = vec![(after.to_owned(), None)];
        for (place, &(alternative, text)) in live.iter().enumerate() {
            // Go wants an `if` on the line of its `else`.
            let start = if is_expression { "\n" } else { " " };
            let piece = if place + 1 == live.len() {
                format!("{start}{last_open}{text}{last_shut}")
            } else {
                format!(
                    "{start}{}{text}{after}",
                    before.replace("{condition}", &is(alternative + 1))
                )
            };
            closing.push((piece, Some((index, Some(alternative)))));
        }
        let end = if is_expression { "\n" } else { "" };
        closing.push((format!("{end}{}{shut}", close.repeat(live.len())), Some((index, None))));
        [
            vec![(format!("{open}{}", before.replace("{condition}", &is(0))), Some((index, None)))],
            closing,
        ]
    }
}

/// The variables of C and C++ that are unsigned, such as `auto n = board.size()`.
fn unsigned_names(source: &Source) -> Vec<&str> {
    let is_unsigned = |variable: &&Variable| match variable.written_type() {
        Some(written) => written.ends_with("size_t") || is_among(&written, "unsigned unsignedint"),
        None => variable.values().any(|it| it.text().contains(".size()") && it.is_value()),
    };
    let has_them = source.tree().is_keyword("unsigned");
    let variables = Variables::of(source.tree());
    variables.all.iter().filter(|_| has_them).filter(is_unsigned).map(|it| it.name).collect()
}

/// An `alternative` to `node`, with a cast if it brings in one of the `unsigned` variables. One
/// unsigned branch makes the whole `? :` unsigned, and `i >= 0` would then hold with no edit chosen.
fn signed(alternative: String, node: Node, unsigned: &[&str]) -> String {
    let mut words = alternative.split(|it: char| !it.is_alphanumeric() && it != '_');
    let brings = words.any(|word| unsigned.contains(&word) && !node.has(word));
    let is_arithmetic = !alternative.contains(['<', '>', '=', '[', '.', ',']);
    if brings && is_arithmetic { format!("(int)({alternative})") } else { alternative }
}

type Host<'a> = (Form, Node<'a>, Vec<&'a Change>);

/// Where the changes of `edit` go: each at a site of its own if it can, or else all at one.
fn hosts<'a>(source: &'a Source, edit: &'a Edit) -> Option<Vec<Host<'a>>> {
    let own = |part: &'a Part| match part.gap_in {
        Some(block) => {
            let form = if part.declares { Form::Declaration } else { Form::Gap };
            Some((form, source.tree().node(block), vec![&part.change]))
        }
        None if turns_loop(source, part) => {
            Some((Form::Step, source.tree().node(part.node), vec![&part.change]))
        }
        None => host(source, source.tree().node(part.node))
            .map(|(form, node)| (form, node, vec![&part.change])),
    };
    let apart = edit.parts.iter().map(own).collect::<Option<Vec<_>>>().filter(|hosts| {
        let hides = |outer: &Host, inner: &Host| {
            !matches!(outer.0, Form::Gap | Form::Declaration | Form::Step) && outer.1.holds(inner.1)
        };
        let pairs =
            (0..hosts.len()).flat_map(|one| (0..hosts.len()).map(move |other| (one, other)));
        !pairs.into_iter().any(|(one, other)| one != other && hides(&hosts[one], &hosts[other]))
    });
    apart.or_else(|| {
        let nodes =
            || edit.parts.iter().map(|part| source.tree().node(part.gap_in.unwrap_or(part.node)));
        let first = nodes().next()?;
        let common = [first]
            .into_iter()
            .chain(first.ancestors())
            .find(|outer| nodes().all(|it| outer.holds(it)))?;
        host(source, common).map(|(form, node)| vec![(form, node, edit.changes().collect())])
    })
}

/// Whether `part` changes `++` to `--` in the head of a loop, or back.
fn turns_loop(source: &Source, part: &Part) -> bool {
    let (step, switches) = (source.tree().node(part.node), &source.language.dialect.switches);
    step.is(Role::Update)
        && step.place() == "update"
        && is_among(&part.change.text, "++ --")
        && switches.as_ref().is_some_and(|it| it.conditional.is_some())
}

/// The smallest node from `node` outwards that can have alternatives.
fn host<'a>(source: &Source, node: Node<'a>) -> Option<(Form, Node<'a>)> {
    let has_conditional =
        source.language.dialect.switches.as_ref().is_some_and(|it| it.conditional.is_some());
    let has_bare_blocks = source.language.dialect.has_bare_blocks;
    let form = |node: Node<'a>| {
        let is_in_function = node.enclosing(Role::Function).is_some();
        let is_block = node.is(Role::Block) && !node.parent().kind().contains("switch");
        if has_conditional && node.is_value() {
            Some(Form::Expression)
        } else if !is_in_function
            || !(is_block || node.is_statement() && !node.is(Role::Declaration))
        {
            None
        } else if !has_bare_blocks {
            (!is_block).then_some(Form::Statement)
        } else if if is_block { node.text().starts_with('{') } else { node.is_body() } {
            Some(Form::Body)
        } else {
            Some(Form::Statement)
        }
    };
    [node].into_iter().chain(node.ancestors()).find_map(|node| Some((form(node)?, node)))
}
