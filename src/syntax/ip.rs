//! The grammar of IP addresses ([RFC 3986, 3.2.2]). `core::net` parses them too, but makes no
//! promise to be free of panic paths.
//!
//! [RFC 3986, 3.2.2]: https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2

use crate::class;
use crate::invariant::DebugExpect;
use crate::kernel::hex_value;

/// `IPv4address = dec-octet "." dec-octet "." dec-octet "." dec-octet`
pub(crate) fn is_ipv4(text: &[u8]) -> bool {
    matches!(after_ipv4(text), Some([]))
}

fn after_ipv4(mut text: &[u8]) -> Option<&[u8]> {
    for _ in 0..3 {
        let [b'.', rest @ ..] = after_octet(text)? else { return None };
        text = rest;
    }
    after_octet(text)
}

/// The URL Standard's [test](https://url.spec.whatwg.org/#ends-in-a-number-checker) of whether a
/// host is meant as an IPv4 address.
pub(crate) fn ends_in_number(host: &[u8]) -> bool {
    let ([name @ .., b'.'] | name) = host;
    let start = name.iter().rposition(|&byte| byte == b'.').map_or(0, |dot| dot + 1);
    match name.get(start..).debug_expect("the dot is in the name") {
        [] => false,
        [b'0', b'x' | b'X', digits @ ..] => digits.iter().all(u8::is_ascii_hexdigit),
        digits => digits.iter().all(u8::is_ascii_digit),
    }
}

/// What follows a `dec-octet`: 0 to 255, with no leading zero.
fn after_octet(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'2', b'5', b'0'..=b'5', rest @ ..]
        | [b'2', b'0'..=b'4', b'0'..=b'9', rest @ ..]
        | [b'1', b'0'..=b'9', b'0'..=b'9', rest @ ..]
        | [b'1'..=b'9', b'0'..=b'9', rest @ ..]
        | [b'0'..=b'9', rest @ ..] => Some(rest),
        _ => None,
    }
}

#[inline]
pub(crate) fn is_ipv6(text: &[u8]) -> bool {
    matches!(after_ipv6(text), Some([]))
}

/// `IPv6address`: eight groups, of which one `::` may stand for one or more, and an IPv4 address
/// for the last two. Gives the text after it.
pub(crate) fn after_ipv6(text: &[u8]) -> Option<&[u8]> {
    // `gap` is the number of groups before the `::`.
    let (mut rest, mut gap) = match text {
        [b':', b':', rest @ ..] => (rest, Some(0)),
        _ => (text, None),
    };
    let mut groups = 0;
    let (groups, after) = loop {
        rest = match after_hex_digits(rest) {
            (0, _) if gap == Some(groups) => break (groups, rest),
            (1..=3, [b'.', ..]) if groups == 6 || gap.is_some() => {
                break (groups + 2, after_ipv4(rest)?);
            }
            (1..=4, [b':', b':', after @ ..]) if gap.is_none() => {
                gap = Some(groups + 1);
                after
            }
            (1..=4, [b':', after @ ..]) if groups < 8 => after,
            (1..=4, after) => break (groups + 1, after),
            _ => return None,
        };
        groups += 1;
    };
    let is_complete = if gap.is_some() { groups < 8 } else { groups == 8 };
    is_complete.then_some(after)
}

/// `IPvFuture = "v" 1*HEXDIG "." 1*( unreserved / sub-delims / ":" )`. Gives the text after it.
pub(crate) fn after_ipv_future(text: &[u8]) -> Option<&[u8]> {
    let [b'v' | b'V', rest @ ..] = text else { return None };
    let (1.., [b'.', address @ ..]) = after_hex_digits(rest) else { return None };
    let len = address.iter().take_while(|&&byte| class::USERINFO.contains(byte)).count();
    address.get(len..).filter(|_| len > 0)
}

/// How many hex digits start `text`, and what follows them.
#[inline]
fn after_hex_digits(text: &[u8]) -> (usize, &[u8]) {
    let digits = text.iter().take_while(|&&byte| hex_value(byte).is_some()).count();
    (digits, text.get(digits..).debug_expect("the digits are in the text"))
}
