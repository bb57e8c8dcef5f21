//! Adding raw values to the path of a [`Url`].

use alloc::string::String;

use super::Url;
use super::draft::Draft;
use crate::error::Error;
use crate::input::Input;
use crate::percent::PATH_SEGMENT;
use crate::uri::check_segment;

/// # Path segments
///
/// These follow the rules of [`Builder`](crate::uri::Builder), and keep the query and the fragment.
/// One that fails changes nothing. Empty segments that the path already has stay, except the one
/// after a trailing slash.
impl Url {
    /// Adds a raw value as exactly one segment, whether or not the path ends in `/`.
    ///
    /// ```
    /// use urlcodec::{ErrorKind, url::Url};
    ///
    /// let mut url = Url::parse("https://example.com/files/?v=2")?;
    /// url.push_segment("a/b 100%")?;
    /// assert_eq!(url.as_str(), "https://example.com/files/a%2Fb%20100%25?v=2");
    /// assert_eq!(url.push_segment("..").unwrap_err().kind(), ErrorKind::DotSegment);
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the segment is empty, `.` or `..`, if the path is [opaque](Self::cannot_be_a_base), or if
    /// the URL would be [too long](Self#limits).
    pub fn push_segment(&mut self, segment: &(impl Input + ?Sized)) -> Result<(), Error> {
        self.extend_segments([segment])
    }

    /// Adds each of `segments` as [`push_segment`](Self::push_segment) does, or none of them.
    ///
    /// # Errors
    ///
    /// As [`push_segment`](Self::push_segment).
    pub fn extend_segments(
        &mut self,
        segments: impl IntoIterator<Item = impl Input>,
    ) -> Result<(), Error> {
        let mut encoded = String::new();
        for segment in segments {
            check_segment(segment.source().bytes())?;
            encoded.push('/');
            PATH_SEGMENT.encode_append(&segment, &mut encoded);
        }
        if encoded.is_empty() { Ok(()) } else { self.extend_path(&encoded) }
    }

    /// Makes the path end in `/`, unless it already does.
    ///
    /// # Errors
    ///
    /// If the path is [opaque](Self::cannot_be_a_base), or the URL would be [too
    /// long](Self#limits).
    pub fn push_trailing_slash(&mut self) -> Result<(), Error> {
        self.extend_path("/")
    }

    /// Goes up to the directory that holds the last segment: `/a/b` and `/a/b/` both become `/a/`.
    /// As with `..`, the root stays, and so does the drive of a `file:` URL.
    ///
    /// # Errors
    ///
    /// If the path is [opaque](Self::cannot_be_a_base), or the URL would be [too
    /// long](Self#limits).
    pub fn pop_segment(&mut self) -> Result<(), Error> {
        self.require_segments()?;
        let mut draft = Draft::new(self.scheme(), self.text.len());
        draft.copy_authority(self);
        let mut path = draft.path();
        path.push_serialized(self.path().strip_suffix('/').unwrap_or(self.path()));
        path.push_segments("..");
        self.adopt(draft)
    }

    /// Appends text that starts with a slash, which takes the place of a trailing one.
    fn extend_path(&mut self, encoded: &str) -> Result<(), Error> {
        self.require_segments()?;
        let start = self.layout.path_end - u32::from(self.path().ends_with('/'));
        self.replace_path_from(start, encoded)
    }
}
