//! What is read from a URL. Each expected value is also the url crate's.

use std::hash::{BuildHasher, RandomState};

use url::Position::*;
use url::{Host, Origin, Url};

fn url(text: &str) -> Url {
    Url::parse(text).unwrap()
}

#[test]
fn positions_mark_every_delimiter() {
    let positions = [
        BeforeScheme,
        AfterScheme,
        BeforeUsername,
        AfterUsername,
        BeforePassword,
        AfterPassword,
        BeforeHost,
        AfterHost,
        BeforePort,
        AfterPort,
        BeforePath,
        AfterPath,
        BeforeQuery,
        AfterQuery,
        BeforeFragment,
        AfterFragment,
    ];
    for pieces in [
        "http|://|u|:|p|@|[::1]|:|81||/a|?|q|#|f",
        "http|://||:|p|@|h||||/|?||#|",
        "file|://|||||||||/a|||#|f",
        "git|:||||||||/.|//a||||",
        "data|:|||||||||a|?|q||",
    ] {
        let url = url(&pieces.replace('|', ""));
        let found: Vec<_> = positions.windows(2).map(|pair| &url[pair[0]..pair[1]]).collect();
        assert_eq!(found.join("|"), pieces);
    }
}

#[test]
fn a_url_formats_compares_and_hashes_as_its_text() {
    let url = url("http://u:p@h:81/a?q");
    assert_eq!(format!("{url:>10.8}"), "  http://u");
    assert!(url < url.join("b").unwrap());
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(&url), hasher.hash_one(url.as_str()));
    assert_eq!(
        format!("{url:?}"),
        "Url { scheme: \"http\", cannot_be_a_base: false, username: \"u\", password: Some(\"p\"), \
         host: Some(Domain(\"h\")), port: Some(81), path: \"/a\", query: Some(\"q\"), \
         fragment: None }"
    );
}

#[test]
fn origins() {
    let tuple = Origin::Tuple("https".into(), Host::Domain("h".into()), 443);
    assert_eq!(url("https://u@h/a").origin(), tuple);
    assert_eq!(url("blob:https://h/id").origin(), tuple);
    assert_eq!(tuple.ascii_serialization(), "https://h");
    assert_eq!(url("ws://[::1]:443").origin().unicode_serialization(), "ws://[::1]:443");
    for text in ["file://h/", "git://h:1/", "blob:ws://h/", "blob:x", "data:a"] {
        let origin = url(text).origin();
        assert_ne!(origin, url(text).origin());
        assert_eq!(origin.unicode_serialization(), "null");
    }
}

#[test]
fn relative_links() {
    for (from, to, link) in [
        ("http://h/a/b", "http://u@h/a/b#f", Some("#f")),
        ("http://h/a/b?q", "http://h/a/c", Some("c")),
        ("http://h/a/b/c", "http://h/d/", Some("../../d/")),
        ("http://h/a/b", "http://h/a/", Some("/")),
        ("http://h/a//b/", "http://h/c//d", Some("../c//d")),
        ("http://h/", "http://h:81/", None),
        ("data:a", "data:a", None),
    ] {
        assert_eq!(url(from).make_relative(&url(to)).as_deref(), link, "{from} to {to}");
    }
}

#[cfg(feature = "std")]
#[test]
fn socket_addresses() {
    let addresses = |text, port| url(text).socket_addrs(|| port).map_err(|error| error.to_string());
    assert_eq!(addresses("https://127.1", Some(1)).unwrap(), ["127.0.0.1:443".parse().unwrap()]);
    assert_eq!(addresses("git://127.0.0.1", Some(1)).unwrap(), ["127.0.0.1:1".parse().unwrap()]);
    assert_eq!(addresses("git://[::1]", None).unwrap_err(), "No port number in the URL");
    assert_eq!(addresses("data:a", Some(1)).unwrap_err(), "No host name in the URL");
}

#[cfg(all(feature = "std", unix))]
#[test]
fn file_paths() {
    let text = |path| Url::from_file_path(path).map(String::from);
    assert_eq!(text("//a/./[b];:%\\\n /").unwrap(), "file:///a/[b];:%25%5C%0A%20");
    assert_eq!(text("/").unwrap(), "file:///");
    assert_eq!(text("a"), Err(()));
    assert_eq!(Url::from_directory_path("/").unwrap().as_str(), "file:///");

    let path = |text| url(text).to_file_path().map(|path| path.into_os_string());
    assert_eq!(path("file:///a%2Fb%/?q").unwrap(), "/a/b%/");
    assert_eq!(path("http://localhost/a/bc:").unwrap(), "/a/bc:/");
    assert_eq!(path("file://h/a"), Err(()));
    assert_eq!(path("data:a"), Err(()));
}
