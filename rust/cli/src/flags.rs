//! Holds the subcommands and their flags to the stored list of released ones.

use clap::{Arg, CommandFactory};

fn spellings(argument: &Arg) -> Vec<String> {
    let long =
        argument.get_long().into_iter().chain(argument.get_all_aliases().unwrap_or_default());
    let long = long.map(|name| format!("--{name}"));
    let short = argument.get_short().map(|letter| format!("-{letter}"));
    let place = argument.get_index().map(|index| format!("<argument {index}>"));
    long.chain(short).chain(place).collect()
}

fn entries(path: &str, command: &clap::Command) -> Vec<String> {
    // A new required argument would break every script, so the required ones make one entry.
    let required = command.get_arguments().filter(|argument| argument.is_required_set());
    let required: Vec<_> = required.flat_map(spellings).collect();
    let mut list = vec![format!("{path} requires exactly [{}]", required.join(", "))];
    for argument in command.get_arguments() {
        let values = argument.get_num_args().unwrap();
        for name in spellings(argument) {
            list.push(format!("{path} {name} takes {values}"));
            let defaults = argument.get_default_values().iter();
            list.extend(defaults.map(|it| format!("{path} {name} defaults to {}", it.display())));
        }
    }
    for inner in command.get_subcommands().filter(|inner| inner.get_name() != "help") {
        list.extend(entries(&format!("{path} {}", inner.get_name()), inner));
    }
    list
}

#[test]
fn the_command_keeps_its_released_flags() {
    let mut command = crate::Command::command();
    command.build();
    mingle_compatibility::assert_keeps_list("command-flags", entries("mingle", &command));
}
