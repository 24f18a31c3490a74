//! The `hanoi-verify` program, which is [`hanoi_verify::cli::run`].

fn main() -> std::process::ExitCode {
    // On Windows no shell expands `class/*.txt`, so the program must.
    hanoi_verify::cli::run(wild::args_os()).into()
}
