//! Paths on every system but Windows: any bytes, with `/` between the names.

use alloc::vec::Vec;

use super::names::{INVALID, RELATIVE, file_url, push_names};
use crate::error::{Error, ErrorKind, Hint};
use crate::url::Url;

#[inline]
pub(super) fn from_path(path: &[u8]) -> Result<Url, Error> {
    let names = path.strip_prefix(b"/").ok_or(RELATIVE)?;
    file_url("", "", names.split(|&byte| byte == b'/'), check_name)
}

#[inline]
pub(super) fn to_path(url: &Url) -> Result<Vec<u8>, Error> {
    if url.has_host() {
        return Err(INVALID.with_hint(Hint::FileOnOtherHost));
    }
    let mut path = Vec::with_capacity(url.path().len());
    push_names(&mut path, url, 0, b'/', check_name)?;
    Ok(path)
}

#[inline]
fn check_name(name: &[u8]) -> Result<(), Error> {
    match name {
        b".." => Err(Error::at(ErrorKind::DotSegment, 0)),
        _ if name.iter().any(|byte| matches!(byte, b'/' | 0)) => {
            Err(Error::at(ErrorKind::SeparatorInSegment, 0))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn paths_go_there_and_back() {
        let cases: [(&[u8], &str); 7] = [
            (b"/", "file:///"),
            (b"/a/b/", "file:///a/b/"),
            (b"/a b/%41?#", "file:///a%20b/%2541%3F%23"),
            (b"/a\\b\t\n", "file:///a%5Cb%09%0A"),
            (b"/C|/%2e%2e", "file:///C%7C/%252e%252e"),
            (b"/caf\xE9", "file:///caf%E9"),
            (b"/...", "file:///..."),
        ];
        for (path, text) in cases {
            let url = Url::parse(text).unwrap();
            assert_eq!(from_path(path).unwrap().as_str(), text);
            assert_eq!(to_path(&url).unwrap(), path);
        }
    }

    #[test]
    fn empty_names_and_single_dots_are_passed_over() {
        assert_eq!(from_path(b"//a//./b/.").unwrap().as_str(), "file:///a/b/");
    }

    #[test]
    fn paths_that_no_url_names_are_refused() {
        let kind = |path| from_path(path).unwrap_err().kind();
        assert_eq!(kind(b""), ErrorKind::InvalidFilePath);
        assert_eq!(kind(b"a/b"), ErrorKind::InvalidFilePath);
        assert_eq!(kind(b"/a/../b"), ErrorKind::DotSegment);
        assert_eq!(kind(b"/a\0"), ErrorKind::SeparatorInSegment);
    }

    #[test]
    fn the_message_names_the_cause() {
        let message = |text| to_path(&Url::parse(text).unwrap()).unwrap_err().to_string();
        assert!(message("file://etc/hosts").contains("another host"));
        assert!(from_path(b"a/b").unwrap_err().to_string().contains("not absolute"));

        let error = Url::parse("unix:///run/a.sock").unwrap().to_file_path().unwrap_err();
        assert_eq!(error, INVALID);
        assert!(error.to_string().contains("scheme is not `file`"));
    }

    #[test]
    fn an_escape_never_becomes_a_separator() {
        let error = |text| to_path(&Url::parse(text).unwrap()).unwrap_err();
        assert_eq!(error("file:///a/..%2fb"), Error::at(ErrorKind::SeparatorInSegment, 10));
        assert_eq!(error("file:///a%00"), Error::at(ErrorKind::SeparatorInSegment, 8));
        assert_eq!(error("file://server/a"), INVALID);
    }
}
