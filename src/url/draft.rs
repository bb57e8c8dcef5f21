//! The [URL serializer](https://url.spec.whatwg.org/#url-serializing), fed one part at a time.

use alloc::string::String;

use super::layout::{Layout, check_len, offset};
use super::path::PathWriter;
use super::scheme::Scheme;
use super::{Url, escape, ip};
use crate::error::Error;
use crate::sink::{Sink, Trim};

/// A URL that is being written from left to right.
pub(super) struct Draft {
    text: String,
    layout: Layout,
}

impl Draft {
    /// Starts with a valid scheme in any case, and no authority.
    pub(super) fn new(scheme: &str, capacity: usize) -> Self {
        let mut text = String::with_capacity(capacity);
        text.push_str(scheme);
        let mut scheme = Scheme::of(scheme);
        if scheme == Scheme::Other {
            text.make_ascii_lowercase();
            scheme = Scheme::of(&text);
        }
        let scheme_end = offset(text.len());
        text.push(':');
        let end = offset(text.len());
        let layout = Layout {
            scheme,
            scheme_end,
            username_end: end,
            host_start: end,
            host_end: end,
            path_start: end,
            path_end: end,
            query_end: end,
        };
        Self { text, layout }
    }

    pub(super) fn scheme(&self) -> Scheme {
        self.layout.scheme
    }

    /// Takes over the authority, if any, of a URL with the same scheme.
    pub(super) fn copy_authority(&mut self, url: &Url) {
        if url.has_authority() {
            self.text.push_str(url.slice(url.layout.scheme_end + 1..url.layout.path_start));
            self.layout = url.layout;
        }
    }

    /// Starts the authority. [`Self::host`] and [`Self::port`] must follow.
    pub(super) fn credentials(&mut self, username: &str, password: &str) {
        self.text.push_str("//");
        if !username.is_empty() {
            self.text.push_escaped(&escape::USERINFO, username.as_bytes());
        }
        self.layout.username_end = self.end();
        if !password.is_empty() {
            self.text.push(':');
            self.text.push_escaped(&escape::USERINFO, password.as_bytes());
        }
        if !username.is_empty() || !password.is_empty() {
            self.text.push('@');
        }
        self.layout.host_start = self.end();
    }

    /// The text, for the host to be appended to.
    pub(super) fn host(&mut self) -> &mut String {
        &mut self.text
    }

    /// Ends the authority. The scheme's default port is not written.
    pub(super) fn port(&mut self, port: Option<u16>) {
        self.layout.host_end = self.end();
        if let Some(port) = port.filter(|&port| Some(port) != self.scheme().default_port()) {
            self.text.push(':');
            ip::push_digits(&mut self.text, port, 10);
        }
        self.layout.path_start = self.end();
    }

    pub(super) fn path(&mut self) -> PathWriter<'_> {
        PathWriter::new(&mut self.text, self.layout.path_start as usize, self.layout.scheme)
    }

    /// Ends the path, and adds the rest, escaping what needs it.
    pub(super) fn finish(
        mut self,
        query: Option<&str>,
        fragment: Option<&str>,
    ) -> Result<Url, Error> {
        // Without a host, a path that starts with `//` would be read back as one.
        if !self.layout.has_authority() && self.path().as_str().starts_with("//") {
            self.text.insert_str(self.layout.path_start as usize, "/.");
            self.layout.path_start = self.layout.path_start.saturating_add(2);
        }
        self.layout.path_end = self.end();
        if let Some(query) = query {
            push_query(&mut self.text, self.layout.scheme, query);
        }
        self.layout.query_end = self.end();
        if let Some(fragment) = fragment {
            push_fragment(&mut self.text, fragment);
        }
        check_len(self.text.len())?;
        Ok(Url { text: self.text.trimmed(), layout: self.layout })
    }

    fn end(&self) -> u32 {
        offset(self.text.len())
    }
}

/// <https://url.spec.whatwg.org/#query-state>
pub(super) fn push_query(out: &mut String, scheme: Scheme, query: &str) {
    let escaping = if scheme.is_special() { &escape::SPECIAL_QUERY } else { &escape::QUERY };
    out.push('?');
    out.push_escaped(escaping, query.as_bytes());
}

/// <https://url.spec.whatwg.org/#fragment-state>
pub(super) fn push_fragment(out: &mut String, fragment: &str) {
    out.push('#');
    out.push_escaped(&escape::FRAGMENT, fragment.as_bytes());
}
