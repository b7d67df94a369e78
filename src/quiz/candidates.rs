//! The best question of each kind in each stretch of a run, gathered in bounded memory.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::blame::Blames;
use super::expansion::{Expansion, Find};
use super::{Arrival, Ask, MOST_CHOICES, Question};
use crate::board::{Cell, Grid};
use crate::event::{Event, Header};
use crate::replay::Replay;

const STRETCHES: u64 = 120;

/// Only so many steps of one kind are looked at in a stretch.
const TRIES: u32 = 32;

/// A longer frontier is not searched for choices.
const LONGEST_FRONTIER: usize = 4_096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Place,
    /// A prune that blames a cell is surely the alternative to a placement.
    BlamedPrune,
    PlainPrune,
    /// Its value may be that of a piece, or any number.
    ValuedPrune,
    Blame,
    Expand,
    Enqueue,
    Liberty,
    Undo,
}

pub(super) const KINDS: usize = Kind::Undo as usize + 1;

pub(super) struct Candidate {
    pub kind: Kind,
    pub question: Question,
    /// How good a question it is, up to [`MOST_CHOICES`], and then chance.
    pub merit: (usize, u32),
}

pub(super) struct Candidates<'a> {
    header: &'a Header,
    first: u64,
    /// How many steps a stretch has.
    length: u64,
    stretch: u64,
    tries: [u32; KINDS],
    kept: BTreeMap<(u64, Kind), Candidate>,
    /// The step at which each waiting cell joined the frontier, or 0 if it has joined twice.
    joined: Grid<u64>,
    blames: Blames,
    expansion: Option<Expansion>,
    chance: Rng,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(header: &'a Header, first: u64, last: u64) -> Candidates<'a> {
        Candidates {
            header,
            first,
            length: (last + 1 - first).div_ceil(STRETCHES),
            stretch: 0,
            tries: [0; KINDS],
            kept: BTreeMap::new(),
            joined: header.board.like(0),
            blames: Blames::default(),
            expansion: None,
            // Seeded, so that a run always has the same questions.
            chance: Rng::with_seed(last),
        }
    }

    /// Looks at `event`, which comes next after `replay`.
    pub(super) fn consider(&mut self, replay: &Replay, event: &Event<'_>) {
        let step = replay.step + 1;
        match *event {
            Event::Enqueue { cell, .. } if self.joined.contains(cell) => {
                let waits = replay.floods.visit(cell).is_some_and(|(_, visit)| visit.waiting > 0);
                self.joined[cell] = if waits { 0 } else { step };
            }
            Event::Prune { cell: Some(cell), by: Some(by), .. } => self.blames.note(cell, by),
            Event::Expand { .. } | Event::Flood => self.end_expansion(),
            _ => {}
        }
        if step < self.first {
            return;
        }
        match (event, &mut self.expansion) {
            (&Event::Expand { cell }, open) => *open = Some(Expansion::of(cell)),
            (_, Some(open)) => open.note(&self.header.board, step, event),
            _ => {}
        }
        if step - self.first >= (self.stretch + 1) * self.length {
            (self.stretch, self.tries) = (self.stretch + 1, [0; KINDS]);
        }
        // An empty board leaves nothing to think about.
        let crowd = replay.pieces.len().min(MOST_CHOICES);
        match *event {
            Event::Place { cell, value } => {
                self.offer(Kind::Place, step, |_| Some((Ask::Decide { cell, value }, 0, crowd)));
            }
            Event::Prune { cell: Some(cell), by, value, .. } => {
                let kind = match (by, value) {
                    (Some(_), _) => Kind::BlamedPrune,
                    (None, None) => Kind::PlainPrune,
                    (None, Some(_)) => Kind::ValuedPrune,
                };
                self.offer(kind, step, |_| Some((Ask::Decide { cell, value }, 1, crowd)));
                self.offer(Kind::Blame, step, |this| this.blame(replay, cell, by?, value));
            }
            Event::Expand { cell } => {
                self.offer(Kind::Expand, step, |this| this.expand(replay, cell))
            }
            Event::Undo { cell } => self.offer(Kind::Undo, step, |this| this.undo(replay, cell)),
            _ => {}
        }
    }

    fn end_expansion(&mut self) {
        let Some(expansion) = self.expansion.take() else { return };
        for (kind, find) in [(Kind::Enqueue, Find::Enqueued), (Kind::Liberty, Find::Liberty)] {
            let Some((step, found)) = expansion.first(find) else { continue };
            self.offer(kind, step, |this| {
                let others = expansion.passed_over(&this.header.board, find);
                let (neighbours, answer) = this.hide(found, others)?;
                let worth = neighbours.len();
                Some((Ask::Neighbour { cell: expansion.cell, find, neighbours }, answer, worth))
            });
        }
    }

    /// `make` gives the question, its answer and its worth.
    fn offer(
        &mut self,
        kind: Kind,
        step: u64,
        make: impl FnOnce(&mut Self) -> Option<(Ask, usize, usize)>,
    ) {
        if self.tries[kind as usize] == TRIES {
            return;
        }
        self.tries[kind as usize] += 1;
        let Some((ask, answer, worth)) = make(self) else { return };
        let key = ((step - self.first) / self.length, kind);
        let merit = (worth, self.chance.u32(..));
        if self.kept.get(&key).is_none_or(|kept| kept.merit < merit) {
            self.kept
                .insert(key, Candidate { kind, question: Question { step, ask, answer }, merit });
        }
    }

    /// `right` among some of `others`, shuffled, and where it stands.
    fn hide<T>(&mut self, right: T, mut others: Vec<T>) -> Option<(Vec<T>, usize)> {
        // Drawn as a u32, which is the same on each platform.
        let mut below = |end: usize| self.chance.u32(..end as u32) as usize;
        let count = others.len().min(MOST_CHOICES - 1);
        let mut choices: Vec<T> =
            (0..count).map(|_| others.swap_remove(below(others.len()))).collect();
        let answer = below(count + 1);
        choices.insert(answer, right);
        (count > 0).then_some((choices, answer))
    }

    fn blame(
        &mut self,
        replay: &Replay,
        cell: Cell,
        by: Cell,
        value: Option<i32>,
    ) -> Option<(Ask, usize, usize)> {
        let lineup = self.blames.lineup(&self.header.board, replay, (cell, by, value))?;
        let (suspects, answer) = self.hide(by, lineup.innocent)?;
        let worth = suspects.len() - usize::from(lineup.doubtful);
        Some((Ask::Blame { cell, value: lineup.value, suspects }, answer, worth))
    }

    fn expand(&mut self, replay: &Replay, cell: Cell) -> Option<(Ask, usize, usize)> {
        if replay.floods.queue_len() > LONGEST_FRONTIER {
            return None;
        }
        let mut waiting = replay.floods.queue().into_iter().map(|entry| Arrival {
            cell: entry.cell,
            step: self.joined[entry.cell],
            priority: entry.priority,
        });
        // A solver that breaks its frontier's rule cannot be predicted.
        let due = waiting.next().filter(|due| due.cell == cell && due.step > 0)?;
        let others = waiting.filter(|other| other.step > 0).collect();
        let (choices, answer) = self.hide(due, others)?;
        let worth = choices.len();
        Some((Ask::Expand(choices), answer, worth))
    }

    fn undo(&mut self, replay: &Replay, cell: Cell) -> Option<(Ask, usize, usize)> {
        let pieces = replay.pieces.iter();
        let mut down: Vec<Arrival> = pieces
            .map(|piece| Arrival { cell: piece.cell, step: piece.step, priority: None })
            .collect();
        down.sort_unstable_by_key(|piece| piece.step);
        let newest = down.pop().filter(|newest| newest.cell == cell)?;
        let (choices, answer) = self.hide(newest, down)?;
        let worth = choices.len();
        Some((Ask::Undo(choices), answer, worth))
    }

    /// The questions that are fair to ask, by stretch. No stretch is empty.
    pub(super) fn into_stretches(self) -> Vec<Vec<Candidate>> {
        let has = |kind| self.kept.keys().any(|key| key.1 == kind);
        let is_valued = |kind| {
            let mut all = self.kept.values().filter(|kept| kept.kind == kind);
            all.all(|kept| matches!(kept.question.ask, Ask::Decide { value: Some(_), .. }))
        };
        // "Place or prune?" needs both answers, and must be worded alike for both.
        let rival = [Kind::BlamedPrune, Kind::PlainPrune, Kind::ValuedPrune]
            .into_iter()
            .find(|&kind| has(kind) && has(Kind::Place))
            .filter(|&kind| kind != Kind::ValuedPrune || is_valued(Kind::Place));
        let names_values = rival.is_some_and(is_valued) && is_valued(Kind::Place);
        let has_others =
            rival.is_some() || [Kind::Blame, Kind::Expand, Kind::Enqueue].into_iter().any(has);
        let mut stretches: BTreeMap<u64, Vec<Candidate>> = BTreeMap::new();
        for ((stretch, kind), mut candidate) in self.kept {
            if let Ask::Decide { value, .. } = &mut candidate.question.ask {
                *value = value.filter(|_| names_values);
            }
            let is_fair = match kind {
                Kind::Blame | Kind::Expand | Kind::Enqueue | Kind::Liberty => true,
                Kind::Undo => !has_others,
                Kind::Place => rival.is_some(),
                prune => rival == Some(prune),
            };
            if is_fair {
                stretches.entry(stretch).or_default().push(candidate);
            }
        }
        stretches.into_values().collect()
    }
}
