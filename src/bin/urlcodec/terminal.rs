//! Showing bytes on a terminal.

use super::describe::visible::{is_combining, visible};

/// [`visible`] for any bytes: one that is not UTF-8 becomes an escape such as `\xE9`.
pub fn visible_bytes(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        shown += &visible(chunk.valid());
        shown.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    shown
}

/// [`visible_bytes`], but keeping tabs and line ends, which do a terminal no harm.
pub fn harmless(bytes: &[u8]) -> String {
    let pieces = bytes.split_inclusive(|byte| matches!(byte, b'\t' | b'\n'));
    let shown = pieces.map(|piece| match piece {
        [text @ .., b'\r', b'\n'] => visible_bytes(text) + "\r\n",
        [text @ .., b'\n'] => visible_bytes(text) + "\n",
        [text @ .., b'\t'] => visible_bytes(text) + "\t",
        text => visible_bytes(text),
    });
    shown.collect()
}

/// The columns that [`visible`] text takes: two for East Asian characters and emoji.
pub fn width(text: &str) -> usize {
    let columns = |character| match u32::from(character) {
        _ if is_combining(character) => 0,
        0x200C..=0x200D => 0,
        0x1100..=0x115F | 0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF => 2,
        0xFF01..=0xFF60 | 0x1F300..=0x1FAFF | 0x20000..=0x3FFFD => 2,
        _ => 1,
    };
    text.chars().map(columns).sum()
}
