//! Reading the JSON files of the web-platform-tests project.

use serde_json::Value;

pub fn vectors(name: &str) -> Value {
    serde_json::from_str(&super::data(&format!("wpt/{name}.json"))).unwrap()
}

/// The objects of a list, without the comments between them.
pub fn cases(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter().filter(|case| case.is_object())
}
