//! Telling an address from other text. Almost any word parses as a host, so the parser cannot.

use crate::describe::address::Address;

pub enum Shape {
    /// It has a scheme or a host: `mailto:a@b`, `example.com/a`, `localhost:3000`.
    Absolute,
    /// `/a?x=1`, `../a`, `a/b?x=1`.
    Relative,
    /// `x=1&y=2`.
    Query,
}

impl Shape {
    pub fn of(text: &str) -> Option<Self> {
        let first_part = text.split(['/', '?', '#']).next()?;
        let rest = &text[first_part.len()..];
        let is_one_word = !first_part.contains(char::is_whitespace);
        let host_and_port = first_part.rsplit('@').next()?;
        if starts_with_scheme_and_slashes(text) || text.starts_with("//") || has_own_scheme(text) {
            Some(Self::Absolute)
        } else if first_part.split_once('=').is_some_and(|(name, _)| is_name(name)) {
            Some(Self::Query)
        } else if is_one_word && is_host(host_and_port) {
            Some(Self::Absolute)
        } else {
            let is_path = matches!(first_part, "" | "." | "..") && rest.starts_with('/');
            let has_query = rest.split_once('?').is_some_and(|(_, query)| query.contains('='));
            (is_path || is_one_word && has_query).then_some(Self::Relative)
        }
    }
}

/// Splits a line before each word that starts a URL, and trims the pieces.
pub fn split(line: &str) -> impl Iterator<Item = &str> {
    let spaces = line.match_indices(char::is_whitespace);
    let word_starts = spaces.map(|(offset, space)| offset + space.len());
    let ends = word_starts.filter(|&start| starts_with_scheme_and_slashes(&line[start..]));
    ends.chain([line.len()])
        .scan(0, |start, end| Some(line[std::mem::replace(start, end)..end].trim()))
}

/// The words of `text` that may be an address with an international host. Without a scheme, the
/// top-level domain must be ASCII, so that an abbreviation such as `т.е.` is not taken for one.
pub fn international_addresses(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "\"<>(),".contains(c));
    words.filter(|word| !word.is_ascii() || word.contains("xn--")).filter(|word| {
        let host = word.split(['/', '?', '#']).next().unwrap_or_default();
        let top_level = host.trim_end_matches('.').rsplit_once('.').map(|(_, last)| last);
        starts_with_scheme_and_slashes(word) || top_level.is_some_and(str::is_ascii)
    })
}

fn starts_with_scheme_and_slashes(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "+-.".contains(c));
    rest.len() < text.len() && rest.starts_with("://")
}

/// `mailto:a@b` has one. `Note: see below` and `Dear all:` do not.
fn has_own_scheme(text: &str) -> bool {
    let is_joined = |(_, rest): (_, &str)| rest.starts_with(|c: char| !c.is_whitespace());
    text.split_once(':').is_some_and(is_joined)
        && Address::parse(text, None).is_ok_and(|address| !address.is_scheme_assumed)
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && !text.contains(char::is_whitespace)
}

/// A dotted name, an IP address, `localhost`, or a name with a port. `3.14` and `12:30` are none.
fn is_host(text: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (host, port) = text.rsplit_once(':').unwrap_or((text, ""));
    let labels: Vec<_> = host.trim_end_matches('.').split('.').collect();
    match labels[..] {
        _ if text.starts_with('[') => text.contains("::") || text.matches(':').count() >= 7,
        _ if labels.iter().all(|label| is_number(label)) => labels.len() == 4,
        [name] => name == "localhost" || !name.is_empty() && is_number(port),
        _ => !labels.contains(&""),
    }
}
