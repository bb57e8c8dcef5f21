//! A `Url` from typed text, under another scheme, and as a link from another.

use proptest::sample::select;
use urlcodec::ErrorKind::*;
use urlcodec::percent::{QUERY_VALUE, RFC3986};
use urlcodec::url::Url;

use crate::support::{Percent, check_with_floor, regex};

fn url(text: &str) -> Url {
    Url::parse(text).unwrap()
}

/// What follows a scheme. It has few letters, so that two URLs often share a part.
const AFTER_SCHEME: &str = concat!(
    "(//(u@|u:p@)?(h|h|h|h|h|h|h|H|i|\\[::1\\]|0x7f\\.1|é|localhost|)(:80|:1|||)|//h|//h|//|)",
    "((/(a|a|b|ab||a:b|C:|D:|C\\||\\\\|%2F|\\.a)){0,4})(\\?(|q|/'))?(#(|f))?|a(\\?q)?(#f)?",
);

fn join_scheme(scheme: &str, rest: &str) -> Option<Url> {
    Url::parse(&format!("{scheme}:{rest}")).ok()
}

const SCHEMES: [&str; 4] = ["http", "wss", "file", "demo"];

mod default_scheme {
    use super::*;

    fn typed(text: &str) -> Result<Url, urlcodec::Error> {
        Url::parse_with_default_scheme(text, "https")
    }

    #[test]
    fn a_text_without_a_scheme_gets_the_default() {
        for (text, expected) in [
            ("example.com/a", "https://example.com/a"),
            ("//example.com/a", "https://example.com/a"),
            ("localhost:8080/api", "https://localhost:8080/api"),
            ("192.0.2.1:8080", "https://192.0.2.1:8080/"),
            ("[::1]:8080", "https://[::1]:8080/"),
            ("app:pw@proxy.example:3128", "https://app:pw@proxy.example:3128/"),
            ("a:1@h", "https://a:1@h/"),
            (":pw@h", "https://:pw@h/"),
            ("data:8080", "https://data:8080/"),
            ("blob:10000/store?a", "https://blob:10000/store?a"),
            ("ftp:21", "https://ftp:21/"),
            ("c:80", "https://c:80/"),
            ("my_host:1", "https://my_host:1/"),
            ("example.com/?next=http://other", "https://example.com/?next=http://other"),
            ("example.com#a://b", "https://example.com/#a://b"),
            ("Bücher.example", "https://xn--bcher-kva.example/"),
            ("\u{FEFF} \u{A0}example.com\u{3000}\r\n", "https://example.com/"),
        ] {
            assert_eq!(typed(text).map(String::from).as_deref(), Ok(expected), "{text:?}");
        }
        let proxy = Url::parse_with_default_scheme("proxy:1080", "SOCKS5").unwrap();
        assert_eq!(proxy.as_str(), "socks5://proxy:1080");
    }

    #[test]
    fn a_text_with_its_own_scheme_is_parsed_as_it_is() {
        let listed =
            "about blob data geo javascript magnet mailto sip sips sms tel urn vbscript xmpp";
        let listed = listed.split(' ').map(|scheme| format!("{scheme}:a"));
        let others = [
            "git+ssh://h/a",
            "x://h",
            "HTTP:example.com",
            r"http:\\h",
            "file:/etc",
            "MailTo:a@b",
            "tel:911",
            "sms:12345?body=a",
            "sip:1234@h",
            "sip:15551234567",
            "geo:1,2",
            "magnet:?xt=a",
            "java\nscript:a",
            "demo:/\t/h",
        ];
        for text in listed.chain(others.map(String::from)) {
            assert_eq!(typed(&format!("\u{FEFF}{text} ")), Ok(url(&text)), "{text:?}");
        }
    }

