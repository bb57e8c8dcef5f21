//! The inputs that the table of differences in docs/migrating.md is about, found without urlcodec.

use crate::labels::{has_long_label, has_nested_prefix, mapped};

/// The row `punycode-limit`.
pub const LONGEST_PUNYCODE: usize = 2048;

/// The row `long-label`, and the row `nested-prefix`.
pub fn validity_may_differ(domain: &[u8]) -> bool {
    has_long_label(domain) || has_nested_prefix(domain)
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
