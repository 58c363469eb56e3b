//! Delimited text as tools and spreadsheets save it: with commas, semicolons or tabs, any line
//! ending, padded or quoted fields, decimal commas, empty rows, and a title above the header.

use csv::{Reader, ReaderBuilder, StringRecord};

use crate::error::{Error, Result, quoted, within};

/// The comma comes last, because it is also a decimal mark.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// How many lines that are not empty are searched for a table's first row.
const SEARCHED_LINES: usize = 20;
/// A longer line is no table's first row. OpenFace's widest header has 8 KB.
const HEADER_BYTES: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Row(StringRecord);

impl Row {
    /// The fields, without the empty ones at the end.
    pub(super) fn width(&self) -> usize {
        (0..self.0.len()).rfind(|&column| !self.text(column).is_empty()).map_or(0, |it| it + 1)
    }

    pub(super) fn text(&self, column: usize) -> &str {
        self.0.get(column).unwrap_or_default().trim()
    }

    /// The first column that holds this name, in any case.
    pub(super) fn position(&self, name: &str) -> Option<usize> {
        (0..self.0.len()).find(|&column| self.text(column).eq_ignore_ascii_case(name))
    }

    pub(super) fn number(&self, column: Column) -> Result<f64> {
        number(column.name, self.text(column.index))
    }

    /// Capture tools overshoot a little, which is clamped later. Much more means another unit.
    pub(super) fn weight(&self, column: Column) -> Result<f32> {
        match self.number(column)? {
            weight if (-1.0..=2.0).contains(&weight) => Ok(weight as f32),
            weight => within(column.name, weight as f32, 0.0..=1.0),
        }
    }
}

/// A finite number, with a decimal point or comma.
pub(super) fn number(name: &str, text: &str) -> Result<f64> {
    let parsed = text.parse().or_else(|_| text.replacen(',', ".", 1).parse());
    parsed
        .ok()
        .filter(|it: &f64| it.is_finite())
        .ok_or_else(|| Error::invalid(format!("{name} must be a number, but is {}", quoted(text))))
}

#[derive(Clone, Copy)]
pub(super) struct Column {
    pub name: &'static str,
    pub index: usize,
}

pub(super) struct Table<'a> {
    /// The header, if the format has one.
    pub first: Row,
    text: &'a str,
    /// Where in `text` the second row starts.
    start: usize,
    reader: Reader<&'a [u8]>,
}

impl<'a> Table<'a> {
    /// Finds the first row that `recognise` accepts, with whichever delimiter makes it so.
    pub(super) fn find<T>(
        text: &'a str,
        recognise: impl Fn(&Row) -> Option<T>,
    ) -> Option<(Self, T)> {
        let lines = text.split_inclusive(['\n', '\r']).scan(0, |end, line| {
            *end += line.len();
            Some((*end - line.len(), line))
        });
        let filled = lines.filter(|(_, line)| !line.trim().is_empty()).take(SEARCHED_LINES);
        filled.take_while(|(_, line)| line.len() <= HEADER_BYTES).find_map(|(start, line)| {
            DELIMITERS.into_iter().find_map(|delimiter| {
                let first = Row(reader(line, delimiter).records().next()?.ok()?);
                let found = recognise(&first).filter(|_| first.width() > 1)?;
                let reader = reader(&text[start + line.len()..], delimiter);
                Some((Self { first, text, start: start + line.len(), reader }, found))
            })
        })
    }

    /// Blames the row that was read last, which at first is the header.
    pub(super) fn blame(&self, error: Error) -> Error {
        let end = self.start + self.reader.position().byte() as usize;
        let read = self.text[..self.text.floor_char_boundary(end)].trim_end_matches(['\n', '\r']);
        error.at_line(read.matches(['\n', '\r']).count() - read.matches("\r\n").count() + 1)
    }

    /// The column with this name in the header, if there is one. Two are refused.
    pub(super) fn column(&self, name: &'static str) -> Result<Option<Column>> {
        let Some(index) = self.first.position(name) else { return Ok(None) };
        if (index + 1..self.first.width()).any(|it| self.first.text(it).eq_ignore_ascii_case(name))
        {
            return Err(self.blame(Error::invalid(format!("two columns are named {name}"))));
        }
        Ok(Some(Column { name, index }))
    }

    pub(super) fn required_column(&self, name: &'static str) -> Result<Column> {
        let missing = || self.blame(Error::invalid(format!("the header has no column {name}")));
        self.column(name)?.ok_or_else(missing)
    }

    /// Each of these names that the header has, with its place among the names.
    pub(super) fn columns(
        &self,
        names: impl IntoIterator<Item = &'static str>,
    ) -> Result<Vec<(usize, Column)>> {
        let find = |(place, name)| Some(self.column(name).transpose()?.map(|it| (place, it)));
        names.into_iter().enumerate().filter_map(find).collect()
    }

    /// Gives `take` each row after the first, and adds the line to its error.
    pub(super) fn for_each_row(&mut self, mut take: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        let (mut row, wanted) = (Row::default(), self.first.width());
        while self.reader.read_record(&mut row.0).map_err(|it| self.blame(Error::invalid(it)))? {
            // A row that is cut short or shifted would put values under the wrong names.
            let taken = match row.width() {
                0 => Ok(()),
                width if width > wanted || row.0.len() < wanted => Err(Error::invalid(format!(
                    "a row must have {wanted} fields, but this one has {width}"
                ))),
                _ => take(&row),
            };
            taken.map_err(|error| self.blame(error))?;
        }
        Ok(())
    }
}

fn reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes())
}
