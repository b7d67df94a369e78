//! Follows a run event by event: the replay says what can happen, and the referee what may.

use super::report::{Finding, Report, Spot};
use crate::board::{Cell, Grid};
use crate::error::Error;
use crate::event::{Event, Frontier, Halt, Header, Step};
use crate::lang::plural;
use crate::problems::referee::{Claim, Objection, Origin, Position, Referee};
use crate::replay::Replay;

/// A `best`, and where it is.
pub(super) type Best = (i64, Spot);

pub(super) struct Audit<'a> {
    pub replay: Replay,
    pub referee: Option<Box<dyn Referee + 'a>>,
    pub report: Report,
    /// The lowest and the highest `best` that came with no solution.
    pub unproven: Option<[Best; 2]>,
    /// The line of the file that placed each piece; `None` if the run places nothing.
    placed_on: Option<Grid<u64>>,
    /// With a priority queue, a second copy of a cell is the usual way to lower its priority.
    is_bfs: bool,
    /// The first expansion of a cell that its BFS had expanded before, and how many there are.
    repeats: Option<(Spot, Cell, u64)>,
}

struct Pieces<'a> {
    replay: &'a Replay,
    reported: bool,
}

impl Position for Pieces<'_> {
    fn holds(&self, cell: Cell) -> bool {
        self.replay.piece_at(cell).is_some()
    }

    fn count(&self) -> usize {
        self.replay.pieces.len()
    }

    fn is_reported(&self) -> bool {
        self.reported
    }
}

impl<'a> Audit<'a> {
    pub(super) fn new(
        header: &Header,
        referee: Option<Box<dyn Referee + 'a>>,
        has_placements: bool,
    ) -> Audit<'a> {
        Audit {
            replay: Replay::new(header, false),
            referee,
            report: Report::default(),
            unproven: None,
            placed_on: has_placements.then(|| header.board.like(0)),
            is_bfs: header.frontier != Frontier::Priority,
            repeats: None,
        }
    }

    pub(super) fn hear(&mut self, step: &Step<'_>) -> Result<(), Halt> {
        if let Err(fault) = self.replay.apply(step) {
            self.break_off(&fault.at(step));
            return Err(Halt);
        }
        let spot = Spot { step: self.replay.step, line: step.file_line };
        match (step.event, &mut self.placed_on) {
            (Event::Place { cell, .. }, Some(lines)) => lines[cell] = spot.line,
            (Event::Expand { cell }, _)
                if self.is_bfs
                    && self.replay.floods.visit(cell).is_some_and(|(_, visit)| visit.repeated) =>
            {
                self.repeats.get_or_insert((spot, cell, 0)).2 += 1;
            }
            (Event::Best { value, cells }, _) => {
                self.hear_best((value, spot), cells);
                return Ok(());
            }
            _ => {}
        }
        let position = Pieces { replay: &self.replay, reported: self.placed_on.is_some() };
        if let Some(Err(objection)) =
            self.referee.as_mut().map(|referee| referee.hear(&step.event, &position))
        {
            self.record(objection, |cause| Finding::at(spot, charge(&step.event) + cause));
        }
        Ok(())
    }

    fn hear_best(&mut self, best @ (value, spot): Best, listed: Option<&[Cell]>) {
        let (origin, cells) = match listed {
            Some(cells) => (Origin::Listed, cells.to_vec()),
            None => (Origin::Pieces, self.replay.pieces.iter().map(|piece| piece.cell).collect()),
        };
        let is_bare = origin == Origin::Pieces && cells.is_empty();
        let Some(mut objection) = self.weigh(value, cells, origin) else { return };
        // With nothing to show for it, a value can only be held against the right answer.
        if is_bare {
            let [low, high] = self.unproven.get_or_insert([best; 2]);
            *low = if value < low.0 { best } else { *low };
            *high = if value > high.0 { best } else { *high };
            if self.placed_on.is_none() {
                return;
            }
            objection.certain = false;
            objection.cause = "no piece is down, and it lists no cells".to_owned();
        }
        let verdict = if objection.certain { "is wrong" } else { "is doubtful" };
        self.record(objection, |cause| {
            Finding::at(spot, format!("the best of {value} {verdict}: {cause}"))
        });
    }

    pub(super) fn weigh(
        &mut self,
        value: i64,
        mut cells: Vec<Cell>,
        origin: Origin,
    ) -> Option<Objection> {
        let referee = self.referee.as_mut()?;
        cells.sort_by_key(|&cell| (self.replay.piece_at(cell).map(|piece| piece.step), cell));
        cells.dedup();
        let position = Pieces { replay: &self.replay, reported: self.placed_on.is_some() };
        referee.weigh(&Claim { value, cells: &cells, origin }, &position).err()
    }

    /// Files `objection`, with the placement that it blames.
    pub(super) fn record(&mut self, objection: Objection, finding: impl FnOnce(&str) -> Finding) {
        let Report { faults, warnings, .. } = &mut self.report;
        let Objection { cause, certain, culprit } = objection;
        if certain { faults } else { warnings }.add(|| {
            let Some(piece) = culprit.and_then(|cell| self.replay.piece_at(cell)) else {
                return finding(&cause);
            };
            let line = match self.placed_on.as_ref().map_or(0, |lines| lines[piece.cell]) {
                0 => String::new(),
                line => format!(", line {line}"),
            };
            let (cell, step) = (piece.cell, piece.step);
            finding(&format!("{cause}; {cell} was placed at step {step}{line}")).since(step)
        });
    }

    /// The next event cannot be read, or cannot happen.
    pub(super) fn break_off(&mut self, error: &Error) {
        let spot = Spot { step: self.replay.step + 1, line: error.line().unwrap_or(0) };
        let mut finding = Finding::at(spot, error.cause().to_owned());
        finding.moment = finding.moment.filter(|_| self.replay.step > 0);
        self.report.faults.insist(finding);
        self.note("nothing after the event that broke the trace was checked");
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.report.notes.push(note.into());
    }

    pub(super) fn into_report(mut self) -> Report {
        if let Some((spot, cell, count)) = self.repeats {
            let cause = format!(
                "{cell} is expanded twice in one BFS ({} in all); mark a cell as it joins the \
                 queue, and start each new BFS with a flood event",
                plural(count, "repeat")
            );
            self.report.warnings.insist(Finding::at(spot, cause));
        }
        Report { steps: self.replay.step, ..self.report }
    }
}

/// How a finding about `event` opens.
fn charge(event: &Event<'_>) -> String {
    match *event {
        Event::Prune { reason, cell, by, .. } => {
            let reason: String = reason.chars().take(40).collect();
            let cell = cell.map(|cell| format!(" of {cell}")).unwrap_or_default();
            let by = by.map(|by| format!(", by {by}")).unwrap_or_default();
            format!("the prune{cell} says {reason:?}{by}, but ")
        }
        Event::Place { .. } => "a piece is placed, but ".to_owned(),
        Event::Liberty { .. } => "a liberty is counted, but ".to_owned(),
        Event::Enqueue { cell, .. } => format!("{cell} joins the queue, but "),
        _ => format!("{}: ", event.name()),
    }
}
