//! A `Url` in a serde struct. It is stored as a string, as the url crate stores one, so each reads
//! what the other wrote.
//!
//! Copy `as_text` for a plain field, or `Link` for a URL in an `Option`, a `Vec` or a map.

use serde::{Deserialize, Serialize};
use urlcodec::url::Url;

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use urlcodec::url::Url;

    pub fn serialize<S: Serializer>(url: &Url, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(url.as_str())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Url, D::Error> {
        // Not a `&str`, which cannot be borrowed from a reader or from JSON that has an escape.
        Url::parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
struct Link(#[serde(with = "as_text")] Url);

#[derive(Debug, Serialize, Deserialize)]
struct Registry {
    #[serde(with = "as_text")]
    home: Url,
    mirrors: Vec<Link>,
    proxy: Option<Link>,
}

fn main() -> Result<(), serde_json::Error> {
    let registry: Registry = serde_json::from_str(
        r#"{"home": "https:\/\/Bücher.example", "mirrors": ["ftp://example.org/a b"]}"#,
    )?;
    assert_eq!(registry.home.host_str(), Some("xn--bcher-kva.example"));
    assert_eq!(registry.mirrors[0].0.scheme(), "ftp");
    assert_eq!(
        serde_json::to_string(&registry)?,
        r#"{"home":"https://xn--bcher-kva.example/","mirrors":["ftp://example.org/a%20b"],"proxy":null}"#
    );

    // The message has both the cause and the place in the JSON.
    let error = serde_json::from_str::<Registry>(r#"{"home": "https://h:99999"}"#).unwrap_err();
    let cause = Url::parse("https://h:99999").unwrap_err();
    assert!(error.to_string().starts_with(&format!("{cause} at line 1")), "{error}");
    Ok(())
}
