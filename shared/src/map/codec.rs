//! The ways in which Tiled writes cells as text, in both directions.

use std::io::{Read, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::read::DecoderReader;

use super::Gid;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

const DAMAGED: &str = "its compressed data is damaged";
/// The most bytes of cells that are unpacked at a time, which fit in the processor's cache.
const PIECE: usize = 1 << 16;

/// A layer's `encoding` and `compression`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Numbers with commas between them, which is also the inside of a JSON array.
    Csv,
    /// Four bytes a cell, as base64.
    Base64,
    /// The same, compressed with zlib first.
    Zlib,
    /// The same, with gzip.
    Gzip,
    /// The same, with Zstandard.
    Zstd,
}

impl Encoding {
    /// From the two attributes, either of which may be empty.
    pub fn named(encoding: &str, compression: &str) -> Result<Encoding> {
        Ok(match (encoding, compression) {
            ("" | "csv", _) => Encoding::Csv,
            ("base64", "" | "none") => Encoding::Base64,
            ("base64", "zlib") => Encoding::Zlib,
            ("base64", "gzip") => Encoding::Gzip,
            ("base64", "zstd") => Encoding::Zstd,
            ("base64", _) => bail!("its compression is {}, not zlib, gzip or zstd", quoted(compression)),
            _ => bail!("its encoding is {}, not csv or base64", quoted(encoding)),
        })
    }

    /// Reads exactly `width` by `height` cells. A text with no cells at all is an empty layer.
    pub fn decode(self, text: &str, width: u32, height: u32) -> Result<Vec<Gid>> {
        let wanted = width as usize * height as usize;
        if text.trim_start().is_empty() {
            return Ok(vec![Gid::EMPTY; wanted]);
        }
        let gids = match self {
            Encoding::Csv => decode_csv(text, wanted, width)?,
            // A piece at a time, with no copy of the whole. If it is wrapped or faulty, it is read again.
            Encoding::Base64 => read_cells(DecoderReader::new(text.trim().as_bytes(), &BASE64), wanted)
                .or_else(|_| read_cells(&decode_base64(text)?[..], wanted))?,
            _ => read_cells(self.inflater(&decode_base64(text)?)?, wanted)?,
        };
        ensure!(gids.len() <= wanted, "it has more cells than its {width} x {height} = {wanted}");
        ensure!(gids.len() == wanted, "it has {} cells, but is {width} x {height} = {wanted}", gids.len());
        Ok(gids)
    }

    fn inflater(self, packed: &[u8]) -> Result<Box<dyn Read + '_>> {
        Ok(match self {
            Encoding::Zstd => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).context(DAMAGED)?),
            // Tiled reads either under either name.
            _ if packed.starts_with(&[0x1f, 0x8b]) => Box::new(flate2::bufread::GzDecoder::new(packed)),
            _ => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        })
    }

    /// Writes cells on one line.
    pub fn encode(self, gids: &[Gid]) -> Result<String> {
        let bytes = || gids.iter().flat_map(|gid| gid.0.to_le_bytes()).collect::<Vec<u8>>();
        let level = flate2::Compression::default();
        let packed = match self {
            Encoding::Csv => return Ok(encode_csv(gids)),
            Encoding::Base64 => bytes(),
            Encoding::Zlib => {
                let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), level);
                encoder.write_all(&bytes())?;
                encoder.finish()?
            }
            Encoding::Gzip => {
                let mut encoder = flate2::write::GzEncoder::new(Vec::new(), level);
                encoder.write_all(&bytes())?;
                encoder.finish()?
            }
            Encoding::Zstd => {
                ruzstd::encoding::compress_to_vec(&bytes()[..], ruzstd::encoding::CompressionLevel::Fastest)
            }
        };
        Ok(BASE64.encode(packed))
    }
}

/// A value from a file, quoted and cut short for a message.
pub(super) fn quoted(value: &str) -> String {
    match value.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}…", &value[..end]),
        None => format!("{value:?}"),
    }
}

