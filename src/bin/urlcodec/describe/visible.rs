//! Text that is safe to print: words in any script stay as they are, and characters that would
//! hide, reorder the line or control a terminal become escapes such as `\n` and `\u{1b}`.

/// `text` on one line, with its hidden characters escaped. A backslash stays single.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    let mut previous = None;
    for character in text.chars() {
        if is_visible_after(previous, character) {
            shown.push(character);
            previous = Some(character);
        } else {
            shown.extend(character.escape_default());
            previous = None;
        }
    }
    shown
}

/// Whether `character` is drawn on the one before it, and takes no column of its own.
pub fn is_combining(character: char) -> bool {
    // The standard library's only view of this property: `escape_debug` escapes such a character
    // at the start of a text, and nowhere else.
    !character.is_ascii() && character.escape_debug().len() > 1 && is_printable(character)
}

fn is_visible_after(previous: Option<char>, character: char) -> bool {
    match character {
        _ if character.is_ascii() => !character.is_ascii_control(),
        // Joiners, variation selectors and tags shape Persian, Indic scripts and emoji. After
        // ASCII, they only hide.
        '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0020}'..='\u{E01EF}' => {
            previous.is_some_and(|previous| !previous.is_ascii())
        }
        // The ordinary space of Chinese and Japanese text.
        '\u{3000}' => true,
        // Letters and marks that are drawn as nothing.
        '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}' => false,
        _ if is_combining(character) => previous.is_some(),
        _ => is_printable(character),
    }
}

/// False for controls, format characters, separators, private use and unassigned code points.
fn is_printable(character: char) -> bool {
    String::from_iter(['a', character]).escape_debug().nth(1) == Some(character)
}
