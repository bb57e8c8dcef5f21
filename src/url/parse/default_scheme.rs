//! Addresses as people type them, which often leave out the scheme.

use crate::class::AsciiSet;
use crate::error::{Error, ErrorKind, Hint};
use crate::syntax::diagnosis::{is_bare_path, is_scp_style};
use crate::syntax::scheme::{check_scheme, is_special_scheme};
use crate::url::scan::without_tabs_and_newlines;
use crate::url::{Url, scan};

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
    /// fragment is a host, as in `data:8080`, unless it is `tel` or `sms`.
    ///
    /// The result may have any scheme, `javascript` and `file` included, so check
    /// [`scheme`](Self::scheme) before you follow it.
    ///
    /// # Errors
    ///
    /// - [`ErrorKind::InvalidScheme`] if `scheme` is invalid, or the text before `://` is.
    /// - [`ErrorKind::MissingHost`] if the text is empty or a bare path: one that starts with a
    ///   single `/`, with `\`, `./`, `../`, `~/`, `?` or `#`, or with a drive such as `C:\`.
    /// - Those of [`parse`](Self::parse), with their offsets in `text`.
    pub fn parse_with_default_scheme(text: &str, scheme: &str) -> Result<Self, Error> {
        check_scheme(scheme).map_err(|error| error.with_hint(Hint::InvalidDefaultScheme))?;
        let is_padding = |c: char| c <= ' ' || c.is_whitespace() || c == '\u{FEFF}';
        let address = text.trim_start_matches(is_padding);
        let padding = text.len() - address.len();
        parse_trimmed(address.trim_end_matches(is_padding), scheme)
            .map_err(|error| error.shifted(padding))
    }
}

fn parse_trimmed(address: &str, scheme: &str) -> Result<Url, Error> {
    // The parser ignores tabs and newlines, so they must not hide a scheme from this choice.
    let cleaned = without_tabs_and_newlines(address);
    let separator = match beginning_of(&cleaned)? {
        Beginning::Scheme => return Url::parse(address),
        Beginning::TwoSlashes => ":",
        Beginning::Authority => "://",
    };
    Url::parse(&[scheme, separator, address].concat()).map_err(|error| {
        let added = scheme.len() + separator.len();
        let error = error.relocated(error.offset().unwrap_or(0).saturating_sub(added));
        // An `@` after the colon ends a password instead.
        let has_login =
            scan::split_before(&const { AsciiSet::of(":@") }, &cleaned).1.starts_with('@');
        let names_repository = has_login || cleaned.ends_with(".git");
        if names_repository && is_scp_style(cleaned.as_bytes()) {
            return error.with_hint(Hint::ScpStyle);
        }
        error
    })
}

/// What an address starts with.
enum Beginning {
    Scheme,
    TwoSlashes,
    Authority,
}

fn beginning_of(address: &str) -> Result<Beginning, Error> {
    let no_host = |hint| Err(Error::at(ErrorKind::MissingHost, 0).with_hint(hint));
    match address.as_bytes() {
        [] => return no_host(Hint::EmptyAddress),
        [b'/', b'/'] | [b'/', b'/', b'/' | b'\\' | b'?' | b'#', ..] => {
            return no_host(Hint::BarePath);
        }
        [b'/', b'/', ..] => return Ok(Beginning::TwoSlashes),
        bytes if is_bare_path(bytes) || starts_with_drive(bytes) => return no_host(Hint::BarePath),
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
        is_special_scheme(name) || is_one_of(&SCHEMES_WITHOUT_SLASHES)
    };
    Ok(if is_scheme { Beginning::Scheme } else { Beginning::Authority })
}

/// `C:`, `C:\a` or `C|/a`, but not the scheme of `c://a` or the host of `c:80`.
fn starts_with_drive(address: &[u8]) -> bool {
    match address {
        [_, b':', b'/', b'/', ..] => false,
        [letter, b':' | b'|'] | [letter, b':' | b'|', b'/' | b'\\', ..] => {
            letter.is_ascii_alphabetic()
        }
        _ => false,
    }
}

/// Whether `text` is up to five digits, as far as any path, query or fragment. A mistyped port such
/// as 80800 counts, so that it is reported.
fn starts_with_port(text: &str) -> bool {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    (1..=5).contains(&digits)
        && matches!(text.as_bytes().get(digits), None | Some(b'/' | b'\\' | b'?' | b'#'))
}
