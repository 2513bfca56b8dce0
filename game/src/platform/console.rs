//! The console that Windows opens for a program that is double-clicked.

/// Closes the console if it was opened for this program alone. One that a person typed in stays.
pub fn close_if_own() {
    #[cfg(windows)]
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            fn GetConsoleProcessList(ids: *mut u32, room: u32) -> u32;
            safe fn FreeConsole() -> i32;
        }
        let mut ids = [0; 2];
        // SAFETY: `ids` has room for two.
        if unsafe { GetConsoleProcessList(ids.as_mut_ptr(), 2) } == 1 {
            FreeConsole();
        }
    }
}

/// Marks a Windows program as one with a window, for which no console is opened. Any other file stays as it is.
pub fn mark_as_windowed(program: &mut [u8]) {
    // Places in the PE format: of the header's address in the file, and of the subsystem in the header.
    const HEADER_ADDRESS: usize = 0x3c;
    const SUBSYSTEM: usize = 92;
    const WINDOWED: u8 = 2;
    let address =
        program.strip_prefix(b"MZ").and(program.get(HEADER_ADDRESS..)).and_then(<[u8]>::first_chunk);
    let header =
        address.map(|&bytes| u32::from_le_bytes(bytes) as usize).and_then(|at| program.get_mut(at..));
    if let Some(subsystem) =
        header.filter(|it| it.starts_with(b"PE\0\0")).and_then(|it| it.get_mut(SUBSYSTEM))
    {
        *subsystem = WINDOWED;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_windows_program_is_marked() {
        for (start, subsystem) in [(b"MZ", 2), (b"\x7fE", 3)] {
            let mut program = [&start[..], &[0; 58], &[64, 0, 0, 0], b"PE\0\0", &[0; 88], &[3, 0]].concat();
            mark_as_windowed(&mut program);
            assert_eq!(program[64 + 92], subsystem);
        }
    }
}
