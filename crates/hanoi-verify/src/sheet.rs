//! CSV for a spreadsheet, in which whatever a cell holds stays text.

pub(crate) fn sheet<'a, R: IntoIterator<Item = String>>(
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
fn without_formula(cell: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
            && part.parse::<f64>().is_err();
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive(';').map(guard).collect()
}
