//! The properties that mapping, normalising and validating look up for each character.

use crate::mapping::{Mapping, Status};
use crate::normalization::Normalization;
use crate::source::Source;
use crate::ucd::Ucd;
use crate::{Result, trie};

pub fn table(ucd: &Ucd, mapping: &Mapping, normalization: &Normalization) -> Result<Source> {
    let bidi_classes = ucd.property("DerivedBidiClass.txt", 0)?;
    let joining_types = ucd.property("DerivedJoiningType.txt", 0)?;
    let categories = ucd.property("UnicodeData.txt", 1)?;

    let mut source = Source::new(ucd.notice(), "The properties of every character.");
    source.line("use crate::idna::unicode::properties::{Bidi, Properties};");
    source.line(
        "use crate::idna::unicode::properties::{Joining::*, QuickCheck::*, Role::*, Status::*};",
    );
    let records = trie::write(&mut source, |c| {
        let status = mapping.status(c);
        // Only valid characters reach the rules that ask for these.
        let rules = (status == Status::Valid).then(|| {
            let role = match categories.get(&c) {
                Some(category) if category.starts_with('M') => "Mark",
                _ if matches!(c, '\u{200C}' | '\u{200D}') => "Joiner",
                _ => "Base",
            };
            assert!(role == "Mark" || normalization.combining_class(c) == 0, "only marks reorder");
            (role, bidi(&bidi_classes[&c]), joining(joining_types.get(&c).map(String::as_str)))
        });
        let rules = rules.unwrap_or(("Base", "OTHER", "Unjoined"));
        (status, normalization.combining_class(c), normalization.quick_check(c), rules)
    });
    let records: Vec<_> = records
        .iter()
        .map(|(status, class, quick_check, (role, bidi, joining))| {
            format!(
                "Properties::new({status:?}, {class}, {quick_check:?}, {role}, Bidi::{bidi}, {joining})"
            )
        })
        .collect();
    source.array("The records that [`LEAVES`] numbers.", "RECORDS", "Properties", &records);
    Ok(source)
}

/// The classes that RFC 5893 tells apart.
fn bidi(class: &str) -> &'static str {
    match class {
        "L" => "LEFT",
        "R" | "AL" => "RIGHT",
        "AN" => "ARABIC_NUMBER",
        "EN" => "EUROPEAN_NUMBER",
        "ES" | "CS" | "ET" | "ON" | "BN" => "NEUTRAL",
        "NSM" => "NONSPACING",
        _ => "OTHER",
    }
}

/// The types that RFC 5892 tells apart.
fn joining(joining_type: Option<&str>) -> &'static str {
    match joining_type {
        Some("L") => "Left",
        Some("R") => "Right",
        Some("D") => "Dual",
        Some("T") => "Transparent",
        _ => "Unjoined",
    }
}
