//! Sound on Linux. ALSA is loaded at run time, so neither the build nor the game needs it to be installed.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use libloading::Library;

use super::reconnect::SharedMixer;

const RATE: u32 = 44_100;
const BLOCK: usize = 441;
const LATENCY: Duration = Duration::from_millis(50);
/// A little under a block's true time, so that a real card's clock always sets the pace.
const LEAST_BLOCK_TIME: Duration = Duration::from_micros(9_800);

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;

// SAFETY: loading ALSA runs nothing that asks anything of the caller.
static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new("libasound.so.2").ok() });

/// Left to itself, ALSA prints a screenful when there is no card.
extern "C" fn say_nothing() {}

pub(super) struct Device {
    pcm: Pcm,
    write: Write,
    recover: Recover,
    close: Close,
}

impl Device {
    pub(super) fn open() -> Option<Device> {
        // SAFETY: the signatures are those of ALSA's headers, and the library is never unloaded.
        unsafe {
            let alsa = ALSA.as_ref()?;
            alsa.get::<SetErrorHandler>(b"snd_lib_error_set_handler").ok()?(say_nothing);
            let set_params = alsa.get::<SetParams>(b"snd_pcm_set_params").ok()?;
            let write = *alsa.get(b"snd_pcm_writei").ok()?;
            let recover = *alsa.get(b"snd_pcm_recover").ok()?;
            let close = *alsa.get(b"snd_pcm_close").ok()?;
            let mut pcm = std::ptr::null_mut();
            if alsa.get::<Open>(b"snd_pcm_open").ok()?(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0
            {
                return None;
            }
            let device = Device { pcm, write, recover, close };
            let (channels, resample, latency) = (1, 1, LATENCY.as_micros() as c_uint);
            let status =
                set_params(pcm, FORMAT_S16, ACCESS_RW_INTERLEAVED, channels, RATE, resample, latency);
            (status >= 0).then_some(device)
        }
    }

    /// Plays until the mixer or the device is gone.
    pub(super) fn play(self, mixer: &SharedMixer) -> Option<()> {
        let mut block = [0.0; BLOCK];
        let mut ahead = Duration::ZERO;
        let mut then = Instant::now();
        while mixer.lock().ok()?.fill(&mut block, RATE) {
            self.send(&block.map(|sample| (sample * f32::from(i16::MAX)) as i16))?;
            // The `null` device takes samples as fast as they come, which would keep a core busy.
            let spent = std::mem::replace(&mut then, Instant::now()).elapsed();
            ahead = (ahead + LEAST_BLOCK_TIME).saturating_sub(spent);
            thread::sleep(ahead.saturating_sub(4 * LATENCY));
        }
        Some(())
    }

    fn send(&self, mut samples: &[i16]) -> Option<()> {
        while !samples.is_empty() {
            // SAFETY: the device is open, with one channel of 16 bits, and the length is the slice's.
            let written = unsafe { (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(count) => samples = &samples[count..],
                // SAFETY: the device is open.
                Err(_) if unsafe { (self.recover)(self.pcm, written as c_int, 1) } >= 0 => {}
                Err(_) => return None,
            }
        }
        Some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
