//! A student's program. Each word of its arguments is something to do, in turn.

use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

fn hanoi(n: u32, [from, spare, goal]: [char; 3], has_slip: bool) {
    if n > 0 {
        hanoi(n - 1, [from, goal, spare], has_slip);
        println!("Move disk {n} from {from} to {goal}");
        hanoi(n - 1, if has_slip { [spare, goal, from] } else { [spare, from, goal] }, has_slip);
    }
}

fn disks() -> u32 {
    io::read_to_string(io::stdin()).unwrap().strip_suffix('\n').unwrap().parse().unwrap()
}

fn line() -> String {
    io::stdin().lines().next().unwrap().unwrap()
}

/// Repeats an action for a minute, so that nothing outlives a failed test for long.
fn repeat(pause: u64, action: impl Fn(u64)) {
    let started = std::time::Instant::now();
    for turn in (0..).take_while(|_| started.elapsed().as_secs() < 60) {
        action(turn);
        thread::sleep(Duration::from_millis(pause));
    }
}

fn act(word: &str) {
    let (verb, object) = word.split_once(':').unwrap_or((word, ""));
    let child = || {
        let mut child = Command::new(env::current_exe().unwrap());
        child.arg(object);
        child
    };
    match verb {
        "solve" => hanoi(object.parse().unwrap_or_else(|_| disks()), ['A', 'B', 'C'], false),
        "ask" => hanoi(line().parse().unwrap(), ['A', 'B', 'C'], false),
        "expect" => {
            println!("Well?");
            while line() != object {
                println!("Pardon?");
            }
        }
        "slip" => hanoi(disks(), ['A', 'B', 'C'], true),
        "spanish" => {
            let plan =
                (1..1_u32 << disks()).map(|step| [step & (step - 1), (step | (step - 1)) + 1]);
            plan.for_each(|[from, to]| println!("Mover de {} a {}", from % 3, to % 3));
        }
        "detour" => println!("Move disk 1 from A to B\nMove disk 1 from B to A"),
        "say" => println!("{object}"),
        "blank" => print!("{}", " ".repeat(object.parse().unwrap())),
        "warn" => eprintln!("{}", "e".repeat(object.parse().unwrap())),
        "garble" => {
            io::stderr().write_all(b"\x1b[2J\0<&]]>\xff\xef\xbf\xbf\n\tat f\n\tat f\n").unwrap();
        }
        "flood" => repeat(0, |_| print!("{}", "Move disk 1 from A to C\n".repeat(1000))),
        "flood-stderr" => repeat(0, |_| eprint!("{}", "again\n".repeat(1000))),
        "drip" => repeat(1, |_| println!()),
        "hang" => repeat(100, |_| ()),
        "pulse" => repeat(5, |turn| fs::write(object, turn.to_string()).unwrap()),
        "await" => {
            while fs::metadata(object).is_err() {
                thread::sleep(Duration::from_millis(5));
            }
        }
        "spawn" => drop(child().spawn()),
        #[cfg(unix)]
        "escape" => {
            drop(std::os::unix::process::CommandExt::process_group(&mut child(), 0).spawn());
        }
        #[cfg(unix)]
        "close" => {
            let null = process::Stdio::null;
            let error =
                std::os::unix::process::CommandExt::exec(child().stdout(null()).stderr(null()));
            panic!("{error}");
        }
        "create" => drop(fs::File::create_new(object).unwrap()),
        "empty" => drop(fs::File::create(object).unwrap()),
        "read" => drop(fs::read(object).unwrap()),
        "fill" => fs::write("large", vec![0; object.parse::<usize>().unwrap() << 20]).unwrap(),
        "hold" => {
            std::hint::black_box(vec![1_u8; object.parse::<usize>().unwrap() << 20]).leak()[0] = 0;
        }
        "connect" => drop(std::net::TcpStream::connect(object).unwrap()),
        "variable" => drop(env::var(object).unwrap()),
        #[cfg(unix)]
        "signal" => {
            let kill = format!("kill -CONT {}", std::os::unix::process::parent_id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        }
        "where" => eprint!("{}", env::current_dir().unwrap().display()),
        "exit" => process::exit(object.parse().unwrap()),
        "abort" => process::abort(),
        "file" => fs::read_to_string(object).unwrap().split_whitespace().for_each(act),
        _ => panic!("{verb} is nothing to do"),
    }
}

pub fn main() {
    env::args().skip(1).for_each(|word| act(&word));
}
