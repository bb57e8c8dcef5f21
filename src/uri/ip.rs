//! The grammar of IP addresses ([RFC 3986, 3.2.2]). `core::net` parses them too, but makes no
//! promise to be free of panic paths.
//!
//! [RFC 3986, 3.2.2]: https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2

use crate::class;
use crate::invariant::DebugExpect;

/// `IPv4address = dec-octet "." dec-octet "." dec-octet "." dec-octet`
pub(super) fn is_ipv4(mut text: &[u8]) -> bool {
    for _ in 0..3 {
        let Some([b'.', rest @ ..]) = after_octet(text) else { return false };
        text = rest;
    }
    matches!(after_octet(text), Some([]))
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

/// `IPv6address`: eight groups, of which one `::` may stand for one or more, and an IPv4 address
/// for the last two.
pub(super) fn is_ipv6(text: &[u8]) -> bool {
    let (mut rest, mut compressed) = match text {
        [b':', b':', rest @ ..] => (rest, true),
        _ => (text, false),
    };
    let mut groups = 0;
    while !rest.is_empty() {
        groups += 1;
        rest = match after_hex_digits(rest) {
            (_, [b'.', ..]) if is_ipv4(rest) => {
                groups += 1;
                break;
            }
            (1..=4, [b':', b':', rest @ ..]) if !compressed => {
                compressed = true;
                rest
            }
            (1..=4, [b':', rest @ ..]) if !rest.is_empty() && groups < 8 => rest,
            (1..=4, []) => break,
            _ => return false,
        };
    }
    if compressed { groups < 8 } else { groups == 8 }
}

/// `IPvFuture = "v" 1*HEXDIG "." 1*( unreserved / sub-delims / ":" )`
pub(super) fn is_ipv_future(text: &[u8]) -> bool {
    let [b'v' | b'V', rest @ ..] = text else { return false };
    let (1.., [b'.', address @ ..]) = after_hex_digits(rest) else { return false };
    !address.is_empty() && address.iter().all(|&byte| class::USERINFO.contains(byte))
}

/// How many hex digits start `text`, and what follows them.
fn after_hex_digits(text: &[u8]) -> (usize, &[u8]) {
    let digits = text.iter().take_while(|&&byte| class::HEXDIG.contains(byte)).count();
    (digits, text.get(digits..).debug_expect("the digits are in the text"))
}
