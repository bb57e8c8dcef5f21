//! Replacing bad UTF-8.

use alloc::string::String;

use crate::growth::Grow;
use crate::kernel;
use crate::sink::Trim;

/// `String::from_utf8_lossy`, but only the pieces that have a fault are read a byte at a time.
#[inline(never)]
pub(super) fn lossy_text(mut bytes: &[u8]) -> String {
    /// Replacing a byte adds two, so this is room for four faults.
    const GROWTH: usize = 8;
    let mut text = String::with_capacity(bytes.len() + GROWTH);
    while !bytes.is_empty() {
        let piece;
        (piece, bytes) = bytes.split_at(piece_len(bytes));
        text.prepare_to_grow(3 * piece.len());
        match kernel::utf8(piece) {
            Some(valid) => text.push_str(valid),
            None => push_lossy(piece, &mut text),
        }
    }
    text.trimmed()
}

fn push_lossy(bytes: &[u8], text: &mut String) {
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        if !chunk.invalid().is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
    }
}

/// The length of a first piece that does not end inside a UTF-8 sequence, valid or not.
fn piece_len(bytes: &[u8]) -> usize {
    const PIECE: usize = 256;
    let Some(rest) = bytes.get(PIECE..) else { return bytes.len() };
    PIECE + rest.iter().take(3).take_while(|byte| matches!(byte, 0x80..=0xBF)).count()
}
