//! The look-alikes of a URL's delimiters, which `Url::to_display` keeps escaped.

use crate::Result;
use crate::confusables::Confusables;
use crate::mapping::Mapping;
use crate::source::Source;
use crate::ucd::Ucd;

const DELIMITERS: &str = "#%&/:;=?@[\\]";

pub fn table(ucd: &Ucd, mapping: &Mapping, confusables: &Confusables) -> Result<Source> {
    let categories = ucd.property("UnicodeData.txt", 1)?;
    let statuses = ucd.property("IdentifierStatus.txt", 0)?;
    let delimiters: Vec<String> = DELIMITERS.chars().map(|c| confusables.skeleton(c)).collect();

    let holds_delimiter = |&c: &char| {
        let skeleton = confusables.skeleton(c);
        delimiters.iter().any(|delimiter| skeleton.contains(delimiter))
    };
    let mut look_alikes = Vec::new();
    for c in '\u{80}'..=char::MAX {
        let itself = [c];
        let mapped = mapping.target(c).unwrap_or(&itself);
        // UnicodeData.txt gives ranges of letters, such as the ideographs, by their ends alone.
        let is_everyday_letter = categories.get(&c).is_none_or(|own| own.starts_with(['L', 'M']))
            && mapped.iter().all(|part| statuses.get(part).is_some_and(|own| own == "Allowed"));
        if !is_everyday_letter && itself.iter().chain(mapped).any(holds_delimiter) {
            look_alikes.push(format!("'{}'", c.escape_unicode()));
        }
    }

    let mut source = Source::new(ucd.notice(), "The look-alikes of a URL's delimiters.");
    source.array(
        &format!(
            "The characters that hold one of `{DELIMITERS}` once normalised, or are confusable with\n\
             text that does, in order. Letters and marks that UTS 39 allows in identifiers are left out."
        ),
        "LOOK_ALIKES",
        "char",
        &look_alikes,
    );
    Ok(source)
}
