//! Paths on Windows: `C:\name` and `\\server\share\name`, plain or behind `\\?\`.

use alloc::string::String;
use alloc::vec::Vec;

use super::{INVALID, file_url, push_names};
use crate::error::{Error, ErrorKind};
use crate::percent::PATH_SEGMENT;
use crate::url::Url;

pub(super) fn from_path(path: &str) -> Result<Url, Error> {
    let (path, unc) = match path.strip_prefix(r"\\?\") {
        // In a verbatim path, `/` separates nothing.
        Some(verbatim) if verbatim.contains('/') => return Err(INVALID),
        Some(verbatim) => (verbatim, verbatim.strip_prefix(r"UNC\")),
        None => (path, path.strip_prefix(is_slash).and_then(|rest| rest.strip_prefix(is_slash))),
    };
    let (first, rest) = unc.unwrap_or(path).split_once(is_slash).ok_or(INVALID)?;
    let names = rest.split(is_slash).map(str::as_bytes);
    match unc {
        None if is_drive(first.as_bytes()) => {
            file_url("", &["/", first].concat(), names, check_name)
        }
        // The host parser would decode a `%`.
        Some(_) if !first.contains('%') => {
            let url = file_url(first, "", names, check_name)?;
            server(&url).ok_or(INVALID)?;
            Ok(url)
        }
        _ => Err(INVALID),
    }
}

pub(super) fn to_path(url: &Url) -> Result<String, Error> {
    let mut path = Vec::with_capacity(url.as_str().len());
    if url.has_host() {
        path.extend_from_slice(br"\\");
        path.extend_from_slice(
            crate::idna::to_unicode_lossy(server(url).ok_or(INVALID)?).as_bytes(),
        );
        push_names(&mut path, url, 0, b'\\', check_name)?;
    } else {
        // Editors write the colon of a drive as `%3A`.
        let drive = PATH_SEGMENT.decode_bytes_lossy(first_segment(url));
        if !is_drive(&drive) {
            return Err(INVALID);
        }
        path.extend_from_slice(&drive);
        push_names(&mut path, url, 1, b'\\', check_name)?;
        // A bare `C:` is that drive's current directory, not its root.
        if path.len() == drive.len() {
            path.push(b'\\');
        }
    }
    String::from_utf8(path).map_err(|_| INVALID)
}

/// The host, if it and the first segment can be a server and a share. `\\.\` leads to devices, and
/// `localhost` is no host in a `file:` URL.
fn server(url: &Url) -> Option<&str> {
    let is_server = |host: &&str| !host.starts_with(['.', '[']);
    url.host_str().filter(is_server).filter(|_| !first_segment(url).is_empty())
}

fn first_segment(url: &Url) -> &str {
    url.path_segments().and_then(|mut segments| segments.next()).unwrap_or_default()
}

fn is_slash(character: char) -> bool {
    matches!(character, '/' | '\\')
}

fn is_drive(name: &[u8]) -> bool {
    matches!(name, [letter, b':'] if letter.is_ascii_alphabetic())
}

fn check_name(name: &[u8]) -> Result<(), ErrorKind> {
    if name.iter().any(|byte| matches!(byte, b'/' | b'\\' | 0)) {
        Err(ErrorKind::SeparatorInSegment)
    } else if name.contains(&b':') {
        // Another drive, or a hidden stream of the file.
        Err(ErrorKind::DrivePrefix)
    } else if !name.is_empty() && name.iter().all(|byte| matches!(byte, b'.' | b' ')) {
        // Windows trims dots and spaces from the end of a name.
        Err(ErrorKind::DotSegment)
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path_of(text: &str) -> Result<String, ErrorKind> {
        to_path(&Url::parse(text).unwrap()).map_err(|error| error.kind())
    }

    #[test]
    fn paths_go_there_and_back() {
        for (path, text) in [
            (r"C:\", "file:///C:/"),
            (r"d:\a b\100%\", "file:///d:/a%20b/100%25/"),
            (r"C:\é#.txt", "file:///C:/%C3%A9%23.txt"),
            (r"\\server\share", "file://server/share"),
            (r"\\bücher\c$\a", "file://xn--bcher-kva/c$/a"),
            (r"\\192.0.2.7\share\a", "file://192.0.2.7/share/a"),
        ] {
            assert_eq!(from_path(path).unwrap().as_str(), text);
            assert_eq!(path_of(text).unwrap(), path);
        }
    }

    #[test]
    fn other_spellings_are_read() {
        for (path, text) in [
            (r"C:/a\.\\b", "file:///C:/a/b"),
            (r"\\?\C:\a", "file:///C:/a"),
            (r"\\?\UNC\Server\share\a", "file://server/share/a"),
            ("//server/share/a", "file://server/share/a"),
        ] {
            assert_eq!(from_path(path).unwrap().as_str(), text);
        }
        assert_eq!(path_of("file:///c%3A/a?q#f").unwrap(), r"c:\a");
        assert_eq!(path_of("file://localhost/C|").unwrap(), r"C:\");
    }

    #[test]
    fn paths_that_no_url_names_are_refused() {
        let relative = ["", "a", r"a\b", r"\a", "C:", r"C:a\b"];
        let devices = [r"\\.\pipe\a", r"\\?\Volume{1}\a", "//?/C:/a", r"\\?\C:\a/b"];
        let shares = [r"\\server", r"\\server\", r"\\\a", r"\\localhost\a", r"\\%61\a"];
        for path in relative.into_iter().chain(devices).chain(shares) {
            assert_eq!(from_path(path), Err(INVALID), "{path}");
        }
        assert_eq!(from_path(r"C:\a\..\b").unwrap_err().kind(), ErrorKind::DotSegment);
        assert_eq!(from_path(r"C:\a:stream").unwrap_err().kind(), ErrorKind::DrivePrefix);
    }

    #[test]
    fn a_segment_never_leaves_its_place() {
        for (text, kind) in [
            ("file:///C:/a%2Fb", ErrorKind::SeparatorInSegment),
            ("file:///C:/..%5Cb", ErrorKind::SeparatorInSegment),
            ("file://server/a%00", ErrorKind::SeparatorInSegment),
            ("file:///C:/a/D:/b", ErrorKind::DrivePrefix),
            ("file:///C:/a/..%20/b", ErrorKind::DotSegment),
            ("file:///a/b", ErrorKind::InvalidFilePath),
            ("file:///C:a", ErrorKind::InvalidFilePath),
            ("file:////server/share", ErrorKind::InvalidFilePath),
            ("file://./pipe/a", ErrorKind::InvalidFilePath),
            ("file://[::1]/share", ErrorKind::InvalidFilePath),
            ("file://server/", ErrorKind::InvalidFilePath),
            ("file:///C:/%FF", ErrorKind::InvalidFilePath),
        ] {
            assert_eq!(path_of(text), Err(kind), "{text}");
        }
    }
}
