//! A call whose outcomes differ, and the questions that the rules ask about it.

use std::fmt;

use urlcodec::percent::RFC3986;

use crate::call::{Call, Components, Method, Outcome};

/// What can stand on either side of a host.
pub const HOST_ENDS: [char; 6] = ['/', '\\', ':', '@', '?', '#'];

pub struct Case<'a> {
    pub before: &'a Components,
    pub call: &'a Call,
    pub ours: &'a Outcome,
    /// `None` if the url crate panicked.
    pub theirs: Option<&'a Outcome>,
}

/// A part of an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Whether and how the call failed, and with that everything else.
    Result,
    Violations,
    Host,
    /// With the `/.` that may stand before it.
    Path,
    /// The scheme, credentials, port, query or fragment.
    Other,
}

impl Case<'_> {
    pub fn differing_parts(&self) -> Vec<Part> {
        let Some(theirs) = self.theirs.filter(|theirs| theirs.result == self.ours.result) else {
            return vec![Part::Result];
        };
        let (a, b) = (&self.ours.url, &theirs.url);
        let is_host_same = (&a.host, a.has_ip_host) == (&b.host, b.has_ip_host);
        let is_other_same = (&a.scheme, &a.username, &a.password, a.port, &a.query, &a.fragment)
            == (&b.scheme, &b.username, &b.password, b.port, &b.query, &b.fragment);
        let is_text_explained = a.text == b.text || !is_host_same || !is_other_same;
        let parts = [
            (Part::Violations, self.ours.violations == theirs.violations),
            (Part::Host, is_host_same),
            (Part::Path, a.path == b.path && is_text_explained),
            (Part::Other, is_other_same),
        ];
        parts.into_iter().filter(|(_, is_same)| !is_same).map(|(part, _)| part).collect()
    }

    pub fn is(&self, methods: &[Method]) -> bool {
        methods.contains(&self.call.method)
    }

    pub fn is_join(&self) -> bool {
        self.is(&[Method::Join, Method::JoinWithOptions])
    }

    pub fn is_parse_or_join(&self) -> bool {
        self.is_join() || self.is(&[Method::Parse, Method::ParseWithOptions, Method::QuirksHref])
    }

    pub fn sets_host(&self) -> bool {
        self.is(&[Method::SetHost, Method::SetIpHost, Method::QuirksHost, Method::QuirksHostname])
    }

    pub fn sets_path(&self) -> bool {
        self.is(&[Method::SetPath, Method::QuirksPathname, Method::EditSegments])
    }

    /// The argument without tabs and newlines; and, if it is a URL, trimmed and cut at `?` or `#`.
    pub fn text(&self) -> String {
        let text = self.call.text.replace(['\t', '\n', '\r'], "");
        if !self.is_parse_or_join() {
            return text;
        }
        let trimmed = text.trim_matches(|character| character <= ' ');
        trimmed.split(['?', '#']).next().unwrap_or("").into()
    }

    /// [`text`](Self::text) without the scheme of the URL that the call gave.
    pub fn text_after_scheme(&self) -> String {
        match self.text().split_once(':') {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case(&self.ours.url.scheme) => {
                rest.into()
            }
            _ => self.text(),
        }
    }

    /// Whether the argument has a segment that passes `test`.
    pub fn has_segment(&self, test: fn(&str) -> bool) -> bool {
        let text = if self.is_parse_or_join() { self.text_after_scheme() } else { self.text() };
        text.split(['/', '\\']).any(test)
    }

    /// Whether the call reads a host, and a piece of the argument that could be it passes `test`
    /// once it is decoded.
    pub fn may_have_host(&self, test: impl Fn(&str) -> bool) -> bool {
        (self.is_parse_or_join() || self.sets_host() || self.is(&[Method::ParseHost]))
            && self.text().split(HOST_ENDS).any(|piece| test(&RFC3986.decode_lossy(piece)))
    }

    pub fn they_refuse(&self, variant: &str) -> bool {
        self.theirs.is_some_and(|theirs| theirs.refuses(variant))
    }

    /// Whether the url crate succeeded, with a URL that passes `test`.
    pub fn they_give(&self, test: impl Fn(&Components) -> bool) -> bool {
        self.theirs.is_some_and(|theirs| theirs.result.is_ok() && test(&theirs.url))
    }
}

impl Outcome {
    /// Whether the call failed, with this variant if it names one.
    pub fn refuses(&self, variant: &str) -> bool {
        self.result.as_ref().is_err_and(|error| error.starts_with(variant) || error == "refused")
    }
}

impl Components {
    pub fn is_file(&self) -> bool {
        self.scheme == "file"
    }

    pub fn is_special(&self) -> bool {
        matches!(self.scheme.as_str(), "http" | "https" | "ws" | "wss" | "ftp" | "file")
    }

    pub fn has_authority(&self) -> bool {
        self.text[self.scheme.len()..].starts_with("://")
    }

    pub fn has_opaque_path(&self) -> bool {
        !self.text[self.scheme.len()..].starts_with(":/")
    }

    pub fn starts_with_drive(&self) -> bool {
        self.is_file() && self.path.split('/').nth(1).is_some_and(is_drive)
    }
}

pub fn is_drive(segment: &str) -> bool {
    matches!(segment.as_bytes(), [letter, b':' | b'|'] if letter.is_ascii_alphabetic())
}

pub fn is_parent(segment: &str) -> bool {
    RFC3986.decode_lossy(segment) == ".."
}

impl fmt::Display for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let brief = |outcome: &Outcome| {
            format!("{:?} {} {:?}", outcome.result, outcome.url.text, outcome.violations)
        };
        let Call { method, text } = self.call;
        writeln!(f, "{method:?}({text:?}) on {}: {:?}", self.before.text, self.differing_parts())?;
        writeln!(f, "  ours:   {}", brief(self.ours))?;
        write!(f, "  theirs: {}", self.theirs.map_or("a panic".into(), brief))
    }
}
