//! How a run's work is spread over depth.

use super::{Amount, Row};
use crate::error::Result;
use crate::event::{Event, Halt, Source};
use crate::replay::{Node, Replay, Survey, TreeListener};

/// The count at each depth, from 0.
pub(crate) type Profile = Vec<Amount>;

#[derive(Debug)]
pub(crate) struct Profiles {
    /// Expansions by their distance from where the BFS began, and not nodes by depth.
    pub by_distance: bool,
    /// One for each row of the table.
    pub profiles: Vec<Profile>,
}

#[derive(Default)]
struct Levels {
    counts: Vec<u64>,
    depth: usize,
}

impl Levels {
    fn add(&mut self, level: usize) {
        if self.counts.len() <= level {
            self.counts.resize(level + 1, 0);
        }
        self.counts[level] += 1;
    }
}

impl TreeListener for Levels {
    fn down(&mut self, _: &Node) {
        self.add(self.depth);
        self.depth += 1;
    }

    fn up(&mut self, _: u64) {
        self.depth -= 1;
    }
}

impl Profiles {
    pub(crate) fn measure(
        source: &dyn Source,
        survey: &Survey,
        row: &Row,
        by_distance: bool,
    ) -> Result<Profile> {
        if let Some(estimate) = row.estimate.as_ref().filter(|_| !by_distance) {
            return Ok(estimate
                .by_depth
                .iter()
                .map(|&nodes| Amount::About(nodes, estimate.error))
                .collect());
        }
        let mut replay = Replay::new(source.header(), survey.implied_tree);
        let (mut nodes, mut expansions) = (Levels::default(), Levels::default());
        source.play(&mut |step| {
            if replay.step == survey.steps {
                return Err(Halt);
            }
            replay.apply_to_tree(step, &mut nodes).map_err(|_| Halt)?;
            if let Event::Expand { cell } = step.event {
                let distance = replay.floods.visit(cell).map_or(0, |(_, visit)| visit.distance);
                expansions.add(distance.saturating_sub(1) as usize);
            }
            Ok(())
        })?;
        let levels = if by_distance { expansions } else { nodes };
        Ok(levels.counts.into_iter().map(|count| row.amount(|_| count)).collect())
    }
}
