//! A scheme and a path that has no segments, as in `mailto:` and `data:`.

use crate::error::Hint;
use crate::kernel::Escaping;
use crate::sink::Sink;
use crate::syntax::dots::check_segment;
use crate::syntax::scheme::{check_scheme, is_special_scheme};
use crate::{Error, ErrorKind, class};

/// Writes `scheme`, a colon, and the raw `path`.
pub(super) fn write(scheme: &str, path: &[u8], out: &mut impl Sink) -> Result<(), Error> {
    check_scheme(scheme)?;
    if is_special_scheme(scheme) {
        return Err(
            Error::from_kind(ErrorKind::IncompatibleScheme).with_hint(Hint::SpecialIsNotOpaque)
        );
    }
    out.push_str(scheme);
    out.push_str(":");

    // A slash stays, for `text/plain`, but for two places. At the start it would begin a host or a
    // path with segments. Beside `.` or `..` it would make a segment that resolution removes.
    let mut escapes_next_slash = false;
    for (index, piece) in path.split(|&byte| byte == b'/').enumerate() {
        let is_dots = check_segment(piece).is_err() && !piece.is_empty();
        if index > 0 {
            out.push_str(if escapes_next_slash || is_dots { "%2F" } else { "/" });
        }
        out.push_escaped(&const { Escaping::outside(class::PCHAR) }, piece);
        escapes_next_slash = is_dots || (index == 0 && piece.is_empty());
    }
    Ok(())
}
