//! A bad file gives a message that names it, the place and the cause, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use rungs_shared::map::codec::Encoding;
use rungs_shared::map::{self, Gid, MemoryFiles, limits};
use rungs_shared::understand::understand;
use rungs_shared::{Buttons, Run};

use super::{FORMS, forms, load, seeded, swapped, text};

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    format!("{:#}", load(bytes).map(drop).expect_err("the map was accepted"))
}

#[test]
fn the_messages() {
    let modern = |old, new| refusal(swapped("modern.tmx", old, new));
    let json = |old, new| refusal(swapped("old.json", old, new));
    let messages = [
        refusal(""),
        refusal(b"\x89PNG\r\n"),
        refusal("a,b\n1,2\n"),
        refusal("<html/>"),
        refusal("{\"name\": \"package\"}"),
        refusal(text("parts/blocks.tsx")),
        refusal(text("parts/coin.tj")),
        refusal(&text("modern.tmx")[..text("modern.tmx").find("1,1,1").unwrap()]),
        refusal(&text("old.json")[..80]),
        modern(" <group", "<<<<<<< HEAD\n <group"),
        modern("orthogonal", "hexagonal"),
        modern("tilewidth=\"16\"", "tilewidth=\"0\""),
        modern("x=\"8\"", "x=\"NaN\""),
        modern("16.25,0", "16.25"),
        modern("name=\"door\"", "name=\"R&D\""),
        modern("</layer>", "</group>"),
        modern("1,1,1,1,1,1", "1,1,1"),
        modern("1,1,1,1,1,1", "1,1,x,1,1,1"),
        modern("\"zlib\"", "\"lzma\""),
        modern("\"zstd\"", "\"zlib\""),
        modern("parts/blocks.tsx", "gone.tsx"),
        modern("parts/blocks.tsx", "old.tmx"),
        modern("<map ", "<!DOCTYPE map [<!ENTITY a \"aaaa\"><!ENTITY b \"&a;&a;\">]>\n<map "),
        json("\"x\":8", "\"x\":\"left\""),
        json("[0, 0,", "[0, null,"),
        json("\"type\":\"tilelayer\"", "\"type\":\"tiles\""),
        refusal(swapped("endless.tmx", "2,0,0,0", "2")),
    ];
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn a_template_that_names_itself_is_refused() {
    let files = forms().with("parts/coin.tx", "<template><object template=\"COIN.tx\"/></template>");
    let error = format!("{:#}", map::load("modern.tmx".as_ref(), &files).unwrap_err());
    assert!(
        error.starts_with("modern.tmx") && error.ends_with("the template parts/coin.tx names itself"),
        "{error}"
    );
}

#[test]
fn compressed_data_is_not_inflated_past_its_layer() {
    for (encoding, name) in [(Encoding::Zlib, "zlib"), (Encoding::Gzip, "gzip"), (Encoding::Zstd, "zstd")] {
        let data = encoding.encode(&[Gid::EMPTY; 50_000]).unwrap();
        let layer =
            format!("<layer><data encoding=\"base64\" compression=\"{name}\">{data}</data></layer></map>");
        assert!(refusal(swapped("modern.tmx", "</map>", &layer)).ends_with("more cells than its 6 x 4 = 24"));
    }
}

#[test]
fn each_limit_is_named() {
    let nested = |open: &str, close: &str, depth| format!("{}{}", open.repeat(depth), close.repeat(depth));
    let within = |inside: &str| swapped("modern.tmx", "</map>", &format!("{inside}</map>"));
    let groups = |depth| {
        swapped(
            "old.json",
            "\"layers\":[",
            &format!("\"layers\":[{},", nested("{\"type\":\"group\",\"layers\":[", "]}", depth)),
        )
    };
    assert!(load(within(&nested("<group>", "</group>", limits::GROUP_DEPTH))).is_ok());
    assert!(load(groups(limits::GROUP_DEPTH)).is_ok());
    let attributes: String = (0..100).map(|number| format!(" a{number}=\"\"")).collect();
    let paths: String = (0..=limits::PATHS)
        .map(|number| format!("<imagelayer><image source=\"{number}\"/></imagelayer>"))
        .collect();
    for (text, wanted) in [
        (within(&nested("<group>", "</group>", limits::GROUP_DEPTH + 1)), "64 nested groups"),
        (groups(5_000), "64 nested groups"),
        (
            within(&nested("<properties><property type=\"class\">", "</property></properties>", 5_000)),
            "nested elements",
        ),
        (swapped("old.json", "{}", &format!("{{\"a\":{}}}", nested("[", "]", 5_000))), "nested elements"),
        (within(&format!("<group{attributes}/>")), "64 attributes"),
        (within(&"<a/>".repeat(limits::ELEMENTS)), "other elements"),
        (within(&"<tileset/>".repeat(limits::TILESETS)), "tilesets"),
        (within(&paths), "paths"),
        (within(&"<layer width=\"4000\" height=\"4000\"/>".repeat(2)), "32 million"),
        (swapped("modern.tmx", "width=\"6\"", "width=\"2000000000\""), "32 million"),
        (swapped("endless.tmx", "x=\"4\" y=\"0\"", "x=\"4000\" y=\"4000\""), "32 million"),
        (swapped("endless.tmx", "x=\"4\"", "x=\"2147483647\""), "from the origin"),
    ] {
        let error = refusal(text);
        assert!(error.contains("limit") && error.contains(wanted), "wanted {wanted}: {error}");
    }
}

#[test]
fn a_big_template_used_many_times_counts_each_time() {
    let template = format!("<template><object name=\"{}\"/></template>", "n".repeat(1 << 20));
    let text =
        swapped("modern.tmx", "<object ", &format!("{}<object ", "<object template=\"big\"/>".repeat(100)));
    let error = map::load("level".as_ref(), &forms().with("big", template).with("level", text)).unwrap_err();
    assert!(format!("{error:#}").contains("limit of 64 MB"));
}

#[derive(Clone, Debug)]
enum Mutation {
    CutShort(Index),
    CutOut(Index, usize),
    SwapLines(Index, Index),
    RepeatLine(Index),
    WrongNumber(Index, &'static str),
    WrongByte(Index, u8),
}

fn mutation() -> impl Strategy<Value = Mutation> {
    const NUMBERS: &[&str] = &[
        "0",
        "1",
        "-1",
        "7",
        "0.5",
        "1000",
        "65536",
        "1e9",
        "-1e9",
        "268435455",
        "2147483647",
        "4294967295",
        "1e99",
        "NaN",
        "",
    ];
    let index = any::<Index>;
    prop_oneof![
        1 => index().prop_map(Mutation::CutShort),
        1 => (index(), 1..40usize).prop_map(|(at, length)| Mutation::CutOut(at, length)),
        2 => (index(), index()).prop_map(|(one, other)| Mutation::SwapLines(one, other)),
        1 => index().prop_map(Mutation::RepeatLine),
        10 => (index(), select(NUMBERS)).prop_map(|(at, number)| Mutation::WrongNumber(at, number)),
        1 => (index(), any::<u8>()).prop_map(|(at, byte)| Mutation::WrongByte(at, byte)),
    ]
}

fn mutated(mut bytes: Vec<u8>, mutation: &Mutation) -> Vec<u8> {
    let mut lines: Vec<_> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    let (length, line_count) = (bytes.len(), lines.len());
    match *mutation {
        _ if length < 2 => {}
        Mutation::CutShort(at) => bytes.truncate(at.index(length)),
        Mutation::CutOut(at, cut) => _ = bytes.drain(at.index(length)..length.min(at.index(length) + cut)),
        Mutation::SwapLines(one, other) => {
            lines.swap(one.index(line_count), other.index(line_count));
            return lines.concat();
        }
        Mutation::RepeatLine(at) => {
            lines.insert(at.index(line_count), lines[at.index(line_count)]);
            return lines.concat();
        }
        Mutation::WrongNumber(at, number) => {
            let starts: Vec<_> = (1..length)
                .filter(|&at| bytes[at].is_ascii_digit() && b"\":,".contains(&bytes[at - 1]))
                .collect();
            if let Some(&start) = starts.get(at.index(starts.len().max(1))) {
                let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                bytes.splice(start..start + digits, number.bytes());
            }
        }
        Mutation::WrongByte(at, byte) => bytes[at.index(length)] = byte,
    }
    bytes
}

fn is_refused_or_plays(name: &str, files: &MemoryFiles) -> Result<(), TestCaseError> {
    match map::load(name.as_ref(), files).and_then(|map| understand(&map)) {
        Err(error) => prop_assert!(format!("{error:#}").starts_with(name), "{error:#}"),
        Ok(understood) => {
            let mut run = Run::new(&understood.level);
            for buttons in [Buttons::RIGHT, Buttons::JUMP | Buttons::LEFT, Buttons::UP] {
                (0..20).for_each(|_| _ = run.step(&understood.level, buttons));
            }
            prop_assert_eq!(run.sim.tick, 60);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_mutated_map_is_refused_or_plays(
        name in select(&FORMS[..]),
        victim in any::<Index>(),
        mutations in prop::collection::vec(mutation(), 1..3),
    ) {
        let files = forms();
        let mut victims = map::load(name.as_ref(), &files).unwrap().files();
        victims.extend([name.into(), name.into(), name.into()]);
        let victim = victim.get(&victims);
        let bytes = mutations.iter().fold(map::Files::read(&files, victim).unwrap(), mutated);
        is_refused_or_plays(name, &files.with(victim, bytes))?;
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_mutated_level_of_the_campaign_is_refused_or_plays(level in any::<Index>(), mutation in mutation()) {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut levels = map::Files::list(&super::Disk, &root.join("maps")).unwrap();
        levels.retain(|path| path.extension().is_some_and(|ending| ending == "tmx"));
        let path = level.get(&levels);
        let mut files = MemoryFiles::default();
        for needed in map::load(path, &super::Disk).unwrap().files() {
            files.insert(&needed, std::fs::read(&needed).unwrap());
        }
        files.insert(path, mutated(std::fs::read(path).unwrap(), &mutation));
        is_refused_or_plays(path.to_str().unwrap(), &files)?;
    }
}
