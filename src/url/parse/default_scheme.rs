//! Addresses as people type them, which often leave out the scheme.

use super::path::is_drive_letter;
use super::slip::{self, Slip};
use crate::class::AsciiSet;
use crate::error::{Error, ErrorKind, Hint};
use crate::syntax::diagnosis::is_bare_path;
use crate::syntax::port::split_digits;
use crate::syntax::scheme::{check_scheme, is_special_scheme};
use crate::url::Url;
use crate::url::scan::{self, relocate, without_tabs_and_newlines};

/// Common schemes that are written without `//`. Any other name before a colon is taken for a
/// host or a username.
const SCHEMES_WITHOUT_SLASHES: [&str; 14] = [
    "about",
    "blob",
    "data",
    "geo",
    "javascript",
    "magnet",
    "mailto",
    "sip",
    "sips",
    "sms",
    "tel",
    "urn",
    "vbscript",
    "xmpp",
];

/// The schemes that may be followed by a short number, as in `tel:911`.
const SCHEMES_OF_NUMBERS: [&str; 2] = ["sms", "tel"];

impl Url {
    /// Parses an address that a person typed, pasted or put in a setting, and gives it `scheme` if
    /// it has none of its own.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let typed = |text| Url::parse_with_default_scheme(text, "https").map(String::from);
    /// assert_eq!(typed(" example.com/a\n")?, "https://example.com/a");
    /// assert_eq!(typed("localhost:8080/api")?, "https://localhost:8080/api");
    /// assert_eq!(typed("app:pw@proxy.example:3128")?, "https://app:pw@proxy.example:3128/");
    /// assert_eq!(typed("ftp://example.com")?, "ftp://example.com/");
    /// assert_eq!(typed("mailto:me@example.com")?, "mailto:me@example.com");
    /// assert!(typed("/etc/hosts").is_err());
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// White space and byte-order marks at both ends are dropped. The text then has its own scheme
    /// if `//` follows it, or if it is [special](Self::is_special) or one of `about`, `blob`,
    /// `data`, `geo`, `javascript`, `magnet`, `mailto`, `sip`, `sips`, `sms`, `tel`, `urn`,
    /// `vbscript` and `xmpp`. But a name with only a port between its colon and any path, query or
    /// fragment is a host, as in `data:8080`, unless it is `tel` or `sms`. One slash after the
    /// colon also makes a scheme, as in `unix:/run/app.sock`, unless the name has a dot or is
    /// `localhost`.
    ///
    /// The result may have any scheme, `javascript` and `file` included, so check
    /// [`scheme`](Self::scheme) before you follow it.
    ///
    /// # Errors
    ///
    /// - [`ErrorKind::InvalidScheme`] if `scheme` is invalid, or the text before `://` is.
    /// - [`ErrorKind::MissingHost`] if the text is empty or a bare path: one that starts with a
    ///   single `/`, with `\`, `./`, `../`, `~/`, `?` or `#`, or with a drive such as `C:\`.
    /// - [`ErrorKind::InvalidScheme`] for a slip that would otherwise lead to another host: a second
    ///   scheme, as in `http://https://example.com`; a missing colon, as in `https//example.com`;
    ///   or quotes or brackets around the address.
    /// - [`ErrorKind::MissingScheme`] for an e-mail address, if `scheme` is `http`, `https`, `ws` or
    ///   `wss`. With a password, a port or a path, or if the host is an IP address or has no dot,
    ///   `user@host` is a web address.
    /// - Those of [`parse`](Self::parse), with their offsets in `text`.
    #[inline]
    pub fn parse_with_default_scheme(text: &str, scheme: &str) -> Result<Self, Error> {
        check_scheme(scheme).map_err(|error| error.with_hint(Hint::InvalidDefaultScheme))?;
        let is_padding = |c: char| c <= ' ' || c.is_whitespace() || c == '\u{FEFF}';
        let address = text.trim_start_matches(is_padding);
        let padding = text.len() - address.len();
        parse_trimmed(address.trim_end_matches(is_padding), scheme)
            .map_err(|error| error.shifted(padding))
    }
}

