//! Editing the text of a [`Url`] in place. Every setter checks its value, and then ends here.
//!
//! An edit costs what it writes and what follows it, and the length of the URL only when the text
//! outgrows its buffer. The end of the edited part, and all later offsets, move with the text. A
//! caller whose range spans several parts sets the offsets inside that range itself.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use crate::error::Error;
use crate::growth::Grow;
use crate::kernel::copy_str;
use crate::url::Url;
use crate::url::layout::{Part, check_len};

/// Room beyond the raw length of what is appended: enough for the escapes of most values, and for
/// a kernel to write whole vectors in place.
pub(crate) const HEADROOM: usize = 160;

impl Url {
    /// Replaces the text from `start` to the end of `part` with `pieces`, or changes nothing.
    #[inline]
    pub(super) fn replace(&mut self, part: Part, start: u32, pieces: &[&str]) -> Result<(), Error> {
        let (start, end) = (start as usize, self.end_of(part));
        let added = pieces.iter().fold(0_usize, |sum, piece| sum.saturating_add(piece.len()));
        let new_len = added.saturating_add(self.text.len() - (end - start));
        check_len(new_len)?;

        let pieces = pieces.iter().filter(|piece| !piece.is_empty());
        if let Some(mut text) = successor(&self.text, new_len) {
            text.push_str(&self.text[..start]);
            pieces.for_each(|piece| text.push_str(piece));
            text.push_str(&self.text[end..]);
            self.text = text;
        } else if end == self.text.len() {
            self.text.truncate(start);
            self.text.prepare_to_grow(added);
            pieces.for_each(|piece| self.text.push_str(piece));
        } else {
            self.text.drain(start..end);
            self.text.prepare_to_grow(added);
            pieces.rev().for_each(|piece| self.text.insert_str(start, piece));
        }
        self.layout.resize(part, end - start, added);
        Ok(())
    }

    /// [`Self::replace`] with nothing, which cannot fail.
    #[inline]
    pub(super) fn remove(&mut self, part: Part, start: u32) {
        self.remove_range(part, start as usize..self.end_of(part));
    }

    /// Removes `range`, which lies in `part`.
    #[inline]
    pub(super) fn remove_range(&mut self, part: Part, range: Range<usize>) {
        self.layout.resize(part, range.len(), 0);
        if range.end == self.text.len() {
            self.text.truncate(range.start);
        } else if !range.is_empty() {
            self.text.drain(range);
        }
    }

    /// Adds what `write` appends to a string, about `len` bytes, to the end of `part`.
    #[inline]
    pub(super) fn append(
        &mut self,
        part: Part,
        len: usize,
        write: impl FnOnce(&mut String),
    ) -> Result<(), Error> {
        let end = self.end_of(part);
        // The parts after the end are set aside, on the stack if they are short.
        let mut room = [0; 64];
        let tail = (end < self.text.len()).then(|| {
            let tail = &self.text[end..];
            copy_str(tail, &mut room).map_or_else(|| Cow::Owned(tail.into()), Cow::Borrowed)
        });
        let tail_len = self.text.len() - end;
        self.text.truncate(end);
        reserve(&mut self.text, len.saturating_add(tail_len), HEADROOM);
        write(&mut self.text);

        let outcome = check_len(self.text.len().saturating_add(tail_len));
        if outcome.is_err() {
            self.text.truncate(end);
        }
        self.layout.resize(part, 0, self.text.len() - end);
        if let Some(tail) = tail {
            self.text.prepare_to_grow(tail_len);
            self.text.push_str(&tail);
        }
        outcome
    }

    #[inline]
    fn end_of(&self, part: Part) -> usize {
        self.layout.end_of(part).map_or(self.text.len(), |end| end as usize)
    }
}

/// Makes room for `needed` more bytes, and for `spare` beyond them if that takes a new buffer.
#[inline]
pub(crate) fn reserve(text: &mut String, needed: usize, spare: usize) {
    if needed > text.capacity() - text.len() {
        grow(text, needed.saturating_add(spare));
    }
}

fn grow(text: &mut String, room: usize) {
    if let Some(mut larger) = successor(text, text.len().saturating_add(room)) {
        larger.push_str(text);
        *text = larger;
    } else {
        text.prepare_to_grow(room);
        text.reserve(room);
    }
}

/// An empty buffer for `len` bytes, if `text` is too small for them and is the size of a usual
/// URL. At that size a new buffer and a copy are faster than `realloc`. The capacity at least
/// doubles, so that repeated edits take linear time.
#[inline]
fn successor(text: &String, len: usize) -> Option<String> {
    const LARGEST_COPIED: usize = 1024;
    let capacity = text.capacity();
    (len > capacity && capacity <= LARGEST_COPIED)
        .then(|| String::with_capacity(len.max(2 * capacity)))
}
