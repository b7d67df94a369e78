//! What each panel is told: of the whole run, and of one frame.

use super::Look;
use super::boards::{self, Skin};
use super::palette::Palette;
use crate::board::{Board, Cell};
use crate::event::{Answer, Event, Header};
use crate::lang::Lang;
use crate::replay::{Moment, Replay, Survey};
use crate::scene::Color;
use crate::scene::text::drawable;

/// What stays the same through a run's frames.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub header: &'a Header,
    pub board: &'a Board,
    pub survey: &'a Survey,
    pub look: &'a Look,
    pub lang: Lang,
    pub palette: &'static Palette,
    pub skin: &'static dyn Skin,
}

impl<'a> Setting<'a> {
    pub(crate) fn new(header: &'a Header, survey: &'a Survey, look: &'a Look) -> Setting<'a> {
        let (board, lang, palette) = (&header.board, look.lang, look.theme.palette());
        Setting { header, board, survey, look, lang, palette, skin: boards::skin_for(header) }
    }

    /// What the reader calls `cell`.
    pub(crate) fn name(&self, cell: Cell) -> String {
        self.look.coords.name(cell, self.board)
    }

    pub(crate) fn surface(&self, rgb: u32) -> Color {
        self.look.theme.surface(Color::hex(rgb))
    }

    /// The heading.
    pub(crate) fn title(&self) -> String {
        self.look.title.as_deref().map_or_else(|| self.skin.title(self), drawable)
    }

    /// What the reader calls the phase `name`.
    pub(crate) fn phase(&self, name: &str) -> String {
        self.skin
            .phase(self.lang, name)
            .map_or_else(|| drawable(name), |(short, _)| short.to_owned())
    }
}

/// What one frame shows.
#[derive(Clone, Copy)]
pub(crate) struct Now<'a> {
    pub replay: &'a Replay,
    /// The step to point out. There is none before the first, nor where the answer is shown.
    pub moment: Option<&'a Moment>,
    /// The cells of the answer, on the last frame of a complete run.
    pub solution: Option<&'a [Cell]>,
}

impl<'a> Now<'a> {
    pub(crate) fn new(
        setting: &Setting<'a>,
        replay: &'a Replay,
        moment: Option<&'a Moment>,
    ) -> Now<'a> {
        let Some(summary) =
            setting.survey.summary().filter(|_| replay.step == setting.survey.steps)
        else {
            return Now { replay, moment, solution: None };
        };
        // A trace may name no solution. Its last best serves, unless that is worth something else.
        let best = replay.best.as_ref().filter(|best| match summary.answer {
            Some(Answer::Number(answer)) => answer == best.value,
            _ => true,
        });
        let named = !summary.solution.is_empty()
            && summary.solution.iter().all(|&cell| setting.board.contains(cell));
        let solution =
            if named { Some(&summary.solution[..]) } else { best.map(|best| &best.cells[..]) };
        Now { replay, moment: None, solution }
    }

    /// Under a question. No step is pointed out, but a BFS at work must not look finished.
    pub(crate) fn asking(replay: &'a Replay, moment: Option<&'a Moment>) -> Now<'a> {
        let floods = |moment: &&Moment| {
            matches!(
                moment.event(),
                Event::Enqueue { .. } | Event::Expand { .. } | Event::Liberty { .. }
            )
        };
        Now { replay, moment: moment.filter(floods), solution: None }
    }

    pub(crate) fn event(&self) -> Option<Event<'a>> {
        self.moment.map(Moment::event)
    }

    /// The cells to show as a result: the answer's, or a best that was just found.
    pub(crate) fn showcase(&self) -> Option<&'a [Cell]> {
        match self.event() {
            Some(Event::Best { .. }) => self.replay.best.as_ref().map(|best| &best.cells[..]),
            _ => self.solution,
        }
    }

    /// Whether a BFS is at work in this frame.
    pub(crate) fn is_flooding(&self) -> bool {
        let flooding = matches!(
            self.event(),
            Some(Event::Enqueue { .. } | Event::Expand { .. } | Event::Liberty { .. })
        );
        flooding
            || (self.moment.is_some()
                && self.showcase().is_none()
                && self.replay.floods.queue_len() > 0)
    }

    /// The cell whose neighbours a BFS is looking at.
    pub(crate) fn expanding(&self) -> Option<Cell> {
        self.replay.floods.current.filter(|_| self.is_flooding())
    }
}
