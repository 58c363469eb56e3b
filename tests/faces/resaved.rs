//! Files as Windows tools and spreadsheets save them read like the clean ones.

use crate::support::*;

const TABLES: [&str; 4] = [LIVE_LINK, OPEN_FACE, RHUBARB_TSV, OWN_CSV];

fn with_fields(table: &str, delimiter: &str, change: impl Fn(&str) -> String) -> String {
    let row = |line: &str| line.split([',', '\t']).map(&change).collect::<Vec<_>>().join(delimiter);
    table.lines().map(|line| row(line) + "\n").collect()
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    for file in TABLES.into_iter().chain([RHUBARB_JSON]) {
        let marked = format!("\u{feff}{file}");
        let utf_16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(clip(utf_16), clip(file));
        for resaved in
            [marked, file.replace('\n', "\r\n"), file.replace('\n', "\r"), file.trim().into()]
        {
            assert_eq!(clip(&resaved), clip(file), "{resaved:?}");
        }
    }
}

#[test]
fn a_spreadsheets_habits_change_nothing() {
    for table in TABLES {
        let resaved = [
            with_fields(table, ";", |field| field.replace('.', ",")),
            with_fields(table, "\t", str::to_uppercase),
            with_fields(table, ",", |field| format!("\"{field}\"")),
            with_fields(table, ",", |field| format!(" {field}\u{a0}")),
            with_fields(table, ",", str::to_owned).replace('\n', ",,\n,,,\n\n"),
            format!("Take 12, second try\n\n{table}"),
        ];
        for resaved in resaved {
            assert_eq!(clip(&resaved), clip(table), "{resaved:?}");
        }
    }
}

#[test]
fn a_column_of_remarks_changes_nothing() {
    let remarked = OWN_CSV.replace('\n', ",retake\n").replacen("retake", "Remarks", 1);
    assert_eq!(clip(remarked), clip(OWN_CSV));
}
