use clap::{Arg, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::output::Destination;

#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete for
    shell: Shell,
}

/// Prints the completions for `cli`, which is the whole command line.
pub fn run(Args { shell }: Args, cli: &clap::Command) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(cli), "hanoi", &mut script);
    let script = String::from_utf8(script)?;
    let script = match shell {
        Shell::Zsh => mended_for_zsh(&script),
        Shell::Fish => mended_for_fish(&script),
        _ => script,
    };
    Destination::STDOUT.write(|out| out.write_all(script.as_bytes()))
}

/// The generator knows no default command, so a number is made to stand for `solve`.
fn mended_for_zsh(script: &str) -> String {
    script.replacen("(solve)", "(solve|<->)", 1)
}

/// As for zsh. Besides, a first flag that still lacks its value must not count as an error, and the
/// generator leaves all arguments that are not flags to the names of files.
fn mended_for_fish(script: &str) -> String {
    let shells: Vec<_> = Shell::value_variants().iter().map(Shell::to_string).collect();
    let script = script
        .replacen("echo $argv[1]", r"string replace -r '^\d+$' solve -- $argv[1]", 1)
        .replacen("or return\n", "or return 0\n", 1);
    format!(
        "{script}complete -c hanoi -f\n\
         complete -c hanoi -n '__fish_hanoi_using_subcommand completions' -a '{}'\n",
        shells.join(" ")
    )
}

/// The command line without the bare N, which zsh would expect before every command.
fn grammar(cli: &clap::Command) -> clap::Command {
    let flags = cli.get_arguments().filter(|arg| !arg.is_positional()).cloned();
    let root = clap::Command::new("hanoi").version(env!("CARGO_PKG_VERSION")).args(flags);
    root.subcommands(cli.get_subcommands().cloned())
        .mut_args(without_files)
        .mut_subcommands(|command| command.mut_args(without_files))
}

/// Stops shells from offering file names as a flag's value, which they do unless told otherwise.
fn without_files(arg: Arg) -> Arg {
    let is_unknown = arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown;
    if is_unknown && !arg.is_positional() { arg.value_hint(ValueHint::Other) } else { arg }
}
