//! Measures the built-in music and sounds as the mixer plays them.

use std::fs;

use super::decode;
use super::mixer::Waveform;

fn performed(clip: &Waveform, from: f32, seconds: f32, rate: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * rate) as usize];
    clip.perform(clip.score.as_ref().unwrap(), from.into(), &mut samples, rate.into());
    samples
}

fn decibels(samples: impl ExactSizeIterator<Item = f32>) -> f64 {
    let count = samples.len() as f64;
    10.0 * (samples.map(|sample| f64::from(sample).powi(2)).sum::<f64>() / count).log10()
}

#[test]
fn each_piece_is_long_even_and_bright_and_has_no_gap() {
    let worlds = ["orchard", "mine", "belfry", "harbour", "clouds"].map(|name| (name, 90.0));
    for (name, shortest) in worlds.into_iter().chain([("title", 60.0), ("finale", 60.0)]) {
        let clip = decode(&fs::read(format!("../assets/music/{name}.ogg")).unwrap()).unwrap();
        let seconds = clip.score.as_ref().unwrap().seconds;
        // So low a rate keeps the power, and is quick. The last second is past the seam.
        let samples = performed(&clip, 0.0, seconds + 1.0, 499.0);
        let level = decibels(samples.iter().copied());
        let excerpts = (0..30).map(|step| performed(&clip, seconds * step as f32 / 30.0, 0.1, 32_000.0));
        // A third difference halves 4 kHz, and leaves a hundredth of 1 kHz.
        let differences = |samples: Vec<f32>| -> Vec<f32> {
            samples.windows(4).map(|s| s[3] - 3.0 * (s[2] - s[1]) - s[0]).collect()
        };
        let treble = decibels(excerpts.flat_map(differences).collect::<Vec<_>>().into_iter());
        assert!(seconds >= shortest, "{name} lasts {seconds} s");
        assert!((-21.5..-19.0).contains(&level), "{name} is at {level} dB");
        assert!(treble > level - 15.0, "{name} has treble at {treble} dB");
        let mut halves = samples.chunks_exact(250);
        assert!(halves.all(|half| decibels(half.iter().copied()) > -50.0), "{name} falls silent");
    }
}

#[test]
fn no_sound_is_faint_or_startling() {
    for entry in fs::read_dir("../assets/sounds").unwrap() {
        let path = entry.unwrap().path();
        let clip = decode(&fs::read(&path).unwrap()).unwrap();
        let mut samples: Vec<f32> = clip.samples.iter().map(|&sample| f32::from(sample) / 32768.0).collect();
        let fifth = clip.rate as usize / 5;
        samples.resize(samples.len() + fifth, 0.0);
        let levels = samples.windows(fifth).step_by(fifth / 4).map(|part| decibels(part.iter().copied()));
        let loudest = levels.fold(f64::MIN, f64::max);
        assert!((-36.0..-15.0).contains(&loudest), "{path:?} is at {loudest} dB");
    }
}
