//! A problem of your own, a knight's tour, with frames, a GIF and a comparison but no drawing code.
//!
//! `cargo run --release --example new_problem`

use steptrace::{
    Board, Cell, Choice, Comparison, Grid, Observer, Probe, RenderOptions, Search, Solution,
    Solver, Strategy, View,
};

const JUMPS: [(isize, isize); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

const PLAIN: Strategy = Strategy::new::<Tour<false>>("plain").english(
    "tries each jump",
    "
tour(square):
  if each square is visited: return true
  for each jump to an unvisited square:
    # no look-ahead
    write the next number there
    if tour(that square): return true
    erase the number
  return false",
);

const LOOK_AHEAD: Strategy = Strategy::new::<Tour<true>>("look-ahead").english(
    "never strands a square",
    "
tour(square):
  if each square is visited: return true
  for each jump to an unvisited square:
    if it cuts another square off: prune
    write the next number there
    if tour(that square): return true
    erase the number
  return false",
);

/// Visits each square once, from the top left. The answer is the tour's length, or 0.
struct Tour<const LOOK_AHEAD: bool> {
    visited: Grid<bool>,
    path: Vec<Cell>,
}

impl<const LOOK_AHEAD: bool> Solver for Tour<LOOK_AHEAD> {
    fn solve<O: Observer>(board: &Board, probe: &mut Probe<O>) -> Result<Solution, O::Stop> {
        let mut tour = Self { visited: board.like(false), path: Vec::new() };
        tour.visit(Cell::new(0, 0), probe)?;
        Ok(Solution::new(tour.path.len() as i64, tour.path))
    }
}

impl<const LOOK_AHEAD: bool> Tour<LOOK_AHEAD> {
    fn visit<O: Observer>(&mut self, square: Cell, probe: &mut Probe<O>) -> Result<bool, O::Stop> {
        self.visited[square] = true;
        self.path.push(square);
        probe.at(5).place_value(square, self.path.len() as i32)?;
        probe.at(6).enter(Choice::Take(square))?;
        let found = self.go_on(square, probe)?;
        probe.at(if found { 6 } else { 8 }).leave()?;
        if !found {
            self.visited[square] = false;
            self.path.pop();
            probe.at(7).undo(square)?;
        }
        Ok(found)
    }

    fn go_on<O: Observer>(&mut self, square: Cell, probe: &mut Probe<O>) -> Result<bool, O::Stop> {
        if self.path.len() == self.visited.rows() * self.visited.cols() {
            probe.at(2).best(self.path.len() as i64)?;
            return Ok(true);
        }
        let exits = self.exits(square);
        for &next in &exits {
            // Once the knight has gone, an exit with no exit of its own can never be reached.
            let stranded = exits
                .iter()
                .find(|&&other| LOOK_AHEAD && other != next && self.exits(other).is_empty());
            if let Some(&stranded) = stranded {
                probe.at(4).prune("cuts a square off", next, stranded)?;
            } else if self.visit(next, probe)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn exits(&self, square: Cell) -> Vec<Cell> {
        let reached = JUMPS.into_iter().filter_map(|jump| self.visited.offset(square, jump));
        reached.filter(|&next| !self.visited[next]).collect()
    }
}

fn main() -> steptrace::Result<()> {
    let board = Board::from_rows(&[[0; 4]; 5])?;
    let search = |strategy| Search::new("Knight's tour", board.clone(), strategy);
    let options = RenderOptions::default();

    search(&LOOK_AHEAD)?.render("output/knight", &options, &())?;
    search(&LOOK_AHEAD)?.render("output/knight.gif", &options, &())?;

    let comparison = Comparison::new(vec![search(&PLAIN)?, search(&LOOK_AHEAD)?])?;
    let race = comparison.render("output/knight-race.gif", View::Race, &options, &())?;
    print!("{}", race.report);
    println!("wrote output/knight/, output/knight.gif and output/knight-race.gif");
    Ok(())
}
