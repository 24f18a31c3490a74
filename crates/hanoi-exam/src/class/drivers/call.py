"""Makes one call in a student's file, with the file's definitions and without its main part."""

import ast
import contextlib
import io
import json
import sys
import traceback
from collections import deque
from collections.abc import Collection, Iterator
from numbers import Integral
from pathlib import Path
from typing import Any

# The grader puts the file's path and the call here.
SETTINGS: dict[str, Any] = json.loads("{}")

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LISTS = (list, tuple, deque)


def is_definition(statement: ast.stmt, functions: set[str]) -> bool:
    """Tell whether the statement sets something up, and neither asks nor starts to solve."""
    if isinstance(statement, (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom)):
        return True
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    names = {call.id for call in calls if isinstance(call, ast.Name)}
    return isinstance(statement, (ast.Assign, ast.AnnAssign)) and not names & {"input", *functions}


def definitions(path: str) -> dict[str, Any]:
    """Run the file's definitions, and return its names."""
    body = ast.parse(Path(path).read_text(), path).body
    # The main part may set a global up, such as a counter.
    body = [
        inner for outer in body for inner in (outer.body if isinstance(outer, ast.If) else [outer])
    ]
    functions = {statement.name for statement in body if isinstance(statement, FUNCTIONS)}
    names: dict[str, Any] = {"__name__": "__main__", "__file__": path}
    sys.path.insert(0, str(Path(path).parent))
    for statement in body:
        if is_definition(statement, functions):
            # One that needs the main part fails, and the call may well do without it.
            with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
                exec(compile(ast.Module([statement], []), path, "exec"), names)
    return names


def is_flat(items: Collection[object]) -> bool:
    """Tell whether no item is a list, or else each is one move such as `("A", "C")`."""
    return not any(isinstance(item, LISTS) for item in items) or all(map(is_move, items))


def is_move(item: object) -> bool:
    """Tell whether the item is a list of pegs and numbers."""
    if not isinstance(item, LISTS) or len(item) < 2:
        return False
    return not any(part is None or isinstance(part, LISTS) for part in item)


def show(value: object) -> None:
    """Write what the call has returned, for the grader."""
    if isinstance(value, Iterator):
        value = list(value)
    if isinstance(value, str):
        print(f"\x1etext\n{value}")
    elif isinstance(value, Integral) and not isinstance(value, bool):
        print(f"\x1evalue {int(value)}")
    elif not isinstance(value, LISTS):
        print(f"\x1evalue {value!r}")
    elif not is_flat(value):
        print("\x1enested")
    else:
        print(f"\x1elist {len(value)}")
        for item in value:
            is_plain = isinstance(item, LISTS)
            print(json.dumps(list(item), ensure_ascii=False, default=str) if is_plain else item)


def main() -> None:
    """Make the call, and show what it returns if that is asked for."""
    names = definitions(SETTINGS["path"])
    call = eval(compile(f"lambda disks: {SETTINGS['call']}", __file__, "eval"), names)
    value = call(int(sys.argv[1]))
    if SETTINGS["shows_value"]:
        show(value)


try:
    main()
except Exception as error:
    # The student has not written this file, so its lines would only puzzle them.
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)
    sys.exit(1)
