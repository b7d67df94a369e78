//! Your own solver for a built-in problem. It gets the problem's board, captions and checks.
//!
//! `cargo run --release --example own_solver`

use steptrace::{
    Board, Cell, Choice, Observer, Probe, Problem, RenderOptions, Search, Solution, Solver,
    Strategy,
};

const CODE: &str = "
search(from):
  best = max(best, bishops down)
  for each open square from `from` on:
    if a bishop attacks it: prune
    else: place a bishop
      search(the next square)
      take it back";

/// Each node is a legal set of bishops, so no node is spent on a skip.
struct NextBishop;

impl Solver for NextBishop {
    fn solve<O: Observer>(board: &Board, probe: &mut Probe<O>) -> Result<Solution, O::Stop> {
        let squares: Vec<Cell> = board.cells_with(1).collect();
        let mut best = Vec::new();
        probe.at(1).enter(None)?;
        search(&squares, &mut Vec::new(), &mut best, probe)?;
        Ok(Solution::new(best.len() as i64, best))
    }
}

fn search<O: Observer>(
    squares: &[Cell],
    down: &mut Vec<Cell>,
    best: &mut Vec<Cell>,
    probe: &mut Probe<O>,
) -> Result<(), O::Stop> {
    if down.len() > best.len() {
        best.clone_from(down);
        probe.at(2).best(best.len() as i64)?;
    }
    for (index, &square) in squares.iter().enumerate() {
        let attacks = |bishop: &&Cell| {
            bishop.row().abs_diff(square.row()) == bishop.col().abs_diff(square.col())
        };
        if let Some(&bishop) = down.iter().find(attacks) {
            probe.at(4).prune("attacked", square, bishop)?;
            continue;
        }
        down.push(square);
        probe.at(5).place(square)?;
        probe.at(6).enter(Choice::Take(square))?;
        search(&squares[index + 1..], down, best, probe)?;
        down.pop();
        probe.at(7).undo(square)?;
    }
    probe.at(3).leave()
}

fn main() -> steptrace::Result<()> {
    let strategy = Strategy::new::<NextBishop>("next-bishop")
        .english("chooses where the next bishop goes", CODE);
    let search = Search::new("bishops", Problem::named("bishops")?.example(), &strategy)?;
    let rendered = search.render("output/next-bishop.gif", &RenderOptions::default(), &())?;
    println!("{}: {} nodes", rendered.written.path.display(), rendered.summary.counts.nodes);
    Ok(())
}
