//! The HTML player: how large a page is, and what a step costs in Chromium. It needs `npm ci`.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::measure::{Bench, Result, Row, STEPTRACE, output};

const REFRESH_MS: f64 = 1000.0 / 60.0;

#[derive(Deserialize)]
struct Run {
    name: String,
    steps: u64,
    bytes: f64,
    screens: BTreeMap<String, Step>,
}

/// Processor time.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Step {
    /// Script, layout and paint, which must fit between two refreshes.
    thread_ms: f64,
    /// With the threads that do a graphics card's work, too.
    browser_ms: f64,
}

pub fn steps(bench: &Bench) -> Result<Vec<Row>> {
    output(&mut bench.steptrace("render bishops -o page.html"))?;
    let example = bench.kilobytes("page.html")?;
    let mut rows = vec![Row::limit("player of the bishops example", example, " kB", 1_000.0)];
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/player.js");
    let report = output(bench.command("node").arg(script).env("STEPTRACE", STEPTRACE))?;
    for Run { name, steps, bytes, screens } in serde_json::from_str::<Vec<Run>>(&report)? {
        rows.push(Row::limit(
            &format!("player of {steps} steps: {name}"),
            bytes / 1e6,
            " MB",
            10.0,
        ));
        for (screen, step) in screens {
            let measure = format!("a step of it on a {screen}, against a 60 Hz refresh");
            let mut row = Row::cost(&measure, step.thread_ms, REFRESH_MS, "ms", 1.0);
            row.figures += &format!("; {:.0} ms in all threads", step.browser_ms);
            rows.push(row);
        }
    }
    Ok(rows)
}
