//! Whole URLs.

use super::{Random, corpus};

/// Real addresses, nearly all of them already in their normal form.
pub fn web() -> Vec<String> {
    let mut urls = corpus("urls.txt");
    // The file starts with a byte order mark.
    urls.iter_mut().for_each(|url| url.retain(|character| character != '\u{FEFF}'));
    urls
}

/// The same, each with one of four faults that a parser has to repair, in random order.
pub fn messy() -> Vec<String> {
    let mut random = Random::new();
    let spoil = |url: &String| {
        let (scheme, rest) = url.split_once("://").expect("each URL of the corpus has a host");
        let (host, tail) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        match random.within(0..=3) {
            0 => format!("{scheme}://{}{tail}", host.to_uppercase()),
            1 => format!("{url}/../a b"),
            2 => format!("{url}?q=über"),
            _ => format!("{scheme}://user:secret@{rest}"),
        }
    };
    web().iter().map(spoil).collect()
}

/// The page that [`links`] stand on.
pub const PAGE: &str = "https://www.example.com/docs/guide/index.html?lang=en";

/// The paths of the real addresses as relative references: from the root, from here, or from above.
pub fn links() -> Vec<String> {
    let mut random = Random::new();
    let link = |url: &String| {
        let path = url.splitn(4, '/').nth(3).unwrap_or_default().trim_start_matches('/');
        format!("{}{path}", random.pick(&["/", "", "../"]))
    };
    web().iter().map(link).collect()
}
