//! Paths on every system but Windows: bytes, with `/` between the names.

use alloc::string::String;
use alloc::vec::Vec;
use std::path::{Path, PathBuf};

use urlcodec::percent::RFC3986;

use crate::input::is_drive_letter;
use crate::segments::SPECIAL_SEGMENT;

/// Appends an absolute path as the path of a URL.
pub(super) fn push_path(text: &mut String, path: &Path) {
    let names = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    let start = text.len();
    for name in names.filter(|name| !matches!(name, [] | [b'.'])) {
        // The parser would turn a leading `C|` into `C:`, which is another directory.
        let is_like_a_drive = text.len() == start && is_drive_letter(name) && name.ends_with(b"|");
        let codec = if is_like_a_drive { &RFC3986 } else { &SPECIAL_SEGMENT };
        text.push('/');
        codec.encode_append(name, text);
    }
}

/// The file that the path of a URL names.
pub(super) fn local_path(url_path: &str) -> Result<PathBuf, ()> {
    let mut bytes = RFC3986.decode_bytes_lossy(url_path).into_owned();
    // The url crate adds a slash to whatever ends as a drive letter does, on every system.
    if bytes.last_chunk::<2>().is_some_and(|end| is_drive_letter(end)) {
        bytes.push(b'/');
    }
    path_from_bytes(bytes)
}

#[cfg(unix)]
fn path_from_bytes(bytes: Vec<u8>) -> Result<PathBuf, ()> {
    use std::ffi::OsString;
    use std::os::unix::ffi::OsStringExt;

    Ok(OsString::from_vec(bytes).into())
}

#[cfg(not(unix))]
fn path_from_bytes(bytes: Vec<u8>) -> Result<PathBuf, ()> {
    String::from_utf8(bytes).map(PathBuf::from).map_err(drop)
}
