//! The fast path: a proof that a web address is already written as the parser would write it.
//!
//! Nearly every real URL is `http` or `https`, a lower-case domain, and a path, query and fragment
//! with nothing to escape. Such a URL needs only its offsets and a copy. The proof refuses nothing:
//! what it cannot vouch for goes to the full parser.

use super::encode_set::{self, kept_by};
use super::layout::{Layout, offset};
use super::scan::{PlainSegments, plain_domain_len};
use super::scheme::Scheme;
use crate::class::AsciiSet;
use crate::kernel::{Kernel, Task};

const PLAIN_QUERY: AsciiSet = kept_by(encode_set::SPECIAL_QUERY);
const PLAIN_FRAGMENT: AsciiSet = kept_by(encode_set::FRAGMENT);

/// Finds the layout of a text that is its own serialization.
pub(super) struct Canonical<'a>(pub(super) &'a [u8]);

impl Task for Canonical<'_> {
    type Output = Option<Layout>;

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) -> Option<Layout> {
        let Self(bytes) = self;
        let (scheme, host_start) = if bytes.starts_with(b"https://") {
            (Scheme::Https, 8)
        } else if bytes.starts_with(b"http://") {
            (Scheme::Http, 7)
        } else {
            return None;
        };

        let host_end = host_start + plain_domain_len(kernel, &bytes[host_start..])?;
        let [b'/', segments @ ..] = bytes.get(host_end..)? else { return None };
        let path_end = host_end + 1 + PlainSegments(segments).run(kernel);
        let query_end = match bytes.get(path_end..)? {
            [b'?', query @ ..] => path_end + 1 + kernel.span(&PLAIN_QUERY, query),
            _ => path_end,
        };
        let end = match bytes.get(query_end..)? {
            [b'#', fragment @ ..] => query_end + 1 + kernel.span(&PLAIN_FRAGMENT, fragment),
            _ => query_end,
        };

        (end == bytes.len()).then_some(Layout {
            scheme,
            scheme_end: offset(host_start - "://".len()),
            username_end: offset(host_start),
            host_start: offset(host_start),
            host_end: offset(host_end),
            path_start: offset(host_end),
            path_end: offset(path_end),
            query_end: offset(query_end),
        })
    }
}
