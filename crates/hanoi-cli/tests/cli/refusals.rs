use std::fs;

use insta::assert_snapshot;

use crate::{hanoi, transcript};

#[test]
fn bad_numbers_and_flags() {
    assert_snapshot!(transcript(&[
        "",
        "-1",
        "2.5",
        "count 10001",
        "3 --skip 1,5",
        "3 --take 9^999999999999",
        "at 3 8",
        "3 --template {peg}",
        "65 --algorithm bitwise",
        "3 --variant cyclic --algorithm recursive",
        "play 3",
        "show 3 --columns 2",
        "show 3 --format svg --columns 0",
    ]));
}

#[test]
fn mistyped_and_misplaced_commands() {
    let runs = [
        "cont 3",
        "check 3",
        "3 A C B",
        "Count 3",
        "--pegs 4 shwo 3",
        "--pegs 4 count 3",
        "3 explain",
        "--auto play 3",
        "three",
        "3 --pegs a b c",
        "3 4",
        "3 --pegs play,show,at --to show --take x",
        "3 --formt csv",
    ];
    let transcript = transcript(&runs);
    let lines = transcript.lines().filter(|line| line.starts_with('$') || line.contains("error"));
    assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
}

#[test]
fn bad_pegs_and_positions() {
    assert_snapshot!(transcript(&[
        "3 --pegs 2",
        "3 --pegs A,a,B",
        "3 --pegs =1,b,c",
        "3 --to D",
        "3 --from C",
        "3 --from 3,2//",
        "3 --from 3,2/2/1",
        "3 --pegs x,y,z --from 3/1,2/",
        "3 --from 4,2//1",
        "3 --from 3,2,1/",
        "3 --from 3;2//1",
        "33 --pegs 4 --variant cyclic",
        "3 --roads A>B,B>C",
        "3 --roads A<>B,B<>D",
        "3 --roads A-B",
        "3 --roads A<>B,B<>C --variant star",
    ]));
}

#[test]
fn pictures_that_are_too_large() {
    assert_snapshot!(transcript(&[
        "show 9 --format svg",
        "show 64 --format animation",
        "explain 64 --depth 64 --format svg",
        "show 1000 --skip 3^600 --take 1 --format svg",
    ]));
}

#[test]
fn each_picture_is_drawn_up_to_its_limit_and_no_further() {
    for (command, limit) in
        [("show 11 --format svg --take", 255), ("show 11 --format animation --take", 1023)]
    {
        let is_drawn = |moves: usize| {
            crate::hanoi(&format!("{command} {moves}")).output().unwrap().status.success()
        };
        assert_eq!((is_drawn(limit), is_drawn(limit + 1)), (true, false), "{command}");
    }
    let is_drawn = |disks: usize| {
        // Disks that lie on alternate pegs make no slabs.
        let stack = |parity| {
            (1..=disks)
                .rev()
                .filter(|disk| disk % 2 == parity)
                .map(|disk| disk.to_string())
                .collect::<Vec<_>>()
                .join(",")
        };
        crate::hanoi(&format!(
            "show {disks} --from {}/{}/ --format svg --take 0",
            stack(0),
            stack(1)
        ))
        .output()
        .unwrap()
        .status
        .success()
    };
    assert_eq!((is_drawn(128), is_drawn(129)), (true, false));
}

#[test]
fn a_refusal_leaves_the_output_file_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "precious").unwrap();
    for args in [
        "3 --to D",
        "3 --template {",
        "65 --algorithm bitwise",
        "show 40 --format svg",
        "generate 3,40 --pegs 4",
        "explain 40 --pegs 4 --variant cyclic",
    ] {
        assert_eq!(hanoi(args).arg("-o").arg(file.path()).output().unwrap().status.code(), Some(2));
        assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    }
}

#[test]
fn a_picture_that_a_command_cannot_draw_is_refused_by_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let assert_refused = |command: &str, file: &str, advice: &str| {
        let output = hanoi(&format!("{command} -o {file}")).current_dir(&folder).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{command} -o {file}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice), "{output:?}");
    };
    for file in ["x.png", "x.JPG", "x.svg.gif", "x.pdf"] {
        for command in ["show 3", "show 3 --format animation", "explain 3", "graph 3"] {
            assert_refused(command, file, "end the name in .svg");
        }
    }
    for file in ["x.png", "x.svg"] {
        for command in ["3", "solve 3 --format csv", "generate 3", "lesson 3"] {
            assert_refused(command, file, "draws no picture");
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
