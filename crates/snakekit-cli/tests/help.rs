//! Every command explains itself, and the shells complete it.

mod common;

use common::snakekit;

/// The commands under `parent`, as its help lists them.
fn children(parent: &str) -> Vec<String> {
    let help = snakekit(&format!("{parent} --help"));
    let lines = help.ok().lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = lines.take_while(|line| !line.is_empty()).filter_map(|line| {
        line.strip_prefix("  ")?.split(' ').next().filter(|&name| !["", "help"].contains(&name))
    });
    names.map(|name| format!("{parent} {name}")).collect()
}

fn commands() -> Vec<String> {
    let groups = children("");
    let all = [groups.iter().flat_map(|group| children(group)).collect(), groups].concat();
    assert!(all.contains(&" ladders solve".to_owned()), "{all:?}");
    all
}

#[test]
fn every_command_has_help_with_an_example_of_itself() {
    for command in commands() {
        let help = snakekit(&format!("{command} --help"));
        let examples = help.ok().split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("snakekit{command}")), "{}", help.stdout);
    }
}

#[test]
fn every_shell_completes_every_command() {
    let commands = commands();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = snakekit(&format!("completions {shell}"));
        for word in commands.iter().flat_map(|command| command.split_whitespace()) {
            assert!(script.ok().contains(word), "{shell} lacks {word}");
        }
    }
}
