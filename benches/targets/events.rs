//! What events cost: in a solver, in a file, and in memory.

use std::convert::Infallible;
use std::fs;
use std::hint::black_box;

use steptrace::{Board, Cell, Observer, Problem, Search, Step};

use crate::bare;
use crate::measure::{Bench, Result, Row, fastest, output, peak_megabytes, seconds, timed};

/// `split` is a typical solver; `flags` does the least work for each event, so it is the worst case.
pub fn observers(_: &Bench) -> Result<Vec<Row>> {
    type Bare = fn(&Board) -> Vec<Cell>;
    let board = Board::from_rows(&[[1; 10]; 10])?;
    let mut rows = Vec::new();
    for (name, bare) in
        [("split", bare::solve::<bare::Scan> as Bare), ("flags", bare::solve::<bare::Flags>)]
    {
        let strategy = Problem::named("bishops")?.strategy(name)?;
        let search = Search::new("bishops", board.clone(), strategy)?;
        if bare(&board) != search.count(None, &())?.solution {
            return Err(format!("the copy of {name} with no events finds another solution").into());
        }
        let [none, silent, counting] = fastest(
            60,
            [
                &mut || Ok(timed(|| black_box(bare(black_box(&board)))).1),
                &mut || Ok(timed(|| black_box(search.solve())).1),
                &mut || Ok(timed(|| black_box(search.count(None, &()))).1),
            ],
        )?;
        let row = |observer: &str, time: f64, target: f64| {
            let measure = format!("`{name}` with the {observer} observer, time against no events");
            Row::cost(&measure, time * 1e3, none * 1e3, "ms", target)
        };
        rows.extend([row("silent", silent, 1.03), row("counting", counting, 1.3)]);
    }
    Ok(rows)
}

/// Counts steps, and makes sure that each is really decoded.
struct Steps(u64);

impl Observer for Steps {
    type Stop = Infallible;

    fn observe(&mut self, step: &Step<'_>) -> std::result::Result<(), Infallible> {
        black_box(step);
        self.0 += 1;
        Ok(())
    }
}

pub fn json_lines(bench: &Bench) -> Result<Vec<Row>> {
    const EVENTS: u64 = 1_000_000;
    let all = |events: u64, seconds: f64| -> Result<f64> {
        if events == EVENTS { Ok(seconds) } else { Err(format!("only {events} events").into()) }
    };
    let python = |arguments: &str| {
        let printed = output(&mut bench.python("json_lines.py", arguments)?)?;
        let (seconds, lines) = printed.trim().split_once(' ').ok_or("no figures from Python")?;
        // The header and the summary are no events.
        all(lines.parse::<u64>()? - 2, seconds.parse()?)
    };
    let board = bench.open_board(10)?;
    let mut write = || {
        for earlier in ["run.jsonl", "copy.jsonl"] {
            drop(fs::remove_file(bench.path(earlier)));
        }
        seconds(
            &mut bench
                .steptrace(&format!("trace bishops {board} --max-events {EVENTS} -o run.jsonl")),
        )
    };
    let mut read = || {
        let mut steps = Steps(0);
        let (read, seconds) = timed(|| Search::open(bench.path("run.jsonl"))?.observe(&mut steps));
        read.map(drop)?;
        all(steps.0, seconds)
    };
    let [we_write, they_write, we_read, they_read] = fastest(
        3,
        [&mut write, &mut || python("write run.jsonl copy.jsonl"), &mut read, &mut || {
            python("read run.jsonl")
        }],
    )?;
    Ok(vec![
        Row::speedup(
            "writing 10⁶ events as JSON Lines, speed against Python",
            we_write,
            they_write,
            10.0,
        ),
        Row::speedup("reading them, speed against Python", we_read, they_read, 10.0),
    ])
}

pub fn memory(bench: &Bench) -> Result<Vec<Row>> {
    let board = bench.open_board(12)?;
    let trace = |events: u64| {
        peak_megabytes(
            &mut bench.steptrace(&format!("trace bishops {board} --max-events {events}")),
        )
    };
    let render = |events: u64| -> Result<f64> {
        // This search has a little over three events for each node.
        let nodes = events / 3;
        let render = format!("render bishops {board} --max-nodes {nodes} -o frames");
        let peak = peak_megabytes(&mut bench.steptrace(&render))?;
        let steps = bench.json("frames/frames.json")?["steps"].as_u64().unwrap_or(0);
        if !(events..events * 5 / 4).contains(&steps) {
            return Err(format!("{nodes} nodes gave {steps} events, not about {events}").into());
        }
        Ok(peak)
    };
    let mut rows = Vec::new();
    for (name, peak) in [("render", &render as &dyn Fn(u64) -> Result<f64>), ("trace", &trace)] {
        let (small, large) = (peak(1_000_000)?, peak(100_000_000)?);
        let measure = format!("peak memory of `{name}` at 10⁸ events");
        rows.push(Row::cost(&format!("{measure}, against 10⁶"), large, small, "MB", 1.5));
        rows.push(Row::limit(&measure, large, " MB", 200.0));
    }
    Ok(rows)
}
