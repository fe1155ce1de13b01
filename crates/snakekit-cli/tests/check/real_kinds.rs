//! Programs with the faults and habits of real ones. `expected.tsv` beside them gives each verdict,
//! judge and faulty line.

use std::fs;

use rayon::prelude::*;
use serde_json::Value;

use crate::common::{binary, data, run};
use crate::finding;

/// No few edits that a teacher would make mend these.
const WITHOUT_FIX: [&str; 2] = ["outer_ring_only.py", "one_ring_more.py"];

fn holds(file: &str, [verdict, judge, lines]: [&str; 3], found: &Value) -> bool {
    if verdict == "pass" {
        return found["verdict"] == "pass" && found["judge"].as_str().unwrap_or("") == judge;
    }
    let is_faulty =
        |line: &Value| lines.split(',').any(|faulty| line.as_u64() == faulty.parse().ok());
    let is_placed = found["suspects"].as_array().is_some_and(|lines| lines.iter().any(is_faulty));
    is_placed && (found["search"] == "found") != WITHOUT_FIX.contains(&file)
}

#[test]
#[ignore = "needs Python and Node.js"]
fn some_scripts() {
    let is_script = |row: &str| row.contains(".py\t") || row.contains(".js\t");
    each_gets_its_verdict_and_its_judge_or_its_fix(|index, row| index % 3 == 0 && is_script(row));
}

#[test]
#[ignore = "needs Python, Node.js, Java, C and C++"]
fn all() {
    each_gets_its_verdict_and_its_judge_or_its_fix(|_, _| true);
}

fn each_gets_its_verdict_and_its_judge_or_its_fix(is_chosen: impl Fn(usize, &str) -> bool + Sync) {
    let table = fs::read_to_string(data("real-kinds/expected.tsv")).unwrap();
    let fault_of = |row: &&str| {
        let [file, flags, verdict, judge, lines, _] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let mut command = binary();
        command.current_dir(data("real-kinds")).args(["check", file, "--seed=1", "--format=json"]);
        let found = finding(&run(command.arg("--fix-time=600").args(flags.split_whitespace()), ""));
        (!holds(file, [verdict, judge, lines], &found)).then(|| format!("{row}\n{found}"))
    };
    let rows: Vec<_> = table.lines().skip(1).collect();
    let chosen = rows.par_iter().enumerate().filter(|(index, row)| is_chosen(*index, row));
    let faults: Vec<String> = chosen.filter_map(|(_, row)| fault_of(row)).collect();
    assert!(rows.len() == 52 && faults.is_empty(), "{}", faults.join("\n"));
}