#[inline]
fn parse_trimmed(address: &str, scheme: &str) -> Result<Url, Error> {
    // The parser ignores tabs and newlines, so they must not hide a scheme or a slip.
    let cleaned = without_tabs_and_newlines(address);
    let parsed = beginning_of(&cleaned).and_then(|beginning| match beginning {
        Beginning::Scheme => Url::parse(address),
        Beginning::TwoSlashes => parse_behind(&[scheme, ":"].concat(), address),
        Beginning::Authority => parse_behind(&[scheme, "://"].concat(), address),
    });
    match (parsed, Slip::find(&cleaned, scheme)) {
        (Ok(_), Some(slip)) => Err(relocate(slip.error(), address)),
        (Err(error), Some(slip)) => Err(error.with_hint(slip.hint)),
        (Err(error), None) => Err(slip::explain(error, &cleaned)),
        (Ok(url), None) => Ok(url),
    }
}

/// Parses `start` and `address` as one text. The offset of an error is in `address`.
#[inline]
fn parse_behind(start: &str, address: &str) -> Result<Url, Error> {
    Url::parse(&[start, address].concat())
        .map_err(|error| error.relocated(error.offset().unwrap_or(0).saturating_sub(start.len())))
}

/// What an address starts with.
enum Beginning {
    Scheme,
    TwoSlashes,
    Authority,
}

#[inline]
fn beginning_of(address: &str) -> Result<Beginning, Error> {
    let no_host = |hint| Err(Error::at(ErrorKind::MissingHost, 0).with_hint(hint));
    match address.as_bytes() {
        [] => return no_host(Hint::EmptyAddress),
        [b'/', b'/'] | [b'/', b'/', b'/' | b'\\' | b'?' | b'#', ..] => {
            return no_host(Hint::BarePath);
        }
        [b'/', b'/', ..] => return Ok(Beginning::TwoSlashes),
        bytes if is_bare_path(bytes) || starts_with_drive(address) => {
            return no_host(Hint::BarePath);
        }
        _ => {}
    }

    let (name, rest) = scan::split_before(&const { AsciiSet::of(":/\\?#") }, address);
    let Some(rest) = rest.strip_prefix(':') else { return Ok(Beginning::Authority) };
    if rest.starts_with("//") {
        check_scheme(name).map_err(|error| error.with_hint(Hint::MalformedScheme))?;
        return Ok(Beginning::Scheme);
    }
    let is_one_of = |schemes: &[&str]| schemes.iter().any(|known| name.eq_ignore_ascii_case(known));
    let is_scheme = if starts_with_port(rest) {
        is_one_of(&SCHEMES_OF_NUMBERS)
    } else {
        let has_rooted_path = rest.starts_with('/') && slip::may_be_scheme(name);
        has_rooted_path || is_special_scheme(name) || is_one_of(&SCHEMES_WITHOUT_SLASHES)
    };
    Ok(if is_scheme { Beginning::Scheme } else { Beginning::Authority })
}

/// `C:`, `C:\a` or `C|/a`, but not the scheme of `c://a` or the host of `c:80`.
#[inline]
fn starts_with_drive(address: &str) -> bool {
    let (segment, rest) = scan::split_before(&const { AsciiSet::of("/\\") }, address);
    is_drive_letter(segment) && !(segment.ends_with(':') && rest.starts_with("//"))
}

/// Whether `text` is up to five digits, as far as any path, query or fragment. A mistyped port such
/// as 80800 counts, so that it is reported.
#[inline]
fn starts_with_port(text: &str) -> bool {
    let (digits, rest) = split_digits(text.as_bytes());
    (1..=5).contains(&digits.len()) && matches!(rest, [] | [b'/' | b'\\' | b'?' | b'#', ..])
}
