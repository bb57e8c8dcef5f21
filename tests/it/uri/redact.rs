//! Hiding the secrets of any text for a log.

use proptest::prelude::*;
use proptest::sample::select;
use urlcodec::uri::redact;

use crate::support::{self, check, regex};

fn shown(text: &str) -> String {
    redact(text).to_string()
}

#[test]
fn userinfo_and_values_are_hidden() {
    for (text, expected) in [
        ("mongodb://app:2024/Secret@db", "mongodb://***@db"),
        ("postgres://app:#Secret@db", "postgres://***@db"),
        ("app:Secret@proxy:3128", "***@proxy:3128"),
        ("nats://Secret@mq", "nats://***@mq"),
        ("nats://Sec/ret@mq", "nats://***@mq"),
        ("Secret@mq/?next=http://a", "***@mq/?next=***"),
        ("//app:Secret@h", "//***@h"),
        ("https://Secret@h/@me", "https://***@h/@me"),
        ("https:///Secret@h", "https://***@h"),
        (r"https:\\app:Secret@h", "***@h"),
        ("https://a@b:c@d@h/", "https://***@h/"),
        ("https://h:8080/@me", "https://***@me"),
        ("jdbc:mysql://app:Secret@db", "***@db"),
        ("cannot reach redis://:Secret@cache: refused", "cannot reach redis://***@cache: refused"),
        ("https://h/web/https://app:Secret@inner/a", "https://h/web/***@inner/a"),
        ("nats://a:Secret@one,nats://b:Secret@two", "nats://***@two"),
        ("?password=Secret", "?password=***"),
        ("https://h/?a=1&b&c=&d==;e=2#token=Secret", "https://h/?a=***&b&c=&d=***#token=***"),
        ("sqlserver://db;user=app;password=Secret", "sqlserver://db;user=***"),
        (r"https://\/Secret@h/", "https://***@h/"),
        ("https://\t/Secret@h/", "https://***@h/"),
        (r"/\Secret@h", r"/\***@h"),
        ("/\n/Secret@h", "/%0A/***@h"),
        // The `@` may be in the value, or the `=` in the password.
        ("https://h:1/?key=Sec@ret&a", "https://***&a"),
        ("https://h/?at=12:30&to=me@Secret", "https://h/?at=***"),
    ] {
        assert_eq!(shown(text), expected);
        assert_eq!(format!("{:?}", redact(text)), format!("\"{expected}\""));
    }
}

#[test]
fn a_value_in_a_semicolon_list_is_hidden_whole() {
    for (text, expected) in [
        ("Server=db;Pwd=Se&CrEt;", "Server=***"),
        ("Pwd=Se&Cr=Et;Server=db", "Pwd=***"),
        ("Driver={ODBC Driver 18};PWD={Se;c&r#Et}", "Driver=***"),
        ("Endpoint=sb://bus.example/;SharedAccessKey=Se&CrEt", "Endpoint=***"),
        ("jdbc:sqlserver://db;password=Se#CrEt", "jdbc:sqlserver://db;password=***"),
        ("jdbc:db2://db/app:password=Se#CrEt;", "jdbc:db2://db/app:password=***"),
        ("jdbc:hive2://db/app?user=me;password=Se&CrEt", "jdbc:hive2://db/app?user=***"),
        ("https://db.example;AppKey=Se?/&CrEt", "https://db.example;AppKey=***"),
        ("https://h/db;user=a;password=Se?x&CrEt", "https://h/db;user=***"),
        ("/var/db.fdb;Password=Se&Cr?E=t", "/var/db.fdb;Password=***"),
        ("https://db.example/a;key=Se#CrEt", "https://db.example/a;key=***"),
    ] {
        assert_eq!(shown(text), expected);
    }
    // After a path, only a password that holds a whole `?name=` passes for a query.
    let cases =
        (select(&["/var/db;", r".\db;", "https://h/db;", "file:///db;a=b;"][..]), regex(SECRET));
    support::check(1000, cases, |(start, secret)| {
        let text = format!("{start}Pwd={}", secret.replace('=', ""));
        assert!(!shown(&text).contains('Z'), "{text:?} shows as {:?}", shown(&text));
    });
    let starts = ["Server=db;", "", "jdbc:sqlserver://db:1433;", "x://h/a?b=c;", "http://h;"];
    let cases = (select(starts.to_vec()), regex(SECRET), regex(";(User=me;?)?"));
    support::check(1000, cases, |(start, secret, rest)| {
        let text = format!("{start}Pwd={secret}{rest}");
        assert!(!shown(&text).contains('Z'), "{text:?} shows as {:?}", shown(&text));
    });
}

