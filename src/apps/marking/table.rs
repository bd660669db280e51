//! The grades as a table for a spreadsheet.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::answers::Answers;
use super::grade::Grade;
use super::verdict::Verdict;

/// Excel's limit for a cell is 32,767.
const MAX_TEXT: usize = 2000;

enum Cell {
    Text(String),
    Count(usize),
}

pub(super) fn headings(answers: &Answers) -> Vec<String> {
    let fixed = ["student", "program", "passed", "total", "first failure", "to check", "warning"];
    let cases = answers.cases.iter().map(|case| format!("case {}", case.name));
    fixed.into_iter().map(String::from).chain(cases).collect()
}

fn rows<'a>(answers: &Answers, grades: &'a [Grade]) -> impl Iterator<Item = Vec<Cell>> + 'a {
    let text = |text: &str| {
        Cell::Text(text.replace(char::is_control, " ").chars().take(MAX_TEXT).collect())
    };
    let row = move |grade: &Grade| {
        let mut cells = vec![
            text(&grade.entry.student),
            text(&grade.entry.program),
            // Two columns, since a spreadsheet takes 3/4 for a date.
            Cell::Count(grade.count(Verdict::Passed)),
            Cell::Count(grade.total()),
            text(grade.cause()),
            Cell::Count(grade.count(Verdict::ToCheck)),
            text(grade.warning.as_deref().unwrap_or_default()),
        ];
        cells.extend(grade.findings.iter().map(|finding| match finding.verdict {
            Verdict::Passed => Cell::Count(1),
            Verdict::ToCheck => text("?"),
            Verdict::Failed => Cell::Count(0),
        }));
        cells
    };
    let headings = Vec::from_iter(headings(answers).iter().map(|heading| text(heading)));
    std::iter::once(headings).chain(grades.iter().map(row))
}

pub(crate) fn csv(answers: &Answers, grades: &[Grade]) -> csv::Result<Vec<u8>> {
    // Without a byte order mark, Excel misreads UTF-8.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{FEFF}"));
    for row in rows(answers, grades) {
        writer.write_record(row.iter().map(|cell| match cell {
            Cell::Text(text) => defused(text),
            Cell::Count(count) => count.to_string(),
        }))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

pub(crate) fn xlsx(answers: &Answers, grades: &[Grade]) -> Result<Vec<u8>, XlsxError> {
    const MAX_COLUMN_PIXELS: u32 = 420;
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Marks")?;
    // A name such as 007 stays text when its cell is edited too.
    let plain = Format::new().set_num_format("@");
    let heading = plain.clone().set_bold();
    for (row, cells) in (0..).zip(rows(answers, grades)) {
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            match cell {
                Cell::Text(text) if row == 0 => {
                    sheet.write_with_format(row, column, text, &heading)
                }
                Cell::Text(text) if column < 2 => {
                    sheet.write_with_format(row, column, text, &plain)
                }
                Cell::Text(text) => sheet.write(row, column, text),
                Cell::Count(count) => sheet.write(row, column, count as f64),
            }?;
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
    workbook.save_to_buffer()
}

/// `text` such that a spreadsheet never runs it as a formula. Some split a cell at `;` even inside
/// quotes, so what follows a `;` is guarded too.
pub(super) fn defused(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let parts = text.split(';').map(|part| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    });
    Vec::from_iter(parts).join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_never_becomes_a_formula() {
        assert_eq!(defused("=1+1"), "'=1+1");
        assert_eq!(defused("\t@a;-b"), "' @a;'-b");
        assert_eq!(defused("Lee, \"Jo\"-Ann"), "Lee, \"Jo\"-Ann");
    }
}