pub(super) fn decode_base64(text: &str) -> Result<Vec<u8>> {
    let text = text.trim();
    let wrapped = |_| BASE64.decode(text.split_ascii_whitespace().collect::<String>());
    BASE64.decode(text).or_else(wrapped).map_err(|why| anyhow!("its data is not base64: {why}"))
}

/// Reads four bytes a cell. Stops one cell past `wanted`, so that a small file cannot fill the memory.
fn read_cells(bytes: impl Read, wanted: usize) -> Result<Vec<Gid>> {
    let most = (wanted + 1) * 4;
    let (mut bytes, mut gids) = (bytes.take(most as u64), Vec::with_capacity(wanted + 1));
    let mut piece = Vec::with_capacity(PIECE.min(most));
    while bytes.by_ref().take(PIECE as u64).read_to_end(&mut piece).context(DAMAGED)? > 0 {
        let (cells, rest) = piece.as_chunks();
        ensure!(rest.is_empty(), "its data ends in the middle of a cell");
        gids.extend(cells.iter().map(|&cell| Gid(u32::from_le_bytes(cell))));
        piece.clear();
    }
    Ok(gids)
}

fn encode_csv(gids: &[Gid]) -> String {
    use std::fmt::Write;
    let mut text = String::with_capacity(gids.len() * 3);
    for gid in gids {
        _ = write!(text, "{},", gid.0);
    }
    text.pop();
    text
}

/// Reads up to a few cells more than `wanted`. Nearly all the time of loading a big map is spent here.
fn decode_csv(text: &str, wanted: usize, width: u32) -> Result<Vec<Gid>> {
    let mut gids = Vec::with_capacity(wanted + 32);
    let mut rest = text.as_bytes();
    while gids.len() <= wanted {
        if let Some(after) = rest.strip_prefix(b"0,0,0,0,0,0,0,0,") {
            gids.extend([Gid::EMPTY; 8]);
            rest = after;
            continue;
        }
        if let Some(length @ 1..) = rest.first_chunk().map(|block| decode_short_cells(block, &mut gids)) {
            rest = &rest[length..];
            continue;
        }
        match rest {
            [] => break,
            [first, ..] if first.is_ascii_whitespace() => rest = rest.trim_ascii_start(),
            _ => {
                let length = rest.iter().position(|&byte| byte == b',').unwrap_or(rest.len());
                let cell = text[text.len() - rest.len()..][..length].trim_ascii_end();
                let Some(gid) = parse_gid(cell) else {
                    let (column, row) =
                        (gids.len() % width.max(1) as usize, gids.len() / width.max(1) as usize);
                    bail!("the cell in column {column}, row {row} is {}, not a tile number", quoted(cell));
                };
                gids.push(gid);
                rest = rest.get(length + 1..).unwrap_or_default();
            }
        }
    }
    Ok(gids)
}

/// Reads cells of up to four digits, each after any space, from the first 64 bytes, until something else comes. Returns the bytes read.
///
/// Their ends are all found first, so that no cell waits for the one before.
fn decode_short_cells(block: &[u8; 68], gids: &mut Vec<Gid>) -> usize {
    if !block[1..6].contains(&b',') {
        return 0;
    }
    let mut ends = 0_u64;
    for &word in block.as_chunks().0.iter().rev() {
        // Digits become 0 to 9 in their bytes, and eight bytes are looked at in one step.
        let word = u64::from_le_bytes(word) ^ 0x3030_3030_3030_3030;
        let not_digits = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
        ends = ends << 8 | not_digits.wrapping_mul(0x0002_0408_1020_4081) >> 56;
    }
    let (mut cells, mut count, mut start) = ([0; 32], 0, 0);
    while ends != 0 {
        let end = ends.trailing_zeros() as usize;
        if (1..=4).contains(&(end - start)) && block[end] == b',' {
            let four = u32::from_le_bytes(std::array::from_fn(|byte| block[start % 64 + byte]));
            cells[count % 32] = four << (32 - 8 * (end - start));
            count += 1;
        } else if end > start || !block[end].is_ascii_whitespace() {
            // Space before a cell is passed over, since Tiled's JSON has some before each.
            break;
        }
        (start, ends) = (end + 1, ends & (ends - 1));
    }
    // A fixed number of cells is worked out and copied several at a step.
    let length = gids.len() + count;
    gids.extend(cells.iter().map(|four| {
        let pairs = (four & 0x000f_000f) * 10 + (four >> 8 & 0x000f_000f);
        Gid((pairs & 0xff) * 100 + (pairs >> 16))
    }));
    gids.truncate(length);
    start
}

