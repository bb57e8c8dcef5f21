//! A static file server's mapping from a request target to a file under its root.

use std::path::{Path, PathBuf};

use urlcodec::uri::{self, RequestTarget};
use urlcodec::{Error, ErrorKind};

fn file_for(root: &Path, target: &str) -> Result<PathBuf, Error> {
    let path = RequestTarget::parse(target)?.path();
    let mut file = root.to_owned();
    file.extend(uri::safe_segments(path)?.iter().map(|name| &**name));
    if path.ends_with('/') {
        file.push("index.html");
    }
    Ok(file)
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
    Ok(())
}
