//! One key or item of a game file, which knows its line.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow, bail};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::map::{Files, Locator, Value, tidy};
use crate::tuning::KNOBS;
use crate::understand::{as_number, did_you_mean, is_flag, is_true, same_name};

/// The most mistakes that one message lists.
const MOST_MISTAKES: usize = 10;

/// A game file's text, and the files around it.
pub(super) struct Source<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub files: &'a dyn Files,
    /// The keys that belong to no section.
    pub top_keys: &'a [&'a str],
}

impl<'a> Source<'a> {
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The whole file as one table.
    pub fn parse(&self) -> Result<Spanned<DeValue<'a>>> {
        let table = DeTable::parse(self.text).map_err(|fault| {
            let offset = fault.span().unwrap_or_default().start;
            let line = self.text.lines().nth(self.line_at(offset) - 1).unwrap_or_default();
            let advice = if line.contains('\\') { ". Write a path with / and not \\" } else { "" };
            anyhow!("{}: {}{advice}", self.place(offset), fault.message())
        })?;
        Ok(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
    }

    /// A path of the files as it is from the game's folder.
    pub fn relative(&self, path: &Path) -> PathBuf {
        let [folder, path] = [self.folder(), path].map(|path| self.files.full_path(path));
        let shared =
            folder.components().zip(path.components()).take_while(|(one, other)| one == other).count();
        let up = folder.components().skip(shared).map(|_| "..");
        tidy(&PathBuf::from_iter(up).join(PathBuf::from_iter(path.components().skip(shared))))
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.path.display(), self.line_at(offset))
    }
}

/// A value with the key that it stands under. An item of a list has its list's key.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub source: &'a Source<'a>,
    /// As it is written. Empty for the whole file.
    pub key: &'a str,
    offset: usize,
    value: &'a DeValue<'a>,
}

impl<'a> Entry<'a> {
    pub fn whole(source: &'a Source<'a>, value: &'a DeValue<'a>) -> Entry<'a> {
        Entry { source, key: "", offset: 0, value }
    }

    /// Such as `game/rungs.toml:7`.
    pub fn place(&self) -> String {
        self.source.place(self.offset)
    }

    /// An error that starts with its file and line.
    pub fn mistake(&self, what: impl Display) -> Error {
        anyhow!("{}: {what}", self.place())
    }

    /// The error for a value of the wrong kind.
    pub fn must_be(&self, wanted: &str) -> Error {
        self.mistake(format_args!("{:?} must be {wanted}", self.key))
    }

    /// Its text. A number, as in `title = 1984`, is text too.
    pub fn text(&self) -> Result<&'a str> {
        match self.value {
            DeValue::String(text) => Ok(text.trim()),
            DeValue::Integer(number) => Ok(number.as_str()),
            DeValue::Float(number) => Ok(number.as_str()),
            _ => Err(self.must_be("text in quotes")),
        }
    }

    /// Its number, with or without quotes.
    pub fn number(&self) -> Result<f64> {
        let number = match self.value {
            DeValue::Integer(it) => i64::from_str_radix(it.as_str(), it.radix()).ok().map(|it| it as f64),
            _ => self.text().ok().and_then(|text| as_number(&Value::Text(text.to_owned()))),
        };
        number.ok_or_else(|| self.must_be("a number"))
    }

    /// Its yes or no, in any of the words that a map may use.
    pub fn flag(&self) -> Result<bool> {
        let written = self.text().ok().filter(|text| !text.is_empty());
        match (self.value, written.map(|text| Value::Text(text.to_owned()))) {
            (DeValue::Boolean(flag), _) => Ok(*flag),
            (_, Some(word)) if is_flag(&word) || matches!(written, Some("0" | "1")) => Ok(is_true(&word)),
            _ => Err(self.must_be("true or false")),
        }
    }

    /// The file that it names, from the game's folder and in the disk's own letter case. It must be there.
    pub fn file(&self) -> Result<PathBuf> {
        let (Source { path, files, .. }, written) = (self.source, self.text()?);
        let found = Locator::new(*files).locate(path, written);
        if files.exists(&found) && !written.is_empty() {
            return Ok(self.source.relative(&found));
        }
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let beside = files.list(found.parent().unwrap_or(Path::new(""))).unwrap_or_default();
        let beside: Vec<_> = beside.iter().map(|path| name(path)).collect();
        let hint = did_you_mean(&name(&found), beside.iter().map(String::as_str)).unwrap_or_default();
        Err(self.mistake(format_args!("there is no file {written:?}.{hint}")))
    }

    /// The items of its list. Any other value is a list of one.
    pub fn list(&self) -> Vec<Entry<'a>> {
        let item = |item: &'a Spanned<_>| Entry { offset: item.span().start, value: item.get_ref(), ..*self };
        self.value.as_array().map_or_else(|| vec![*self], |items| items.iter().map(item).collect())
    }

    /// The entries of its table, in the file's order.
    pub fn table(&self) -> Result<Vec<Entry<'a>>> {
        let Some(table) = self.value.as_table() else {
            return Err(self.must_be(&format!("a section, headed [{}]", self.key)));
        };
        let entries = table.iter().map(|(key, value)| Entry {
            source: self.source,
            key: key.get_ref(),
            offset: key.span().start,
            value: value.get_ref(),
        });
        Ok(entries.collect())
    }

    /// Reads each entry of its table, with the index of its key among `names`. The error lists all that went
    /// wrong, and gives the name meant for a key that is none of them.
    pub fn each_key(
        &self,
        names: &[&str],
        mut read: impl FnMut(usize, &Entry<'a>) -> Result<()>,
    ) -> Result<()> {
        let mut seen = Vec::new();
        all(self.table()?.iter().map(|entry| {
            let Some(index) = names.iter().position(|name| same_name(name, entry.key)) else {
                return Err(self.unknown(entry, names));
            };
            if seen.contains(&index) {
                return Err(entry.mistake(format_args!("{:?} is given twice", names[index])));
            }
            seen.push(index);
            read(index, entry)
        }))
    }

    fn unknown(&self, entry: &Entry, names: &[&str]) -> Error {
        let section = if self.key.is_empty() { "a game".to_owned() } else { format!("[{}]", self.key) };
        // A line that is added at the end of the file lands in its last section.
        let is_top_key = self.source.top_keys.iter().any(|key| same_name(key, entry.key));
        let of_tuning = || did_you_mean(entry.key, KNOBS.iter().map(|knob| knob.name));
        let hint = (is_top_key.then(|| " Move its line above the first section.".to_owned()))
            .or_else(|| did_you_mean(entry.key, names.iter().copied()))
            .or_else(|| of_tuning().map(|hint| format!("{hint} That goes under [tuning].")))
            .unwrap_or_else(|| format!(" It takes {}.", names.join(", ")));
        entry.mistake(format_args!("{section} has no {:?}.{hint}", entry.key))
    }
}

/// Does every step, and gives the first few errors as one, a line each.
pub(super) fn all(steps: impl Iterator<Item = Result<()>>) -> Result<()> {
    let errors = steps.filter_map(Result::err).take(MOST_MISTAKES);
    let lines: Vec<_> = errors.map(|error| format!("{error:#}")).collect();
    if lines.is_empty() { Ok(()) } else { bail!("{}", lines.join("\n")) }
}
