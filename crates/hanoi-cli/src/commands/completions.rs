use clap::{Arg, CommandFactory, Subcommand, ValueHint};
use clap_complete::Shell;

use super::Command;
use crate::output::Destination;
use crate::usage::Cli;

#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete for
    shell: Shell,
}

pub fn run(Args { shell }: Args) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(), "hanoi", &mut script);
    let script = String::from_utf8(script)?;
    // The generator knows no default command, so these two learn here that a number means `solve`.
    let script = match shell {
        Shell::Zsh => script.replacen("(solve)", "(solve|<->)", 1),
        Shell::Fish => {
            script.replacen("echo $argv[1]", r"string replace -r '^\d+$' solve -- $argv[1]", 1)
        }
        _ => script,
    };
    Destination::STDOUT.write(|out| out.write_all(script.as_bytes()))
}

/// The command line without the bare N, which zsh would expect before every command.
fn grammar() -> clap::Command {
    let cli = Cli::command();
    let flags = cli.get_arguments().filter(|arg| !arg.is_positional()).cloned();
    let root = clap::Command::new("hanoi").version(env!("CARGO_PKG_VERSION")).args(flags);
    Command::augment_subcommands(root)
        .mut_args(without_files)
        .mut_subcommands(|command| command.mut_args(without_files))
}

/// Shells offer the names of files for any value of which they know nothing.
fn without_files(arg: Arg) -> Arg {
    let is_unknown = arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown;
    if is_unknown { arg.value_hint(ValueHint::Other) } else { arg }
}
