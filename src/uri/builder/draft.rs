//! The text that a builder has written, and what it holds back for later.

use super::{Output, host};
use crate::percent::{Codec, FRAGMENT, PATH_SEGMENT};
use crate::uri::{Uri, check_segment};
use crate::{Error, ErrorKind};

#[derive(Clone)]
pub(super) struct Draft<'a, O> {
    pub(super) out: O,
    error: Option<Error>,
    path: PathSoFar,
    trailing_slash: bool,
    /// The base's query, to be written once the path is complete.
    base_query: &'a str,
    /// What goes before the next pair.
    pair_separator: &'static str,
    fragment: Fragment<'a>,
}

/// The path as written so far, which never ends in a slash unless it is opaque.
#[derive(Clone, Copy, PartialEq)]
enum PathSoFar {
    Empty,
    Segments,
    /// After a scheme and no slash, as in `mailto:a@b`.
    Opaque,
}

#[derive(Clone, Copy)]
enum Fragment<'a> {
    Absent,
    Encoded(&'a str),
    Raw(&'a [u8]),
}

impl<O> Draft<'_, O> {
    pub(super) const fn error(&self) -> Option<Error> {
        self.error
    }
}

impl<'a, O: Output> Draft<'a, O> {
    pub(super) const fn new(out: O) -> Self {
        Self {
            out,
            error: None,
            path: PathSoFar::Empty,
            trailing_slash: false,
            base_query: "",
            pair_separator: "?",
            fragment: Fragment::Absent,
        }
    }

    pub(super) fn from_base(base: &'a str, out: O) -> Self {
        let mut draft = Self::new(out);
        match &Uri::parse(base) {
            Ok(base) => draft.adopt(base),
            Err(error) => draft.fail(*error),
        }
        draft
    }

    fn adopt(&mut self, base: &Uri<'a>) {
        if host::is_missing(base) {
            self.fail(Error::at(ErrorKind::MissingHost, base.bounds.host_start));
        }
        let mut path = base.path().as_bytes();
        if base.scheme().is_some() && base.authority().is_none() && !base.is_rooted() {
            self.path = PathSoFar::Opaque;
        } else {
            while let [before @ .., b'/'] = path {
                path = before;
            }
            self.path = if path.is_empty() { PathSoFar::Empty } else { PathSoFar::Segments };
        }
        self.out.push_str(base.text.get(..base.bounds.path_start + path.len()).unwrap_or_default());
        self.base_query = base.query().unwrap_or_default();
        self.fragment = base.fragment().map_or(Fragment::Absent, Fragment::Encoded);
    }

    /// Keeps the first error, which is the one to report.
    pub(super) fn fail(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    pub(super) fn push_segment(&mut self, segment: &[u8]) {
        self.push_slash();
        match check_segment(segment) {
            Ok(()) => self.out.push_escaped(PATH_SEGMENT.escaping(), segment),
            Err(error) => self.fail(error),
        }
    }

    fn push_slash(&mut self) {
        if self.path == PathSoFar::Opaque {
            self.fail(Error::new(ErrorKind::OpaquePath));
        }
        self.path = PathSoFar::Segments;
        self.out.push_str("/");
    }

    pub(super) const fn ask_for_trailing_slash(&mut self) {
        self.trailing_slash = true;
    }

    /// Ends the path and takes up the base's query.
    pub(super) fn close_path(&mut self) {
        if self.trailing_slash || self.path == PathSoFar::Empty {
            self.push_slash();
        }
        if let Some(last) = self.base_query.bytes().next_back() {
            self.out.push_str("?");
            self.out.push_str(self.base_query);
            self.pair_separator = if last == b'&' { "" } else { "&" };
        }
    }

    pub(super) fn push_pair(&mut self, codec: &Codec, name: &[u8], value: &[u8]) {
        self.out.push_str(self.pair_separator);
        self.out.push_escaped(codec.escaping(), name);
        self.out.push_str("=");
        self.out.push_escaped(codec.escaping(), value);
        self.pair_separator = "&";
    }

    pub(super) const fn set_fragment(&mut self, fragment: &'a [u8]) {
        self.fragment = Fragment::Raw(fragment);
    }

    pub(super) fn finish(mut self) -> Result<O::Text, Error> {
        if let Some(error) = self.error {
            return Err(error);
        }
        match self.fragment {
            Fragment::Absent => {}
            Fragment::Encoded(text) => {
                self.out.push_str("#");
                self.out.push_str(text);
            }
            Fragment::Raw(bytes) => {
                self.out.push_str("#");
                self.out.push_escaped(FRAGMENT.escaping(), bytes);
            }
        }
        self.out.into_text()
    }
}
