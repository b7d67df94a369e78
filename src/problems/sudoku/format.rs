//! How boards are read and written.

use super::rules::{BLANK, SIDE, first_clash};
use super::uniqueness::has_several_solutions;
use crate::error::Result;
use crate::input::{Shape, Syntax, read_grid};
use crate::problems::reading::{Format, Input, ReadOptions, write_rows};

const SYNTAX: Syntax = Syntax {
    shape: Shape::Fixed(SIDE),
    most: 9,
    symbols: &[(b'.', BLANK), (b'_', BLANK)],
    legend: "a cell is 1 to 9, or 0, '.' or '_' for a blank",
};

const SEVERAL: &str = "the puzzle has more than one solution, so strategies may give different \
                       ones; backtrack gives the smallest";

pub(super) static FORMAT: Format =
    Format { read, write: |board| write_rows(board, " "), has_route: false, has_moves: false };

fn read(text: &str, options: &ReadOptions) -> Result<Input> {
    let filled = with_empty_fields_filled(text);
    let found = read_grid(filled.as_deref().unwrap_or(text), &SYNTAX, options.case)?;
    if let Some(clash) = first_clash(&found.board) {
        return Err(clash.error(&found.board).at_line(found.line_of(clash.later)));
    }
    let mut input = Input::found(found);
    if has_several_solutions(&input.board) {
        input.warnings.push(SEVERAL.to_owned());
    }
    Ok(input)
}

/// A spreadsheet leaves a blank cell empty: `5,3,,,7,,,,`. If `text` is such a sheet, the same
/// with zeros. A row of commas alone is nine blanks only where the grid is short of rows without it.
fn with_empty_fields_filled(text: &str) -> Option<String> {
    let cells = |line| {
        let delimiter = [',', ';', '\t', '|'].into_iter().find(|&c| str::contains(line, c))?;
        let mut fields: Vec<&str> =
            str::split(line, delimiter).map(|field| field.trim().trim_matches('"')).collect();
        // A Markdown table has a bar at each end.
        if delimiter == '|' && fields.len() == SIDE + 2 {
            fields = fields[1..=SIDE].to_vec();
        }
        let cell =
            |field: &&str| field.len() < 2 && field.bytes().all(|byte| byte.is_ascii_digit());
        (fields.len() == SIDE && fields.iter().all(cell)).then_some(fields)
    };
    // One such puzzle is a small file.
    let lines: Vec<_> =
        (text.len() < 1 << 16).then(|| text.lines().map(|line| (line, cells(line))))?.collect();
    let rows = || lines.iter().filter_map(|(_, cells)| cells.as_ref());
    let has_digit = |cells: &Vec<&str>| cells.iter().any(|cell| !cell.is_empty());
    if !rows().any(|cells| has_digit(cells) && cells.contains(&"")) {
        return None;
    }
    let all_count = rows().count() == SIDE;
    let filled = lines.iter().map(|(line, cells)| match cells {
        Some(cells) if all_count || has_digit(cells) => {
            cells.iter().map(|cell| if cell.is_empty() { "0" } else { cell }).collect()
        }
        _ => (*line).to_owned(),
    });
    Some(filled.collect::<Vec<String>>().join("\n"))
}
