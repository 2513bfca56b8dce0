//! The map property `needs`: what every route ought to use.

use super::values::{property, shown};
use crate::level::Feature;
use crate::map::{Properties, Value};

pub(super) fn read(properties: &Properties, warnings: &mut Vec<String>) -> Vec<Feature> {
    let mut needs = Vec::new();
    match property(properties, "needs") {
        Some(Value::Text(names)) => {
            for name in names.split([',', ';', '\n']).map(str::trim).filter(|name| !name.is_empty()) {
                match name.parse() {
                    Ok(need) if needs.contains(&need) => {}
                    Ok(need) => needs.push(need),
                    Err(fault) => warnings.push(format!("in the map property \"needs\", {fault}")),
                }
            }
        }
        Some(other) => warnings.push(format!(
            "a map property is ignored: \"needs\" is {}, but must be names with commas between them",
            shown(other)
        )),
        None => {}
    }
    needs
}