#[test]
fn a_semicolon_leaves_an_ordinary_query_as_it_is_shown() {
    for (text, expected) in [
        ("https://h/?style=a;b=c&page=2#top", "https://h/?style=***&page=***#top"),
        ("https://h/a;session=1?q=2&page=3", "https://h/a;session=***&page=***"),
        ("/a;b?q=1&page=2", "/a;b?q=***&page=***"),
        ("https://h/#a=1;2&b=3", "https://h/#a=***&b=***"),
        ("postgres://me:a;b@db/?tls=1&app=2", "postgres://***@db/?tls=***&app=***"),
        ("postgres://db/?options=a;b&tls=1", "postgres://db/?options=***&tls=***"),
        ("a=1&b=2", "a=***&b=***"),
    ] {
        assert_eq!(shown(text), expected);
    }
}

#[test]
#[cfg(feature = "url")]
fn what_url_reads_as_userinfo_never_shows() {
    use urlcodec::url::Url;

    let bases = ["https://base/a", "demo://base/a"].map(|base| Url::parse(base).unwrap());
    let start = regex("[ \t]?(https:|HT\tTP:|file:|demo:|||)[/\\\\\t\r]{0,3}/[/\\\\\n]?");
    let cases = (start, regex("[:@a=\\\\]{0,2}Z[:@a\\\\]{0,2}@h([/?#@:]|://){0,2}"));
    support::check_with_floor(3000, support::Percent(35), cases, |(start, rest)| {
        let text = start + &rest;
        let readings = bases.iter().map(|base| base.join(&text)).chain([Url::parse(&text)]);
        let is_secret = readings.flatten().any(|url| {
            url.username().contains('Z') || url.password().is_some_and(|text| text.contains('Z'))
        });
        assert!(!(is_secret && shown(&text).contains('Z')), "{text:?} shows as {:?}", shown(&text));
        is_secret
    });
}

#[test]
fn a_text_without_secrets_is_shown_as_it_is() {
    for text in [
        "",
        "not an address",
        "https://example.com:8443/a%20b?flag#top",
        "HTTPS://example.com/@me/logo@2x.png",
        "https://bücher.example/straße",
        "file:///home/me/node_modules/@scope",
        "file:///@scope/logo@2x.png",
        "file:///logo@2x.png",
        "/users/@me",
        "http://[::1]:80/",
    ] {
        assert_eq!(shown(text), text);
    }
}

#[test]
fn no_character_can_forge_or_reorder_a_line() {
    assert_eq!(shown("a\r\n\0\x1B[2J\x7F\u{85}"), "a%0D%0A%00%1B[2J%7F%C2%85");
    assert_eq!(shown("\u{2028}\u{202E}\u{2066}"), "%E2%80%A8%E2%80%AE%E2%81%A6");
    check(500, regex("(?s).{0,20}"), |text| assert!(!shown(&text).contains(char::is_control)));
}

/// `Z` stands for the telling part of a secret, and occurs nowhere else.
const SECRET: &str = "([Z:/?#@&=;%\\\\ \t\n\\[\\]é1]|Z|://|//){0,8}";

const STARTS: [&str; 9] = [
    "https://",
    "postgres://",
    "file://",
    "//",
    "",
    "jdbc:mysql://",
    " HTTP://",
    "https:///",
    "/a/",
];

#[test]
fn a_password_of_any_characters_never_shows() {
    let username = regex("[a.@/?#=&\\\\]{0,3}");
    let rest = regex("(h|h:1|\\[::1\\])([/?#@:=&a]|://){0,5}");
    check(
        6000,
        (select(&STARTS[..]), username, regex(SECRET), rest),
        |(start, user, secret, rest)| {
            let text = format!("{start}{user}:{secret}@{rest}");
            assert!(!shown(&text).contains('Z'), "{text:?} shows as {:?}", shown(&text));
        },
    );
}

#[test]
fn a_query_value_never_shows() {
    let before = regex("(a:b@)?h(:1)?([/@:a]|://){0,3}\\?(a=[a@:]{0,2}&)?");
    let value = regex(SECRET).prop_map(|secret| secret.replace(['&', '#'], ""));
    let after = regex("([&#][a@:=/]{0,4})?");
    check(4000, (select(&STARTS[..]), before, value, after), |(start, before, value, after)| {
        let text = format!("{start}{before}key={value}{after}");
        assert!(!shown(&text).contains('Z'), "{text:?} shows as {:?}", shown(&text));
    });
}

#[test]
fn redacting_allocates_nothing() {
    use std::fmt::Write;

    let mut line = String::with_capacity(64);
    let write = || write!(line, "{}", redact("x://a:b@c/\n?d=e")).unwrap();
    assert_eq!(support::allocations::count(write), 0);
    assert_eq!(line, "x://***@c/%0A?d=***");
}