    #[test]
    fn a_slip_is_named_and_leads_to_no_other_host() {
        for (text, kind, offset, words) in [
            ("http://https://site.example/a", InvalidScheme, 7, "second scheme"),
            (" HTTPS://HT\tTP://site.example", InvalidScheme, 9, "second scheme"),
            ("https://https//site.example", InvalidScheme, 8, "second scheme"),
            ("https://http:/site.example", InvalidScheme, 8, "second scheme"),
            ("https:https://site.example", InvalidScheme, 6, "second scheme"),
            ("//https://site.example", InvalidScheme, 2, "second scheme"),
            ("socks5://socks5://proxy:1080", InvalidScheme, 9, "second scheme"),
            ("http://user:pw@http://proxy:3128", InvalidScheme, 15, "second scheme"),
            ("user:pw@http://proxy:3128", InvalidScheme, 8, "second scheme"),
            ("http://http://user:pw@proxy", InvalidScheme, 7, "second scheme"),
            ("ssh://git@https://git.example/a", InvalidScheme, 10, "second scheme"),
            ("https://https;//site.example", InvalidScheme, 8, "second scheme"),
            ("htps//site.example", InvalidScheme, 4, "lacks its colon"),
            ("rediss//u:pw@db", InvalidScheme, 6, "lacks its colon"),
            ("socks5h//proxy:1080", InvalidScheme, 7, "lacks its colon"),
            ("mongodb+srv//db.example", InvalidScheme, 11, "lacks its colon"),
            ("\"site.example\",", InvalidScheme, 0, "quotes"),
            ("\"site.example", InvalidScheme, 0, "quotes"),
            ("(site.example).", InvalidScheme, 0, "parentheses"),
            ("https//site.example", InvalidScheme, 5, "lacks its colon"),
            ("HTTP;//site.example", InvalidScheme, 4, "lacks its colon"),
            ("https/site.example", InvalidScheme, 5, "lacks its colon"),
            (r"ftp\\site.example", InvalidScheme, 3, "lacks its colon"),
            ("postgres//db/app", InvalidScheme, 8, "lacks its colon"),
            ("ann@mail.example", MissingScheme, 0, "e-mail"),
            ("ann+news@mail.example?subject=a:b", MissingScheme, 0, "e-mail"),
            ("\"site.example\"", InvalidScheme, 0, "quotes"),
            ("“site.example/a”", InvalidScheme, 0, "quotes"),
            ("(site.example)", InvalidScheme, 0, "parentheses"),
            ("'postgres://db/app'", InvalidScheme, 0, "quotes"),
            ("\"https://site.example\",", InvalidScheme, 0, "quotes"),
            ("'localhost:3000'", InvalidPort, 11, "quotes"),
            ("<https://site.example>", InvalidScheme, 0, "angle brackets"),
            ("<site.example>", ForbiddenHostCharacter, 0, "angle brackets"),
        ] {
            let error = typed(text).unwrap_err();
            assert_eq!((error.kind(), error.offset()), (kind, Some(offset)), "{text:?}");
            assert!(error.to_string().contains(words), "{text:?}: {error}");
        }
        for text in ["nats//mq", "nats://nats//mq:4222"] {
            Url::parse_with_default_scheme(text, "nats").expect_err(text);
        }
    }

    #[test]
    fn what_only_resembles_a_slip_is_parsed() {
        for (text, scheme, expected) in [
            ("unix:/run/app.sock", "https", "unix:/run/app.sock"),
            ("sqlite:/var/app.db", "https", "sqlite:/var/app.db"),
            ("site.example:/a", "https", "https://site.example/a"),
            ("localhost:/a", "https", "https://localhost/a"),
            ("token@proxy:3128", "https", "https://token@proxy:3128/"),
            ("token@git.example/app.git", "https", "https://token@git.example/app.git"),
            ("https://ann@mail.example", "https", "https://ann@mail.example/"),
            ("ann@mail.example", "ssh", "ssh://ann@mail.example"),
            ("ann@files.example", "ftp", "ftp://ann@files.example/"),
            ("old.example/https://a.example", "https", "https://old.example/https://a.example"),
            ("http://cache/http://a.example", "https", "http://cache/http://a.example"),
            ("token@10.0.0.1", "https", "https://token@10.0.0.1/"),
            ("token@localhost", "https", "https://token@localhost/"),
            ("localhost//index.html", "https", "https://localhost//index.html"),
            ("http://intranet//index.html", "https", "http://intranet//index.html"),
            ("u:p@h/a@http://b", "https", "https://u:p@h/a@http://b"),
            ("intranet//a", "https", "https://intranet//a"),
            ("http.example//a", "https", "https://http.example//a"),
            ("ftp/pub", "https", "https://ftp/pub"),
            ("http://http:8080/", "https", "http://http:8080/"),
            ("redis://redis:/0", "https", "redis://redis/0"),
            ("site.example/a_(b)", "https", "https://site.example/a_(b)"),
        ] {
            let parsed = Url::parse_with_default_scheme(text, scheme).map(String::from);
            assert_eq!(parsed.as_deref(), Ok(expected));
        }
    }

