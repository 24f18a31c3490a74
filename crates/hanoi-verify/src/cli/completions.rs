use clap::CommandFactory;
use clap_complete::Shell;

use super::output::Output;
use super::{Cli, Status};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete for
    shell: Shell,
}

pub fn run(Args { shell }: Args, out: &mut Output) -> anyhow::Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hanoi-verify", &mut script);
    let script = String::from_utf8(script)?;
    let script = match shell {
        // The script spells the hyphen in the program's name in two ways, and so would never find a
        // command's flags.
        Shell::Bash => script.replace("hanoi__subcmd__verify", "hanoi__verify"),
        // With two colons, no flag would be offered after the number of disks.
        Shell::Zsh => script.replace("'*::", "'*:"),
        _ => script,
    };
    out.line(script.trim_end())?;
    Ok(Status::Passed)
}
