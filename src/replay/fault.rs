//! Events that cannot happen.

use crate::board::Cell;
use crate::error::Error;
use crate::event::Step;
use crate::lang::{Lang, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    OffBoard(Cell),
    PlaceOnPiece(Cell),
    UndoOfNothing(Cell),
    LeaveWithoutEnter,
}

impl Fault {
    /// The error for `step`, which has this fault.
    #[cold]
    pub(crate) fn at(self, step: &Step<'_>) -> Error {
        Error::input(self.describe(Lang::En, |cell| cell.to_string())).at_line(step.file_line)
    }

    /// The cause, with cells called what `name` calls them.
    pub(crate) fn describe(self, lang: Lang, name: impl Fn(Cell) -> String) -> String {
        match self {
            Fault::OffBoard(cell) => {
                say!(lang, "{cell} is off the board", "{cell}⟨은/는⟩ 판 밖입니다")
            }
            Fault::PlaceOnPiece(cell) => {
                let cell = name(cell);
                say!(
                    lang,
                    "place on {cell}, which already holds a piece",
                    "이미 말이 있는 {cell}에 또 놓습니다(place)"
                )
            }
            Fault::UndoOfNothing(cell) => {
                let cell = name(cell);
                say!(
                    lang,
                    "undo of {cell}, which holds no piece",
                    "말이 없는 {cell}⟨을/를⟩ 되돌립니다(undo)"
                )
            }
            Fault::LeaveWithoutEnter => {
                say!(lang, "leave with no enter before it", "enter 없이 leave가 나옵니다")
            }
        }
    }
}
