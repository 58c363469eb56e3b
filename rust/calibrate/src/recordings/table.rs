//! Reads named columns from CSV as spreadsheets save it.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use csv::{ReaderBuilder, StringRecord, Trim};
use encoding_rs::UTF_8;

/// One cell of a row.
pub(super) struct Cell<'a> {
    column: &'a str,
    text: &'a str,
    /// Only a file that is not delimited by commas can use them in numbers.
    allows_decimal_comma: bool,
}

impl Cell<'_> {
    pub(super) fn text(&self) -> Result<&str> {
        ensure!(!self.text.is_empty(), "`{}` is empty", self.column);
        Ok(self.text)
    }

    pub(super) fn number(&self) -> Result<f64> {
        let text = self.text()?;
        let parsed =
            if self.allows_decimal_comma { text.replace(',', ".").parse() } else { text.parse() };
        let number = parsed.ok().filter(|number: &f64| number.is_finite());
        number.with_context(|| format!("`{}` must be a number, but is `{text}`", self.column))
    }
}

/// Calls `visit` with the named cells of each row that is not blank. An error gains the file's
/// name and the line's number.
pub(super) fn read<const N: usize>(
    path: &Path,
    columns: [&str; N],
    mut visit: impl FnMut([Cell; N]) -> Result<()>,
) -> Result<()> {
    let file = path.display();
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {file}"))?;
    let text = UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let delimiter = [b'\t', b';', b',']
        .into_iter()
        .max_by_key(|&it| first_line.matches(char::from(it)).count());
    let delimiter = delimiter.unwrap_or(b',');
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).trim(Trim::All).delimiter(delimiter);

    let mut header = None;
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.with_context(|| file.to_string())?;
        if record.iter().all(str::is_empty) {
            continue;
        }
        let outcome = match header {
            None => {
                find_columns(&record, columns).map(|places| header = Some((places, record.len())))
            }
            Some((_, width)) if record.iter().skip(width).any(|cell| !cell.is_empty()) => {
                Err(anyhow!("the row has {} cells, but the header has {width}", record.len()))
            }
            Some((places, _)) => visit(std::array::from_fn(|index| Cell {
                column: columns[index],
                text: record.get(places[index]).unwrap_or_default(),
                allows_decimal_comma: delimiter != b',',
            })),
        };
        outcome.with_context(|| format!("{file}, line {}", line_of(&record, &text)))?;
    }
    ensure!(header.is_some(), "{file} is empty; it needs the columns {}", columns.join(", "));
    Ok(())
}

/// The reader gives the position before any empty lines that it skipped.
fn line_of(record: &StringRecord, text: &str) -> u64 {
    record.position().map_or(0, |position| {
        let rest = text.bytes().skip(position.byte() as usize);
        position.line() + rest.take_while(|&byte| byte == b'\n').count() as u64
    })
}

fn find_columns<const N: usize>(header: &StringRecord, columns: [&str; N]) -> Result<[usize; N]> {
    let mut places = [0; N];
    for (place, column) in places.iter_mut().zip(columns) {
        let mut found = (0..header.len()).filter(|&it| header[it].eq_ignore_ascii_case(column));
        *place = match (found.next(), found.next()) {
            (Some(index), None) => index,
            (Some(_), Some(_)) => bail!("two columns are called `{column}`"),
            (None, _) => bail!(
                "the header must name the columns {}, but lacks `{column}`",
                columns.join(", ")
            ),
        };
    }
    Ok(places)
}
