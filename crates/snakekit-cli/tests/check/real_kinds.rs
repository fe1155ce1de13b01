//! Programs with the faults and habits of real ones. `expected.tsv` beside them gives each verdict,
//! judge and faulty line.

use std::fs;

use rayon::prelude::*;
use serde_json::Value;

use crate::common::{binary, data, run};
use crate::finding;

fn holds(file: &str, [verdict, judge, lines]: [&str; 3], found: &Value) -> bool {
    if verdict == "pass" {
        return found["verdict"] == "pass" && found["judge"].as_str().unwrap_or("") == judge;
    }
    let is_faulty =
        |line: &Value| lines.split(',').any(|faulty| line.as_u64() == faulty.parse().ok());
    let is_placed = found["suspects"].as_array().is_some_and(|lines| lines.iter().any(is_faulty));
    is_placed && (found["search"] == "found") != (file == "outer_ring_only.py")
}

#[test]
#[ignore = "needs Python and Node.js"]
fn scripts() {
    each_gets_its_verdict_and_its_judge_or_its_fix(true);
}

#[test]
#[ignore = "needs Java, C and C++"]
fn compiled() {
    each_gets_its_verdict_and_its_judge_or_its_fix(false);
}

fn each_gets_its_verdict_and_its_judge_or_its_fix(of_scripts: bool) {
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
    let is_own = |row: &&&str| (row.contains(".py\t") || row.contains(".js\t")) == of_scripts;
    let faults: Vec<String> = rows.par_iter().filter(is_own).filter_map(fault_of).collect();
    assert!(rows.len() == 46 && faults.is_empty(), "{}", faults.join("\n"));
}
