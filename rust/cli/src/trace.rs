//! The trace: a row of CSV for each agent at each tick.

use std::io::Write;

use csv::{ByteRecord, Writer};
use mingle::{ConversationRole, Expression, ExpressionCue, GazeTarget, Trajectory};
use mingle_scene::{Label, Player};

const COLUMNS: [&str; 10] =
    ["t", "name", "x", "y", "z", "facing", "group", "gaze", "speaking", "activity"];
/// These follow in a scene with body language.
#[rustfmt::skip]
const EXPRESSION_COLUMNS: [&str; 23] = [
    "role", "cue", "cue_target", "cue_time", "cue_strength", "turn_elapsed", "turn_remaining",
    "nod", "mouth_open", "sway_forward", "sway_left", "weight_shift", "shoulder_yaw",
    "stop_distance", "x_300ms", "y_300ms", "facing_300ms", "x_600ms", "y_600ms", "facing_600ms",
    "x_1000ms", "y_1000ms", "facing_1000ms",
];
/// What a spreadsheet takes for the start of a formula, in both widths.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(crate) struct Trace<W: Write> {
    writer: Writer<W>,
    row: ByteRecord,
    /// The cell for each of the player's names.
    cells: Vec<String>,
}

impl<W: Write> Trace<W> {
    pub(crate) fn new(out: W, has_expression: bool) -> csv::Result<Self> {
        let mut writer = Writer::from_writer(out);
        writer.write_record(
            COLUMNS.iter().chain(EXPRESSION_COLUMNS.iter().filter(|_| has_expression)),
        )?;
        Ok(Self { writer, row: ByteRecord::new(), cells: Vec::new() })
    }

    pub(crate) fn write(&mut self, player: &Player) -> csv::Result<()> {
        let Self { writer, row, cells } = self;
        cells.extend(player.names()[cells.len()..].iter().map(|name| as_text(name)));
        let cell = |index: Option<usize>| index.map_or("", |index| &cells[index]).as_bytes();
        let name_of = |target| match target {
            GazeTarget::Agent(other) => cell(player.name_index(other)),
            GazeTarget::User(user) => cell(player.name_index(user)),
            _ => cell(None),
        };
        let world = player.world();
        let time = Decimal::new(world.time());
        let mut body_language = world.expressions().ok().map(|all| all.zip(world.trajectories()));
        for agent in world.agents() {
            row.clear();
            row.push_field(time.bytes());
            row.push_field(cell(player.name_index(agent.id)));
            for value in agent.position.to_array().into_iter().chain([agent.facing.into()]) {
                row.push_field(Decimal::new(value).bytes());
            }
            row.push_field(cell(agent.group.and_then(|group| player.name_index(group))));
            row.push_field(name_of(agent.gaze.target));
            row.push_field(if agent.speaking { b"1" } else { b"0" });
            row.push_field(agent.activity.label().as_bytes());
            if let Some((expression, trajectory)) = body_language.as_mut().and_then(Iterator::next)
            {
                push_expression(row, &expression, name_of(expression.cue_target));
                push_trajectory(row, &trajectory);
            }
            writer.write_byte_record(row)?;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> std::io::Result<()> {
        self.writer.flush()
    }
}

fn push_expression(row: &mut ByteRecord, expression: &Expression, cue_target: &[u8]) {
    row.push_field(match expression.role {
        ConversationRole::Speaker => b"speaker",
        ConversationRole::Addressee => b"addressee",
        ConversationRole::Listener => b"listener",
        _ => b"",
    });
    let has_cue = expression.cue != ExpressionCue::None;
    row.push_field(if has_cue { expression.cue.label().as_bytes() } else { b"" });
    row.push_field(cue_target);
    push_number(row, has_cue.then_some(expression.cue_time));
    push_number(row, has_cue.then_some(expression.cue_strength));
    push_number(
        row,
        (expression.role != ConversationRole::None).then_some(expression.turn_elapsed),
    );
    push_number(row, expression.turn_remaining);
    let Expression { nod, mouth_open, sway, weight_shift, shoulder_yaw, .. } = *expression;
    for value in [nod, mouth_open, sway.x, sway.y, weight_shift, shoulder_yaw] {
        push_number(row, Some(value));
    }
}

fn push_trajectory(row: &mut ByteRecord, trajectory: &Trajectory) {
    push_number(row, trajectory.stop_distance);
    for point in trajectory.points {
        for value in [point.position.x, point.position.y, point.facing.into()] {
            push_number(row, Some(value));
        }
    }
}

fn push_number(row: &mut ByteRecord, value: Option<impl Into<f64>>) {
    let decimal = value.map(|value| Decimal::new(value.into()));
    row.push_field(decimal.as_ref().map_or(&[], Decimal::bytes));
}

/// A name that no spreadsheet will run.
fn as_text(name: &str) -> String {
    let is_formula =
        name.starts_with(['\t', '\r', '\n']) || name.trim_start().starts_with(FORMULA_SIGNS);
    format!("{}{name}", if is_formula { "'" } else { "" })
}

/// A number with six decimals. `{:.6}` gives the same, several times more slowly.
struct Decimal {
    text: [u8; 24],
    start: usize,
}

impl Decimal {
    fn new(value: f64) -> Self {
        let mut text = [b'-'; 24];
        let mut digits = (value.abs() * 1e6 + 0.5) as u64;
        let is_negative = value < 0.0 && digits > 0;
        let (point, mut start) = (text.len() - 7, text.len());
        while digits > 0 || start >= point {
            start -= 1;
            if start == point {
                text[start] = b'.';
            } else {
                text[start] = b'0' + (digits % 10) as u8;
                digits /= 10;
            }
        }
        Self { text, start: start - usize::from(is_negative) }
    }

    fn bytes(&self) -> &[u8] {
        &self.text[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_those_of_the_standard_library() {
        for value in
            [0.0, 1.0, -1.0, 0.000_001, -0.999_999_9, 1.0 / 30.0, -99_999.123_456_7, 604_800.0]
        {
            assert_eq!(Decimal::new(value).bytes(), format!("{value:.6}").as_bytes());
        }
        assert_eq!(Decimal::new(-1e-9).bytes(), b"0.000000");
    }
}
