//! Prints Markdown tables.

use crate::figures::{Figures, Finding, Target};

pub(crate) const LEGEND: &str = "\
Contenders take turns in blocks of ticks. A tick's cost is the median of the blocks' means, and the
ratio compares the cost of an agent with that in the first row. Progress is toward the goal in a
straight line, density is as the average agent finds it, and waiting is the mean number of agents who lack a route.";

pub(crate) fn print_header(columns: &[&str]) {
    println!("| {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len() - 1));
}

pub(crate) fn print_figures(rows: &[Figures]) {
    print_header(&[
        "",
        "Agents",
        "Cost, ms",
        "Ratio",
        "Median, ms",
        "99th, ms",
        "Bytes an agent",
        "Worst overlap, cm",
        "Speed, m/s",
        "Progress, m/s",
        "Density, /m²",
        "Waiting",
    ]);
    for row in rows {
        let Figures { name, agents, cost, median, p99, speed, progress, density, waiting, .. } =
            row;
        let ratio = row.cost_per_agent() / rows[0].cost_per_agent();
        let (bytes, overlap) = (row.bytes_per_agent(), row.overlap * 100.0);
        println!(
            "| {name} | {agents} | {cost:.3} | {ratio:.2} | {median:.3} | {p99:.3} | {bytes:.0} \
             | {overlap:.1} | {speed:.2} | {progress:.2} | {density:.2} | {waiting:.0} |"
        );
    }
}

pub(crate) fn print_findings(findings: &[Finding]) {
    print_header(&["Requirement", "Measured", "Target", "Met"]);
    for finding in findings {
        let target = match finding.target {
            Target::AtLeast(least) => format!("≥ {least}"),
            Target::AtMost(most) => format!("≤ {most}"),
        };
        let verdict = if finding.is_met() { "yes" } else { "**no**" };
        let measured = (finding.measured * 1e3).round() / 1e3;
        println!("| {} | {measured} | {target} | {verdict} |", finding.what);
    }
}
