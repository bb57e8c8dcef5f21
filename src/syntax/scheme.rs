//! The names of schemes.

use crate::{Error, ErrorKind, class};

/// `scheme = ALPHA *( ALPHA / DIGIT / "+" / "-" / "." )`
pub(crate) fn check_scheme(scheme: &str) -> Result<(), Error> {
    let fault = match scheme.as_bytes() {
        [b'a'..=b'z' | b'A'..=b'Z', ..] => scheme.bytes().position(|b| !class::SCHEME.contains(b)),
        _ => Some(0),
    };
    fault.map_or(Ok(()), |offset| Err(Error::at(ErrorKind::InvalidScheme, offset)))
}

/// Whether `scheme`, in any case, is [special](https://url.spec.whatwg.org/#special-scheme) to a
/// browser.
pub(crate) fn is_special_scheme(scheme: &str) -> bool {
    needs_host(scheme) || scheme.eq_ignore_ascii_case("file")
}

/// Whether a browser insists on a host after `scheme`.
pub(crate) fn needs_host(scheme: &str) -> bool {
    ["https", "http", "wss", "ws", "ftp"].iter().any(|known| scheme.eq_ignore_ascii_case(known))
}
