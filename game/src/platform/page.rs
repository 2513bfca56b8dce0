//! What the page does for the game in a browser. `web/page/main.js` is the other side.

#[link(wasm_import_module = "rungs")]
unsafe extern "C" {
    /// Copies the bytes last offered to a place of their length.
    fn take(address: *mut u8);

    // The page reads memory only through checked views, so a wrong argument here cannot write anything.
    safe fn offer_game() -> i32;
    safe fn offer_stored(name: *const u8, length: usize) -> i32;
    safe fn store(name: *const u8, name_length: usize, text: *const u8, length: usize) -> bool;
    #[link_name = "show_trouble"]
    safe fn show_trouble_at(text: *const u8, length: usize);
    #[link_name = "answer"]
    safe fn answer_at(text: *const u8, length: usize);

    /// Since the page was opened.
    pub(crate) safe fn milliseconds() -> f64;
    pub(crate) safe fn is_on_apple() -> bool;

    /// Also stops the music.
    pub(crate) safe fn forget_clips();
    pub(crate) safe fn add_clip(file: *const u8, length: usize);
    /// The length of the notes is in bytes.
    pub(crate) safe fn add_score(clip: usize, seconds: f32, notes: *const u8, length: usize);
    pub(crate) safe fn play_sound(clip: usize, pitch: f32);
    /// A negative clip is silence.
    pub(crate) safe fn change_music(clip: isize);
    pub(crate) safe fn set_gains(sounds: f32, music: f32);

    /// Looks at the gamepads and counts them.
    pub(crate) safe fn poll_pads() -> u32;
    pub(crate) safe fn pad_buttons() -> u32;
    pub(crate) safe fn pad_axis(number: usize) -> f32;

    /// Takes a line for each button: its name, a space and its caption.
    pub(crate) safe fn show_touch_buttons(lines: *const u8, length: usize);
    /// One bit for each of those lines.
    pub(crate) safe fn touch_buttons() -> u32;
    pub(crate) safe fn count_touches() -> u32;

    pub(crate) safe fn pixel_ratio() -> f32;
    pub(crate) safe fn can_fill_screen() -> bool;
    pub(crate) safe fn fills_screen() -> bool;
    /// Stops the frames until there is input.
    pub(crate) safe fn rest();
}

/// The bytes that the page has just offered. A negative length means that it had none.
///
/// # Safety
/// `length` must be what the page gave for its latest offer.
pub unsafe fn offered(length: i32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    // SAFETY: the page writes as many bytes as it offered, and there is room for that many.
    unsafe { take(bytes.as_mut_ptr()) };
    Some(bytes)
}

/// The encoded [`Pack`](crate::content::Pack) in the page. It can be had once.
pub fn game() -> Vec<u8> {
    // SAFETY: the length is that of this offer.
    unsafe { offered(offer_game()) }.unwrap_or_default()
}

pub(crate) fn read_stored(name: &str) -> Option<Vec<u8>> {
    // SAFETY: the length is that of this offer.
    unsafe { offered(offer_stored(name.as_ptr(), name.len())) }
}

/// Says whether the browser allowed it.
pub(crate) fn write_stored(name: &str, text: &[u8]) -> bool {
    store(name.as_ptr(), name.len(), text.as_ptr(), text.len())
}

/// Shows a message in place of the game.
pub fn show_trouble(message: &str) {
    show_trouble_at(message.as_ptr(), message.len());
}

/// Hands the page the answer to what it has asked.
pub fn answer(json: &str) {
    answer_at(json.as_ptr(), json.len());
}
