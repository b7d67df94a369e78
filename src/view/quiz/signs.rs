//! What a question adds to the board.

use super::LETTERS;
use crate::board::Cell;
use crate::quiz::{Ask, Question};
use crate::scene::text::{SMALLEST, Style};
use crate::scene::{Canvas, Ink, Rect, pt};
use crate::view::boards::Squares;
use crate::view::palette::ON_BOARD;

/// Draws the cell in question and the choices, and gives the place of each choice.
/// `on_paper`, nothing can be pressed, so "place" and "prune" are not drawn as buttons.
pub(crate) fn mark_choices(
    canvas: &mut Canvas,
    squares: &Squares,
    question: &Question,
    on_paper: bool,
) -> Vec<Rect> {
    let cells: Vec<Cell> = match &question.ask {
        &Ask::Decide { cell, .. } if on_paper => {
            subject(canvas, squares.rect(cell));
            Vec::new()
        }
        &Ask::Decide { cell, .. } => return buttons(canvas, squares.rect(cell)),
        Ask::Blame { cell, suspects, .. } => {
            subject(canvas, squares.rect(*cell));
            suspects.clone()
        }
        Ask::Expand(arrivals) | Ask::Undo(arrivals) => {
            arrivals.iter().map(|arrival| arrival.cell).collect()
        }
    };
    let places: Vec<Rect> = cells.into_iter().map(|cell| squares.rect(cell)).collect();
    places.iter().for_each(|&place| frame(canvas, place));
    // After all the frames, so that none crosses a letter.
    for (place, letter) in places.iter().zip(LETTERS) {
        let radius = (place.w * 0.17).clamp(7.5, 12.0);
        // On a small cell there is no room beside what it holds.
        let corner =
            pt(place.x, place.y) + pt(radius, radius) * if place.w < 45.0 { 0.3 } else { 0.9 };
        let at = if place.w < 22.0 { place.centre() } else { corner };
        canvas.circle(at, radius + 1.2, Ink::Fill, ON_BOARD.card);
        canvas.circle(at, radius, Ink::Fill, ON_BOARD.ink);
        let style = Style::new((radius * 1.4).round().max(SMALLEST), ON_BOARD.card).bold();
        canvas.text(at - pt(0.0, radius * 0.1), letter, style.centred());
    }
    places
}

fn frame(canvas: &mut Canvas, place: Rect) {
    let width = (place.w * 0.06).clamp(1.5, 4.0);
    let ink = Ink::Stroke { width };
    canvas.rect(place.inset(width / 2.0, width / 2.0), place.w * 0.1, ink, ON_BOARD.other);
}

/// It covers the cell, where a solver's mark would give the answer away.
fn subject(canvas: &mut Canvas, place: Rect) {
    canvas.rect(place, place.w * 0.1, Ink::Fill, ON_BOARD.other);
    let style = Style::new((place.w * 0.6).round().max(SMALLEST), ON_BOARD.card).bold();
    canvas.text(place.centre(), "?", style.centred());
}

/// A tick and a cross, side by side on the cell.
fn buttons(canvas: &mut Canvas, place: Rect) -> Vec<Rect> {
    canvas.rect(place, place.w * 0.1, Ink::Fill, ON_BOARD.card);
    let mut right = place;
    let left = right.cut_left(place.w / 2.0);
    let (reach, width) = (place.w * 0.11, (place.w * 0.055).max(1.2));
    let tick = [pt(-1.1, 0.1), pt(-0.3, 1.0), pt(1.1, -1.0)].map(|at| left.centre() + at * reach);
    canvas.polyline(&tick, Ink::Stroke { width }, ON_BOARD.current);
    canvas.cross(right.centre(), reach * 0.9, width, ON_BOARD.prune);
    canvas.rect(Rect::around(place.centre(), 1.0, place.h), 0.0, Ink::Fill, ON_BOARD.other);
    frame(canvas, place);
    vec![left, right]
}
