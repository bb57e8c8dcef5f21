//! Paths on Windows: `C:\name` and `\\server\share\name`, plain or behind `\\?\`.

use alloc::format;
use alloc::string::{String, ToString};
use std::ffi::OsStr;
use std::path::{Component, Path, Prefix};

use urlcodec::percent::RFC3986;

use crate::Host;
use crate::segments::SEGMENT;

/// Appends an absolute path as the host and path of a URL.
pub(super) fn push_host_and_path(text: &mut String, path: &Path) -> Result<(), ()> {
    let mut components = path.components();
    let Some(Component::Prefix(prefix)) = components.next() else { return Err(()) };
    let names = components.filter(|&name| name != Component::RootDir).map(Component::as_os_str);
    push_prefix_and_names(text, prefix.kind(), names)
}

fn push_prefix_and_names<'a>(
    text: &mut String,
    prefix: Prefix<'a>,
    names: impl Iterator<Item = &'a OsStr>,
) -> Result<(), ()> {
    let mut names = names.peekable();
    let share = match prefix {
        Prefix::Disk(letter) | Prefix::VerbatimDisk(letter) => {
            text.extend(['/', letter.into(), ':']);
            text.extend(names.peek().is_none().then_some('/'));
            None
        }
        Prefix::UNC(server, share) | Prefix::VerbatimUNC(server, share) => {
            let host = Host::parse(server.to_str().ok_or(())?).map_err(drop)?.to_string();
            // The parser drops this host, which would leave a URL that names no share.
            if host == "localhost" {
                return Err(());
            }
            text.push_str(&host);
            Some(share)
        }
        Prefix::Verbatim(_) | Prefix::DeviceNS(_) => return Err(()),
    };
    for name in share.into_iter().chain(names) {
        text.push('/');
        SEGMENT.encode_append(name.to_str().ok_or(())?, text);
    }
    Ok(())
}

/// The file on a drive that the path of a URL names.
pub(super) fn local_path(url_path: &str) -> Result<String, ()> {
    let drive_end = url_path[1..].find('/').map_or(url_path.len(), |index| index + 1);
    match &url_path.as_bytes()[1..drive_end] {
        [letter, b':'] | [letter, b'%', b'3', b'A' | b'a'] if letter.is_ascii_alphabetic() => {
            with_names(format!("{}:", char::from(*letter)), &url_path[drive_end..])
        }
        _ => Err(()),
    }
}

/// The file on `server` that the path of a URL names.
pub(super) fn shared_path(server: &str, url_path: &str) -> Result<String, ()> {
    with_names(format!(r"\\{server}"), url_path)
}

/// `root`, and then each segment of `url_path`, decoded.
fn with_names(mut root: String, url_path: &str) -> Result<String, ()> {
    for segment in url_path.split('/').skip(1) {
        root.push('\\');
        root.push_str(core::str::from_utf8(&RFC3986.decode_bytes_lossy(segment)).map_err(drop)?);
    }
    Ok(root)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url_text(prefix: Prefix<'static>, names: &[&'static str]) -> Result<String, ()> {
        let mut text = String::from("file://");
        push_prefix_and_names(&mut text, prefix, names.iter().map(|&name| OsStr::new(name)))?;
        Ok(text)
    }

    fn unc(server: &'static str) -> Prefix<'static> {
        Prefix::UNC(OsStr::new(server), OsStr::new("my share"))
    }

    #[test]
    fn drives_and_shares_become_urls() {
        assert_eq!(url_text(Prefix::Disk(b'C'), &[]).unwrap(), "file:///C:/");
        assert_eq!(
            url_text(Prefix::VerbatimDisk(b'D'), &["a", "5%"]).unwrap(),
            "file:///D:/a/5%25"
        );
        assert_eq!(url_text(unc("Bücher"), &["a"]).unwrap(), "file://xn--bcher-kva/my%20share/a");
    }

    /// The row `file-path-localhost` of docs/migrating.md.
    #[test]
    fn a_share_on_localhost_is_refused() {
        assert_eq!(url_text(unc("localhost"), &["a"]), Err(()));
        assert_eq!(url_text(unc("LOCALHOST"), &[]), Err(()));
        assert_eq!(url_text(unc("127.0.0.1"), &[]).unwrap(), "file://127.0.0.1/my%20share");
    }

    #[test]
    fn devices_and_bad_servers_are_refused() {
        for prefix in [Prefix::DeviceNS(OsStr::new("pipe")), unc("a b")] {
            assert_eq!(url_text(prefix, &["a"]), Err(()), "{prefix:?}");
        }
    }

    #[test]
    fn urls_become_drives_and_shares() {
        assert_eq!(local_path("/C:/a%20b/").unwrap(), r"C:\a b\");
        assert_eq!(local_path("/c%3a/100%").unwrap(), r"c:\100%");
        assert_eq!(shared_path("server", "/share/a").unwrap(), r"\\server\share\a");
        for path in ["/", "/a/b", "/C:a", "/1:/a", "/C:/%FF"] {
            assert_eq!(local_path(path), Err(()), "{path}");
        }
    }
}
