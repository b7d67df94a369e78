//! Each subset of the open squares, tested only when it is whole.

use super::backtrack::depth;
use super::position::Position;
use super::rules::OPEN;
use crate::board::{Board, Cell};
use crate::event::{Choice, Observer, Probe, Solution};
use crate::problems::{Solver, Strategy};

pub(super) const STRATEGY: Strategy = Strategy::new::<BruteForce>("brute-force")
    .english(
        "checks only finished boards",
        "
search(i, count):
  if i is past the last square:
    if no two bishops share a diagonal:
      best = max(best, count)
    return
  place a bishop on square i
  search(i + 1, count + 1)
  take it back
  search(i + 1, count)",
    )
    .korean(
        "다 놓은 뒤에만 검사",
        "
search(i, count):
  i가 마지막 칸을 지났으면:
    같은 대각선에 놓인 비숍이 없으면:
      best = max(best, count)
    return
  i번 칸에 비숍을 놓는다
  search(i + 1, count + 1)
  비숍을 되돌린다
  search(i + 1, count)",
    )
    .with_depth(depth);

struct BruteForce;

impl Solver for BruteForce {
    fn solve<O: Observer>(board: &Board, probe: &mut Probe<O>) -> Result<Solution, O::Stop> {
        let mut position = Position::empty(board);
        let squares: Vec<Cell> = board.cells_with(OPEN).collect();
        search(&squares, None, &mut position, probe.at(1))?;
        Ok(position.into_solution())
    }
}

fn search<O: Observer>(
    squares: &[Cell],
    choice: Option<Choice>,
    position: &mut Position,
    probe: &mut Probe<O>,
) -> Result<(), O::Stop> {
    probe.enter(choice)?;
    let Some((&square, rest)) = squares.split_first() else {
        if position.bishops.iter().all(|&bishop| position.scan(bishop, probe).is_none()) {
            position.keep_if_best(probe.at(4))?;
        }
        return probe.at(5).leave();
    };
    position.place(square, probe.at(6))?;
    search(rest, Some(Choice::Take(square)), position, probe.at(7))?;
    position.undo(square, probe.at(8))?;
    search(rest, Some(Choice::Skip(square)), position, probe.at(9))?;
    probe.at(9).leave()
}
