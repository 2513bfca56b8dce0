//! A JSON object or array that keeps its own text. Its values are parsed only when they are asked for.

use std::cell::OnceCell;
use std::rc::Rc;

use anyhow::{Result, anyhow};

use super::element::{Indent, leading_space};
use super::json_level::values_in;
use super::stretch::Stretch;

#[derive(Clone, Debug)]
pub struct Member<'a> {
    /// Empty in an array.
    pub key: String,
    /// The key as it is written, with its colon.
    head: String,
    pub value: Raw<'a>,
}

/// Any value.
#[derive(Clone, Debug)]
pub enum Raw<'a> {
    Text(Stretch<'a>),
    /// An object or an array that was edited. It is not joined into text until the file is written.
    Opened(Rc<Json<'a>>),
}

impl Raw<'_> {
    /// All of it, unless it has been opened.
    pub fn text(&self) -> Option<&str> {
        if let Raw::Text(text) = self { Some(text) } else { None }
    }

    pub fn is_array(&self) -> bool {
        match self {
            Raw::Text(text) => text.starts_with('['),
            Raw::Opened(json) => json.is_array,
        }
    }

    pub fn is_object(&self) -> bool {
        match self {
            Raw::Text(text) => text.starts_with('{'),
            Raw::Opened(json) => !json.is_array,
        }
    }
}

impl<'a> From<&'a str> for Raw<'a> {
    fn from(text: &'a str) -> Self {
        Raw::Text(Stretch::Read(text))
    }
}

impl From<String> for Raw<'_> {
    fn from(text: String) -> Self {
        Raw::Text(text.into())
    }
}

impl<'a> From<Json<'a>> for Raw<'a> {
    fn from(json: Json<'a>) -> Self {
        Raw::Opened(Rc::new(json))
    }
}

#[derive(Clone, Debug)]
pub struct Json<'a> {
    pub indent: Indent,
    pub is_array: bool,
    /// Whether the file is from before Tiled 1.2, when properties and tiles were objects by name.
    pub is_old: bool,
    pub entries: Vec<Member<'a>>,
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

impl<'a> Json<'a> {
    /// The object that is the whole of a file, without the space around it.
    pub fn top(text: &'a str) -> Self {
        let mut top = Json::parse(&Stretch::Read(text), Indent::top(text, ""), ":", Rc::default());
        top.indent = Indent::top(text, &top.gap_before_new());
        if let Some((_, colon)) = top.entries.first().and_then(|first| first.head.rsplit_once('"')) {
            top.colon = colon.to_owned();
        }
        top.is_old = top.raw("version") == Some("1") && !text.contains("\"value\"");
        top
    }

    /// What cannot be parsed is taken to be empty, and its fault is noted.
    fn parse(text: &Stretch<'a>, indent: Indent, colon: &str, fault: Rc<OnceCell<String>>) -> Self {
        let is_array = text.starts_with('[');
        let values = match values_in(text, is_array) {
            Ok(values) => values,
            Err(why) => {
                let start: String = text.chars().take(40).collect();
                fault.get_or_init(|| format!("the JSON at `{start}` cannot be edited: {why}"));
                return Json::parse(&Stretch::Read("{}"), indent, colon, fault);
            }
        };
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
        for (key, place) in values {
            let before = &text[done..place.start];
            let (gap, head) = before.split_at(before.find('"').unwrap_or(before.len()));
            json.gaps.push(gap.to_owned());
            done = place.end;
            json.entries.push(Member { key, head: head.to_owned(), value: Raw::Text(text.part(place)) });
        }
        json.gaps.push(text[done..text.len() - 1].to_owned());
        json
    }

