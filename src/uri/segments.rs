//! The segments of a path.

use core::iter::FusedIterator;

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
