//! A TOML list whose items can be moved, added and removed without losing the comments among them.

use toml_edit::{Array, RawString, Value};

/// A list that would be longer than this on one line gets a line for each item.
const LONGEST_LINE: usize = 90;
const NEW_LINE: &str = "\n    ";

/// An item, with the comments that go where it goes.
pub struct Entry {
    value: Value,
    /// From the end of the line before, if it starts a line.
    above: String,
    /// The rest of its own line.
    beside: String,
}

impl Entry {
    pub fn new(text: &str) -> Entry {
        Entry { value: text.into(), above: String::new(), beside: String::new() }
    }

    pub fn text(&self) -> &str {
        self.value.as_str().unwrap_or_default().trim()
    }
}

#[derive(Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// The rest of the line of its opening bracket.
    head: String,
    /// The lines after its last item.
    tail: String,
    is_tall: bool,
    lacks_last_comma: bool,
}

pub fn raw(space: Option<&RawString>) -> &str {
    space.and_then(RawString::as_str).unwrap_or_default()
}

/// Each line of `space` that has a comment, after a line break.
pub fn comments_in(space: &str) -> String {
    space.lines().filter(|line| line.contains('#')).flat_map(|line| ["\n", line]).collect()
}

impl List {
    /// Any other value is a list of one.
    pub fn of(value: Option<&Value>) -> List {
        let Some(Value::Array(array)) = value else {
            let entries = value.map(|value| Entry { value: value.clone(), ..Entry::new("") });
            return List { entries: Vec::from_iter(entries), ..List::default() };
        };
        let (mut list, mut after_last) = (List::default(), "");
        for value in array {
            let above = list.take_line_end(&[after_last, raw(value.decor().prefix())].concat());
            list.entries.push(Entry { value: value.clone(), above, beside: String::new() });
            after_last = raw(value.decor().suffix());
        }
        list.tail = list.take_line_end(&[after_last, raw(Some(array.trailing()))].concat());
        list.lacks_last_comma = list.is_tall && !array.is_empty() && !array.trailing_comma();
        list
    }

    /// Gives the first line of the space between two items to the one before, and returns the other lines.
    fn take_line_end(&mut self, space: &str) -> String {
        let Some(at) = space.find('\n') else { return String::new() };
        *self.entries.last_mut().map_or(&mut self.head, |last| &mut last.beside) = space[..at].to_owned();
        self.is_tall = true;
        space[at..].to_owned()
    }

    /// Removes some items. Their comments stay at the end of the list.
    pub fn remove(&mut self, goes: impl Fn(&str) -> bool) {
        let gone = self.entries.extract_if(.., |entry| goes(entry.text()));
        let comments: String =
            gone.map(|entry| comments_in(&format!("{}\n   {}", entry.above, entry.beside))).collect();
        if !comments.is_empty() {
            self.tail = comments + if self.tail.is_empty() { "\n" } else { &self.tail };
        }
    }

    /// Whether it has neither items nor comments.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && !self.head.contains('#') && !self.tail.contains('#')
    }

    pub fn into_value(self) -> Value {
        let length: usize = self.entries.iter().map(|entry| entry.text().len() + 4).sum();
        let is_tall = self.is_tall || length > LONGEST_LINE && self.entries.len() > 1;
        let indent = self.entries.iter().find_map(|entry| Some(&entry.above[entry.above.rfind('\n')?..]));
        let new_line = indent.unwrap_or(NEW_LINE).to_owned();
        let (mut array, mut line_end) = (Array::new(), self.head);
        for Entry { value, above, beside } in self.entries {
            let before = match (is_tall, above.is_empty()) {
                (false, _) if array.is_empty() => "",
                (false, _) => " ",
                (true, true) => &new_line,
                (true, false) => &above,
            };
            array.push_formatted(value.decorated(std::mem::replace(&mut line_end, beside) + before, ""));
        }
        if is_tall {
            array.set_trailing_comma(!self.lacks_last_comma);
            array.set_trailing(line_end + if self.tail.is_empty() { "\n" } else { &self.tail });
        }
        array.into()
    }
}
