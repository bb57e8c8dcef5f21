//! A static file server's mapping from a request target to a file under its root.

use std::path::{Path, PathBuf};

use urlcodec::percent::PATH_SEGMENT;
use urlcodec::uri::{self, RequestTarget};
use urlcodec::{Error, ErrorKind};

fn file_for(root: &Path, target: &str) -> Result<PathBuf, Error> {
    let path = RequestTarget::parse(target)?.path();
    let mut file = root.to_owned();
    for name in uri::safe_segments(path)? {
        if cfg!(windows) && is_special_on_windows(&name) {
            return Err(Error::from_kind(ErrorKind::InvalidFilePath));
        }
        file.push(&*name);
    }
    if path.ends_with('/') {
        file.push("index.html");
    }
    Ok(file)
}

/// Whether Windows opens something other than a file of that name: `secret.txt` for `secret.txt.`,
/// a stream of `a` for `a::$DATA`, or a device for `NUL` and `com1.txt`.
///
/// A file also answers to its name in another case, and perhaps to a short name such as
/// `SECRET~1.TXT`. So apply any rule about who may read what to the result of `fs::canonicalize`.
fn is_special_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(' ').to_ascii_uppercase();
    let is_device = match stem.strip_prefix("COM").or(stem.strip_prefix("LPT")) {
        Some(number) => matches!(number.parse(), Ok('1'..='9' | '¹' | '²' | '³')),
        None => matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$"),
    };
    // Some of Windows' file functions read `<`, `>` and `"` as wildcards too.
    is_device || name.ends_with(['.', ' ']) || name.contains([':', '*', '?', '<', '>', '"', '|'])
}

fn main() -> Result<(), Error> {
    let root = Path::new("public");
    assert_eq!(file_for(root, "/docs/caf%C3%A9+1.txt?v=2")?, root.join("docs/café+1.txt"));
    assert_eq!(file_for(root, "//etc/")?, root.join("etc/index.html"));
    assert_eq!(file_for(root, "/%252e%252e")?, root.join("%2e%2e"));

    for (target, kind) in [
        ("/%2e%2e/secret", ErrorKind::DotSegment),
        ("/..%2fsecret", ErrorKind::SeparatorInSegment),
        ("/..%5csecret", ErrorKind::SeparatorInSegment),
        ("/C:/secret", ErrorKind::DrivePrefix),
        ("/%C0%AE%C0%AE/secret", ErrorKind::OverlongUtf8),
    ] {
        let error = file_for(root, target).expect_err("it leads out of the root");
        assert_eq!(error.kind(), kind);
        println!("400 {target}: {error}");
    }

    for name in ["secret.txt.", "secret.txt ", "ab::$DATA", "NUL", "com1.txt", "aux .c", "secret<"]
    {
        assert!(is_special_on_windows(name), "{name}");
        let target = format!("/docs/{}", PATH_SEGMENT.display(name));
        assert_eq!(file_for(root, &target).is_err(), cfg!(windows), "{name}");
    }
    assert!(file_for(root, "/a::$DATA").is_err());
    assert!(!["null.txt", "com10", ".well-known"].into_iter().any(is_special_on_windows));
    Ok(())
}
