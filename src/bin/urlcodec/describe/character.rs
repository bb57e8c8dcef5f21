//! One character, for a table.

use super::visible::{is_combining, visible};

/// The character in a form that can be seen when it stands alone.
pub fn shown(character: char) -> String {
    match character {
        ' ' => "space".into(),
        _ if character.is_whitespace() => character.escape_default().collect(),
        // Unicode's own charts put a combining mark on a dotted circle.
        _ if is_combining(character) => visible(format!("◌{character}")).to_string(),
        _ => visible(character).to_string(),
    }
}

/// Such as `U+20AC`.
pub fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// Such as `E2 82 AC`.
pub fn utf8_bytes(character: char) -> String {
    let bytes: Vec<_> = character.to_string().bytes().map(|byte| format!("{byte:02X}")).collect();
    bytes.join(" ")
}

/// The character for a sentence, such as `` `€` (U+20AC) ``.
pub fn named(character: char) -> String {
    match character {
        ' ' => "a space".into(),
        '`' => "a backtick".into(),
        '!'..='~' => format!("`{character}`"),
        _ if shown(character).contains('\\') => code_point(character),
        _ => format!("`{}` ({})", shown(character), code_point(character)),
    }
}
