//! Each language on each problem: the example passes, and fails with a mistake put in.

use serde_json::json;

use crate::{check, edited, example, find};

/// A change to an example: what is there, and what goes in its place.
type Edit = (&'static str, &'static str);

struct Language {
    extension: &'static str,
    /// A mistake in `ladders`, `snake`, `spiral` and `spiral_read`.
    mistakes: [Edit; 4],
    /// What a file that runs by itself has before and after the solution to `spiral_read`.
    own: (&'static str, &'static str),
    /// A line of `spiral_read`, and the same with a debug print and a change to the input.
    untidy: Edit,
}

const NAMES: [(&str, &str); 4] = [
    ("ladders", "rows-do-not-alternate"),
    ("snake", "past-last-food"),
    ("spiral", "misses-centre"),
    ("spiral_read", "repeats-last-line"),
];

impl Language {
    fn works(&self) {
        for ((stem, cause), (from, to)) in NAMES.into_iter().zip(self.mistakes) {
            let name = format!("{stem}.{}", self.extension);
            let found = find(&name, &example(&name), "");
            assert_eq!(found["verdict"], "pass", "{name}: {found}");
            assert_eq!(found["problem"], stem.replace('_', "-"));
            let found = find(&name, &edited(&name, from, to), "");
            assert_eq!(found["causes"], json!([cause]), "{name}: {found}");
        }
        let name = format!("spiral_read.{}", self.extension);
        let text = [self.own.0, &edited(&name, self.untidy.0, self.untidy.1), self.own.1].concat();
        let found = find(&name, &text, "--cases 200");
        assert_eq!(found["verdict"], "pass", "{name} with its own main: {found}");
        self.tells_where_it_does_not_compile();
    }

    fn tells_where_it_does_not_compile(&self) {
        let name = format!("my try.{}", self.extension);
        let text = example(&format!("spiral.{}", self.extension));
        let line = text.lines().count() + 1;
        let run = check(&name, &format!("{text}= = =\n"), "");
        let places = [format!("{name}:{line}"), format!("{name}\", line {line}")];
        run.refused(&name);
        assert!(places.iter().any(|place| run.stderr.contains(place)), "{run:#?}");
    }
}

const ROWS: Edit = ("row % 2 == 1", "false");
const CENTRE: Edit = ("number <= n * n", "number < n * n");
const GUARD: Edit = ("top < bottom && left < right", "true");

#[test]
#[ignore = "needs Python"]
fn python() {
    Language {
        extension: "py",
        mistakes: [
            ("row % 2 == 1", "False"),
            ("self.score < len(self.food) and ", ""),
            ("n * n + 1", "n * n"),
            ("top < bottom and left < right", "True"),
        ],
        own: (
            "from __future__ import annotations\nimport sys\n",
            "print(Solution().spiralOrder(json.loads(sys.stdin.read())))\n",
        ),
        untidy: ("return values", "print(1, 2, end=''); matrix.clear(); return values"),
    }
    .works();
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    Language {
        extension: "cpp",
        mistakes: [ROWS, ("score < food.size() && ", ""), CENTRE, GUARD],
        own: ("#include <bits/stdc++.h>\nusing namespace std;\n", "int main() { return 1; }\n"),
        untidy: ("return values;", "cout << 1; matrix.clear(); return values;"),
    }
    .works();
}

#[test]
#[ignore = "needs Go"]
fn go() {
    Language {
        extension: "go",
        mistakes: [
            ("row%2 == 1", "false"),
            ("game.score < len(game.food) && ", ""),
            ("number <= n*n", "number < n*n"),
            GUARD,
        ],
        own: ("package leetcode\n\nimport \"fmt\"\n", "func main() { fmt.Println(1) }\n"),
        untidy: ("return values", "fmt.Print(1); matrix[0][0] = 0; return values"),
    }
    .works();
}

#[test]
#[ignore = "compiles ten programs"]
fn rust() {
    Language {
        extension: "rs",
        mistakes: [
            ROWS,
            ("self.score < self.food.len() && ", ""),
            ("1..=n * n", "1..n * n"),
            GUARD,
        ],
        own: ("#![allow(unused)]\nstruct Solution {}\n", "fn main() { panic!() }\n"),
        untidy: ("let mut values", "print!(\"1\"); dbg!(rows); let mut values"),
    }
    .works();
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    Language {
        extension: "java",
        mistakes: [ROWS, ("score < food.length && ", ""), CENTRE, GUARD],
        own: (
            "package leetcode;\nimport java.util.List;\npublic ",
            "public class Main { public static void main(String[] args) { System.exit(1); } }\n",
        ),
        untidy: ("return values;", "System.out.print(1); matrix[0] = null; return values;"),
    }
    .works();
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    Language {
        extension: "js",
        mistakes: [ROWS, ("this.score < this.food.length && ", ""), CENTRE, GUARD],
        own: (
            "'use strict';\nconst fs = require('fs');\n",
            "module.exports = { spiralOrder };\nspiralOrder(JSON.parse(fs.readFileSync(0, 'utf8')));\n",
        ),
        untidy: ("return values;", "console.log(1); matrix.length = 0; return values;"),
    }
    .works();
}
