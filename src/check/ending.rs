//! Judges how a run ends: its counts, its open nodes and its answer.

use std::cell::LazyCell;

use super::audit::Audit;
use super::report::Finding;
use crate::event::{Answer, Summary};
use crate::lang::{commas, plural};
use crate::problems::referee::{Grade, Origin};

/// The right answer, if a bounded search finds it. The search runs only if it is asked.
pub(super) type Reference<'a> = LazyCell<Option<Answer>, &'a dyn Fn() -> Option<Answer>>;

impl Audit<'_> {
    pub(super) fn judge_counts(&mut self, summary: &Summary) {
        let (claimed, counted) = (summary.counts, self.replay.counts);
        let counts = [
            (claimed.nodes, counted.nodes, "node", "enter"),
            (claimed.placements, counted.placements, "placement", "place"),
            (claimed.prunes, counted.prunes, "prune", "prune"),
            (claimed.expansions, counted.expansions, "expansion", "expand"),
        ];
        // A count that the summary leaves out is read as 0.
        let wrong =
            counts.into_iter().filter(|&(claimed, counted, ..)| ![0, counted].contains(&claimed));
        for (claimed, counted, noun, event) in wrong {
            let (claimed, counted) =
                (plural(claimed, noun), plural(counted, &format!("{event} event")));
            let cause = format!("it counts {claimed}, but the trace has {counted}");
            self.report.faults.insist(Finding::in_summary(self.replay.step, cause));
        }
    }

    pub(super) fn judge_open_nodes(&mut self) {
        if let Some(node) = self.replay.path.last() {
            let cause = format!(
                "the run is complete with {} still open, the last entered at step {}; each enter \
                 needs a leave, before an early return too",
                plural(self.replay.path.len(), "node"),
                node.step
            );
            self.report.faults.insist(Finding::in_summary(node.step, cause));
        }
    }

    /// Holds each `best` that had no solution against the right answer.
    pub(super) fn judge_unproven(&mut self, reference: &Reference<'_>) {
        let (Some(bests), Some(referee)) = (self.unproven, &self.referee) else { return };
        if let Some(Answer::Number(right)) = **reference
            && let Some((value, spot)) =
                bests.into_iter().find(|&(value, _)| referee.is_too_good(value, right))
        {
            let cause = format!("the best of {value} is wrong: the right answer is {right}");
            self.report.faults.insist(Finding::at(spot, cause));
        }
    }

    pub(super) fn judge_answer(&mut self, summary: &Summary, reference: &Reference<'_>) {
        let Some(referee) = &self.referee else { return };
        let Some(answer) = &summary.answer else {
            return self.note("the summary gives no answer to verify");
        };
        let grade = match referee.grade(answer, None) {
            Grade::Unknown => referee.grade(answer, reference.as_ref()),
            grade => grade,
        };
        let step = self.replay.best.as_ref().map_or(self.replay.step, |best| best.step);
        self.report.answer_is_right = (grade != Grade::Unknown).then_some(grade == Grade::Right);
        match grade {
            Grade::Right => {}
            Grade::Unknown if reference.is_none() => self.note(
                "the answer is not verified: the board is too hard to solve in a few seconds",
            ),
            Grade::Unknown => {
                self.note(
                    "the answer is not verified: it is not the kind that the problem asks for",
                );
            }
            Grade::Wrong(flaw) => {
                let cause = flaw.map_or_else(
                    || {
                        let right = reference.as_ref().map(brief).unwrap_or_default();
                        format!("the answer is {}, but the right answer is {right}", brief(answer))
                    },
                    |flaw| format!("the answer is wrong: {flaw}"),
                );
                return self.report.faults.insist(Finding::in_summary(step, cause));
            }
        }
        if let (&Answer::Number(value), false) = (answer, summary.solution.is_empty())
            && let Some(objection) = self.weigh(value, summary.solution.clone(), Origin::Summary)
        {
            self.record(objection, |cause| {
                Finding::in_summary(step, format!("the solution does not give {value}: {cause}"))
            });
        }
    }
}

fn brief(answer: &Answer) -> String {
    match answer {
        Answer::Number(number) => commas(*number),
        Answer::Grid(_) => "a grid".to_owned(),
        _ => format!("\"{answer}\""),
    }
}
