"""Makes one call in a student's file, with the file's definitions and without its main part."""

import ast
import contextlib
import io
import json
import sys
from pathlib import Path
from typing import Any

# The grader puts the file's path and the call here.
SETTINGS: dict[str, str] = json.loads("{}")

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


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


def main() -> None:
    """Make the call, and print what it returns if that is asked for."""
    names = definitions(SETTINGS["path"])
    call = eval(f"lambda disks: {SETTINGS['call']}", names)
    if sys.argv[2:] != ["returned"]:
        call(int(sys.argv[1]))
        return
    with contextlib.redirect_stdout(io.StringIO()):
        moves = call(int(sys.argv[1]))
        moves = list(moves) if hasattr(moves, "__next__") else moves
    for move in moves if isinstance(moves, (list, tuple)) else []:
        print(json.dumps(move, ensure_ascii=False, default=str) if type(move) is tuple else move)


main()
