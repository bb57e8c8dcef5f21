//! The segments of a path, and the rule for adding one.

use core::iter::FusedIterator;

use crate::{Error, ErrorKind};

/// An iterator over the segments of a path.
///
/// ```
/// let mut segments = urlcodec::uri::Uri::parse("/users/42")?.segments();
/// assert_eq!([segments.next(), segments.next()], [Some("users"), Some("42")]);
/// # Ok::<(), urlcodec::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use = "iterators are lazy"]
pub struct Segments<'a> {
    rest: Option<&'a str>,
}

impl<'a> Segments<'a> {
    /// The segments of `path`: none if it is empty, and a leading `/` only introduces the first.
    pub(super) fn of(path: &'a str) -> Self {
        match path.split_at_checked(1) {
            Some(("/", rest)) => Self::between_slashes(rest),
            _ => Self { rest: (!path.is_empty()).then_some(path) },
        }
    }

    /// What `text.split('/')` gives, without the panic paths of its searcher.
    pub(super) const fn between_slashes(text: &'a str) -> Self {
        Self { rest: Some(text) }
    }
}

impl<'a> Iterator for Segments<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest.take()?;
        let Some(slash) = rest.bytes().position(|byte| byte == b'/') else { return Some(rest) };
        self.rest = rest.get(slash + 1..);
        rest.get(..slash)
    }
}

impl<'a> DoubleEndedIterator for Segments<'a> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a str> {
        let rest = self.rest.take()?;
        let Some(slash) = rest.bytes().rposition(|byte| byte == b'/') else { return Some(rest) };
        self.rest = rest.get(..slash);
        rest.get(slash + 1..)
    }
}

impl FusedIterator for Segments<'_> {}

/// A dot segment: `.` or `..`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dots {
    Current,
    Parent,
}

impl Dots {
    /// The one or two dots that `bytes` starts with, each written as `.` or `%2e`, and what follows.
    #[inline]
    pub(crate) fn strip(bytes: &[u8]) -> Option<(Self, &[u8])> {
        fn strip_dot(bytes: &[u8]) -> Option<&[u8]> {
            match bytes {
                [b'.', rest @ ..] | [b'%', b'2', b'e' | b'E', rest @ ..] => Some(rest),
                _ => None,
            }
        }

        let rest = strip_dot(bytes)?;
        Some(strip_dot(rest).map_or((Self::Current, rest), |rest| (Self::Parent, rest)))
    }
}

/// Refuses the values that no encoding can carry as one segment: readers merge an empty segment
/// with its neighbour, and take `.` and `..` as moves even when they are escaped.
#[inline]
pub(crate) fn check_segment(raw: &[u8]) -> Result<(), Error> {
    match raw {
        [] => Err(Error::new(ErrorKind::EmptySegment)),
        [b'.'] | [b'.', b'.'] => Err(Error::new(ErrorKind::DotSegment)),
        _ => Ok(()),
    }
}
