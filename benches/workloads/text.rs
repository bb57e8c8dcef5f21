//! Values and texts to encode.

use super::{Random, corpus};

const TEXTS: usize = 64;
const TEXT_LEN: usize = 4096;
const UNRESERVED: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._";

/// Every workload for percent-encoding, by name.
pub fn all() -> [(&'static str, Vec<String>); 5] {
    [
        ("short", short(20_000)),
        ("urls", corpus("urls.txt")),
        ("clean", texts(|random, text| text.push(random.pick(UNRESERVED).into()))),
        ("prose", prose()),
        ("non-latin", texts(push_non_latin_word)),
    ]
}

/// Texts of 4 KiB in Latin words.
pub fn prose() -> Vec<String> {
    texts(push_latin_word)
}

/// Forms of eight pairs, with plain names and short values.
pub fn forms() -> Vec<Vec<(String, String)>> {
    let mut random = Random::new();
    let mut name = || (0..random.within(2..=10)).map(|_| random.character('a'..='z')).collect();
    let values = short(8 * 2_500);
    values
        .chunks(8)
        .map(|form| form.iter().map(|value| (name(), value.clone())).collect())
        .collect()
}

/// Values of 4 to 32 bytes: half need no escape, and a tenth are Cyrillic.
fn short(count: usize) -> Vec<String> {
    let mut random = Random::new();
    let value = |_| {
        let len = random.within(4..=32);
        let kind = random.within(0..=9);
        if kind == 0 {
            return (0..len / 2).map(|_| random.character('а'..='я')).collect();
        }
        let mut bytes: Vec<u8> = (0..len).map(|_| random.pick(UNRESERVED)).collect();
        if kind < 5 {
            for _ in 0..random.within(1..=1 + len / 6) {
                bytes[random.within(0..=len - 1)] = random.pick(b"    /:@&=,?+#");
            }
        }
        bytes.into_iter().map(char::from).collect()
    };
    (0..count).map(value).collect()
}

fn texts(extend: impl Fn(&mut Random, &mut String)) -> Vec<String> {
    let mut random = Random::new();
    let text = |_| {
        let mut text = String::new();
        while text.len() < TEXT_LEN {
            extend(&mut random, &mut text);
        }
        while text.len() > TEXT_LEN {
            text.pop();
        }
        text
    };
    (0..TEXTS).map(text).collect()
}

fn push_latin_word(random: &mut Random, text: &mut String) {
    text.extend((0..random.within(1..=9)).map(|_| random.character('a'..='z')));
    text.push_str(random.pick(&[" ", " ", " ", " ", " ", " ", " ", " ", ", ", ". "]));
}

/// A text goes on in the script that it began in.
fn push_non_latin_word(random: &mut Random, text: &mut String) {
    let is_cyrillic = text.chars().next().map_or(random.pick(&[true, false]), |first| first <= 'я');
    let (letters, longest) = if is_cyrillic { ('а'..='я', 9) } else { ('一'..='龥', 4) };
    text.extend((0..random.within(1..=longest)).map(|_| random.character(letters.clone())));
    text.push(' ');
}
