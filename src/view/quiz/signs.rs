//! What a question adds to the board.

use super::LETTERS;
use crate::board::Cell;
use crate::quiz::{Ask, Question};
use crate::scene::text::{SMALLEST, Style};
use crate::scene::{Canvas, Color, Ink, Point, Rect, pt};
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
        Ask::Neighbour { cell, neighbours, .. } => {
            frame(canvas, squares.rect(*cell), ON_BOARD.current);
            neighbours.clone()
        }
        Ask::Expand(arrivals) | Ask::Undo(arrivals) => {
            arrivals.iter().map(|arrival| arrival.cell).collect()
        }
    };
    let places: Vec<Rect> = cells.into_iter().map(|cell| squares.rect(cell)).collect();
    places.iter().for_each(|&place| frame(canvas, place, ON_BOARD.other));
    // After all the frames, so that none crosses a letter.
    for (place, letter) in places.iter().zip(LETTERS) {
        let radius = (place.w * 0.17).clamp(7.5, 12.0);
        let at = letter_point(&question.ask, squares, *place, radius);
        canvas.circle(at, radius + 1.2, Ink::Fill, ON_BOARD.card);
        canvas.circle(at, radius, Ink::Fill, ON_BOARD.other.mix(ON_BOARD.ink, 0.25));
        let style = Style::new((radius * 1.4).round().max(SMALLEST), ON_BOARD.card).bold();
        canvas.text(at - pt(0.0, radius * 0.1), letter, style.centred());
    }
    places
}

/// In the cell's corner; or, on a small cell, where it hides least of what the question needs.
fn letter_point(ask: &Ask, squares: &Squares, place: Rect, radius: f32) -> Point {
    let corner = |inset: f32| pt(place.x, place.y) + pt(radius, radius) * inset;
    match *ask {
        _ if place.w >= 45.0 => corner(0.9),
        Ask::Neighbour { cell, .. } => {
            let outward = (place.centre() - squares.centre(cell)) * (1.0 / place.w);
            place.centre() + outward * (place.w / 2.0 + radius * 0.6)
        }
        Ask::Expand(_) | Ask::Undo(_) if place.w < 24.0 => place.centre(),
        _ => corner(0.3),
    }
}

fn frame(canvas: &mut Canvas, place: Rect, color: Color) {
    let width = (place.w * 0.06).clamp(1.5, 4.0);
    let ink = Ink::Stroke { width };
    canvas.rect(place.inset(width / 2.0, width / 2.0), place.w * 0.1, ink, color);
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
    frame(canvas, place, ON_BOARD.other);
    vec![left, right]
}
