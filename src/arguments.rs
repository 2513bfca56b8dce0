//! Argument types that several subcommands share.

use std::path::PathBuf;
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

/// Parses the name of a file to write. Refusing other endings keeps a slip of the shell from replacing a map.
pub fn ending_in(endings: &'static [&str]) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |text| {
        let path = PathBuf::from(text);
        let fits = path
            .extension()
            .is_some_and(|given| endings.iter().any(|ending| given.eq_ignore_ascii_case(ending)));
        if fits { Ok(path) } else { Err(format!("the name must end in .{}", endings[0])) }
    }
}
