//! Printing that outlives its reader. After `| head` has closed the pipe, a command ends with its usual status.

use std::io::{self, Write};

/// Replaces the standard macro throughout this crate, as that one panics on a closed pipe.
macro_rules! eprintln {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        _ = writeln!(std::io::stderr(), $($text)*);
    }};
}

/// The same for a remark on standard output. A command's result goes through [`print`].
macro_rules! println {
    ($($text:tt)*) => {
        _ = $crate::terminal::print(&format!($($text)*))
    };
}

/// Prints a line. A full disk is an error, but a reader that has gone is not.
pub fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}").or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
