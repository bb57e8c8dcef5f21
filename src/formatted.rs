//! Taking the text of a `Display` value with no buffer.

use core::fmt::{self, Display, Write};

/// Formats `value` once, and hands each piece of its text to `take`, until that fails.
pub(crate) fn for_each_piece(
    value: &dyn Display,
    take: impl FnMut(&str) -> fmt::Result,
) -> fmt::Result {
    let mut pieces = Pieces { take, outcome: Ok(()) };
    write!(pieces, "{value}").and(pieces.outcome)
}

struct Pieces<F> {
    take: F,
    /// Kept because a `Display` may ignore an error and go on, which would leave a gap in the text.
    outcome: fmt::Result,
}

impl<F: FnMut(&str) -> fmt::Result> Write for Pieces<F> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.outcome = self.outcome.and_then(|()| (self.take)(piece));
        self.outcome
    }
}
