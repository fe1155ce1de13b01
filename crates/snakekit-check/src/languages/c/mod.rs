mod page;
pub(super) mod traps;

use snakekit_views::lesson::Code;

use super::Adaptation::{self, Debugging, NoteIf, Overwrite};
use super::declaration::capitalised;
use super::{
    Calls, Declaration, Dialect, Errors, File, Harmless, Helpers, Language, Machine, Switches,
    Toolchain, Watch, line,
};
use crate::regex;
use crate::syntax::{Grammar, Node, Role, Variable};

pub(super) const DEBUGGING: Adaptation = Debugging(r"\bprintf\s*\(", "fprintf(stderr, ");

pub static C: Language = BASE;

pub(super) const PRELUDE: (&str, &str) = ("snakekit.h", include_str!("snakekit.h"));
pub(super) const WATCH: (&str, &str) = ("snakekit_watch.h", include_str!("watch.h"));
pub(super) const SERVER: (&str, &str) = ("snakekit_server.h", include_str!("server.h"));
pub(super) const PROCESS: (&str, &str) = ("snakekit_process.h", include_str!("process.h"));
pub(super) const PAGE: (&str, &str) = ("snakekit_page.h", include_str!("page.h"));
pub(super) const CONSOLE: &str = include_str!("console.h");

/// What only a compiler for Windows takes, or what sends the answer to a file.
pub(super) const NOT_FOR_JUDGE: &str = r#"(?i)(?:conio|windows|stdafx|pch)\.h|\bvoid\s+main\b|\bscanf_s\b|system\s*\(\s*"(?:pause|cls)"\s*\)"#;

