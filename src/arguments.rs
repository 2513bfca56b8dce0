//! Argument types that several subcommands share.

use std::str::FromStr;

/// A cell given as `COL,ROW`.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl FromStr for Cell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Cell, Self::Err> {
        let (column, row) = text.split_once(',').unwrap_or((text, ""));
        match (column.trim().parse(), row.trim().parse()) {
            (Ok(column), Ok(row)) => Ok(Cell { column, row }),
            _ => Err("expected a column and a row, such as 12,7"),
        }
    }
}
