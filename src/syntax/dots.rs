//! Dot segments, and the rule for adding a segment.

use crate::{Error, ErrorKind};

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
pub(crate) fn check_segment(raw: &[u8]) -> Result<(), Error> {
    match raw {
        [] => Err(Error::from_kind(ErrorKind::EmptySegment)),
        [b'.'] | [b'.', b'.'] => Err(Error::from_kind(ErrorKind::DotSegment)),
        _ => Ok(()),
    }
}
