//! The shape of the source: imports go one way, and only the platform layer knows the platform.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const CRATES: [&str; 6] = ["shared/src", "game/src", "editor/src", "src", "web/src", "benches/src"];

/// The platform layer, and the entry point that exists only in a browser.
const MAY_KNOW_THE_PLATFORM: [&str; 2] = ["game/src/platform", "web/src/main.rs"];

/// The names from a crate's root to a module or an item.
type Names = Vec<String>;

/// What one module's code says, apart from its tests.
#[derive(Default)]
struct Module {
    paths: Vec<Names>,
    /// What each name that it imports stands for, since a sibling can be reached through its parent's imports.
    imports: BTreeMap<String, Names>,
    asks_for_the_platform: bool,
}

impl Module {
    fn parse(source: &str) -> Module {
        let mut module = Module::default();
        module.read(source.parse().unwrap());
        module
    }

    fn read(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let (mut rest, mut is_import) = (&tokens[..], false);
        while let [first, after @ ..] = rest {
            rest = match first {
                TokenTree::Group(group) if group.to_string() == "[cfg (test)]" => after_item(after),
                TokenTree::Group(group) => {
                    self.read(group.stream());
                    after
                }
                TokenTree::Ident(word) if word == "cfg" || word == "cfg_attr" => {
                    let condition: String = after.iter().take(2).map(ToString::to_string).collect();
                    self.asks_for_the_platform |=
                        ["target_", "unix", "windows"].iter().any(|word| condition.contains(word));
                    after
                }
                TokenTree::Ident(word) if word != "use" => self.read_path(Names::new(), rest, is_import),
                _ => after,
            };
            is_import = first.to_string() == "use";
        }
    }

    /// Reads `a::b`, `a::b as c` or `a::{b, c}`, and gives the tokens after it.
    fn read_path<'a>(
        &mut self,
        mut path: Names,
        tokens: &'a [TokenTree],
        is_import: bool,
    ) -> &'a [TokenTree] {
        match tokens {
            [TokenTree::Ident(name), after @ ..] => {
                path.push(name.to_string());
                let alias = match after {
                    [one, two, after @ ..] if is(one, ':') && is(two, ':') => {
                        return self.read_path(path, after, is_import);
                    }
                    [TokenTree::Ident(word), alias, ..] if word == "as" => alias.to_string(),
                    _ => name.to_string(),
                };
                if is_import {
                    self.imports.insert(alias, path.clone());
                }
                self.paths.push(path);
                after
            }
            [TokenTree::Group(list), after @ ..] => {
                let list: Vec<_> = list.stream().into_iter().collect();
                for branch in list.split(|token| is(token, ',')) {
                    self.read_path(path.clone(), branch, is_import);
                }
                after
            }
            _ => {
                self.paths.push(path);
                tokens
            }
        }
    }
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_body =
        |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
    &tokens[tokens
        .iter()
        .position(|token| is(token, ';') || is_body(token))
        .map_or(tokens.len(), |end| end + 1)..]
}

/// The modules of a crate.
struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn of(files: impl IntoIterator<Item = (PathBuf, Module)>) -> Crate {
        let names = |file: PathBuf| -> Names {
            let names =
                file.with_extension("").iter().map(|name| name.display().to_string()).collect::<Names>();
            names.into_iter().filter(|name| !["mod", "lib", "main"].contains(&name.as_str())).collect()
        };
        Crate(files.into_iter().map(|(file, module)| (names(file), module)).collect())
    }

    /// The module that defines what a path names, following at most so many imports.
    fn resolve(&self, from: &Names, path: &[String], most_imports: u32) -> Names {
        let mut at = from.clone();
        for name in path {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            let import = self.0.get(&at).and_then(|module| module.imports.get(name));
            at = match (name.as_str(), import) {
                ("crate", _) => Names::new(),
                ("super", _) => at[..at.len().saturating_sub(1)].to_vec(),
                ("self", _) => at,
                _ if self.0.contains_key(&child) => child,
                (_, Some(import)) if most_imports > 0 => self.resolve(&at, import, most_imports - 1),
                _ => break,
            };
        }
        at
    }

    /// Each two files or folders, side by side, that import each other.
    fn cycles(&self) -> Vec<String> {
        let mut edges = BTreeSet::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().map(|path| self.resolve(from, path, 8)) {
                if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
                    edges.insert((from[..=fork].join("/"), to[..=fork].join("/")));
                }
            }
        }
        let both_ways =
            edges.iter().filter(|(from, to)| from < to && edges.contains(&(to.clone(), from.clone())));
        both_ways.map(|(from, to)| format!("{from} <-> {to}")).collect()
    }
}

/// The source files in a folder of the workspace, at any depth, but for those of tests.
fn modules_in(folder: &Path) -> Vec<(PathBuf, Module)> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let modules =
        paths.filter(|path| path.file_stem().unwrap() != "tests").flat_map(|path| match path.extension() {
            None => modules_in(&path),
            Some(ending) if ending == "rs" => {
                vec![(path.clone(), Module::parse(&std::fs::read_to_string(path).unwrap()))]
            }
            Some(_) => Vec::new(),
        });
    modules.collect()
}

#[test]
fn no_two_modules_import_each_other() {
    let cycles = CRATES.into_iter().flat_map(|root| {
        let inside =
            |(file, module): (PathBuf, Module)| (file.strip_prefix(root).unwrap().to_owned(), module);
        let cycles = Crate::of(modules_in(root.as_ref()).into_iter().map(inside)).cycles();
        cycles.into_iter().map(move |cycle| format!("{root}: {cycle}"))
    });
    assert_eq!(cycles.collect::<Vec<_>>(), [""; 0], "move what both need into a file of its own");
}

#[test]
fn only_the_platform_layer_asks_for_the_platform() {
    let mut files: Vec<_> = CRATES.into_iter().flat_map(|root| modules_in(root.as_ref())).collect();
    files.retain(|(file, module)| {
        module.asks_for_the_platform && !MAY_KNOW_THE_PLATFORM.iter().any(|allowed| file.starts_with(allowed))
    });
    let files: Vec<_> = files.iter().map(|(file, _)| file.display().to_string()).collect();
    assert_eq!(files, [""; 0], "move what differs into game/src/platform");
}

#[test]
fn a_cycle_is_seen_through_a_parent_and_an_inline_path_but_not_in_a_test() {
    let cycles = |last: &str| {
        let files =
            [("lib.rs", "pub use a::{x::X as Y};"), ("a/mod.rs", ""), ("a/x.rs", "use crate::{b::B};")];
        let files = files.into_iter().chain([("b.rs", last)]);
        Crate::of(files.map(|(file, source)| (file.into(), Module::parse(source)))).cycles()
    };
    assert_eq!(cycles("use super::Y;"), ["a <-> b"]);
    assert_eq!(cycles("fn f() { crate::a::g::<u8>() }"), ["a <-> b"]);
    assert_eq!(cycles("/// crate::a\n#[cfg(test)] mod tests { use crate::a; }"), [""; 0]);
}

#[test]
fn each_way_to_ask_for_the_platform_is_seen() {
    let sources = [
        "#[cfg(not(unix))] fn f() {}",
        "const A: bool = cfg!(windows);",
        "#[cfg_attr(target_os = \"linux\", path = \"a.rs\")] mod a;",
        "#[cfg(test)] mod tests { #[cfg(unix)] fn f() {} }",
    ];
    assert_eq!(sources.map(|source| Module::parse(source).asks_for_the_platform), [true, true, true, false]);
}
