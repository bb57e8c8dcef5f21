//! Telling an address from other text. Almost any word parses as a host, so the parser cannot.

use crate::describe::address::Address;

/// Endings that make `page.php` a file rather than a host. None is a top-level domain.
const FILE_EXTENSIONS: &str = "action asp aspx avif bmp cfm cgi css csv doc docx exe gif gz htm html \
    ico jar jpeg jpg js json jsp jsx mjs mp3 mp4 pdf php phtml png ppt pptx rb rss shtml svg tar ts \
    tsx txt wasm wav webm webp woff woff2 xhtml xls xlsx xml yaml yml";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// It has a scheme or a host: `mailto:a@b`, `example.com/a`, `localhost:3000`.
    Absolute,
    /// `/a?x=1`, `../a`, `img/logo.png`, `page.php?id=3`.
    Relative,
    /// `x=1&y=2`.
    Query,
}

impl Shape {
    /// The likeliest shape of `text`.
    pub fn of(text: &str) -> Option<Self> {
        let (first_part, rest) = split_first_part(text);
        let is_one_word = !first_part.contains(char::is_whitespace);
        if starts_with_scheme_and_slashes(text) || has_own_scheme(text) {
            Some(Self::Absolute)
        } else if first_part.split_once('=').is_some_and(|(name, _)| is_name(name)) {
            Some(Self::Query)
        } else if !is_one_word {
            None
        } else if is_file_name(first_part) && !first_part.contains(['@', ':']) {
            Some(Self::Relative)
        } else if rest.starts_with("//") || is_server(first_part) {
            // Two slashes also follow a scheme that is mistyped or quoted, which gets its error.
            Some(Self::Absolute)
        } else {
            is_relative_link(first_part, rest).then_some(Self::Relative)
        }
    }

    /// The other shape that `text` may have, if it starts with a name that could be a host or a path.
    pub fn other(self, text: &str) -> Option<Self> {
        let (first_part, rest) = split_first_part(text);
        let is_in_name = |c: char| c.is_alphanumeric() || "-._".contains(c);
        let is_name = first_part.starts_with(char::is_alphanumeric)
            && first_part.chars().all(is_in_name)
            && !rest.starts_with("//");
        match self {
            Self::Absolute if is_name => Some(Self::Relative),
            Self::Relative if is_name => Some(Self::Absolute),
            _ => None,
        }
    }
}

/// Splits `text` where a host would end.
pub fn split_first_part(text: &str) -> (&str, &str) {
    text.split_at(text.find(['/', '?', '#']).unwrap_or(text.len()))
}

/// Splits a line before each word that starts a URL, and trims the pieces.
pub fn split(line: &str) -> impl Iterator<Item = &str> {
    let spaces = line.match_indices(char::is_whitespace);
    let word_starts = spaces.map(|(offset, space)| offset + space.len());
    let ends = word_starts.filter(|&start| starts_with_scheme_and_slashes(&line[start..]));
    ends.chain([line.len()])
        .scan(0, |start, end| Some(line[std::mem::replace(start, end)..end].trim()))
}

/// Whether the words after a space seem to go on with the address, as in `/My Report.pdf`,
/// `?q=a b&x=1` and `?price=5 €`, and not to be a sentence.
pub fn continues_an_address(words: &str) -> bool {
    let last = words.rsplit(char::is_whitespace).next().unwrap_or_default();
    !words.contains(char::is_alphabetic)
        || last.contains(['/', '#', '&', '='])
        || is_file_name(split_first_part(last).0)
}

pub fn is_file_name(text: &str) -> bool {
    text.rsplit_once('.').is_some_and(|(_, extension)| {
        FILE_EXTENSIONS.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
    })
}

fn starts_with_scheme_and_slashes(text: &str) -> bool {
    let rest = text.trim_start_matches(|c| {
        u8::try_from(c).is_ok_and(|byte| urlcodec::class::SCHEME.contains(byte))
    });
    rest.len() < text.len() && rest.starts_with("://")
}

/// `mailto:a@b` has one. `Note: see below` and `Dear all:` do not.
fn has_own_scheme(text: &str) -> bool {
    let is_joined = |(_, rest): (_, &str)| rest.starts_with(|c: char| !c.is_whitespace());
    text.split_once(':').is_some_and(is_joined)
        && Address::parse(text, None).is_ok_and(|address| !address.is_scheme_assumed)
}

/// A path that starts with a slash or dots, or has a query, a dot or a third segment. `and/or`,
/// `1/2.5` and `Why?` are none.
fn is_relative_link(first_part: &str, rest: &str) -> bool {
    let word = rest.split(char::is_whitespace).next().unwrap_or_default();
    let is_path = word.starts_with('/')
        && word.contains(char::is_alphabetic)
        && word[1..].trim_end_matches('.').contains(['.', '/', '#']);
    is_path
        || matches!(first_part, "" | "." | "..") && rest.starts_with('/')
        || rest.split_once('?').is_some_and(|(_, query)| query.contains('='))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && !text.contains(char::is_whitespace)
}

/// A host that may have a login, or the start of `git@host:team/app.git`.
fn is_server(text: &str) -> bool {
    text.rsplit_once('@').map_or(is_host(text), |(_, host)| is_host(host) || host.contains(':'))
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
