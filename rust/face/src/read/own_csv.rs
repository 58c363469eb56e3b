//! Mingle's own CSV: `t`, then a column for each shape. A shape without a column stays at 0.

use super::options::ReadOptions;
use super::table::{self, Table};
use crate::error::{Error, Result, quoted};
use crate::keys::Keys;
use crate::shapes::Shapes;

/// The first set that has the most of the columns is taken, so the smaller sets come first.
const SETS: [Shapes; 4] = [Shapes::MouthOpen, Shapes::Vrm, Shapes::Visemes, Shapes::Arkit];

pub(super) fn read(mut table: Table<'_>, _: &ReadOptions) -> Result<Keys> {
    let time = table.required_column("t")?;
    let shapes = SETS.into_iter().min_by_key(|&it| other_columns(&table, it).len());
    let shapes = shapes.unwrap_or(Shapes::Arkit);
    let columns = table.columns(shapes.names().iter().copied())?;
    if columns.is_empty() {
        let cause = "no column is named after a viseme, an ARKit shape or a VRM vowel";
        return Err(table.blame(Error::invalid(cause)));
    }
    let others = other_columns(&table, shapes);
    let (mut keys, mut weights) = (Keys::new(shapes), vec![0.0; shapes.names().len()]);
    table.for_each_row(|row| {
        // Another column may hold remarks. One with numbers is a misspelt shape, which would never move.
        if let Some((_, name)) = others.iter().find(|it| table::number("", row.text(it.0)).is_ok())
        {
            let cause = format!("the column {name} is not in the same set of shapes as the others");
            return Err(Error::invalid(cause));
        }
        for &(shape, column) in &columns {
            weights[shape] = row.weight(column)?;
        }
        keys.push(row.number(time)?, &weights)
    })?;
    Ok(keys)
}

/// The place and quoted name of each named column that is neither the time nor one of these shapes.
fn other_columns(table: &Table<'_>, shapes: Shapes) -> Vec<(usize, String)> {
    let is_other = |name: &str| {
        !name.is_empty() && !name.eq_ignore_ascii_case("t") && shapes.index_of(name).is_none()
    };
    let columns = (0..table.first.width()).map(|column| (column, table.first.text(column)));
    columns
        .filter(|(_, name)| is_other(name))
        .map(|(column, name)| (column, quoted(name)))
        .collect()
}
