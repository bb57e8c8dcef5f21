//! Where the parts of a URL are in its text.

use super::scheme::Scheme;
use crate::error::{Error, ErrorKind};

/// The most bytes in a URL. The unit tests lower it so that they can reach it.
pub(super) const MAX_LEN: usize = if cfg!(test) { 1 << 12 } else { u32::MAX as usize };

/// ```text
/// https://user:secret@example.com:8080/a/b?q=1#top
///      |      |       |          |    |   |   `query_end
///      |      |       |          |    |   `path_end
///      |      |       |          |    `path_start
///      |      |       |          `host_end
///      |      |       `host_start
///      |      `username_end
///      `scheme_end
/// ```
///
/// An absent part is an empty range where it would stand. Without an authority, the username and
/// the host stand right after the scheme's colon, and a `/.` may come between them and the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) scheme: Scheme,
    pub(super) scheme_end: u32,
    pub(super) username_end: u32,
    pub(super) host_start: u32,
    pub(super) host_end: u32,
    pub(super) path_start: u32,
    pub(super) path_end: u32,
    pub(super) query_end: u32,
}

impl Layout {
    #[inline]
    pub(super) fn has_authority(&self) -> bool {
        self.host_start - self.scheme_end > 1
    }
}

/// An index as an offset. It saturates, and [`check_len`] then refuses the text as a whole.
#[inline]
pub(super) fn offset(index: usize) -> u32 {
    u32::try_from(index).unwrap_or(u32::MAX)
}

#[inline]
pub(super) fn check_len(len: usize) -> Result<(), Error> {
    match MAX_LEN.checked_sub(len) {
        Some(_) => Ok(()),
        None => Err(Error::new(ErrorKind::TooLong)),
    }
}
