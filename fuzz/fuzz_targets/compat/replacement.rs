//! The calls, on the crates in `compat`.

use compat_form_urlencoded as form_urlencoded;
use compat_idna as idna;
use compat_percent_encoding as percent_encoding;
use compat_urlencoding as urlencoding;

#[path = "calls.rs"]
pub mod calls;
