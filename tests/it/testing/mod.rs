//! The kit on code with one planted fault, which it must name, and on sound code, where it must
//! stay silent.

mod comparison;
mod decoders;
mod encoders;
mod inputs;
mod messages;

use urlcodec::percent::{self, Codec};
use urlcodec::testing::{Mismatch, Part};

/// Each part, with the crate's codec for it.
const CODECS: [(Part, Codec); 7] = [
    (Part::Segment, percent::PATH_SEGMENT),
    (Part::Path, percent::PATH),
    (Part::QueryName, percent::QUERY_VALUE),
    (Part::QueryValue, percent::QUERY_VALUE),
    (Part::FormValue, percent::FORM),
    (Part::Fragment, percent::FRAGMENT),
    (Part::Userinfo, percent::USERINFO),
];

#[track_caller]
fn assert_found(outcome: Result<(), Mismatch>, input: &str, cause: &str) {
    let mismatch = outcome.expect_err(cause);
    assert!(mismatch.to_string().lines().next().unwrap().contains(cause), "{cause}?\n{mismatch}");
    assert!(mismatch.input() == input, "{input:?}?\n{mismatch}");
}
