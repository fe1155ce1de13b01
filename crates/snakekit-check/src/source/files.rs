//! The files that make a program of a solution: its copy, with what the judge supplies, and a harness.

use super::{Note, Source};
use crate::languages::{Adaptation, File};
use crate::regex;
use crate::signature::{Parameter, Type};
use crate::syntax::{Node, Role, Variables, blank, spliced};

/// The user's code, and what goes before and after it. Every line keeps its number.
#[derive(Default)]
pub(super) struct Adapted {
    pub head: String,
    pub code: String,
    pub tail: String,
    pub notes: Vec<Note>,
}

impl Source {
    /// The solution, then its harness. A `light` build has only the headers that the code seems to need.
    pub fn files(&self, is_light: bool) -> Vec<File> {
        let own = File { name: self.language.solution_file.to_owned(), text: self.adapted_code() };
        let file = |&(name, template): &(&str, &str)| File {
            name: name.to_owned(),
            text: self.filled(template, is_light),
        };
        [own].into_iter().chain(self.language.harness.iter().map(file)).collect()
    }

    /// The code with what the judge supplies.
    pub fn adapted_code(&self) -> String {
        let Adapted { head, code, tail, .. } = self.adapted();
        let watch = self.language.dialect.watch.as_ref().filter(|_| self.is_watched);
        [head, code, tail, watch.map(|it| self.marked(it.tail)).unwrap_or_default()].concat()
    }

    /// Whether its language has a light build. If that fails, the full one decides.
    pub fn may_be_light(&self) -> bool {
        self.language.calls.light_header.is_some()
    }

    /// Whether it has a global or a static field. Its name may clash with one in a header that a light
    /// build lacks, and its value may pass from one run to the next.
    pub fn has_globals(&self) -> bool {
        let is_shared = |it: &crate::syntax::Variable| {
            it.is_global() || it.scope.is(Role::Class) && !self.language.grammar.has_block_scope
        };
        Variables::of(self.tree()).all.iter().any(is_shared)
    }

    /// Whether one edited copy could spoil the next in the same process, by a global or a raw pointer.
    pub fn needs_fresh_state(&self) -> bool {
        self.has_globals() || self.tree().root().has("malloc calloc")
    }

    /// What a harness that finds the entry point as it runs is told: the shape of a case or `program`,
    /// the class, and the function.
    pub fn entry_arguments(&self) -> [String; 3] {
        let shape = self.problem.filter(|_| !self.is_program).map(|it| it.signature.shape());
        [shape.unwrap_or_else(|| "program".to_owned()), self.owner(), self.entry.name.clone()]
    }

    /// The class or namespace of the entry point, as the language writes it.
    fn owner(&self) -> String {
        let calls = &self.language.calls;
        if self.entry.owners.is_empty() {
            calls.default_owner.to_owned()
        } else {
            self.entry.owners.join(calls.path)
        }
    }

    /// The entry point as an expression, such as `Solution().spiralOrder`.
    fn call(&self) -> String {
        let (owner, calls) = (self.owner(), &self.language.calls);
        let template = match self.entry.is_method {
            _ if owner.is_empty() => "{name}",
            true => calls.on_object,
            false => calls.on_class,
        };
        template.replace("{owner}", &owner).replace("{name}", &self.entry.name)
    }

    /// Statements that read these `parameters` into variables, and those variables as arguments.
    fn reading(&self, parameters: &[Parameter], prefix: &str, labels: &[String]) -> [String; 2] {
        let calls = &self.language.calls;
        let (mut statements, mut arguments) = (String::new(), Vec::new());
        for (index, &(_, kind)) in parameters.iter().enumerate() {
            let name = format!("snakekit_{prefix}{index}");
            let label = labels.get(index).filter(|it| *it != "_").map(|it| format!("{it}: "));
            statements += &calls.read.replace("{name}", &name).replace("{kind}", kind.name());
            let pass = calls.pass[usize::from(kind == Type::Matrix)];
            arguments
                .push(pass.replace("{name}", &name).replace("{label}", &label.unwrap_or_default()));
        }
        [statements, arguments.join(", ")]
    }

