use super::Adaptation::{Before, BeforeUnless, Overwrite};
use super::java::{self, BASE};
use super::{
    Calls, Declaration, Dialect, Errors, Helpers, Language, Machine, Switches, Toolchain, line,
    native_parser,
};
use crate::syntax::{Grammar, Role};

pub static KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    looks_like: r"\bfun \w+\(",
    grammar: Grammar {
        parser: native_parser!(tree_sitter_kotlin_ng::LANGUAGE),
        roles: &[
            (Role::Class, "object_declaration companion_object"),
            (Role::Function, "lambda_literal"),
            (Role::Parameters, "function_value_parameters"),
            (Role::Import, "import package_header"),
            (Role::Type, "user_type"),
            (Role::Loop, "do_while_statement"),
            (Role::Declaration, "property_declaration"),
            (Role::Binary, "range_expression infix_expression in_expression"),
            (Role::Other, "variable_declaration"),
            (Role::Wrapper, "function_body value_argument"),
        ],
        declarations: "variable_declaration parameter class_parameter",
        patterns: "",
        has_block_scope: true,
    },
    dialect: Dialect {
        end: "",
        has_bare_blocks: false,
        watch: None,
        declare: "var {name} = {value}",
        empty: &[],
        lengths: &["{list}.size"],
        slips: &[
            (r"^(.*) until (.*)$", "$1..$2", 12, "why-bound"),
            (r"^([^.]*)\.\.([^<].*)$", "$1 until $2", 12, "why-bound"),
        ],
        switches: Some(Switches {
            conditional: Some(["if ({condition}) ({yes}) else", ""]),
            ..Switches::ternary("SnakekitHarness.CHOICES[{site}]")
        }),
        ..BASE.dialect
    },
    declaration: Declaration {
        function: "class Solution {\n    fun {name}({parameters}): {returns} {\n        \n    }\n}\n",
        class: "class {class}({constructor}) {\n    fun {name}({parameters}): {returns} {\n        \n    }\n}\n",
        types: ["Int", "String", "List<Int>", "Array<IntArray>"],
        parameter: ["{name}: {type}"; 2],
        ..Declaration::PLAIN
    },
    solution_file: "Solution.kt",
    adaptations: &[
        Overwrite(r"(?m)^\s*(package\s+[\w.`]+;?|@file:.*)", ""),
        Before("import java.util.*; import kotlin.math.*; "),
        // Java and Kotlin each have an `ArrayDeque`. The methods that are called tell which is meant.
        BeforeUnless(
            r"\.(poll|offer|peek|push|pop)\w*\(|\b(Queue|Deque)<|import .*(util\.\*|ArrayDeque)|class ArrayDeque",
            "import kotlin.collections.ArrayDeque; ",
        ),
    ],
    calls: Calls { default_owner: "SolutionKt", ..BASE.calls },
    helpers: Helpers::Compiled(r"(?m)^(?:\w+ )*?(?:fun|class|object|var|val|typealias) +(\w+)"),
    errors: Errors {
        missing_library: r"(?i)unresolved reference.*\s+import ([\w.]+)",
        standard_import: "",
        newer: &[],
        ..BASE.errors
    },
    toolchain,
    needs: ["kotlinc, javac (JDK 11+)", "https://kotlinlang.org/docs/command-line.html"],
    ..BASE
};

fn toolchain(machine: &dyn Machine) -> Option<Toolchain> {
    let classes =
        if cfg!(windows) { "{build};{build}/solution.jar" } else { "{build}:{build}/solution.jar" };
    let mut toolchain = java::jvm(machine, classes)?;
    let flags = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xss16m -J-Djava.io.tmpdir=. -J-Duser.home=. \
        -nowarn -include-runtime -no-reflect -cp . -d solution.jar {sources}";
    toolchain.compile.push(line("kotlinc", flags));
    Some(toolchain)
}
