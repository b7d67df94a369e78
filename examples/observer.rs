//! An observer that counts prunes by depth, for each strategy that prunes.
//!
//! `cargo run --example observer`

use std::collections::BTreeMap;
use std::convert::Infallible;

use steptrace::{Event, Observer, Problem, Search, Step};

#[derive(Default)]
struct PrunesByDepth {
    open_nodes: usize,
    prunes: BTreeMap<usize, u64>,
}

impl Observer for PrunesByDepth {
    // This observer never stops a search.
    type Stop = Infallible;

    fn observe(&mut self, step: &Step<'_>) -> Result<(), Infallible> {
        match step.event {
            Event::Enter { .. } => self.open_nodes += 1,
            Event::Leave { .. } => self.open_nodes -= 1,
            Event::Prune { .. } => *self.prunes.entry(self.open_nodes - 1).or_default() += 1,
            _ => {}
        }
        Ok(())
    }
}

fn main() -> steptrace::Result<()> {
    let bishops = Problem::named("bishops")?;
    for name in ["backtrack", "split", "diagonal", "bound"] {
        let mut observer = PrunesByDepth::default();
        let Ok(_) = Search::new("bishops", bishops.example(), bishops.strategy(name)?)?
            .observe(&mut observer)?;
        println!("{name:<10} {:?}", observer.prunes);
    }
    Ok(())
}
