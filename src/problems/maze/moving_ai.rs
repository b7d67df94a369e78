//! The `.map` files of the Moving AI benchmarks: `type`, `height`, `width` and `map`, then rows.

use super::rules::{OPEN, WALL};
use crate::board::{Board, Cell, Grid};
use crate::error::{Error, Result};
use crate::input::quoted;
use crate::lang::plural;

/// The header is looked for this far down, below any title.
const HEADER_LINES: usize = 20;

/// The lines that say something, trimmed, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (&str, u64)> {
    let said = |(line, _): &(&str, u64)| {
        !line.is_empty() && !line.starts_with('#') && !line.starts_with("```")
    };
    text.lines().map(str::trim).zip(1..).filter(said)
}

fn is_end_of_header(line: &str) -> bool {
    line.eq_ignore_ascii_case("map")
}

/// The value and the line of `name` in the header.
fn field<'a>(text: &'a str, name: &str) -> Option<(&'a str, u64)> {
    lines(text).take(HEADER_LINES).find_map(|(line, number)| {
        let (key, value) = line.split_at_checked(name.len())?;
        key.eq_ignore_ascii_case(name).then(|| (value.trim_start(), number))
    })
}

pub(super) fn is_map(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(4096)];
    lines(start).take(HEADER_LINES).any(|(line, _)| is_end_of_header(line))
        && ["type", "height", "width"].iter().any(|name| field(start, name).is_some())
}

fn side(text: &str, name: &str) -> Result<(usize, u64)> {
    let missing = || Error::input(format!("the map's header gives no {name}"));
    let (value, line) = field(text, name).ok_or_else(missing)?;
    let bad =
        |_| Error::input(format!("the {name} is {}, not a number", quoted(value))).at_line(line);
    Ok((value.parse().map_err(bad)?, line))
}

pub(super) fn read(text: &str) -> Result<Board> {
    let ((rows, height_line), (cols, _)) = (side(text, "height")?, side(text, "width")?);
    Board::check_size(rows, cols).map_err(|error| error.at_line(height_line))?;
    let body = || lines(text).skip_while(|(line, _)| !is_end_of_header(line)).skip(1);
    let mut grid = Grid::filled(rows, cols, WALL);
    for (row, (line, number)) in body().take(rows).enumerate() {
        let fault = |cause: String| Error::input(cause).at_line(number);
        let width = line.chars().count();
        if width != cols {
            let cells = plural(width, "cell");
            return Err(fault(format!("this row has {cells}, but the width is {cols}")));
        }
        for (col, terrain) in line.chars().enumerate() {
            grid[Cell::new(row, col)] = match terrain {
                // Ground and swamp, not a goal and a start.
                '.' | 'G' | 'S' => OPEN,
                // Out of bounds, trees, and water, which cannot be entered from land.
                '@' | 'O' | 'T' | 'W' => WALL,
                other => {
                    let other = quoted(&other.to_string());
                    return Err(fault(format!("{other} is no terrain; a map has . G S @ O T W")));
                }
            };
        }
    }
    match body().count() {
        count if count == rows => Board::from_grid(grid),
        count => {
            let cause = format!("the height is {rows}, but the map has {}", plural(count, "row"));
            Err(Error::input(cause).at_line(height_line))
        }
    }
}