/// Also as scripts write it: with a point, or signed, where the flip in the top bit makes it negative.
pub(super) fn parse_gid(text: &str) -> Option<Gid> {
    text.parse().ok().map(Gid).or_else(|| {
        let number = text.parse::<f64>().ok().filter(|number| number.fract() == 0.0)?;
        let flipped = f64::from(i32::MIN)..-f64::from(1 << 28);
        (flipped.contains(&number) || (0.0..=f64::from(u32::MAX)).contains(&number))
            .then_some(Gid(number as i64 as u32))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(64) })]

        #[test]
        fn every_encoding_reads_what_it_wrote(
            cells in prop::collection::vec(prop_oneof![9 => Just(0), 9 => 0..120u32, 4 => 0..12_000u32, 1 => any::<u32>()], 1..200),
        ) {
            let gids: Vec<_> = cells.into_iter().map(Gid).collect();
            for encoding in [Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip, Encoding::Zstd] {
                let text = encoding.encode(&gids).unwrap();
                prop_assert_eq!(&encoding.decode(&text, gids.len() as u32, 1).unwrap(), &gids);
                prop_assert!(encoding.decode(&text, gids.len() as u32 + 1, 1).is_err());
                prop_assert!(encoding.decode(&text, gids.len() as u32 - 1, 1).is_err());
            }
        }
    }

    #[test]
    fn csv_may_be_spaced_signed_and_end_in_a_comma() {
        let gids = Encoding::Csv.decode("\r\n 1 , 2.0,\r\n-2147483645,\t40,\n", 2, 2).unwrap();
        assert_eq!(gids, [1, 2, 3 | Gid::FLIP_X, 40].map(Gid));
    }

    #[test]
    fn csv_may_have_space_before_every_cell() {
        let gids = Vec::from_iter((0..60).map(|cell| Gid(cell * cell * cell)));
        for between in [", ", ",\r\n   "] {
            let text = encode_csv(&gids).replace(',', between);
            assert_eq!(Encoding::Csv.decode(&text, 60, 1).unwrap(), gids);
        }
    }

    #[test]
    fn packed_cells_may_be_wrapped_and_longer_than_a_piece() {
        let gids = Vec::from_iter((0..PIECE as u32 / 4 + 3).map(Gid));
        for encoding in [Encoding::Base64, Encoding::Zlib, Encoding::Zstd] {
            let text = encoding.encode(&gids).unwrap();
            let (start, end) = text.split_at(text.len() - 8);
            for text in [&text, &format!("{start}\n {end}")] {
                assert_eq!(encoding.decode(text, gids.len() as u32, 1).unwrap(), gids);
            }
            assert!(encoding.decode(&format!("{start}?{end}"), gids.len() as u32, 1).is_err());
        }
    }

    #[test]
    fn a_bad_cell_is_named_with_its_place() {
        for bad in ["é", "-1", "4294967296", "", "1 2"] {
            let error = Encoding::Csv.decode(&format!("1,2,3,{bad},{}", "5,".repeat(41)), 3, 15).unwrap_err();
            assert_eq!(
                error.to_string(),
                format!("the cell in column 0, row 1 is {bad:?}, not a tile number")
            );
        }
    }
}
