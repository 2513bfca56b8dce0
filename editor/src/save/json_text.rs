//! A JSON object or array that keeps its own text. Its values are parsed only when they are asked for.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use serde_json::value::RawValue;

use super::element::{Indent, leading_space, span};

#[derive(Clone, Debug)]
pub struct Member {
    /// Empty in an array.
    pub key: String,
    /// The key as it is written, with its colon.
    head: String,
    pub value: String,
}

#[derive(Clone, Debug)]
pub struct Json {
    pub indent: Indent,
    pub is_array: bool,
    /// Whether the file is from before Tiled 1.2, when properties and tiles were objects by name.
    pub is_old: bool,
    pub entries: Vec<Member>,
    /// The space and commas before each entry as it was read, and then before the closing bracket.
    gaps: Vec<String>,
    /// `:` with the space that this file puts around it.
    colon: String,
    /// The first part of the file that could not be parsed. All its parts share this, and [`Json::finish`] reports it.
    fault: Rc<OnceCell<String>>,
}

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// The values of an object with their keys, or those of an array.
fn values_in(text: &str, is_array: bool) -> serde_json::Result<Vec<(String, &RawValue)>> {
    if is_array {
        let items: Vec<&RawValue> = serde_json::from_str(text)?;
        return Ok(items.into_iter().map(|item| (String::new(), item)).collect());
    }
    Ok(serde_json::from_str::<BTreeMap<_, _>>(text)?.into_iter().collect())
}

impl Json {
    /// The object that is the whole of a file, without the space around it.
    pub fn top(text: &str) -> Json {
        let mut top = Json::parse(text, Indent::top(text, ""), ":", Rc::default());
        top.indent = Indent::top(text, &top.gap_before_new());
        if let Some((_, colon)) = top.entries.first().and_then(|first| first.head.rsplit_once('"')) {
            top.colon = colon.to_owned();
        }
        top.is_old = top.raw("version") == Some("1") && !text.contains("\"value\"");
        top
    }

    /// What cannot be parsed is taken to be empty, and its fault is noted.
    fn parse(text: &str, indent: Indent, colon: &str, fault: Rc<OnceCell<String>>) -> Json {
        let is_array = text.starts_with('[');
        let mut values = match values_in(text, is_array) {
            Ok(values) => values,
            Err(why) => {
                let start: String = text.chars().take(40).collect();
                fault.get_or_init(|| format!("the JSON at `{start}` cannot be edited: {why}"));
                return Json::parse("{}", indent, colon, fault);
            }
        };
        values.sort_by_key(|(_, value)| value.get().as_ptr());
        let mut json = Json {
            indent,
            is_array,
            is_old: false,
            entries: Vec::new(),
            gaps: Vec::new(),
            colon: colon.to_owned(),
            fault,
        };
        let mut done = 1;
        for (key, value) in values {
            let place = span(text, value.get().as_bytes());
            let before = &text[done..place.start];
            let (gap, head) = before.split_at(before.find('"').unwrap_or(before.len()));
            json.gaps.push(gap.to_owned());
            json.entries.push(Member { key, head: head.to_owned(), value: value.get().to_owned() });
            done = place.end;
        }
        json.gaps.push(text[done..text.len() - 1].to_owned());
        json
    }

    /// The text of the whole file, unless some part of it that was opened could not be parsed.
    pub fn finish(&self) -> Result<String> {
        self.fault.get().map_or_else(|| Ok(self.text()), |fault| Err(anyhow!("{fault}")))
    }

    pub fn text(&self) -> String {
        let (last, gaps) = self.gaps.split_last().expect("there is always a gap before the bracket");
        let space = &*self.gap_before_new();
        let mut text = String::from(if self.is_array { "[" } else { "{" });
        for (index, entry) in self.entries.iter().enumerate() {
            match gaps.get(index) {
                Some(gap) => text.push_str(gap),
                None if index == 0 || space.contains(',') => text.push_str(space),
                None => text.extend([",", space]),
            }
            text.extend([&*entry.head, &*entry.value]);
        }
        match (gaps.is_empty(), self.entries.is_empty()) {
            (true, false) => text.push_str(&self.indent.line),
            (false, true) => {}
            _ => text.push_str(last),
        }
        text + if self.is_array { "]" } else { "}" }
    }

    /// The gap before the last entry that was read, which one more should copy.
    fn gap_before_new(&self) -> String {
        self.gaps.iter().rev().nth(1).cloned().unwrap_or_else(|| self.indent.deeper().line)
    }

    pub fn raw(&self, key: &str) -> Option<&str> {
        self.entries.iter().find(|entry| entry.key == key).map(|entry| &*entry.value)
    }

    /// Replaces a value, or adds it in order of key, as Tiled writes them.
    pub fn set_raw(&mut self, key: &str, value: String) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.key == key) {
            entry.value = value;
            return;
        }
        let index = self.entries.iter().position(|entry| *entry.key > *key).unwrap_or(self.entries.len());
        self.entries.insert(index, Member { key: key.to_owned(), head: quoted(key) + &self.colon, value });
    }

    pub fn set_items(&mut self, items: impl IntoIterator<Item = String>) {
        self.entries = items
            .into_iter()
            .map(|value| Member { key: String::new(), head: String::new(), value })
            .collect();
    }

    /// How its entries are indented.
    pub fn inner(&self) -> Indent {
        self.indent.after(&self.gap_before_new())
    }

    /// One of its values, which must be an object or an array.
    pub fn open(&self, value: &str) -> Json {
        Json { is_old: self.is_old, ..Json::parse(value, self.inner(), &self.colon, self.fault.clone()) }
    }

    /// The object under `key`, or an empty one.
    pub fn object(&self, key: &str) -> Json {
        self.open(self.raw(key).filter(|value| value.starts_with('{')).unwrap_or("{}"))
    }

    /// The array under `key`, or an empty one.
    pub fn array(&self, key: &str) -> Json {
        self.open(self.raw(key).filter(|value| value.starts_with('[')).unwrap_or("[]"))
    }

    /// An empty object that is indented for the array under `key`, which is not parsed for that.
    pub fn new_object_in(&self, key: &str) -> Json {
        let items =
            self.raw(key).and_then(|array| array.strip_prefix('[')).filter(|items| items.trim_start() != "]");
        let indent =
            items.map_or_else(|| self.inner().deeper(), |items| self.indent.after(leading_space(items)));
        Json { indent, ..self.open("{}") }
    }

    /// Whether `key` holds an object, or would in a file of this age.
    pub fn is_object(&self, key: &str) -> bool {
        self.raw(key).map_or(self.is_old, |value| value.starts_with('{'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_that_cannot_be_parsed_is_an_error_of_the_whole_file() {
        assert!(Json::top(r#"{"a": 1,}"#).finish().is_err_and(|fault| fault.to_string().contains("comma")));
        let text = r#"{"layers": [{}, 7]}"#;
        let top = Json::top(text);
        let layers = top.array("layers");
        layers.open(&layers.entries[0].value);
        assert_eq!(top.finish().unwrap(), text);
        layers.open(&layers.entries[1].value);
        assert!(top.finish().is_err_and(|fault| fault.to_string().contains("`7`")));
    }
}
