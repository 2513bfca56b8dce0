//! Sets and removes the keys of a TOML table, however they are spelled, and keeps the comments around them.

use rungs_shared::understand::same_name;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::list::{comments_in, raw};

/// A key as the table spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table.iter().map(|(key, _)| key).find(|key| same_name(key, name)).unwrap_or(name).to_owned()
}

pub fn get<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a Value> {
    table.get(&spelling(table, name))?.as_value()
}

pub fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let key = spelling(table, name);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(&key, value.into()),
    }
}

/// Removes a key of a section. The comments above and beside it follow the line before.
pub fn remove(section: &mut Item, name: &str) {
    let Some(table) = section.as_table_like_mut() else { return };
    let key = spelling(table, name);
    let before =
        table.iter().map(|(other, _)| other).take_while(|other| *other != key).last().map(str::to_owned);
    let above = table.key(&key).map_or("", |key| raw(key.leaf_decor().prefix())).to_owned();
    let Some(Item::Value(gone)) = table.remove(&key) else { return };
    let comments = comments_in(&format!("{above}\n{}", raw(gone.decor().suffix()).trim_start()));
    let decor = match before {
        Some(before) => table.get_mut(&before).and_then(Item::as_value_mut).map(Value::decor_mut),
        None => section.as_table_mut().map(Table::decor_mut),
    };
    if let Some(decor) = decor.filter(|_| !comments.is_empty()) {
        decor.set_suffix(raw(decor.suffix()).to_owned() + &comments);
    }
}

/// A section of the file. A new one goes after all else, the last section's closing comments too.
pub fn section<'a>(document: &'a mut DocumentMut, name: &str) -> &'a mut Item {
    let key = spelling(document.as_table(), name);
    if !document.contains_key(&key) {
        let (mut table, comments) = (Table::new(), raw(Some(document.trailing())).trim_end());
        table.decor_mut().set_prefix(if comments.is_empty() {
            "\n".to_owned()
        } else {
            format!("{comments}\n\n")
        });
        document.set_trailing("");
        document.insert(&key, table.into());
    }
    &mut document[&key]
}
