//! The grades as a table that a spreadsheet opens.

use super::{Case, Grade};

/// The table starts with a byte order mark, without which Excel misreads UTF-8.
pub(crate) fn table(cases: &[Case], grades: &[Grade]) -> String {
    let headings = ["student", "program", "passed", "total", "first failure"].map(text);
    let names = cases.iter().map(|case| text(&format!("case {}", case.name)));
    let mut table = format!("\u{FEFF}{}", row(headings.into_iter().chain(names)));
    for grade @ Grade { entry, passes, cause } in grades {
        // Two columns, since a spreadsheet takes 3/4 for a date.
        let counts = [grade.passed(), passes.len()].map(|count| count.to_string());
        let cells = [text(&entry.student), text(&entry.program)].into_iter().chain(counts);
        let passes = passes.iter().map(|&passed| u8::from(passed).to_string());
        table += &row(cells.chain([text(cause.as_deref().unwrap_or_default())]).chain(passes));
    }
    table
}

fn row(cells: impl Iterator<Item = String>) -> String {
    Vec::from_iter(cells).join(",") + "\r\n"
}

/// Quotes `value` so that a spreadsheet never runs it as a formula. Some split a cell at `;` even
/// inside quotes, so what follows a `;` is guarded too.
fn text(value: &str) -> String {
    let value = value.replace(char::is_control, " ").replace('"', "\"\"");
    let defused = value.split(';').map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    });
    format!("\"{}\"", Vec::from_iter(defused).join(";"))
}

#[cfg(test)]
mod tests;
