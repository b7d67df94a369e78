//! How boards are read and written.

use super::moving_ai;
use super::rules::{OPEN, WALL};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::input::{Found, Shape, Syntax, pick, read_grid};
use crate::problems::reading::{Format, Input, ReadOptions, write_rows};

const SYNTAX: Syntax = Syntax {
    shape: Shape::Rectangle,
    most: 1,
    symbols: &[(b'.', OPEN), (b'#', WALL), (b'S', OPEN), (b'G', OPEN), (b'E', OPEN)],
    legend: "a cell is 1 or '.' (open), 0 or '#' (wall), S (start) or G (goal)",
};

pub(super) static FORMAT: Format = Format {
    read,
    write: |board| format!("{} {}\n{}", board.rows(), board.cols(), write_rows(board, "")),
    has_route: true,
    has_moves: false,
};

fn read(text: &str, options: &ReadOptions) -> Result<Input> {
    let (mut input, start, goal) = if moving_ai::is_map(text) {
        pick(options.case, 1, "board", 0)?;
        (Input::of(moving_ai::read(text)?), None, None)
    } else {
        let found = read_grid(text, &SYNTAX, options.case)?;
        check_one_spelling(&found)?;
        let (start, goal) = (only(&found, b"S", "start")?, only(&found, b"GE", "goal")?);
        (Input::found(found), start, goal)
    };
    let corners = input.board.route();
    let own = (start.unwrap_or(corners.0), goal.unwrap_or(corners.1));
    let route = (options.from.unwrap_or(own.0), options.to.unwrap_or(own.1));
    if route != own {
        // The file's answer is to another question.
        input.expected = None;
    }
    input.board = input.board.with_route(route.0, route.1)?;
    Ok(input)
}

fn spelt<'a>(found: &'a Found, letters: &'a [u8]) -> impl Iterator<Item = Cell> + 'a {
    found.board.cells().filter(move |&cell| letters.contains(&found.spelling[cell]))
}

/// The cell that is spelt with one of `letters`, if there is one and no other.
fn only(found: &Found, letters: &[u8], end: &str) -> Result<Option<Cell>> {
    let mut cells = spelt(found, letters);
    match (cells.next(), cells.next()) {
        (Some(first), Some(second)) => {
            let cause =
                format!("a maze has one {end}, but both {first} and {second} are marked so");
            Err(Error::input(cause).at_line(found.line_of(second)))
        }
        (first, _) => Ok(first),
    }
}

/// Beside `#` or `.`, a digit could mean anything.
fn check_one_spelling(found: &Found) -> Result<()> {
    match (spelt(found, b"01").next(), spelt(found, b"#.").next()) {
        (Some(digit), Some(drawn)) => {
            let cause = "the maze mixes 0 and 1 with '#' and '.'; use one spelling";
            Err(Error::input(cause).at_line(found.line_of(digit.max(drawn))))
        }
        _ => Ok(()),
    }
}
