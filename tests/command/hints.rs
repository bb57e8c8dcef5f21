//! Each of the library's hints reaches the person whole.

use std::collections::BTreeMap;

use super::{Status, cli, refusal};

/// The cause of each hint and its advice for people, read from the library's source.
fn wordings() -> BTreeMap<String, (String, String)> {
    let (_, table) = include_str!("../../src/error/hint.rs").split_once("\nhints! {").unwrap();
    let lines = table.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    let joined = String::from_iter(lines.map(|line| line.strip_suffix('\\').unwrap_or(line)));
    let joined = joined.replace("\\\"", "'");
    let entries = joined.split("\",").filter_map(|entry| entry.split_once(" => "));
    let wordings = entries.map(|(name, literals)| {
        let mut texts = literals.split('"').skip(1).step_by(2);
        let (cause, advice) = (texts.next().unwrap(), texts.next().unwrap_or_default());
        (name.into(), (cause.into(), advice.split("; in Rust, ").next().unwrap().into()))
    });
    wordings.collect()
}

fn samples() -> BTreeMap<&'static str, Option<&'static str>> {
    let lines = include_str!("hints.tsv").lines();
    let rows = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    rows.map(|row| row.split_once('\t').map_or((row, None), |(name, text)| (name, Some(text))))
        .collect()
}

#[test]
fn every_hint_is_listed() {
    let (listed, wordings) = (Vec::from_iter(samples().into_keys()), wordings());
    assert_eq!(listed, Vec::from_iter(wordings.keys()), "tests/command/hints.tsv is out of date");
}

#[test]
fn prints_the_cause_and_the_advice_whole() {
    let wordings = wordings();
    for (name, text) in samples() {
        let (Some(text), (cause, advice)) = (text, &wordings[name]) else { continue };
        let (status, _, for_base) = cli(&["parse", "--base", text, "a"], b"");
        assert_eq!(status, Status::BadUsage);
        let for_line = refusal(&["parse", "--json"], format!("  {text}\r\n").as_bytes());
        for log in [refusal(&["parse", text], b""), for_line, for_base] {
            let message = log.lines().next().unwrap();
            assert!(message.contains(&format!(": {cause}")), "{name}: {message}");
            assert!(message.contains(&format!("; {advice}")), "{name}: {message}");
            assert!(message.matches(" at byte ").count() <= 1, "{name}: {message}");
            assert!(!message.replace("[::1]", "").contains("::"), "{name}: {message}");
        }
    }
    for (command, name) in [("parse", "EmptyAddress"), ("host", "EmptyDomain")] {
        assert_eq!(
            refusal(&[command, ""], b""),
            format!("error: argument 1: {}\n", wordings[name].0)
        );
    }
}

#[test]
fn no_character_garbles_a_message() {
    for (text, message) in [
        ("a b.de", "character forbidden in a host: a space, in the label at byte 0\n"),
        ("a|b.de", "character forbidden in a host: `|`, in the label at byte 0\n"),
        ("a.\u{301}b.de", "leading combining mark: `◌\u{301}` (U+0301), in the label at byte 2\n"),
        ("ü.xn--a-xbb", "; normalise a domain before you encode it\n"),
    ] {
        let log = refusal(&["host", text], b"");
        assert!(log.contains(message), "{log}");
    }
}
