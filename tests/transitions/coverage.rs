//! The snapshots and the manual must both cover the whole table of rules.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use rungs_shared::State;
use rungs_shared::hero::{RULES, States, Target};

fn in_project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn every_rule_fires_in_some_snapshot() {
    let files =
        fs::read_dir(in_project("tests/transitions/snapshots")).unwrap().map(|entry| entry.unwrap().path());
    let stories: String = files
        .filter(|path| path.extension().is_some_and(|it| it == "snap"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let fired: Vec<&str> = stories.lines().flat_map(|line| line.split("  ").skip(1).map(str::trim)).collect();
    let silent: Vec<_> =
        RULES.iter().map(|rule| rule.cause.name()).filter(|name| !fired.contains(name)).collect();
    assert_eq!(silent, [""; 0], "these rules need a snapshot");
}

const GROUPS: [(&str, States); 4] = [
    ("on foot", States::ON_FOOT),
    ("in the air", States::AIRBORNE),
    ("on a ladder", States::ON_LADDER),
    ("in the car", States::IN_CAR),
];

fn members(set: States) -> impl Iterator<Item = State> {
    State::ALL.iter().copied().filter(move |&state| set.has(state))
}

fn group(state: State) -> &'static str {
    GROUPS.iter().find(|(_, set)| set.has(state)).map_or(state.name(), |(name, _)| name)
}

/// Names a set by its groups. A rule's own target need not be in its set for a group to count.
fn names(from: States, to: Target) -> Vec<&'static str> {
    let whole = |state| {
        members(States::ANY)
            .all(|other| group(other) != group(state) || from.has(other) || to == Target::To(other))
    };
    let mut names: Vec<_> =
        members(from).map(|state| if whole(state) { group(state) } else { state.name() }).collect();
    names.dedup();
    names
}

fn page() -> String {
    let mut arrows: Vec<((&str, &str), Vec<&str>)> = Vec::new();
    let mut table = String::from("| from | cause | to |\n| --- | --- | --- |\n");
    for rule in RULES {
        let (to, to_group) = match rule.to {
            Target::To(state) => (state.name(), group(state)),
            Target::Gait => ("on foot, as the buttons say", "on foot"),
            Target::Steering => ("on a ladder, as the buttons say", "on a ladder"),
            Target::Same => ("the same state", "in the car"),
        };
        let (from, mut from_groups): (_, Vec<_>) = match rule.from {
            States::ANY => ("any".to_owned(), vec![]),
            States::PLAYING => ("any but DEAD and WON".to_owned(), vec!["playing"]),
            some => (names(some, rule.to).join(", "), members(some).map(group).collect()),
        };
        writeln!(table, "| {from} | {} | {to} |", rule.cause).unwrap();
        from_groups.dedup();
        for ends in from_groups.into_iter().map(|from| (from, to_group)).filter(|(from, to)| from != to) {
            match arrows.iter_mut().find(|(other, _)| *other == ends) {
                Some((_, causes)) => causes.push(rule.cause.name()),
                None => arrows.push((ends, vec![rule.cause.name()])),
            }
        }
    }
    let node = |name: &str| name.replace(' ', "_");
    let mut page = String::from("```mermaid\nflowchart LR\n  subgraph playing\n");
    for (name, set) in GROUPS {
        let states: Vec<_> = members(set).map(State::name).collect();
        writeln!(page, "    {}[\"{name}<br>{}\"]", node(name), states.join("<br>")).unwrap();
    }
    page += "  end\n";
    for ((from, to), causes) in arrows {
        writeln!(page, "  {} -- \"{}\" --> {}", node(from), causes.join("<br>"), node(to)).unwrap();
    }
    page + "```\n\n" + &table
}

#[test]
fn the_manual_shows_the_table() {
    const MARK: &str = "<!-- Made from the table by: REWRITE_DOCS=1 cargo test --test transitions -->\n";
    let path = in_project("docs/states.md");
    let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (introduction, shown) = text.split_once(MARK).unwrap();
    if std::env::var_os("REWRITE_DOCS").is_some() {
        fs::write(&path, format!("{introduction}{MARK}{}", page())).unwrap();
    } else {
        assert!(shown == page(), "docs/states.md is out of date. {MARK}");
    }
}
