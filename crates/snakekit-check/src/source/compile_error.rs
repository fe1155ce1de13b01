//! Why a file does not compile: the first error, at the user's line, and what to do about it.

use super::{Advice, Reason, Refusal, Source};
use crate::syntax::{Role, Variables};
use crate::{excerpt, regex};

/// What compilers say of a name that the standard library has too.
const CLASH: &str = r"reference to '(\w+)' is ambiguous|(\w+)(?: \[[^']*)?' redeclared as different kind|redefinition of '(\w+)' as different kind|conflicting types for '(\w+)'";

/// The signs of a Chinese keyboard, and those that code has in their places.
const FULL_WIDTH: &str =
    "，,；;：:（(）)【[】]｛{｝}“\"”\"‘'’'！!？?＝=＜<＞>《<》>＋+－-。.\u{3000} ";

impl Source {
    /// Why the file did not compile, from what a compiler of this `version` `said`.
    pub fn compile_error(&self, said: &str, version: &str) -> Refusal {
        let is_ours = regex(r"^(.*\n\s*--> )?(\./)?((Snakekit)?[hH]arness\.|snakekit)");
        let has_place = regex(&format!(r"{}[:(]\d", self.file_pattern()));
        let is_users = |message: &&str| {
            !is_ours.is_match(message)
                && (!has_place.is_match(message) || !self.lines_in(message).is_empty())
        };
        let said = regex(r"(?m)^(In file included|\s+) from .*\n").replace_all(said, "");
        let (own, ours): (Vec<&str>, Vec<&str>) =
            self.messages(&said).into_iter().partition(is_users);
        let is_remark = regex(r"^\S+ (note|warning):|^\S+: In |^\S+\s+required|^w: ");
        let placed = |message: &&str| !self.lines_in(message).is_empty();
        let errors: Vec<&str> = own.iter().copied().filter(|it| !is_remark.is_match(it)).collect();
        // An error inside a header comes after the user's line that called for it.
        let first = errors.iter().copied().find(placed);
        let called_for = own
            .iter()
            .copied()
            .filter(|it| it.contains("required from here") || it.contains("requested here"))
            .find(placed);
        let line = first.or(called_for).and_then(|it| self.lines_in(it).first().copied());
        let quoted = format!(
            "{} {}",
            first.and_then(|it| it.lines().next()).unwrap_or(""),
            self.line_of_code(line)
        );
        let lack = self.lack(&said, version, line).or_else(|| self.lack(&quoted, version, line));
        let advice = self.advice(&said, line);
        let wrong_signature = self
            .wrong_signature()
            .filter(|_| line.is_none() && advice.is_none() && !ours.is_empty());
        self.refusal(lack.or(wrong_signature).unwrap_or_else(|| {
            let is_error = |it: &&str| it.contains("error");
            let shown = first
                .or(errors.iter().copied().find(is_error))
                .map_or_else(|| own.concat(), str::to_owned);
            let line = line.or(advice.as_ref().map(Advice::line));
            Reason::DoesNotCompile { line, message: excerpt(&self.tidy(&shown), 12, 3), advice }
        }))
    }

    /// Whether a compiler `said` that a name is not declared, as where a light build lacks its header.
    pub fn lacks_header(&self, said: &str) -> bool {
        let lacks = regex(
            "was not declared|undeclared identifier|does not name a type|is not a member of .std|no template named|incomplete type",
        );
        // An edit may use a variable of the code's own outside its scope.
        let variables = Variables::of(self.tree());
        let is_own = |line: &str| {
            let name = regex(r"[‘'](\w+)[’']").captures(line);
            name.is_some_and(|name| variables.all.iter().any(|it| it.name == &name[1]))
        };
        said.lines().any(|line| lacks.is_match(line) && !is_own(line))
    }

    /// Whether a compiler `said` that a name is taken, as it may be by a header that the code lacks.
    pub fn has_clash(said: &str) -> bool {
        regex(CLASH).is_match(said)
    }

    /// The lines that a compiler `said` have errors.
    pub(crate) fn broken_lines(&self, said: &str) -> Vec<usize> {
        let is_remark = regex(r"^\S+ (note|warning):|^w: ");
        let place = regex(&format!(r"{}[:(](\d+)", self.file_pattern()));
        let errors = self.messages(said).into_iter().filter(|it| !is_remark.is_match(it));
        errors.filter_map(|it| place.captures(it)?[1].parse().ok()).collect()
    }

    /// A compiler's output, split where each message starts.
    fn messages<'a>(&self, said: &'a str) -> Vec<&'a str> {
        let starts =
            regex(self.language.errors.start).find_iter(said).map(|it| it.start()).collect();
        let cuts = [vec![0], starts, vec![said.len()]].concat();
        cuts.windows(2).map(|cut| &said[cut[0]..cut[1]]).collect()
    }

    /// What to do about the usual errors.
    pub(super) fn advice(&self, said: &str, line: Option<usize>) -> Option<Advice> {
        self.full_width(line).or_else(|| self.clash(said)).or_else(|| {
            let line = self.tree().unclosed_line().filter(|_| self.tree().has_errors())?;
            Some(Advice::Unclosed { line })
        })
    }

    fn full_width(&self, line: Option<usize>) -> Option<Advice> {
        let (tree, code) = (self.tree(), self.tree().without_comments());
        let signs: Vec<char> = FULL_WIDTH.chars().collect();
        let start: usize = code.split_inclusive('\n').take(line? - 1).map(str::len).sum();
        let mut letters = code[start..].char_indices().take_while(|&(_, letter)| letter != '\n');
        letters.find_map(|(at, sign)| {
            let pair = signs.chunks(2).find(|pair| pair[0] == sign)?;
            let is_text = tree.root().all(Role::Text).any(|it| it.range().contains(&(start + at)));
            (!is_text).then_some(Advice::FullWidth { line: line?, sign, plain: pair[1] })
        })
    }

    fn clash(&self, said: &str) -> Option<Advice> {
        let said = said.replace(['‘', '’'], "'");
        let name = regex(CLASH).captures(&said)?.iter().skip(1).flatten().next()?.as_str();
        let variables = Variables::of(self.tree());
        let global = variables.all.iter().find(|it| it.name == name && it.scope.is_root())?;
        Some(Advice::Clash { line: global.declaration?.line(), name: name.to_owned() })
    }
}
