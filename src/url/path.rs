//! The path states of the parser: segments, dot segments, drive letters and opaque paths.

use alloc::string::String;

use super::escape;
use super::scan::{self, PlainSegments};
use super::scheme::Scheme;
use crate::kernel;
use crate::sink::Sink;
use crate::uri::Dots;

/// The path at the end of a URL's text. Each segment is written with a slash before it.
pub(super) struct PathWriter<'a> {
    text: &'a mut String,
    start: usize,
    scheme: Scheme,
}

impl<'a> PathWriter<'a> {
    pub(super) fn new(text: &'a mut String, start: usize, scheme: Scheme) -> Self {
        Self { text, start, scheme }
    }

    pub(super) fn as_str(&self) -> &str {
        self.text.get(self.start..).unwrap_or_default()
    }

    /// Appends what is already in its final form.
    pub(super) fn push_serialized(&mut self, path: &str) {
        self.text.push_str(path);
    }

    /// <https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state>
    pub(super) fn push_opaque(&mut self, path: &str) {
        // A last space, which only `?` or `#` can follow, would be trimmed once they were removed.
        let (path, end) = path.strip_suffix(' ').map_or((path, ""), |path| (path, "%20"));
        self.text.push_escaped(&escape::C0_CONTROL, path.as_bytes());
        self.text.push_str(end);
    }

    /// <https://url.spec.whatwg.org/#path-start-state>
    pub(super) fn push_path(&mut self, path: &str) {
        if self.scheme.is_special() || !path.is_empty() {
            self.push_segments(self.scheme.strip_slash(path).unwrap_or(path));
        }
    }

    /// <https://url.spec.whatwg.org/#path-state>
    pub(super) fn push_segments(&mut self, segments: &str) {
        let mut rest = Some(segments);
        while let Some(segments) = rest.and_then(|rest| self.copy_plain_segments(rest)) {
            let (segment, after) = scan::split_before(self.scheme.slashes(), segments);
            rest = after.get(1..);
            match Dots::strip(segment.as_bytes()) {
                Some((dots, [])) => {
                    if dots == Dots::Parent {
                        self.shorten();
                    }
                    if rest.is_none() {
                        self.text.push('/');
                    }
                }
                _ => self.push_segment(segment),
            }
        }
    }

    fn push_segment(&mut self, segment: &str) {
        let is_drive = self.expects_drive() && is_drive_letter(segment);
        self.text.push('/');
        self.text.push_escaped(&escape::PATH, segment.as_bytes());
        if is_drive {
            self.text.pop();
            self.text.push(':');
        }
    }

    /// The shortcut: copies in one piece the leading segments that need no work, and returns the
    /// others, if any.
    fn copy_plain_segments<'s>(&mut self, segments: &'s str) -> Option<&'s str> {
        if self.expects_drive() {
            return Some(segments);
        }
        let plain_len = kernel::run(PlainSegments(segments.as_bytes()));
        let end = if plain_len == segments.len() {
            Some(plain_len)
        } else {
            scan::after_last(b'/', segments.get(..plain_len).unwrap_or_default()).checked_sub(1)
        };
        let Some((plain, rest)) = end.and_then(|end| segments.split_at_checked(end)) else {
            return Some(segments);
        };
        self.text.push('/');
        self.text.push_str(plain);
        rest.get(1..)
    }

    /// <https://url.spec.whatwg.org/#shorten-a-urls-path>
    pub(super) fn shorten(&mut self) {
        let path = self.as_str();
        if self.scheme == Scheme::File && leading_drive(path) == Some(path) {
            return;
        }
        let last_slash = path.bytes().rposition(|byte| byte == b'/');
        self.text.truncate(self.start + last_slash.unwrap_or(0));
    }

    fn expects_drive(&self) -> bool {
        self.scheme == Scheme::File && self.text.len() == self.start
    }
}

/// <https://url.spec.whatwg.org/#windows-drive-letter>
pub(super) fn is_drive_letter(segment: &str) -> bool {
    matches!(segment.as_bytes(), [letter, b':' | b'|'] if letter.is_ascii_alphabetic())
}

/// <https://url.spec.whatwg.org/#start-with-a-windows-drive-letter>, for a text without its query
/// and fragment.
pub(super) fn starts_with_drive_letter(text: &str) -> bool {
    text.get(..2).is_some_and(is_drive_letter)
        && matches!(text.as_bytes().get(2), None | Some(b'/' | b'\\'))
}

/// The `/C:` that the serialized path of a `file:` URL starts with.
pub(super) fn leading_drive(path: &str) -> Option<&str> {
    path.get(..3).filter(|_| path.get(1..).is_some_and(starts_with_drive_letter))
}
