"""The package among threads, signals and other processes."""

import json
import signal
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

import pytest
from model import recursion, written

import hanoi_toolkit as hanoi

SCRIPTS = Path(sysconfig.get_path("scripts"))
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="it uses signals or fork")


def run(command, *args, stdin=""):
    command = [SCRIPTS / command, *args]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=120)


def python(script):
    done = run(sys.executable, "-c", f"import hanoi_toolkit as hanoi\n{script}")
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_the_commands_print_and_exit_as_the_native_ones():
    assert run("hanoi", "3").stdout == written(recursion(3))
    assert run(sys.executable, "-m", "hanoi_toolkit", "count", "3").stdout == "7\n"
    assert run("hanoi", "--version").stdout == f"hanoi {hanoi.__version__}\n"
    assert run("hanoi", "three").returncode == 2
    codes = [run("hanoi-verify", "check", disks, stdin="A -> C").returncode for disks in "12x"]
    assert codes == [0, 1, 2]


def test_the_functions_give_what_the_commands_print():
    printed = run("hanoi", "generate", "3-4", "--seed", "5").stdout
    assert hanoi.generate([4, 3], seed=5) == [json.loads(line) for line in printed.splitlines()]
    result = json.loads(run("hanoi-verify", "check", "3", "--format", "json", stdin="A B").stdout)
    del result["source"]
    assert hanoi.grade("A B", 3).to_dict() == result


@needs_unix
def test_a_closed_pipe_ends_a_command_quietly():
    with subprocess.Popen([SCRIPTS / "hanoi", "64"], **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@needs_unix
@pytest.mark.parametrize("command", [["hanoi", "64"], ["hanoi-verify", "batch"]])
def test_ctrl_c_ends_a_command_quietly(command):
    # A shell starts background jobs with Ctrl-C ignored, and these tests may be one.
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [SCRIPTS / command[0], *command[1:]]
    with subprocess.Popen(command, **PIPES, bufsize=0, preexec_fn=heed_ctrl_c) as process:
        process.stdin.write(b'{"disks": 1, "answer": ""}\n')
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (-signal.SIGINT, b"")


@needs_unix
@pytest.mark.parametrize(
    "work",
    [
        "hanoi.Puzzle(30, 4, variant='cyclic').solve()",
        "puzzle.grade('A -> B')",
        "hanoi.Puzzle(30, 4, variant='cyclic').grade('A -> B')",
        "hanoi.Game(puzzle).best_moves()",
        "hanoi.grade_batch([row | {'answer': 'A -> B'} for row in rows], jobs=2)",
        "hanoi.generate(9, count=10**9, pegs=4)",
        "hanoi.generate(12, pegs=4, variant='cyclic', moves=10**6)",
        "hanoi.grade(itertools.repeat(''), 3)",
        "hanoi.grade(prose, 3)",
    ],
)
def test_long_work_runs_signal_handlers_as_it_goes(work):
    # Alarms that come while no handler can run are merged, so only work that listens hears two.
    script = f"""
import itertools, signal
puzzle = hanoi.Puzzle(12, 4, variant="cyclic")
rows, prose = [puzzle.to_dict()] * 2, 'Is it peg A, or not? ' * 10**7
alarms = itertools.count(1)
def handle(*_):
    if next(alarms) == 2:
        raise KeyboardInterrupt
signal.signal(signal.SIGALRM, handle)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.02, 0.02)
    {work}
except KeyboardInterrupt:
    print("interrupted")
signal.setitimer(signal.ITIMER_REAL, 0)
"""
    assert python(script) == "interrupted"


@pytest.mark.parametrize("work", ["puzzle.solve()", "puzzle.grade('A -> B')"])
def test_other_threads_run_during_long_work(work):
    # With so long a switch interval, the other thread runs only if the work lets go of the lock.
    script = f"""
import sys, threading
sys.setswitchinterval(1000)
puzzle, go, events = hanoi.Puzzle(12, 4, variant="cyclic"), threading.Event(), []
threading.Thread(target=lambda: go.wait() and events.append("other")).start()
go.set()
{work}
print(events)
"""
    assert python(script) == "['other']"


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak of memory in KiB")
def test_an_iterator_is_graded_as_it_is_read():
    script = """
from resource import RUSAGE_SELF, getrusage
peaks = []
for disks in 15, 19:
    puzzle = hanoi.Puzzle(disks)
    assert puzzle.grade(puzzle.solve()).solved and puzzle.grade(map(str, puzzle.solve())).solved
    peaks.append(getrusage(RUSAGE_SELF).ru_maxrss)
print(peaks[1] - peaks[0])
"""
    assert int(python(script)) < 5 << 10


@needs_unix
def test_a_forked_worker_can_grade_in_parallel():
    script = """
import functools, multiprocessing
grade = functools.partial(hanoi.grade_batch, jobs=2)
rows = [{"disks": 1, "answer": "A -> C"}] * 8
here = grade(rows)
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply(grade, [rows]) == here)
"""
    assert python(script) == "True"


@needs_unix
@pytest.mark.parametrize(
    ("busy", "asked"),
    [
        # The other thread is filling the table that the child needs.
        ("hanoi.Game(cyclic(11)).best_moves()", "hanoi.Game(cyclic(11)).moves_to_go == 1790"),
        # It is searching for the same optimum.
        ("cyclic(13).grade('')", "cyclic(13).grade('').optimal_moves == 5162"),
        # It has the turn that large searches take.
        ("hanoi.Puzzle(13, 26, variant='cyclic').solve()", "cyclic(15).solve().count == 14854"),
    ],
)
def test_a_process_that_is_forked_during_a_search_can_search(busy, asked):
    # The numbers are OEIS A292764. The forks meet the search at several stages.
    script = f"""
import os, signal, threading
def cyclic(disks):
    return hanoi.Puzzle(disks, 4, variant="cyclic", goal="C")
thread, children = threading.Thread(target=lambda: {busy}, daemon=True), []
thread.start()
for pause in 0.02, 0.1, 1.5:
    thread.join(pause)
    if not (child := os.fork()):
        signal.alarm(100)
        os._exit(0 if {asked} else 1)
    children.append(child)
print([os.waitpid(child, 0)[1] for child in children], flush=True)
os._exit(0)
"""
    assert python(script) == "[0, 0, 0]"


def test_the_wheel_has_the_notice_of_every_crate_in_it():
    tree = ["tree", "--locked", "--all-features", "--edges", "normal", "--prefix", "none"]
    crates = subprocess.check_output(["cargo", *tree, "--package", "hanoi-py"], text=True)
    names = {line.split()[0] for line in crates.splitlines() if not line.startswith("hanoi-")}
    notices = distribution("hanoi-toolkit").read_text("licenses/NOTICES")
    assert "serde" in names
    assert {name for name in names if f"\n- {name}\n" not in notices} == set()


def test_only_the_environment_needs_another_package():
    script = """
import sys
print({"gymnasium", "numpy", "reasoning_gym", "trl"} & set(sys.modules))
sys.modules["gymnasium"] = None
try:
    import hanoi_toolkit.gym
except ImportError as error:
    print("hanoi-toolkit[gym]" in str(error))
"""
    assert python(script) == "set()\nTrue"
