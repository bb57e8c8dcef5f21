//! Typing mistakes that leave an address valid, but with a host that its author did not mean.

use crate::class::AsciiSet;
use crate::error::{Error, ErrorKind, Hint};
use crate::syntax::diagnosis::{is_scp_style, opening};
use crate::syntax::scheme::{Scheme, check_scheme, is_special_scheme, split_scheme};
use crate::url::scan::split_before;

/// Besides the special schemes and the default one, those that are recognised without their colon.
/// Any other name before `//` is a host.
const COMMON_SCHEMES: [&str; 10] =
    ["amqp", "git", "mongodb", "mqtt", "mysql", "postgres", "postgresql", "redis", "socks5", "ssh"];

pub(super) struct Slip {
    pub(super) hint: Hint,
    offset: usize,
}

impl Slip {
    /// The slip in `address`, which is trimmed and has no tabs or newlines.
    #[inline]
    pub(super) fn find(address: &str, default_scheme: &str) -> Option<Self> {
        let whole = |hint| Some(Self { hint, offset: 0 });
        if let Some(hint) = opening(address.as_bytes()).filter(|_| address.ends_with(is_closing)) {
            return whole(hint);
        }
        if let Some(colon) = missing_colon(address, default_scheme) {
            return Some(Self { hint: Hint::MissingColon, offset: colon });
        }
        match from_authority(address) {
            Some(rest) if starts_with_scheme(rest) => {
                Some(Self { hint: Hint::DoubledScheme, offset: address.len() - rest.len() })
            }
            _ if is_for_the_web(default_scheme) && is_email_address(address) => {
                whole(Hint::EmailAddress)
            }
            _ => None,
        }
    }

    #[inline]
    pub(super) fn error(&self) -> Error {
        let kind = match self.hint {
            Hint::EmailAddress => ErrorKind::MissingScheme,
            _ => ErrorKind::InvalidScheme,
        };
        Error::at(kind, self.offset).with_hint(self.hint)
    }
}

/// Adds the hints that the parser could not give, since it saw a scheme before `address`.
#[inline]
pub(super) fn explain(error: Error, address: &str) -> Error {
    // An `@` after the colon ends a password instead.
    let has_login = split_before(&const { AsciiSet::of(":@") }, address).1.starts_with('@');
    let names_repository = has_login || address.ends_with(".git");
    match opening(address.as_bytes()) {
        Some(hint) => error.with_hint(hint),
        None if names_repository && is_scp_style(address.as_bytes()) => {
            error.with_hint(Hint::ScpStyle)
        }
        None => error,
    }
}

#[inline]
fn is_closing(character: char) -> bool {
    matches!(character, '"' | '\'' | '`' | '\u{2018}'..='\u{201F}' | '«' | '»' | '>' | ')')
}

/// Where the colon should be, if `text` starts as `https//`, `https;//` or `https/` does.
#[inline]
fn missing_colon(text: &str, default_scheme: &str) -> Option<usize> {
    let (name, rest) = split_before(&const { AsciiSet::of(";./\\") }, text);
    let scheme = Scheme::of(name.as_bytes());
    let mut others = COMMON_SCHEMES.iter().chain([&default_scheme]);
    let is_known = scheme.is_special() || others.any(|known| name.eq_ignore_ascii_case(known));
    let is_slip = match rest.strip_prefix([';', '.']).unwrap_or(rest).as_bytes() {
        [b'/' | b'\\', b'/' | b'\\', ..] => is_known,
        // `ftp/pub` and `git/app` may well be on hosts of those names.
        [b'/', _, ..] => matches!(scheme, Scheme::Http | Scheme::Https),
        _ => false,
    };
    is_slip.then_some(name.len())
}

/// The text from the start of its authority, if a scheme or two slashes mark that.
#[inline]
fn from_authority(address: &str) -> Option<&str> {
    match split_scheme(address.as_bytes()) {
        Some((name, _)) if Scheme::of(name).default_port().is_some() => {
            Some(address[name.len() + ":".len()..].trim_start_matches(['/', '\\']))
        }
        Some((name, _)) => address[name.len() + ":".len()..].strip_prefix("//"),
        None => address.strip_prefix("//"),
    }
}

/// Whether what should be an authority starts with a scheme, whole or mistyped.
#[inline]
fn starts_with_scheme(text: &str) -> bool {
    let (name, rest) = split_before(&const { AsciiSet::of(":/\\") }, text);
    match rest.as_bytes() {
        [b':', b'/', b'/', ..] => check_scheme(name).is_ok() && !name.contains('.'),
        [b':' | b'/' | b'\\', b'/' | b'\\', ..] => is_special_scheme(name),
        _ => false,
    }
}

#[inline]
fn is_for_the_web(scheme: &str) -> bool {
    matches!(Scheme::of(scheme.as_bytes()), Scheme::Http | Scheme::Https | Scheme::Ws | Scheme::Wss)
}

/// `name@host`, with no scheme, password, port or path.
#[inline]
fn is_email_address(address: &str) -> bool {
    let (authority, rest) = split_before(&const { AsciiSet::of(":/\\?#") }, address);
    authority.contains('@') && !rest.starts_with([':', '/', '\\'])
}
