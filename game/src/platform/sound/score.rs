//! The score that an Ogg file may carry in a comment. It plays stretches of the file as notes, so that a few
//! seconds of instruments make minutes of music.

const TAG: &[u8] = b"RUNGS_SCORE=1 ";
const SHORTEST_MILLISECONDS: u32 = 1000;

/// Times are in seconds. The page reads these as six floats in this order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Note {
    /// When it sounds, from the start of the piece.
    pub start: f32,
    /// Where its recording starts in the file.
    pub offset: f32,
    /// How long it is at its full gain, and how long it then takes to die away.
    pub hold: f32,
    pub fade: f32,
    /// A multiple of the recording's own speed.
    pub pitch: f32,
    pub gain: f32,
}

/// A piece that repeats.
#[derive(Debug, PartialEq)]
pub struct Score {
    pub seconds: f32,
    /// In order of their starts. None is longer than the piece.
    pub notes: Vec<Note>,
}

impl Score {
    /// A file with no score, or with a faulty one, is an ordinary recording.
    pub fn in_ogg(file: &[u8]) -> Option<Score> {
        let headers = headers(file);
        let start = headers.windows(TAG.len()).position(|window| window == TAG)? + TAG.len();
        Score::parse(str::from_utf8(headers[start..].split(|&byte| byte == b';').next()?).ok()?)
    }

    fn parse(text: &str) -> Option<Score> {
        let (length, notes) = text.split_once(',')?;
        let length = length.parse().ok().filter(|&length| length >= SHORTEST_MILLISECONDS)?;
        let thousandths = |number: u32| number as f32 / 1000.0;
        let mut start = 0_u32;
        let note = |text: &str| {
            let numbers: Vec<i32> =
                text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
            let [wait, offset, hold, fade, semitones, gain] = numbers.try_into().ok()?;
            let [wait, offset, hold, fade, gain] =
                [wait, offset, hold, fade, gain].map(|it| it.try_into().ok());
            start = start.checked_add(wait?).filter(|&start| start < length)?;
            (hold? + fade? <= length && (-48..=48).contains(&semitones)).then_some(Note {
                start: thousandths(start),
                offset: thousandths(offset?),
                hold: thousandths(hold?),
                fade: thousandths(fade?.max(1)),
                pitch: (semitones as f32 / 12.0).exp2(),
                gain: thousandths(gain?),
            })
        };
        Some(Score {
            seconds: thousandths(length),
            notes: notes.split(',').map(note).collect::<Option<_>>()?,
        })
    }
}

/// The contents of the pages before the first sample. A page's runtime has no Ogg library, as the browser decodes.
fn headers(mut file: &[u8]) -> Vec<u8> {
    let mut contents = Vec::new();
    while let Some((head, rest)) = file.split_first_chunk::<27>()
        // The count of samples so far, which is -1 on a page where no packet ends.
        && (head[6..14] == [0; 8] || head[6..14] == [0xff; 8])
        && let Some((lengths, rest)) = rest.split_at_checked(head[26].into())
        && let Some((page, rest)) = rest.split_at_checked(lengths.iter().copied().map(usize::from).sum())
    {
        contents.extend_from_slice(page);
        file = rest;
    }
    contents
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(samples: i64, contents: &str) -> Vec<u8> {
        [b"OggS\0\0", &samples.to_le_bytes()[..], &[0; 12], &[1, contents.len() as u8], contents.as_bytes()]
            .concat()
    }

    #[test]
    fn a_score_is_read_across_pages_and_only_from_the_headers() {
        let file =
            [page(-1, "RUNGS_SCORE=1 2000,500 0 1 1 0 1,25"), page(0, "0 40 100 50 -12 500;\u{1}")].concat();
        let score = Score::in_ogg(&file).unwrap();
        let second = Note { start: 0.75, offset: 0.04, hold: 0.1, fade: 0.05, pitch: 0.5, gain: 0.5 };
        assert_eq!((score.seconds, &score.notes[1..]), (2.0, &[second][..]));
        assert_eq!(Score::in_ogg(&[page(4096, "sound"), file].concat()), None);
    }

    #[test]
    fn a_faulty_score_is_no_score() {
        let notes = [
            "",
            "0 0 1 1 0",
            "0 0 1 1 0 x",
            "-1 0 1 1 0 1",
            "2000 0 1 1 0 1",
            "0 0 2000 1 0 1",
            "0 0 1 1 99 1",
        ];
        for notes in notes {
            assert_eq!(Score::parse(&format!("2000,{notes}")), None, "{notes}");
        }
        assert_eq!(Score::parse("0,0 0 0 0 0 1"), None);
    }
}