    /// Adds the text of the whole file, unless some part of it that was opened could not be parsed.
    pub fn finish(&self, text: &mut String) -> Result<()> {
        self.write(text);
        self.fault.get().map_or(Ok(()), |fault| Err(anyhow!("{fault}")))
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    fn write(&self, text: &mut String) {
        let (last, gaps) = self.gaps.split_last().expect("there is always a gap before the bracket");
        let space = &*self.gap_before_new();
        text.push(if self.is_array { '[' } else { '{' });
        for (index, entry) in self.entries.iter().enumerate() {
            match gaps.get(index) {
                Some(gap) => text.push_str(gap),
                None if index == 0 || space.contains(',') => text.push_str(space),
                None => text.extend([",", space]),
            }
            text.push_str(&entry.head);
            match &entry.value {
                Raw::Text(value) => text.push_str(value),
                Raw::Opened(value) => value.write(text),
            }
        }
        match (gaps.is_empty(), self.entries.is_empty()) {
            (true, false) => text.push_str(&self.indent.line),
            (false, true) => {}
            _ => text.push_str(last),
        }
        text.push(if self.is_array { ']' } else { '}' });
    }

    /// The gap before the last entry that was read, which one more should copy.
    fn gap_before_new(&self) -> String {
        self.gaps.iter().rev().nth(1).cloned().unwrap_or_else(|| self.indent.deeper().line)
    }

    pub fn value(&self, key: &str) -> Option<&Raw<'a>> {
        self.entries.iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    /// The text under `key`, unless that has been opened.
    pub fn raw(&self, key: &str) -> Option<&str> {
        self.value(key)?.text()
    }

    /// Replaces a value, or adds it in order of key, as Tiled writes them.
    pub fn set_raw(&mut self, key: &str, value: impl Into<Raw<'a>>) {
        let value = value.into();
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.key == key) {
            entry.value = value;
            return;
        }
        let index = self.entries.iter().position(|entry| *entry.key > *key).unwrap_or(self.entries.len());
        self.entries.insert(index, Member { key: key.to_owned(), head: quoted(key) + &self.colon, value });
    }

    pub fn set_items(&mut self, items: impl IntoIterator<Item = impl Into<Raw<'a>>>) {
        self.entries = items
            .into_iter()
            .map(|value| Member { key: String::new(), head: String::new(), value: value.into() })
            .collect();
    }

    /// How its entries are indented.
    pub fn inner(&self) -> Indent {
        self.indent.after(&self.gap_before_new())
    }

    /// One of its values, which must be an object or an array.
    pub fn open(&self, value: &Raw<'a>) -> Self {
        let (indent, is_old) = (self.inner(), self.is_old);
        match value {
            Raw::Text(text) => Json { is_old, ..Json::parse(text, indent, &self.colon, self.fault.clone()) },
            Raw::Opened(json) => Json { indent, ..Json::clone(json) },
        }
    }

    pub fn new_object(&self) -> Self {
        self.open(&"{}".into())
    }

    pub fn new_array(&self) -> Self {
        self.open(&"[]".into())
    }

    /// The object under `key`, or an empty one.
    pub fn object(&self, key: &str) -> Self {
        self.value(key).filter(|it| it.is_object()).map_or_else(|| self.new_object(), |it| self.open(it))
    }

    /// The array under `key`, or an empty one.
    pub fn array(&self, key: &str) -> Self {
        self.value(key).filter(|it| it.is_array()).map_or_else(|| self.new_array(), |it| self.open(it))
    }

    /// An empty object that is indented for the array under `key`, which is not parsed for that.
    pub fn new_object_in(&self, key: &str) -> Self {
        let space = match self.value(key) {
            Some(Raw::Text(array)) => {
                array.strip_prefix('[').filter(|items| items.trim_start() != "]").map(leading_space)
            }
            Some(Raw::Opened(array)) => array.gaps[..array.gaps.len() - 1].first().map(String::as_str),
            None => None,
        };
        let indent = space.map_or_else(|| self.inner().deeper(), |space| self.indent.after(space));
        Json { indent, ..self.new_object() }
    }

    /// Whether `key` holds an object, or would in a file of this age.
    pub fn is_object(&self, key: &str) -> bool {
        self.value(key).map_or(self.is_old, Raw::is_object)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_that_cannot_be_parsed_is_an_error_of_the_whole_file() {
        assert!(
            Json::top(r#"{"a": 1,}"#)
                .finish(&mut String::new())
                .is_err_and(|fault| fault.to_string().contains("comma"))
        );
        let text = r#"{"layers": [{}, 7]}"#;
        let top = Json::top(text);
        let layers = top.array("layers");
        layers.open(&layers.entries[0].value);
        let mut written = String::new();
        top.finish(&mut written).unwrap();
        assert_eq!(written, text);
        layers.open(&layers.entries[1].value);
        assert!(top.finish(&mut String::new()).is_err_and(|fault| fault.to_string().contains("`7`")));
    }
}