    #[test]
    fn a_bare_path_is_no_host() {
        for text in [
            "",
            " \u{FEFF}",
            "/a",
            "/",
            r"\a",
            r"\\server\share",
            r"/\h",
            "///h",
            "//",
            "./a",
            "../a",
            r"..\a",
            ".",
            "..",
            "~/a",
            "?a",
            "#a",
            "C:",
            r"C:\a",
            "c:/a",
            "C|/a",
            " .\t/a",
        ] {
            for scheme in ["https", "demo", "file"] {
                let error = Url::parse_with_default_scheme(text, scheme).unwrap_err();
                assert_eq!(error.kind(), MissingHost, "{text:?}");
            }
        }
    }

    #[test]
    fn an_error_has_its_offset_in_the_text() {
        for (text, kind, offset) in [
            ("h:x", InvalidPort, 2),
            ("\u{FEFF} //h:80800", InvalidPort, 8),
            ("data:80800", InvalidPort, 5),
            (" http://[g]", InvalidIpv6, 8),
            (" my_db://h", InvalidScheme, 3),
            (":8080", MissingHost, 0),
        ] {
            let error = typed(text).unwrap_err();
            assert_eq!((error.kind(), error.offset()), (kind, Some(offset)), "{text:?}");
        }
        for scheme in ["", "https://", "a b"] {
            let error = Url::parse_with_default_scheme("http://h", scheme).unwrap_err();
            assert_eq!(error.kind(), InvalidScheme);
        }
    }

    #[test]
    fn a_url_less_its_scheme_comes_back() {
        let cases = (select(&["http", "demo"][..]), regex(AFTER_SCHEME));
        check_with_floor(1000, Percent(40), cases, |(scheme, rest)| {
            let Some(url) = join_scheme(scheme, &rest) else { return false };
            let Some(rest) = url.as_str().strip_prefix(&format!("{}://", url.scheme())) else {
                return false;
            };
            for text in [url.as_str(), &format!("//{rest}"), rest] {
                if url.has_host() {
                    assert_eq!(
                        Url::parse_with_default_scheme(text, url.scheme()).as_ref(),
                        Ok(&url)
                    );
                }
            }
            url.has_host()
        });
    }
}

mod with_scheme {
    use super::*;

