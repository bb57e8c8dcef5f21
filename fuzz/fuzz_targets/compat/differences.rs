//! The inputs that the table of differences in docs/migrating.md is about, found without urlcodec.

use icu_normalizer::uts46::Uts46MapperBorrowed;

/// The row `punycode-limit`.
pub const LONGEST_PUNYCODE: usize = 2048;

/// The row `long-label`, and the row `nested-prefix`.
pub fn validity_may_differ(domain: &[u8]) -> bool {
    mapped(domain).split('.').any(|label| {
        let decoded = label.strip_prefix("xn--").and_then(idna::punycode::decode_to_string);
        let is_nested = |text: String| mapped(text.as_bytes()).starts_with("xn--");
        label.chars().count() > 1000 || decoded.is_some_and(is_nested)
    })
}

/// The row `error-marks`: an ASCII `xn--` label that comes of text that is not ASCII.
pub fn marks_may_differ(domain: &[u8]) -> bool {
    let is_ace = |label: &str| label.is_ascii() && label.starts_with("xn--");
    domain
        .split(|&byte| byte == b'.')
        .any(|part| !part.is_ascii() && mapped(part).split('.').any(is_ace))
}

/// The row `lost-error`: an invalid domain in lower-case ASCII, of which nothing is `marked`.
pub fn error_may_be_lost(domain: &[u8], marked: &str) -> bool {
    domain.iter().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase())
        && !marked.contains(char::REPLACEMENT_CHARACTER)
}

fn mapped(domain: &[u8]) -> String {
    Uts46MapperBorrowed::new().map_normalize(String::from_utf8_lossy(domain).chars()).collect()
}
