//! Stones on the crossings of a Go board.

mod stones;
mod words;

use super::{Skin, Squares};
use crate::board::{Board, Cell};
use crate::event::Answer;
use crate::lang::Lang;
use crate::problems::baduk::rules::{EMPTY, THEIRS, without_liberty};
use crate::replay::Moment;
use crate::scene::{Canvas, Color};
use crate::view::chrome::Legend;
use crate::view::groups::chosen;
use crate::view::{Now, Setting};

pub(super) struct Baduk;

/// The stones that the result in this frame captures. Where the search is choosing groups,
/// only the chosen ones: it has not yet counted others that the same points may take.
fn captured(setting: &Setting<'_>, now: &Now<'_>) -> Vec<Cell> {
    let Some(moves) = now.showcase() else { return Vec::new() };
    let (mut stones, chosen) = (without_liberty(setting.board, THEIRS, moves), chosen(now));
    let floods = &now.replay.floods;
    if !chosen.is_empty() {
        let counted =
            |group: usize| chosen.contains(&group) || floods.regions[group].liberties == 0;
        stones.retain(|&stone| floods.visit(stone).is_some_and(|(group, _)| counted(group)));
    }
    stones
}

impl Skin for Baduk {
    fn suits(&self, board: &Board) -> bool {
        board.cells().all(|cell| (EMPTY..=THEIRS).contains(&board[cell]))
    }

    fn title(&self, setting: &Setting<'_>) -> String {
        setting.lang.pick("Baduk", "바둑").to_owned()
    }

    fn statement(&self, setting: &Setting<'_>) -> String {
        words::statement(setting)
    }

    fn explain(&self, setting: &Setting<'_>, now: &Now<'_>, moment: &Moment) -> Option<String> {
        words::explain(setting, now, moment)
    }

    fn result(&self, setting: &Setting<'_>, now: &Now<'_>, answer: &Answer) -> Option<String> {
        words::result(setting, now, answer)
    }

    fn phase(&self, lang: Lang, name: &str) -> Option<(&'static str, &'static str)> {
        words::phase(lang, name)
    }

    fn piece(&self, lang: Lang) -> &'static str {
        lang.pick("stone", "돌")
    }

    fn gathers_groups(&self) -> bool {
        true
    }

    fn ground(&self, setting: &Setting<'_>, squares: &Squares, canvas: &mut Canvas) {
        stones::ground(setting, squares, canvas);
    }

    fn figures(
        &self,
        setting: &Setting<'_>,
        squares: &Squares,
        now: &Now<'_>,
        canvas: &mut Canvas,
    ) {
        stones::figures(setting, squares, now, canvas);
    }

    fn legend<'a>(&self, setting: &Setting<'a>) -> Legend<'a> {
        stones::legend(setting)
    }

    fn tint(&self, setting: &Setting<'_>, now: &Now<'_>, cell: Cell) -> Color {
        let visited = now.replay.floods.visit(cell).is_some_and(|(_, visit)| visit.order > 0);
        if visited { stones::VISITED } else { stones::color(setting, setting.board[cell]) }
    }

    fn tints(&self, setting: &Setting<'_>) -> Vec<(&'static str, Color)> {
        let lang = setting.lang;
        let names = [
            lang.pick("empty", "빈 자리"),
            lang.pick("mine", "내 돌"),
            lang.pick("opponent", "상대 돌"),
        ];
        let points = names
            .into_iter()
            .zip(EMPTY..)
            .map(|(name, value)| (name, stones::color(setting, value)));
        points.chain([(lang.pick("visited", "방문함"), stones::VISITED)]).collect()
    }
}
