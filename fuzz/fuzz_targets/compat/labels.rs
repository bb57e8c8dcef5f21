//! The labels that the rows about domains in docs/migrating.md mean, found without urlcodec.

use icu_normalizer::uts46::Uts46MapperBorrowed;

/// The row `long-label`: a label of more than 1,000 code points that has or needs Punycode.
pub fn has_long_label(domain: &[u8]) -> bool {
    mapped(domain).split('.').any(|label| {
        label.chars().count() > 1000 && (!label.is_ascii() || label.starts_with("xn--"))
    })
}

/// The row `nested-prefix`: a label that decodes to one that starts with `xn--`.
pub fn has_nested_prefix(domain: &[u8]) -> bool {
    mapped(domain).split('.').any(|label| {
        let decoded = label.strip_prefix("xn--").and_then(idna::punycode::decode_to_string);
        decoded.is_some_and(|text| mapped(text.as_bytes()).starts_with("xn--"))
    })
}

pub fn mapped(domain: &[u8]) -> String {
    Uts46MapperBorrowed::new().map_normalize(String::from_utf8_lossy(domain).chars()).collect()
}
