//! Finds and reads the Tiled projects that a map is in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value as Json;

use crate::map::{CustomClass, CustomEnum, Files, Project, Value, text, tidy};

/// A project is looked for in a map's folder and in this many above it.
const FOLDERS_ABOVE: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ProjectFile {
    folders: Vec<String>,
    property_types: Vec<Type>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Type {
    name: String,
    r#type: String,
    use_as: Vec<String>,
    members: Vec<Member>,
    values: Vec<String>,
    values_as_flags: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Member {
    name: String,
    r#type: String,
    property_type: String,
    value: Json,
}

/// The projects in the nearest folder that has any for this map. One above the map's folder must list that folder, or
/// none. `enum_of` gives the enum of each of the map's properties that stores one as a number.
pub fn around(
    map: &Path,
    mut enum_of: BTreeMap<String, String>,
    files: &dyn Files,
    warnings: &mut Vec<String>,
) -> Project {
    let upward = std::iter::successors(Some(tidy(&map.join(".."))), |folder| Some(tidy(&folder.join(".."))));
    let mut found: Vec<(PathBuf, ProjectFile)> = Vec::new();
    for (height, folder) in upward.take(1 + FOLDERS_ABOVE).enumerate() {
        let mut paths = files.list_ending_in(&folder, "tiled-project");
        paths.sort();
        let lists_map =
            |listed: &String| files.full_path(map).starts_with(files.full_path(&folder.join(listed)));
        for path in paths {
            match read(&path, files) {
                Ok(it) if height == 0 || it.folders.is_empty() || it.folders.iter().any(lists_map) => {
                    found.push((path, it))
                }
                Ok(_) => {}
                Err(fault) => {
                    warnings.push(format!("the classes of {} cannot be read: {fault}", path.display()))
                }
            }
        }
        if !found.is_empty() {
            break;
        }
    }

    let (mut project, mut enums) = (Project::default(), BTreeMap::new());
    for (path, file) in found {
        project.paths.push(path);
        for Type { name, r#type, use_as, members, values, values_as_flags } in file.property_types {
            if r#type == "enum" {
                enums.insert(name, CustomEnum { names: values, is_flags: values_as_flags });
                continue;
            }
            // A JSON map does not say which enum a member is.
            let numbered = members.iter().filter(|it| it.r#type == "int" && !it.property_type.is_empty());
            enum_of.extend(numbered.map(|it| (it.name.clone(), it.property_type.clone())));
            let members = members.iter().filter_map(|it| Some((it.name.clone(), it.default()?))).collect();
            project.classes.insert(name, CustomClass { used_as: use_as, members });
        }
    }
    project.enums =
        enum_of.into_iter().filter_map(|(name, of)| Some((name, enums.get(&of)?.clone()))).collect();
    project
}

fn read(path: &Path, files: &dyn Files) -> Result<ProjectFile> {
    Ok(serde_json::from_str(&text::decode(&files.read(path)?)?)?)
}

impl Member {
    /// `None` if it is left blank, which in a map would read as a yes.
    fn default(&self) -> Option<Value> {
        match (&*self.r#type, plain(&self.value)) {
            ("class", Some(Value::Class(_, members))) => {
                Some(Value::Class(self.property_type.clone(), members))
            }
            ("class", _) => Some(Value::Class(self.property_type.clone(), BTreeMap::new())),
            ("file", Some(Value::Text(path))) => Some(Value::File(path)),
            ("object" | "color", _) => None,
            (_, value) => value,
        }
    }
}

fn plain(json: &Json) -> Option<Value> {
    Some(match json {
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => number.as_i64().map(Value::Int).or(number.as_f64().map(Value::Float))?,
        Json::String(text) if !text.is_empty() => Value::Text(text.clone()),
        Json::Array(items) => {
            Value::List(items.iter().filter_map(|it| plain(it.get("value").unwrap_or(it))).collect())
        }
        Json::Object(members) => {
            let members = members.iter().filter_map(|(name, value)| Some((name.clone(), plain(value)?)));
            Value::Class(String::new(), members.collect())
        }
        Json::String(_) | Json::Null => return None,
    })
}
