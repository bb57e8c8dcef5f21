//! `file:` URLs from and to the paths of the operating system.
//!
//! Each system's rules are plain functions on text, compiled and tested everywhere.

mod posix;
mod windows;

use alloc::vec::Vec;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Url;
use super::draft::Draft;
use super::host::push_host;
use super::scheme::Scheme;
use crate::error::{Error, ErrorKind};
use crate::percent::PATH_SEGMENT;

const INVALID: Error = Error::new(ErrorKind::InvalidFilePath);

/// # File paths
///
/// These work on the text alone and never touch the file system.
impl Url {
    /// The `file:` URL of an absolute path. On Windows that starts with a drive or a UNC share.
    ///
    /// ```
    /// # if cfg!(unix) {
    /// use urlcodec::url::Url;
    ///
    /// let url = Url::from_file_path("/tmp/50% #1.txt")?;
    /// assert_eq!(url.as_str(), "file:///tmp/50%25%20%231.txt");
    /// assert_eq!(url.to_file_path()?.to_str(), Some("/tmp/50% #1.txt"));
    /// # }
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidFilePath`] if the path is relative or, on Windows, is a device path or
    /// not Unicode. [`ErrorKind::DotSegment`] for a `..`, which only the file system can resolve,
    /// because of symbolic links. And for a name that [`to_file_path`](Self::to_file_path) would
    /// refuse, the same error.
    pub fn from_file_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        from_path(path.as_ref())
    }

    /// As [`from_file_path`](Self::from_file_path), with a trailing slash, so that
    /// [`join`](Self::join) looks inside the directory.
    ///
    /// # Errors
    ///
    /// As [`from_file_path`](Self::from_file_path).
    pub fn from_directory_path(path: impl AsRef<Path>) -> Result<Self, Error> {
        let mut url = from_path(path.as_ref())?;
        url.push_trailing_slash()?;
        Ok(url)
    }

    /// The absolute path that a `file:` URL names. Each segment is decoded once and becomes one
    /// component; the query and the fragment play no part. On Windows a host becomes the server of
    /// a UNC path, and device names such as `NUL` are not looked for.
    ///
    /// # Errors
    ///
    /// - [`ErrorKind::SeparatorInSegment`] for `%2F` and `%00`, and on Windows for `%5C`.
    /// - [`ErrorKind::InvalidFilePath`] for another scheme; for a host, except on Windows; and for
    ///   a path that is not UTF-8, except on Unix.
    /// - On Windows, also that kind if there is neither a drive nor a share,
    ///   [`ErrorKind::DrivePrefix`] for a `:` anywhere but in the drive, and
    ///   [`ErrorKind::DotSegment`] for a name of only dots and spaces.
    pub fn to_file_path(&self) -> Result<PathBuf, Error> {
        if self.layout.scheme != Scheme::File {
            return Err(INVALID);
        }
        if cfg!(windows) {
            windows::to_path(self).map(PathBuf::from)
        } else {
            os_string(posix::to_path(self)?).map(PathBuf::from)
        }
    }
}

fn from_path(path: &Path) -> Result<Url, Error> {
    if cfg!(windows) {
        windows::from_path(path.to_str().ok_or(INVALID)?)
    } else {
        posix::from_path(os_bytes(path)?)
    }
}

#[cfg(unix)]
fn os_bytes(path: &Path) -> Result<&[u8], Error> {
    Ok(std::os::unix::ffi::OsStrExt::as_bytes(path.as_os_str()))
}

#[cfg(not(unix))]
fn os_bytes(path: &Path) -> Result<&[u8], Error> {
    path.to_str().map(str::as_bytes).ok_or(INVALID)
}

#[cfg(unix)]
fn os_string(bytes: Vec<u8>) -> Result<OsString, Error> {
    Ok(std::os::unix::ffi::OsStringExt::from_vec(bytes))
}

#[cfg(not(unix))]
fn os_string(bytes: Vec<u8>) -> Result<OsString, Error> {
    alloc::string::String::from_utf8(bytes).map(OsString::from).map_err(|_| INVALID)
}

/// What a system asks of one component of a path.
type NameCheck = fn(&[u8]) -> Result<(), ErrorKind>;

/// The URL of `root`, which is empty or a drive such as `/C:`, and the components after it. Empty
/// ones and `.` are passed over, but at the end they ask for a trailing slash.
fn file_url<'a>(
    host: &str,
    root: &str,
    names: impl Iterator<Item = &'a [u8]>,
    check: NameCheck,
) -> Result<Url, Error> {
    let mut draft = Draft::new("file", 0);
    draft.credentials("", "");
    push_host(draft.host(), Scheme::File, host).map_err(|_| INVALID)?;
    draft.port(None);
    let mut path = draft.path();
    path.push_serialized(root);
    let mut is_directory = true;
    for name in names {
        is_directory = matches!(name, b"" | b".");
        if !is_directory {
            check(name).map_err(Error::new)?;
            path.push_serialized("/");
            path.push_serialized(&PATH_SEGMENT.encode(name));
        }
    }
    path.push_serialized(if is_directory { "/" } else { "" });
    draft.finish(None, None)
}

/// Decodes the segments of `url` after the first `skipped`, and appends each behind `separator`.
fn push_names(
    out: &mut Vec<u8>,
    url: &Url,
    skipped: usize,
    separator: u8,
    check: NameCheck,
) -> Result<(), Error> {
    let mut offset = url.layout.path_start as usize + 1;
    for (index, segment) in url.path_segments().ok_or(INVALID)?.enumerate() {
        if index >= skipped {
            let name = PATH_SEGMENT.decode_bytes_lossy(segment);
            check(&name).map_err(|kind| Error::at(kind, offset))?;
            out.push(separator);
            out.extend_from_slice(&name);
        }
        offset = offset.saturating_add(segment.len() + 1);
    }
    Ok(())
}
