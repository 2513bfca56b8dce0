//! Every file of the user's is on the disk already.

use rungs_shared::map::MemoryFiles;

pub enum Picker {}

impl Picker {
    pub fn open(_endings: &[&str]) -> Option<Picker> {
        None
    }

    pub fn poll(&mut self) -> Option<MemoryFiles> {
        match *self {}
    }
}

pub fn hand_over(_name: &str, _bytes: &[u8]) {}
