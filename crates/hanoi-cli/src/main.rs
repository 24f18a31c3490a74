//! `hanoi`: solve, count, explain, draw and play the Tower of Hanoi.

fn main() -> std::process::ExitCode {
    hanoi_cli::run(std::env::args_os()).into()
}