    /// The lines of `template` for this solution, with its `$NAMES` filled in. A line `// @only TAG…`
    /// starts a part for solutions with one of those tags.
    fn filled(&self, template: &str, is_light: bool) -> String {
        let template = self.marked(template);
        if !template.contains("// @only ") {
            return template;
        }
        let light =
            self.language.calls.light_header.filter(|_| is_light).map(|make| make(self.tree()));
        let mut tags = vec![if light.is_some() { "light" } else { "heavy" }];
        tags.extend(self.is_watched.then_some("watched"));
        let mut names = vec![("$LIGHT", light.unwrap_or_default())];
        if let Some(signature) = self.problem.filter(|_| !self.is_program).map(|it| &it.signature) {
            let made = signature.class.as_ref().map_or(&[][..], |class| class.parameters);
            let [read_made, passed] = self.reading(made, "made", &[]);
            let [read, arguments] =
                self.reading(signature.function.parameters, "taken", &self.entry.labels);
            let functions = self.tree().functions();
            let destructor = functions
                .iter()
                .find(|it| it.name.eq_ignore_ascii_case(&format!("{}Free", signature.name())));
            tags.extend(match signature.class {
                Some(_) => ["class", destructor.map_or("", |_| "destructor")],
                None => ["function", signature.function.returns.name()],
            });
            names.extend([
                ("$READ_MADE", read_made),
                ("$READ", read),
                ("$MADE", passed),
                ("$ARGUMENTS", arguments),
                ("$TYPES", self.language.declaration.type_list(made)),
                ("$SHAPE", signature.shape()),
                ("$DESTRUCTOR", destructor.map_or("", |it| it.name).to_owned()),
                ("$OWNER", self.owner()),
                ("$NAME", self.entry.name.clone()),
                ("$CALL", self.call()),
            ]);
        } else {
            tags.push("program");
        }
        let mut is_wanted = true;
        let is_kept = |line: &&str| {
            if let Some(only) = line.trim().strip_prefix("// @only ") {
                is_wanted = only.split(' ').any(|tag| tags.contains(&tag));
            }
            is_wanted
        };
        let text: String = template.split_inclusive('\n').filter(is_kept).collect();
        names.iter().fold(text, |text, (name, value)| text.replace(name, value))
    }

    pub(super) fn adapted(&self) -> Adapted {
        let mut adapted = Adapted { code: self.code().to_owned(), ..Adapted::default() };
        self.adapt(self.language.adaptations, &self.tree().without_comments(), &mut adapted);
        adapted
    }

    fn adapt(&self, adaptations: &[Adaptation], bare: &str, done: &mut Adapted) {
        let has = |pattern: &str| regex(pattern).is_match(bare);
        let has_no_class = self.entry.owners.is_empty() && !self.entry.name.is_empty();
        for adaptation in adaptations {
            match *adaptation {
                Adaptation::BeforeUnless(pattern, _) | Adaptation::AfterUnless(pattern, _)
                    if has(pattern) => {}
                Adaptation::Before(text) | Adaptation::BeforeUnless(_, text) => done.head += text,
                Adaptation::After(text) | Adaptation::AfterUnless(_, text) => {
                    done.tail.extend(["\n", text]);
                }
                Adaptation::BeforeBy(make) => done.head += &make(self.tree()),
                Adaptation::Overwrite(pattern, with) => {
                    for found in regex(pattern).captures_iter(bare).filter_map(|all| all.get(1)) {
                        let padding = blank(&found.as_str()[with.len()..]);
                        done.code.replace_range(found.range(), &format!("{with}{padding}"));
                    }
                }
                Adaptation::Rewrite(find) => {
                    done.code = spliced(&done.code, 0..done.code.len(), &find(self.tree()));
                }
                Adaptation::IntoClass if has_no_class => {
                    done.head += "class Solution { ";
                    done.tail.insert_str(0, "\n}");
                    done.notes.push(Note::NoClass);
                }
                Adaptation::Unindent if has_no_class => self.unindent(done),
                Adaptation::IfCalled(more) if !self.is_program => self.adapt(more, bare, done),
                Adaptation::NoteIf(pattern) => {
                    done.notes.extend(regex(pattern).find(bare).map(|found| {
                        let line = 1 + bare[..found.start()].matches('\n').count();
                        Note::NotForJudge { what: found.as_str().to_owned(), line }
                    }));
                }
                Adaptation::Debugging(print, with) if self.is_program && answers_in_file(bare) => {
                    done.code = regex(print).replace_all(&done.code, with).into_owned();
                }
                Adaptation::IntoClass
                | Adaptation::Unindent
                | Adaptation::IfCalled(_)
                | Adaptation::Debugging(..) => {}
            }
        }
    }

    fn unindent(&self, done: &mut Adapted) {
        let Some(function) = self.entry_function().filter(|it| it.node.parent().is_root()) else {
            return;
        };
        done.notes.extend(function.node.has("self").then_some(Note::NoClass));
        let indent = function.node.indent();
        let first =
            self.tree().root().parts().find(|it| it.indent() == indent).map_or(0, Node::line);
        let lines = self.code().split_inclusive('\n').zip(1..);
        done.code = lines
            .map(|(line, number)| {
                line.strip_prefix(indent).filter(|_| number >= first).unwrap_or(line)
            })
            .collect();
    }
}

/// Whether `code` opens the file that `OUTPUT_PATH` names, and writes to it.
fn answers_in_file(code: &str) -> bool {
    let opened = regex(r"(\w+)\s*[=(][^;\n]*OUTPUT_PATH");
    let file = code.contains("OUTPUT_PATH").then(|| opened.captures(code)).flatten();
    file.is_some_and(|file| {
        let writing = r"\bFILE\s*(?:\.(?:write|print)|<<)|(?:fprintf\s*\(|file\s*=)\s*FILE\b";
        regex(&writing.replace("FILE", &file[1])).is_match(code)
    })
}
