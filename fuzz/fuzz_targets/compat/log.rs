//! A record of results that does not depend on their types.

use std::borrow::Cow;
use std::fmt::Debug;

/// Everything that the calls returned.
#[derive(Debug, Default, PartialEq)]
pub struct Log(Vec<String>);

impl Log {
    pub fn note(&mut self, value: impl Debug) {
        self.0.push(format!("{value:?}"));
    }

    pub fn note_cow<T: ToOwned + Debug + ?Sized>(&mut self, cow: Cow<'_, T>) {
        self.note((matches!(cow, Cow::Borrowed(_)), &*cow));
    }

    pub fn note_result(&mut self, result: Result<Cow<'_, str>, impl Debug>) {
        match result {
            Ok(text) => self.note_cow(text),
            Err(error) => self.note(error),
        }
    }

    /// Takes up to `count` items.
    pub fn step(&mut self, iterator: &mut impl Iterator<Item: Debug>, count: u8) {
        for _ in 0..count {
            self.note((iterator.next(), iterator.size_hint()));
        }
    }
}
