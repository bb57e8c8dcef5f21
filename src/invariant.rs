//! Invariants in code that must have no path to a panic.

/// [`Option::expect`] for heap-free code.
pub(crate) trait DebugExpect<T> {
    /// The value, which `invariant` says is there. If it is not, a debug build panics; a release
    /// build, which firmware links without a panic handler, goes on with the default.
    fn debug_expect(self, invariant: &'static str) -> T;
}

impl<T: Default> DebugExpect<T> for Option<T> {
    #[inline]
    #[cfg_attr(debug_assertions, track_caller)]
    fn debug_expect(self, invariant: &'static str) -> T {
        debug_assert!(self.is_some(), "broken invariant: {invariant}");
        self.unwrap_or_default()
    }
}

#[cfg(all(test, debug_assertions))]
#[test]
#[should_panic(expected = "broken invariant: the output is text")]
fn a_broken_invariant_panics_in_a_debug_build() {
    None::<&str>.debug_expect("the output is text");
}
