//! Saves a built-in search as a trace, opens it again, and draws its last frame.
//!
//! `cargo run --example record_trace`

use steptrace::{Problem, RenderOptions, Search, TraceFormat};

fn main() -> steptrace::Result<()> {
    let bishops = Problem::named("bishops")?;
    let board = bishops.parse("1 1 1\n1 0 1\n1 1 1")?;
    let search = Search::new(bishops.name(), board, bishops.strategy("bound")?)?;

    let summary = search.save_trace("output/bound.jsonl", TraceFormat::JsonLines, None, &())?;
    println!(
        "output/bound.jsonl: {} nodes, {} prunes",
        summary.counts.nodes, summary.counts.prunes
    );

    let rendered = Search::open("output/bound.jsonl")?.render(
        "output/bound.png",
        &RenderOptions::default(),
        &(),
    )?;
    println!("{}: the last frame", rendered.written.path.display());
    Ok(())
}
