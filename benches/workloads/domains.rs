//! Labels and host names.

use std::ops::RangeInclusive;

use super::{Random, corpus};

/// The real international domains of the corpus.
pub fn real() -> Vec<String> {
    corpus("idn-domains.txt")
}

/// The real international domains, and 4,000 made-up ones in eight scripts. A tenth of the latter
/// start with a capital, where the script has them.
pub fn international() -> Vec<String> {
    let mut random = Random::new();
    let mut domains = real();
    if domains.is_empty() {
        // The made-up ones alone would be another workload under the same name.
        return domains;
    }
    for index in 0..4000 {
        let mut label = label(&mut random);
        if index % 10 == 0 {
            let first = label.remove(0);
            label.insert_str(0, &first.to_uppercase().to_string());
        }
        let prefix = random.pick(&["", "", "www."]);
        let suffix = random.pick(&["com", "net", "org", "example", "co.uk"]);
        domains.push(format!("{prefix}{label}.{suffix}"));
    }
    domains
}

/// The labels of `domains` that are not ASCII.
pub fn labels(domains: &[String]) -> Vec<String> {
    let labels = domains.iter().flat_map(|domain| domain.split('.'));
    labels.filter(|label| !label.is_ascii()).map(str::to_owned).collect()
}

/// The ASCII hosts of the corpus of URLs.
pub fn plain() -> Vec<String> {
    let host = |url: &String| {
        let authority = url.split_once("://")?.1.split(['/', '?', '#']).next()?;
        let host = authority.rsplit('@').next()?.split(':').next()?;
        (!host.is_empty() && host.is_ascii()).then(|| host.to_owned())
    };
    corpus("urls.txt").iter().filter_map(host).collect()
}

fn label(random: &mut Random) -> String {
    match random.within(0..=9) {
        0..=2 => {
            let mut label = word(random, 'a'..='z', 4..=14);
            let accented = random.pick(&['ä', 'ö', 'ü', 'é', 'ñ', 'ø', 'å', 'č', 'ł']);
            label.insert(random.within(0..=label.len()), accented);
            label
        }
        3 => word(random, 'а'..='я', 4..=14),
        4 => word(random, 'α'..='ω', 4..=12),
        5 => word(random, '一'..='龥', 2..=6),
        6 => word(random, 'ァ'..='ヶ', 3..=9),
        7 => word(random, '가'..='힣', 2..=6),
        8 => word(random, 'ا'..='غ', 3..=10),
        _ => word(random, 'ก'..='ฮ', 4..=12),
    }
}

fn word(
    random: &mut Random,
    letters: RangeInclusive<char>,
    length: RangeInclusive<usize>,
) -> String {
    (0..random.within(length)).map(|_| random.character(letters.clone())).collect()
}
