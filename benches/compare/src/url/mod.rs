//! The rows for the `url` module. Every contender's URL owns its text.

mod edit;
mod files;
mod inputs;
mod parse;
mod read;
#[cfg(feature = "replacements")]
mod replacement;

use urlcodec::url::Url;

use crate::race::Table;

pub fn rows(table: &Table) {
    parse::rows(table);
    read::rows(table);
    edit::rows(table);
    files::rows(table);
    #[cfg(feature = "replacements")]
    replacement::rows(table);
}

/// The same addresses, parsed by each library.
struct Parsed {
    ours: Vec<Url>,
    url: Vec<url::Url>,
    sorug: Vec<sorug::Url<'static>>,
    ada: Vec<ada_url::Url>,
}

impl Parsed {
    fn of(texts: &[String]) -> Self {
        fn each<U>(texts: &[String], parse: impl Fn(&str) -> Option<U>) -> Vec<U> {
            texts.iter().map(|text| parse(text).unwrap_or_else(|| panic!("{text}"))).collect()
        }
        Self {
            ours: each(texts, |text| Url::parse(text).ok()),
            url: each(texts, |text| url::Url::parse(text).ok()),
            sorug: each(texts, |text| sorug::Url::parse(text).ok().map(sorug::Url::into_owned)),
            ada: each(texts, |text| ada_url::Url::parse(text, None).ok()),
        }
    }
}

/// The name in the table of the library whose URLs are in this field of [`Parsed`].
fn library(field: &'static str) -> &'static str {
    match field {
        "ours" => "urlcodec",
        "ada" => "ada-url",
        other => other,
    }
}
