//! Reading the command line, and what to say when its command is mistyped or misplaced.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{Cli, Command};

const VERIFY_COMMANDS: [&str; 6] = ["check", "class", "run", "batch", "sweep", "prove"];

pub fn parse(args: &[OsString]) -> Result<Command, clap::Error> {
    match Cli::try_parse_from(args) {
        Ok(cli) => Ok(cli.into_command()),
        Err(error) if error.use_stderr() => Err(clearer_error(&args[1..]).unwrap_or(error)),
        Err(help) => Err(help),
    }
}

/// Since `solve` may be left out, clap takes any other first word for N, and any further one for a
/// command, and so blames the wrong word.
fn clearer_error(args: &[OsString]) -> Option<clap::Error> {
    let mut words: Vec<String> = args.iter().map(|arg| arg.to_string_lossy().into()).collect();
    if is_command(words.first()?) {
        return None;
    }
    let is_stray = |&index: &usize| {
        words[index].starts_with(char::is_alphabetic)
            && !(index > 0 && takes_a_value(&words[index - 1]))
    };
    let Some(index) = (0..words.len()).find(is_stray) else {
        let spelt_out = ["hanoi".into(), "solve".into()].into_iter().chain(words);
        return Cli::try_parse_from(spelt_out).err();
    };
    let word = words.remove(index);
    let message = if is_command(&word) {
        format!("the command comes first: `hanoi {word} {}`", words.join(" "))
    } else if VERIFY_COMMANDS.contains(&word.as_str()) {
        format!("that command is in the other program: `hanoi-verify {word}`")
    } else if index > 0 && word.chars().count() == 1 {
        format!("{word:?} is not a command: name pegs with `--from`, `--to` and `--pegs`")
    } else if let Some(command) = similar_command(&word) {
        format!("there is no command {word:?}: did you mean `hanoi {command}`?")
    } else {
        format!("{word:?} is neither a command nor a number of disks, which is 0 to 10000")
    };
    Some(Cli::command().error(ErrorKind::InvalidSubcommand, message))
}

fn is_command(word: &str) -> bool {
    Command::has_subcommand(word) || word == "help"
}

/// A mistyped flag is given the benefit of the doubt.
fn takes_a_value(word: &str) -> bool {
    let cli = Cli::command();
    let flags = cli.get_subcommands().flat_map(clap::Command::get_arguments);
    let mut switches = flags.filter(|flag| !flag.get_action().takes_values());
    word.starts_with('-')
        && !word.contains('=')
        && switches.all(|switch| switch.get_long() != Some(word.trim_start_matches('-')))
}

fn similar_command(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    if is_command(&word) {
        return Some(word);
    }
    let commands_only = Command::augment_subcommands(clap::Command::new("hanoi"));
    let error = commands_only.try_get_matches_from(["hanoi", &word]).err()?;
    match error.get(ContextKind::SuggestedSubcommand)? {
        // The most similar comes last.
        ContextValue::Strings(commands) => commands.last().cloned(),
        _ => None,
    }
}
