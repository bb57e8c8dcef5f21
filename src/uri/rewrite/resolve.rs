//! Reference resolution ([RFC 3986, 5.2]).
//!
//! [RFC 3986, 5.2]: https://www.rfc-editor.org/rfc/rfc3986#section-5.2

#[cfg(feature = "alloc")]
use alloc::string::String;

use super::backward::{Backward, Rewrite, SegmentRules, prepend_without_dots};
use crate::error::Hint;
use crate::syntax::dots::Dots;
use crate::uri::{Segments, Uri};
use crate::{Error, ErrorKind};

impl Uri<'_> {
    /// The URI that `reference` names when it is found in a document at `self`.
    ///
    /// This is the strict algorithm of [RFC 3986, 5.2], with one repair: a path never turns into a
    /// host, so `/.//x` against `a:/b` is `a:/.//x`. The base's fragment plays no part. Nothing is
    /// decoded, so `%2E%2E` is a name here, though [`normalize`](Self::normalize) makes it `..`.
    ///
    /// ```
    /// use urlcodec::uri::Uri;
    ///
    /// let base = Uri::parse("https://example.com/docs/guide/intro?v=2")?;
    /// assert_eq!(base.resolve(&Uri::parse("../api#top")?)?, "https://example.com/docs/api#top");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::MissingScheme`] if `self` is a relative reference.
    ///
    /// [RFC 3986, 5.2]: https://www.rfc-editor.org/rfc/rfc3986#section-5.2
    #[cfg(feature = "alloc")]
    #[inline]
    pub fn resolve(&self, reference: &Uri<'_>) -> Result<String, Error> {
        // Beyond the two texts, a merge can add one slash, and a path can get `/.` in front.
        let longest = self.text.len() + reference.text.len() + 3;
        Ok(Resolved::new(self, reference)?.to_text(longest))
    }

    /// Resolves `reference` against `self` as `resolve` does, into the start of `out`.
    ///
    /// ```
    /// use urlcodec::uri::Uri;
    ///
    /// let base = Uri::parse("coap://node/sensors/temperature")?;
    /// assert_eq!(base.resolve_into(&Uri::parse("../led")?, &mut [0; 15])?, "coap://node/led");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::MissingScheme`] if `self` is a relative reference, and otherwise
    /// [`ErrorKind::BufferTooSmall`] if the result does not fit. Either leaves `out` as it was.
    #[inline]
    pub fn resolve_into<'o>(
        &self,
        reference: &Uri<'_>,
        out: &'o mut [u8],
    ) -> Result<&'o str, Error> {
        Resolved::new(self, reference)?.to_buffer(out)
    }
}

/// The parts of the target URI, each borrowed from the base or from the reference.
struct Resolved<'a> {
    scheme: &'a str,
    authority: Option<&'a str>,
    path: Path<'a>,
    query: Option<&'a str>,
    fragment: Option<&'a str>,
}

enum Path<'a> {
    /// The base's path, with any dot segments that it has.
    Inherited(&'a str),
    /// The reference's path less its dot segments, after `directory` and a slash if there is one.
    Given { directory: Option<&'a str>, path: &'a str },
}

impl<'a> Resolved<'a> {
    /// 5.2.2, "Transform References".
    #[inline]
    fn new(base: &Uri<'a>, reference: &Uri<'a>) -> Result<Self, Error> {
        let relative_base =
            Error::from_kind(ErrorKind::MissingScheme).with_hint(Hint::RelativeBase);
        let base_scheme = base.scheme().ok_or(relative_base)?;
        let path = reference.path();
        let mut target = Self {
            scheme: reference.scheme().unwrap_or(base_scheme),
            authority: reference.authority(),
            path: Path::Given { directory: None, path },
            query: reference.query(),
            fragment: reference.fragment(),
        };
        if reference.scheme().is_none() && reference.authority().is_none() {
            target.authority = base.authority();
            if path.is_empty() {
                target.path = Path::Inherited(base.path());
                target.query = target.query.or(base.query());
            } else if !reference.is_rooted() {
                target.path = Path::Given { directory: directory(base), path };
            }
        }
        Ok(target)
    }
}

/// 5.2.3, "Merge Paths": the base's path before its last slash.
#[inline]
fn directory<'a>(base: &Uri<'a>) -> Option<&'a str> {
    match base.path().bytes().rposition(|byte| byte == b'/') {
        Some(slash) => base.path().get(..slash),
        None => base.authority().and(Some("")),
    }
}

/// 5.3, "Component Recomposition".
impl Rewrite for Resolved<'_> {
    #[inline]
    fn write(&self, out: &mut Backward<'_>) {
        prepend_part(b"#", self.fragment, out);
        prepend_part(b"?", self.query, out);
        match self.path {
            Path::Inherited(path) => out.prepend(path.as_bytes()),
            Path::Given { directory, path } => {
                let directory = directory.map(Segments::between_slashes).unwrap_or_default();
                let pieces = directory.chain(Segments::between_slashes(path));
                prepend_without_dots::<AsWritten>(pieces, self.authority, out);
            }
        }
        prepend_part(b"//", self.authority, out);
        out.prepend(b":");
        out.prepend(self.scheme.as_bytes());
    }
}

#[inline]
fn prepend_part(delimiter: &[u8], part: Option<&str>, out: &mut Backward<'_>) {
    if let Some(part) = part {
        out.prepend(part.as_bytes());
        out.prepend(delimiter);
    }
}

struct AsWritten;

impl SegmentRules for AsWritten {
    #[inline]
    fn dots(segment: &str) -> Option<Dots> {
        match segment.as_bytes() {
            [b'.'] => Some(Dots::Current),
            [b'.', b'.'] => Some(Dots::Parent),
            _ => None,
        }
    }

    #[inline]
    fn prepend(segment: &str, out: &mut Backward<'_>) {
        out.prepend(segment.as_bytes());
    }
}
