//! A domain in its two forms, and whether it imitates another.

use urlcodec::idna::{self, Reason, Refusal};
use urlcodec::percent;
use urlcodec::url::Url;

use super::{character, error};

pub struct Domain {
    pub ascii: String,
    pub unicode: String,
    /// Why labels are not safe to show in Unicode, each naming the character at fault.
    pub warnings: Vec<String>,
}

impl Domain {
    pub fn from_ascii(ascii: &str) -> Self {
        let refusals = idna::display_refusals(ascii);
        Self {
            ascii: ascii.into(),
            unicode: idna::to_unicode_lossy(ascii).into(),
            warnings: refusals.iter().map(|refusal| warning(ascii, refusal)).collect(),
        }
    }

    /// The domain of `url`. Schemes such as `ssh` percent-encode their host instead of converting
    /// it, but an international name in one can mislead just the same.
    pub fn of(url: &Url) -> Option<Self> {
        let host = url.domain()?;
        if url.is_special() {
            return Some(Self::from_ascii(host));
        }
        let decoded = percent::RFC3986.decode(host).ok()?;
        let ascii = idna::to_ascii(&decoded).ok()?;
        ascii.contains("xn--").then(|| Self::from_ascii(&ascii))
    }
}

fn warning(domain: &str, refusal: &Refusal) -> String {
    match (refusal.reason(), suspect_character(domain, refusal)) {
        (Reason::Invalid(invalid), _) => error::cause(invalid),
        (reason, Some(culprit)) => {
            // Some reasons end in the code point, which `named` gives too.
            let code_point = format!(" ({})", character::code_point(culprit));
            let reason = reason.to_string().replace(&code_point, "");
            format!("{reason}: {}", character::named(culprit))
        }
        (reason, None) => reason.to_string(),
    }
}

/// Where look-alikes outnumber the ASCII letters, the library blames an ASCII letter as the odd one
/// out. A reader needs to know of the look-alikes.
fn suspect_character(domain: &str, refusal: &Refusal) -> Option<char> {
    let blamed = refusal.character()?;
    if !blamed.is_ascii() {
        return Some(blamed);
    }
    let label = domain[refusal.offset()..].split('.').next()?;
    idna::to_unicode_lossy(label).chars().find(|letter| !letter.is_ascii()).or(Some(blamed))
}