pub(super) const BASE: Language = Language {
    name: "C",
    extensions: &["c"],
    looks_like: r"\bint\s*\*\s*\*|#include\s*<stdio",
    listing: Code::Cpp,
    grammar: Grammar {
        parser: Some(|| tree_sitter_c::LANGUAGE.into()),
        roles: &[
            (Role::Namespace, "namespace_definition"),
            (Role::Class, "class_specifier struct_specifier"),
            (Role::Function, "lambda_expression"),
            (Role::Import, "preproc_include using_declaration"),
            (
                Role::Type,
                "template_type template_argument_list sized_type_specifier type_descriptor",
            ),
            (Role::Block, "compound_statement"),
            (Role::Case, "case_statement"),
            (Role::Loop, "for_range_loop"),
            (Role::Declaration, "declaration"),
            (Role::Declarator, "init_declarator"),
            (Role::Parenthesized, "condition_clause"),
            (Role::List, "initializer_list"),
            (Role::Text, "system_lib_string"),
            (Role::Wrapper, "subscript_argument_list"),
        ],
        declarations: "declaration.declarator field_declaration.declarator parameter_declaration.declarator \
            optional_parameter_declaration.declarator for_range_loop.declarator preproc_def.name \
            preproc_function_def.name preproc_params enumerator.name",
        patterns: "init_declarator.declarator pointer_declarator array_declarator.declarator \
            reference_declarator structured_binding_declarator",
        has_block_scope: true,
    },
    dialect: Dialect {
        traps: traps::propose,
        around_calls: [
            "__attribute__((cleanup(snakekit_leave))) char snakekit_function = (snakekit_tick(-1), 0);",
            "",
        ],
        watch: Some(Watch {
            see,
            see_this: "",
            index: "snakekit_index({node}, {value})",
            tail: "",
        }),
        switches: Some(Switches {
            relaxed: &[
                (r"(?m)^(\s+)static constexpr\b", "${1}static inline const"),
                // To fill a whole matrix, it is usual to count on from its first row. Clang stops that.
                (r"(\bfill\s*\(\s*\w+\[0\]\s*,\s*)(\w+\[0\])\s*\+", "${1}&${2}[0] +"),
            ],
            ..Switches::ternary("snakekit_choices[{site}]")
        }),
        ..Dialect::BRACED
    },
    declaration: Declaration {
        function: "{returns} {name}({parameters}) {\n    \n}\n",
        class: "{class}* {prefix}Create({constructor}) {\n    \n}\n\n\
            {returns} {prefix}{name}({class}* obj, {parameters}) {\n    \n}\n",
        types: ["int", "char*", "int*", "int**"],
        parameter: ["{type} {name}", "{type} {name}, int {name}Size, int* {name}ColSize"],
        returns: [
            ("", ""),
            ("", ""),
            ("", ", int* returnSize"),
            ("", ", int* returnSize, int** returnColumnSizes"),
        ],
        spell: [str::to_owned, capitalised],
    },
    solution_file: "solution.c",
    adaptations: &[NoteIf(NOT_FOR_JUDGE), Overwrite(r"\b(void)\s+main\s*\(", "int"), DEBUGGING],
    harness: &[
        ("harness.c", include_str!("harness.c")),
        PRELUDE,
        PROCESS,
        SERVER,
        PAGE,
        WATCH,
        // These are found only where the system and the user have none of the name.
        ("spare/conio.h", CONSOLE),
        ("spare/windows.h", CONSOLE),
        ("spare/Windows.h", CONSOLE),
        ("spare/stdafx.h", ""),
        ("spare/pch.h", ""),
    ],
    judge_script: None,
    calls: Calls {
        read: "__auto_type {name} = snakekit_{kind}();",
        pass: ["{name}", "{name}.rows, {name}.count, {name}.lengths"],
        has_maker: true,
        repeats_programs: cfg!(any(unix, target_family = "wasm")),
        in_page: Some(page::IN_PAGE),
        ..Calls::BY_NAME
    },
    helpers: Helpers::Imported("h hh hpp hxx inc c cc cpp cxx", |text| {
        let include = regex(r#"#\s*include\s*["<]([^/">][^">]*)"#);
        include.captures_iter(text).map(|found| found[1].to_owned()).collect()
    }),
    errors: Errors {
        // A failed check of the library's keeps its condition. A sanitizer's report keeps what was done.
        noise: r"(?m)^/.*: (?:In function.*|.*: )(?P<keep>Assertion .*)|^(?:In file included|\s+) from .*|^\s+#\d+ 0x.*|^SUMMARY: Undefined.*|^\d+ errors? generated.*|^(?:AddressSanitizer:DEADLYSIGNAL\n)*=+\n==\d+==ERROR: AddressSanitizer: ABRT[\s\S]*|^(?:AddressSanitizer:DEADLYSIGNAL\n)*=+\n==\d+==ERROR: (?P<also>AddressSanitizer: [\w -]+?)(?: on .*| \(.*|:.*| 0x.*)?$[\s\S]*",
        has_undefined_behaviour: true,
        needs_backtrace: true,
        needs_trace: true,
        missing_library: r"fatal error: '?([^\s':]+)'?(?:: No such file| file not found)|\b(UT_hash_handle)\b",
        supplied: &[("UT_hash_handle", "uthash.h")],
        library_advice: "run-library-header",
        ..Errors::USUAL
    },
    harmless: Harmless {
        names: "std main printf scanf scanf_s puts putchar getchar fflush stdin stdout stderr EOF NULL \
            malloc calloc realloc free memset memcpy memcmp strlen strcmp qsort abs sqrt pow ceil floor \
            assert exit getch _getch INT_MAX INT_MIN LONG_MAX LLONG_MAX ONLINE_JUDGE size_t bool int long \
            vector string array deque queue stack list set map pair tuple bitset priority_queue \
            unordered_set unordered_map function greater less numeric_limits ios ios_base cin cout cerr \
            endl setw setfill left right min max swap sort stable_sort reverse fill iota find count \
            begin end tie get make_pair make_tuple to_string move accumulate sync_with_stdio \
            static_cast size",
        namespaces: "std",
    },
    toolchain: |machine| toolchain(machine, &["gcc", "clang", "cc"], "c", &["gnu11"]),
    needs: [
        "gcc / clang",
        "https://www.msys2.org (Windows), `xcode-select --install` (macOS), `apt install gcc`",
    ],
};

/// C has no templates, so the declaration must tell the shape of a value: an integer, a list of them,
/// or a list of lists.
pub(super) fn see(variable: &Variable) -> Option<String> {
    let (name, written, declared) =
        (variable.name, variable.written_type()?, variable.declaration?);
    let item = written.trim_end_matches("[]");
    let is_given = declared.enclosing(Role::Parameters).is_some();
    let is_array = |it: Node| it.kind() == "array_declarator";
    let bytes = if is_array(declared.parent()) && !is_given {
        format!("sizeof {name}")
    } else {
        "0".into()
    };
    let shape = match (written.len() - item.len()) / 2 {
        _ if !regex(r"^(unsigned|signed|long|short|int|char|bool|size_t|u?int\d+_t|ll)+$")
            .is_match(item) =>
        {
            return None;
        }
        0 => return Some(format!(r#"snakekit_see_number("{name}", {name});"#)),
        1 => format!("0, sizeof *{name}"),
        2 if is_array(declared.parent().parent()) => format!("sizeof *{name}, sizeof **{name}"),
        2 => format!("-1, sizeof **{name}"),
        _ => return None,
    };
    Some(format!(r#"snakekit_see_array("{name}", {name}, {bytes}, {shape});"#))
}

/// The flags that make undefined behaviour stop a program, as it does on LeetCode.
const SANITIZERS: &str =
    "-Werror=return-type -g1 -fsanitize=address,undefined -fno-sanitize-recover=all";

/// The first compiler that works, with the newest of the `standards` that it has, and the sanitizers if
/// a program with them links and runs. Nothing is optimised: that takes longer than the cases do, and
/// may take an endless loop away.
pub(super) fn toolchain(
    machine: &dyn Machine,
    compilers: &[&str],
    extension: &str,
    standards: &[&str],
) -> Option<Toolchain> {
    let empty =
        [File { name: format!("empty.{extension}"), text: "int main() { return 0; }\n".into() }];
    let works = |compiler: &str, flags: &str, runs: usize| {
        let compile = line(compiler, &format!("{flags} empty.{extension} -o {{exe}}"));
        machine.run(&empty, &[vec![compile], vec![line("{exe}", ""); runs]].concat()).is_some()
    };
    let mut pairs =
        compilers.iter().flat_map(|&compiler| standards.iter().map(move |it| (compiler, it)));
    let (compiler, standard) =
        pairs.find(|(compiler, it)| works(compiler, &format!("-c -std={it}"), 0))?;
    // On some kernels an old sanitizer fails to start, but only now and then.
    let has_sanitizer = works(compiler, SANITIZERS, 10);
    let flags = format!(
        "-std={standard} {{checks}} -I light -iquote {{folder}} -idirafter {{folder}} -idirafter spare \
         -o {{exe}} harness.{extension} -lm"
    );
    Some(Toolchain {
        checks: [
            if has_sanitizer { SANITIZERS } else { "-Werror=return-type" },
            "-w -DSNAKEKIT_UNCHECKED",
            "-w -DSNAKEKIT_SCREENING -fsanitize=bounds,signed-integer-overflow,return -fsanitize-undefined-trap-on-error",
            "-w -DSNAKEKIT_SCREENING -DSNAKEKIT_UNCHECKED",
        ],
        has_sanitizer,
        version: standard
            .trim_start_matches(|it: char| !it.is_ascii_digit())
            .replace("2b", "23")
            .replace("2a", "20"),
        ..Toolchain::native(line(compiler, &flags))
    })
}
