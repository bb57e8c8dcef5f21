//! Dropping and sorting the pairs of a query, without respelling them.

use proptest::collection::vec;
use proptest::sample::select;
use urlcodec::url::Url;

use crate::support::check;

fn edited(after_path: &str, edit: impl FnOnce(&mut Url)) -> String {
    let mut url = Url::parse(&format!("http://h/{after_path}")).unwrap();
    edit(&mut url);
    assert_eq!(url.offsets(), Url::parse(url.as_str()).unwrap().offsets());
    url.as_str()["http://h/".len()..].into()
}

#[test]
fn the_question_mark_goes_only_with_the_last_pair() {
    for (before, after) in [
        ("#f", "#f"),
        ("?#f", "?#f"),
        ("?&&", "?&&"),
        ("?x=1#f", "#f"),
        ("?x=1&&x&", ""),
        ("?=&x", "?="),
        ("?a&&x&b&", "?a&&b&"),
    ] {
        assert_eq!(edited(before, |url| url.retain_query_pairs(|name, _| name != "x")), after);
    }
}

#[test]
fn sorting_moves_only_pairs() {
    for (before, after) in [("", ""), ("?", "?"), ("?b&&a&#z&a", "?a&&b&#z&a"), ("?a&=1", "?=1&a")]
    {
        assert_eq!(edited(before, Url::sort_query_pairs), after);
    }
}

/// A pair as it is written, its name and its value. The names are in JavaScript's order.
const PAIRS: [(&str, &str, &str); 9] = [
    ("=", "", ""),
    ("%zz=%", "%zz", "%"),
    ("a=1,2", "a", "1,2"),
    ("%61", "a", ""),
    ("a+b=c+d", "a b", "c d"),
    ("a%20b=?/=", "a b", "?/="),
    ("w=%e9", "w", "\u{FFFD}"),
    ("%F0%9F%98%80=%26", "😀", "&"),
    ("%EF%BC%A1", "Ａ", ""),
];

fn query_of<'a>(pairs: impl IntoIterator<Item = &'a (&'a str, &'a str, &'a str)>) -> String {
    let written: Vec<_> = pairs.into_iter().map(|pair| pair.0).collect();
    if written.is_empty() { "#f".into() } else { format!("?{}#f", written.join("&")) }
}

#[test]
fn each_pair_is_asked_about_once_and_keeps_its_bytes() {
    check(300, vec((select(&PAIRS[..]), proptest::bool::ANY), 0..6), |choices| {
        let mut answers = choices.iter();
        let retained = edited(&query_of(choices.iter().map(|(pair, _)| pair)), |url| {
            url.retain_query_pairs(|name, value| {
                let (pair, stays) = answers.next().unwrap();
                assert_eq!((name, value), (pair.1, pair.2));
                *stays
            });
        });
        let kept = choices.iter().filter(|(_, stays)| *stays).map(|(pair, _)| pair);
        assert_eq!((retained, answers.len()), (query_of(kept), 0));
    });
}

#[test]
fn sorting_is_stable_and_by_decoded_name() {
    check(200, vec(select(&PAIRS[..]), 0..40), |mut pairs| {
        let sorted = edited(&query_of(&pairs), Url::sort_query_pairs);
        pairs.sort_by_key(|pair| PAIRS.iter().position(|known| known.1 == pair.1));
        assert_eq!(sorted, query_of(&pairs));
    });
}
