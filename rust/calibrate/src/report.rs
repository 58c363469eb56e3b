//! The results of measuring, and the table that shows them.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use tabwriter::TabWriter;

use crate::target::{Accepted, RealFigure};

/// One measure of one scene, over all seeds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// The scene's name.
    pub scene: String,
    /// The measure's name, with its unit.
    pub measure: String,
    /// It is `None` if a run gave nothing to measure, as when nobody got through a door.
    pub value: Option<f64>,
    /// What real people do, if that is known.
    pub real: Option<RealFigure>,
    /// What the value should be.
    pub accepted: Accepted,
}

impl Row {
    /// Whether there is a value, and it is accepted.
    pub fn holds(&self) -> bool {
        self.value.is_some_and(|value| self.accepted.excess(value) <= 0.0)
    }
}

/// Writes the rows in aligned columns, and then how many of them hold.
///
/// # Errors
/// The output cannot be written.
pub fn write_table(rows: &[Row], out: impl Write) -> io::Result<()> {
    let mut table = TabWriter::new(out);
    writeln!(table, "Scene\tMeasure\tMingle\tReal\tAccepted\t\tSource")?;
    for row in rows {
        let Row { scene, measure, accepted, .. } = row;
        let value = row.value.map_or("none".into(), |value| format!("{value:.3}"));
        let real = row.real.as_ref().map_or("-".into(), ToString::to_string);
        let source = row.real.as_ref().map_or("-", |real| &real.source);
        let verdict = if row.holds() { "ok" } else { "MISS" };
        writeln!(table, "{scene}\t{measure}\t{value}\t{real}\t{accepted}\t{verdict}\t{source}")?;
    }
    let held = rows.iter().filter(|row| row.holds()).count();
    writeln!(table, "\n{held} of {} measures are in their accepted ranges.", rows.len())?;
    table.flush()
}