    #[test]
    fn the_address_stays_the_same() {
        for (text, scheme, expected) in [
            ("artifactory://h/dev", "https", "https://h/dev"),
            ("x://u:p@H:443", "HTTPS", "https://u:p@h/"),
            (r"x://h/a\..\b?\'#\", "http", r"http://h/a%5C..%5Cb?\%27#\"),
            ("x://Bücher.example/", "http", "http://xn--bcher-kva.example/"),
            ("x://192.0.2.1:81/", "ws", "ws://192.0.2.1:81/"),
            ("x://[::1]/", "ftp", "ftp://[::1]/"),
            ("https://h/", "git", "git://h/"),
            ("https://h:80/", "git", "git://h:80/"),
            ("https://h/", "http", "http://h/"),
            ("unix:///run/a.sock", "file", "file:///run/a.sock"),
            ("x:/.//a", "file", "file:////a"),
            ("x://localhost/C|/a", "file", "file:///C%7C/a"),
            (r"git:/\|", "file", "file:///%5C|"),
            ("file:///1|", "file", "file:///1|"),
            ("http://h/1|/a", "file", "file://h/1|/a"),
            ("file:///a", "unix", "unix:///a"),
            ("mailto:a@b", "xmpp", "xmpp:a@b"),
        ] {
            assert_eq!(url(text).with_scheme(scheme).map(String::from).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn what_would_become_another_address_is_refused() {
        for (text, scheme, kind) in [
            ("x://0x7f.1/", "https", IncompatibleScheme),
            ("x://2130706433/", "https", IncompatibleScheme),
            ("x://010.0.0.1/", "https", IncompatibleScheme),
            ("x://1.2.3.4./", "https", IncompatibleScheme),
            ("x://０x7f.1/", "https", IncompatibleScheme),
            ("x://%61.example/", "https", IncompatibleScheme),
            ("x:/evil.example/a", "https", IncompatibleScheme),
            ("file:///evil.example/a", "https", IncompatibleScheme),
            ("x://u@h/", "file", IncompatibleScheme),
            ("http://h:1/", "file", IncompatibleScheme),
            ("mailto:evil.example", "https", OpaquePath),
            ("x://1.2.3.256/", "https", InvalidIpv4),
            ("x://h/", "https://evil.example/", InvalidScheme),
        ] {
            assert_eq!(url(text).with_scheme(scheme).unwrap_err().kind(), kind, "{text}");
        }
        assert_eq!(url("x://u@1.2.3.256/").with_scheme("https").unwrap_err().offset(), Some(6));
    }

    /// Every path of up to four characters that some scheme gives a meaning.
    fn short_paths() -> impl Iterator<Item = String> {
        let more = |paths: &Vec<String>| {
            let longer = |path| "/\\|:C1".chars().map(move |next| format!("{path}{next}"));
            Some(paths.iter().flat_map(longer).collect())
        };
        std::iter::successors(Some(vec![String::from("/")]), more).take(4).flatten()
    }

    #[test]
    fn its_own_scheme_changes_nothing_and_another_keeps_the_segments() {
        let segments = |url: &Url| -> Vec<_> {
            url.path_segments()
                .unwrap()
                .map(|text| RFC3986.decode(text).unwrap().into_owned())
                .collect()
        };
        for start in ["demo://h", "demo:/.", "file://", "http://h"] {
            for old in short_paths().map(|path| url(&format!("{start}{path}"))) {
                assert_eq!(old.with_scheme(&old.scheme().to_uppercase()).as_ref(), Ok(&old));
                for scheme in SCHEMES {
                    match old.with_scheme(scheme) {
                        Ok(new) => assert_eq!(segments(&new), segments(&old), "{old} as {new}"),
                        Err(_) => assert!(!old.has_host() && matches!(scheme, "http" | "wss")),
                    }
                }
            }
        }
    }

    #[test]
    fn every_part_keeps_its_value() {
        let decode = |part: &str| RFC3986.decode(part).unwrap().into_owned();
        let values = |url: &Url| {
            let path = if url.path().is_empty() { "/" } else { url.path() };
            let segments: Vec<_> = path.split('/').map(decode).collect();
            let others = [Some(url.username()), url.password(), url.query(), url.fragment()];
            (segments, others.map(|part| part.map(decode)))
        };
        let schemes = || select(&SCHEMES[..]);
        let cases = (schemes(), regex(AFTER_SCHEME), schemes());
        check_with_floor(3000, Percent(50), cases, |(old, rest, scheme)| {
            let Some(old) = join_scheme(old, &rest) else { return false };
            let Ok(new) = old.with_scheme(scheme) else {
                assert!(old.clone().set_scheme(scheme).is_err() && scheme != "demo");
                return false;
            };
            assert_eq!((new.scheme(), values(&new)), (scheme, values(&old)));
            assert!(new.port() == old.port() || new.port_or_known_default() == old.port());
            match (old.host_str(), new.host_str()) {
                (Some("%C3%A9"), Some("xn--9ca")) | (Some("localhost"), None) => {}
                (old, new) => {
                    assert_eq!(old.map(str::to_lowercase), new.map(str::to_lowercase))
                }
            }
            true
        });
    }
}

mod make_relative {
    use super::*;

    #[test]
    fn the_link_is_the_short_one() {
        for (base, target, link) in [
            ("http://h/a/b?q#f", "http://h/a/b?q", ""),
            ("http://h/a/b?q", "http://h/a/b?q#", "#"),
            ("http://h/a/b?q", "http://h/a/b?", "?"),
            ("http://h/a/b?q", "http://h/a/b", "b"),
            ("http://h/a/b/?q", "http://h/a/b/", "./"),
            ("http://h/a/b/", "http://h/a/b", "../b"),
            ("http://h/a/b", "http://h/a/b/", "b/"),
            ("http://h/a/b/", "http://h/a/d/c.png", "../d/c.png"),
            ("http://h/a/b/c", "http://h/d", "/d"),
            ("http://h/a/b", "http://h/a/c:d", "./c:d"),
            ("http://h/a/b", "http://h/a//c", ".//c"),
            ("http://h/a/b/c/", "http://h//d", "/.//d"),
            ("http://u@h/", "http://h/", "//h/"),
            ("x://h/a", "x://h", "//h"),
            ("x://h", "x://h/a", "a"),
            ("file:///C:/a", "file:///D:/b", "/D:/b"),
            ("file:///C:/a", "file:///b", "///b"),
            ("mailto:a", "mailto:a#f", "#f"),
        ] {
            assert_eq!(url(base).make_relative(&url(target)).as_deref(), Some(link), "{base}");
        }
    }

    #[test]
    fn every_link_leads_to_its_target_and_none_is_missed() {
        let pairs = (select(&SCHEMES[..]), regex(AFTER_SCHEME), regex(AFTER_SCHEME));
        check_with_floor(8000, Percent(60), pairs, |(scheme, base, target)| {
            let [Some(base), Some(target)] = [base, target].map(|rest| join_scheme(scheme, &rest))
            else {
                return false;
            };
            let after_scheme = target.as_str().split_once(':').unwrap().1;
            match base.make_relative(&target) {
                Some(link) => {
                    assert_eq!(base.join(&link).as_ref(), Ok(&target), "{link}");
                    assert!(
                        Url::parse(&link).is_err() && link.len() <= after_scheme.len(),
                        "{link}"
                    );
                }
                // If any link leads there, one of the target's own endings does.
                None => {
                    for start in 0..=after_scheme.len() {
                        assert_ne!(base.join(&after_scheme[start..]).as_ref(), Ok(&target));
                    }
                }
            }
            true
        });
        assert_eq!(url("http://h/").make_relative(&url("https://h/")), None);
    }
}

#[test]
fn owned_and_shared_text_and_addresses_are_inputs() {
    use std::{rc::Rc, sync::Arc};

    let text = "x:/a";
    for encoded in [
        QUERY_VALUE.encode(&Box::<str>::from(text)),
        QUERY_VALUE.encode(&Rc::<str>::from(text)),
        QUERY_VALUE.encode(&Arc::<str>::from(text)),
        QUERY_VALUE.encode(&Arc::new(String::from(text))),
        QUERY_VALUE.encode(&Box::<[u8]>::from(text.as_bytes())),
        QUERY_VALUE.encode(&Rc::<[u8]>::from(text.as_bytes())),
        QUERY_VALUE.encode(&Arc::<[u8]>::from(text.as_bytes())),
        QUERY_VALUE.encode(&urlcodec::uri::Uri::parse(text).unwrap()),
        QUERY_VALUE.encode(&Url::try_from(String::from(text)).unwrap()),
    ] {
        assert_eq!(encoded, "x%3A%2Fa");
    }
}
