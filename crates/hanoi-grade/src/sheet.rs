//! CSV for a spreadsheet, in which whatever a cell holds stays text.

/// A table with these titles and rows.
pub fn sheet<'a, R: IntoIterator<Item = String>>(
    titles: impl IntoIterator<Item = &'a str>,
    rows: impl Iterator<Item = R>,
) -> String {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet
        .write_record(titles.into_iter().map(without_formula))
        .expect("writing to memory cannot fail");
    for row in rows {
        let cells = row.into_iter().map(|cell| without_formula(&cell));
        sheet.write_record(cells).expect("every row has a cell for each title");
    }
    String::from_utf8(sheet.into_inner().expect("writing to memory cannot fail"))
        .expect("the cells are text")
}

/// Puts an apostrophe before a sign that would start a formula. In many countries a spreadsheet
/// also starts a cell after each semicolon.
pub fn without_formula(cell: &str) -> String {
    let guard = |part: &str| if is_formula(part) { format!("'{part}") } else { part.into() };
    cell.split_inclusive(';').map(guard).collect()
}

/// The cell without the apostrophes that [`without_formula`] has put in.
pub fn as_it_was(cell: &str) -> String {
    let unguard = |part: &str| match part.strip_prefix('\'') {
        Some(rest) if is_formula(rest) => rest.to_owned(),
        _ => part.to_owned(),
    };
    cell.split_inclusive(';').map(unguard).collect()
}

fn is_formula(text: &str) -> bool {
    let start = text.trim_start_matches([' ', '"']);
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && text.parse::<f64>().is_err()
}
