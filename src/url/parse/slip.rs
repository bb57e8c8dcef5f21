//! Typing mistakes that leave an address valid, but with a host that its author did not mean.

use crate::class::AsciiSet;
use crate::error::{Error, ErrorKind, Hint};
use crate::syntax::diagnosis::{is_scp_style, opening};
use crate::syntax::scheme::{Scheme, check_scheme, is_special_scheme, split_scheme};
use crate::url::scan::split_before;

/// Besides the special schemes and the default one, those that need no host after them to be
/// recognised without their colon.
const COMMON_SCHEMES: [&str; 12] = [
    "amqp",
    "git",
    "mongodb",
    "mqtt",
    "mysql",
    "postgres",
    "postgresql",
    "redis",
    "s3",
    "sftp",
    "socks5",
    "ssh",
];

pub(super) struct Slip {
    pub(super) hint: Hint,
    offset: usize,
}

impl Slip {
    /// The slip in `address`, which is trimmed and has no tabs or newlines.
    #[inline]
    pub(super) fn find(address: &str, default_scheme: &str) -> Option<Self> {
        let whole = |hint| Some(Self { hint, offset: 0 });
        if let Some(hint) = opening(address.as_bytes()) {
            return whole(hint);
        }
        if let Some(colon) = missing_colon(address, default_scheme) {
            return Some(Self { hint: Hint::MissingColon, offset: colon });
        }
        let authority = from_authority(address);
        let host = after_userinfo(authority.unwrap_or(address));
        if let Some(rest) = [authority, host]
            .into_iter()
            .flatten()
            .find(|rest| starts_with_scheme(rest, default_scheme))
        {
            return Some(Self { hint: Hint::DoubledScheme, offset: address.len() - rest.len() });
        }
        whole(Hint::EmailAddress)
            .filter(|_| is_for_the_web(default_scheme) && is_email_address(address))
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

/// Adds the hint that the parser could not give, since it saw a scheme before `address`.
#[inline]
pub(super) fn explain(error: Error, address: &str) -> Error {
    // An `@` after the colon ends a password instead.
    let has_login = split_before(&const { AsciiSet::of(":@") }, address).1.starts_with('@');
    let names_repository = has_login || address.ends_with(".git");
    if names_repository && is_scp_style(address.as_bytes()) {
        return error.with_hint(Hint::ScpStyle);
    }
    error
}

/// Where the colon should be, if `text` starts as `https//`, `https;//` or `https/` does.
#[inline]
fn missing_colon(text: &str, default_scheme: &str) -> Option<usize> {
    let (name, rest) = split_before(&const { AsciiSet::of(";./\\") }, text);
    let scheme = Scheme::of(name.as_bytes());
    let mut others = COMMON_SCHEMES.iter().chain([&default_scheme]);
    let is_known = scheme.is_special() || others.any(|known| name.eq_ignore_ascii_case(known));
    let is_slip = match rest.strip_prefix([';', '.']).unwrap_or(rest).as_bytes() {
        [b'/' | b'\\', b'/' | b'\\', ..] => is_known || may_be_scheme(name) && has_host(rest),
        // `ftp/pub` and `git/app` may well be on hosts of those names.
        [b'/', _, ..] => matches!(scheme, Scheme::Http | Scheme::Https),
        _ => false,
    };
    is_slip.then_some(name.len())
}

/// Whether what follows the slashes that start `text` has a login, a port or a dot.
#[inline]
fn has_host(text: &str) -> bool {
    let after_slashes = text.trim_start_matches([';', '.', '/', '\\']);
    let authority = split_before(Scheme::Https.authority_ends(), after_slashes).0;
    let has_port = authority.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    has_port || authority.contains(['.', '@'])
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

/// What follows the credentials that `text` starts with, if it does.
#[inline]
fn after_userinfo(text: &str) -> Option<&str> {
    let at_sign = split_before(Scheme::Https.authority_ends(), text).0.rfind('@')?;
    Some(&text[at_sign + "@".len()..])
}

/// Whether what should be an authority or a host starts with a scheme, whole or mistyped.
#[inline]
fn starts_with_scheme(text: &str, default_scheme: &str) -> bool {
    let (name, rest) = split_before(&const { AsciiSet::of(":;/\\") }, text);
    match rest.as_bytes() {
        [b':' | b';', b'/', b'/', ..] => may_be_scheme(name),
        [b'/', b'/', ..] if name.eq_ignore_ascii_case(default_scheme) => true,
        [b':' | b'/' | b'\\', b'/' | b'\\', ..] => is_special_scheme(name),
        _ => false,
    }
}

/// Whether `name` can be a scheme, and is not plainly the name of a server.
#[inline]
pub(super) fn may_be_scheme(name: &str) -> bool {
    !name.contains('.') && !name.eq_ignore_ascii_case("localhost") && check_scheme(name).is_ok()
}

#[inline]
fn is_for_the_web(scheme: &str) -> bool {
    matches!(Scheme::of(scheme.as_bytes()), Scheme::Http | Scheme::Https | Scheme::Ws | Scheme::Wss)
}

/// `name@domain`, with no scheme, password, port or path. Mail does not go to an IP address, nor
/// to a name without a dot.
#[inline]
fn is_email_address(address: &str) -> bool {
    let (authority, rest) = split_before(&const { AsciiSet::of(":/\\?#") }, address);
    let is_domain =
        |host: &str| host.contains('.') && !host.ends_with(|c: char| c.is_ascii_digit());
    after_userinfo(authority).is_some_and(is_domain) && !rest.starts_with([':', '/', '\\'])
}
