//! Why encoding keeps or escapes a character.

use urlcodec::form::Space;

use crate::question::{Mode, Question};

pub fn for_encoding(question: &Question, character: char) -> String {
    let typed = character.to_string();
    let (verdict, reason) = match &*question.encode(&typed) {
        encoded if encoded == typed => ("Kept", why_kept(question.mode, character)),
        "+" => ("Replaced", "a URL cannot hold a space, and Space is set to +".into()),
        _ => ("Escaped", why_escaped(question, character)),
    };
    format!("{verdict}: {reason}.")
}

/// What a reserved character does in a URL.
pub fn role(character: char) -> Option<&'static str> {
    Some(match character {
        ':' => "ends the scheme and starts the port",
        '/' => "separates the segments of a path",
        '?' => "starts the query",
        '#' => "starts the fragment",
        '[' | ']' => "encloses an IPv6 host",
        '@' => "ends the user name and password",
        '&' => "separates the pairs of a query",
        '=' => "separates a name from its value",
        '+' => "stands for a space in forms",
        ';' => "starts the parameters of a path segment",
        ',' => "separates the items of a list",
        '$' | '!' | '\'' | '(' | ')' | '*' => "is reserved for sites to use as a separator",
        _ => return None,
    })
}

fn why_kept(mode: Mode, character: char) -> String {
    match (role(character), mode) {
        (None, _) if character.is_ascii_alphanumeric() => "a letter or digit is always safe".into(),
        (None, _) => "it has no special meaning in a URL".into(),
        (Some(role), Mode::FullUri) => format!("it {role}, and Full URI leaves separators alone"),
        (Some(role), _) => format!("it {role}, but few do, so this mode leaves it"),
    }
}

fn why_escaped(question: &Question, character: char) -> String {
    match (character, role(character), question.mode) {
        ('+', ..) if question.space == Space::Plus => "a bare + would be read as a space".into(),
        (_, Some(role), Mode::FullUri) => format!("it {role}, but encodeURI escapes it anywhere"),
        (_, Some(role), _) => format!("it {role}, and here it is only data"),
        ('%', ..) => "a bare % would start an escape".into(),
        (' ', ..) => "a URL cannot hold a space".into(),
        ('~', ..) => "it is safe, but browsers escape it in forms".into(),
        _ if character.is_ascii_control() => "a URL cannot hold a control character".into(),
        _ if character.is_ascii() => "it is not allowed in a URL".into(),
        _ => "a URL is ASCII, so each UTF-8 byte is escaped".into(),
    }
}
