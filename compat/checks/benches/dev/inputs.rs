//! Inputs of the kinds that a program's tests hold.

pub const WORDS: &[&str] =
    &["id", "page", "redirect", "username", "20240131", "a1b2c3d4e5f6", "Accept", "true"];

pub const VALUES: &[&str] = &[
    "rock & roll",
    "ann@mail.example",
    "https://example.com/callback?state=1",
    "café au lait",
    "2024-01-31T12:00:00+01:00",
    "привет мир",
    "read write",
    "report (final).pdf",
];

pub const SENTENCE: &str = "The quick brown fox jumps over the lazy dog, and naps by the café. ";

pub const ASCII_DOMAINS: &[&str] = &[
    "example.com",
    "www.example.org",
    "localhost",
    "api.eu-west-1.service.example",
    "Mail.Example.NET",
    "a.b.c.example.co.uk",
];

pub const UNICODE_DOMAINS: &[&str] = &[
    "münchen.de",
    "www.Bücher.example",
    "пример.рф",
    "例え.テスト",
    "παράδειγμα.example",
    "مثال.example",
    "실례.example",
];

pub const URLS: &[&str] = &[
    "https://example.com/",
    "https://example.com",
    "https://www.example.org/docs/guide/index.html",
    "https://api.example.com/v1/users/42/posts?page=2&per_page=50",
    "http://localhost:8080/health",
    "https://example.net/search?q=rock+%26+roll&lang=en#results",
    "http://127.0.0.1:3000/a",
    "wss://user:secret@stream.example.com/feed",
];

pub const MESSY_URLS: &[&str] = &[
    "HTTP://Example.COM:80/a/../b c",
    " https://example.com/wiki/Café?q=über ",
    "https://bücher.example/",
    r"http://example.com\a\b",
    "http://[2001:db8::1]:8080/",
];

pub const OTHER_URLS: &[&str] = &[
    "postgres://app:secret@db.example:5432/shop?sslmode=require",
    "redis://cache",
    "file:///home/ann/notes.txt",
    "mailto:ann@mail.example",
    "data:text/plain;base64,SGVsbG8sIFdvcmxkIQ==",
];

pub const NOT_ABSOLUTE: &[&str] = &["", "/just/a/path", "example.com/page", "not a url"];

pub const BAD_URLS: &[&str] =
    &["http://", "http://exa mple.com/", "http://example.com:99999/", "http://[::1/"];

pub const LINKS: &[&str] = &[
    "faq.html",
    "/api/v2/items?id=7",
    "../img/logo.png",
    "?page=3",
    "#top",
    "//cdn.example.com/app.js",
    "https://example.net/elsewhere",
];

pub const FILES: &[&str] = &[
    "/tmp/a",
    "/home/ann/projects/shop/src/main.rs",
    "/var/log/app/2024-01-31.log",
    "/home/ann/My Documents/résumé.pdf",
];

pub const PAIRS: [(&str, &str); 2] = [("q", "green tea"), ("page", "2")];
