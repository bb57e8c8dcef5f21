//! Text that is written as it is made, since a description can be far longer than its subject.

use std::fmt::{self, Display, Formatter, Write};

/// The text that `write` writes.
pub fn lazy(write: impl Fn(&mut Formatter<'_>) -> fmt::Result) -> impl Display {
    struct Lazy<F>(F);

    impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Lazy<F> {
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            self.0(f)
        }
    }
    Lazy(write)
}

pub fn for_each_char(text: impl Display, visit: impl FnMut(char) -> fmt::Result) -> fmt::Result {
    struct Visitor<F>(F);

    impl<F: FnMut(char) -> fmt::Result> Write for Visitor<F> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            piece.chars().try_for_each(&mut self.0)
        }
    }
    write!(Visitor(visit), "{text}")
}
