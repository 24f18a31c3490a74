//! A Jupyter notebook as a Python program.

use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Text,
}

/// The format allows both.
#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

/// The code of each code cell, with a line end after it. `None` if this is no notebook.
pub fn code_cells(json: &str) -> Option<Vec<String>> {
    let notebook: Notebook = serde_json::from_str(json).ok()?;
    let cells = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code");
    Some(cells.map(|cell| code(cell.source)).collect())
}

/// A line for Jupyter itself is left blank, so that the others keep their numbers.
fn code(text: Text) -> String {
    let text = match text {
        Text::Whole(text) => text,
        Text::Lines(lines) => lines.concat(),
    };
    let python = |line| if str::starts_with(line, ['%', '!']) { "" } else { line };
    text.lines().flat_map(|line| [python(line), "\n"]).collect()
}
