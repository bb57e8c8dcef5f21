//! Runs a sequence of calls on both crates, and compares them after each.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use crate::call::Call;
use crate::case::Case;
use crate::differences;

#[path = "."]
pub mod original {
    use ::url;
    pub mod driver;
}

#[path = "."]
pub mod replacement {
    use compat_url as url;
    #[expect(clippy::duplicate_mod, reason = "it drives the other crate here")]
    pub mod driver;
}

use original::driver as theirs;
use replacement::driver as ours;

/// Ends each call in the fuzzer's input. UTF-8 never has this byte.
const SEPARATOR: u8 = 0xFF;

const STARTING_POINTS: [&str; 12] = [
    "https://example.com/",
    "http://user:secret@example.com:8080/a/b/c?q=1#top",
    "ws://user@[::1]:443/a//b/",
    "file:///C:/a/b",
    "file:///a/b?q",
    "file://server/share/a",
    "git://host",
    "git://:secret@host:1/a/b#top",
    "git:///a",
    "git:/a/b?q",
    "git:/.//a",
    "data:a b?q#top",
];

thread_local! {
    static IS_IN_ORIGINAL: Cell<bool> = const { Cell::new(false) };
}

pub fn is_in_original() -> bool {
    IS_IN_ORIGINAL.get()
}

/// `None` if the url crate panics.
pub fn in_original<T>(work: impl FnOnce() -> T) -> Option<T> {
    IS_IN_ORIGINAL.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_IN_ORIGINAL.set(false);
    result.ok()
}

/// The first byte picks the URL to start from.
pub fn check(data: &[u8]) {
    let Some((&choice, calls)) = data.split_first() else { return };
    let start = STARTING_POINTS[usize::from(choice) % STARTING_POINTS.len()];
    let mut urls = Urls::parse(start).expect("both crates read each starting point alike");
    for call in calls.split(|&byte| byte == SEPARATOR).filter_map(Call::from_bytes) {
        urls = urls.after(&call).unwrap_or(urls);
    }
}

/// The same URL in both crates.
#[derive(Clone)]
struct Urls {
    ours: ours::Url,
    theirs: theirs::Url,
}

impl Urls {
    fn parse(text: &str) -> Option<Self> {
        let urls = Self { ours: text.parse().ok()?, theirs: in_original(|| text.parse())?.ok()? };
        (ours::components(&urls.ours) == theirs::components(&urls.theirs)).then_some(urls)
    }

    /// The URL that `call` leaves, or `None` if the crates cannot go on together from it.
    fn after(&self, call: &Call) -> Option<Self> {
        let mut urls = self.clone();
        let our_outcome = ours::run(&mut urls.ours, call);
        let their_outcome = in_original(|| theirs::run(&mut urls.theirs, call));
        urls.ours.check_invariants().unwrap();
        if Some(&our_outcome) != their_outcome.as_ref() {
            let before = ours::components(&self.ours);
            differences::require_listed(&Case {
                before: &before,
                call,
                ours: &our_outcome,
                theirs: their_outcome.as_ref(),
            });
        }
        // The url crate may be left in a state that its own parser never gives.
        let is_alike = their_outcome.is_some_and(|outcome| outcome == our_outcome);
        let reparsed = Self::parse(urls.ours.as_str())?;
        let urls = if is_alike { urls } else { reparsed };
        urls.compare_readings(self);
        Some(urls)
    }

    fn compare_readings(&self, other: &Self) {
        let url = &self.ours;
        assert_eq!(ours::readings(url, &other.ours), theirs::readings(&self.theirs, &other.theirs));
        let positions = ours::password_positions(url);
        match in_original(|| theirs::password_positions(&self.theirs)) {
            Some(expected) => assert_eq!(positions, expected, "{url}"),
            None => assert!(differences::password_position_panics(url.as_urlcodec()), "{url}"),
        }
        if !differences::is_blob_of_disputed_host(url.as_urlcodec()) {
            assert_eq!(ours::origin(url), theirs::origin(&self.theirs), "{url}");
        }
    }
}
