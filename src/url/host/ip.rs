//! IP addresses in the notations of the URL Standard.

use core::net::{Ipv4Addr, Ipv6Addr};

use super::numeral::Numeral;
use crate::class::{self, AsciiSet};
use crate::kernel::hex_value;
use crate::syntax;

/// <https://url.spec.whatwg.org/#ends-in-a-number-checker>. The last character alone rules out
/// most domains.
#[inline]
pub(crate) fn ends_in_number(domain: &[u8]) -> bool {
    const LAST_OF_NUMBER: AsciiSet = class::HEXDIG.with("xX.");
    domain.last().is_some_and(|&last| LAST_OF_NUMBER.contains(last))
        && syntax::ip::ends_in_number(domain)
}

/// <https://url.spec.whatwg.org/#concept-ipv4-parser>, for a lower-case domain.
pub(crate) fn parse_ipv4(domain: &[u8]) -> Option<Ipv4Addr> {
    let mut rest = domain.strip_suffix(b".").unwrap_or(domain);
    // Each leading part is one byte, and the last part fills the bits that remain.
    let (mut address, mut free_bits) = (0, u32::BITS);
    loop {
        match leading_ipv4_number(rest)? {
            (last, []) if u32::BITS - last.leading_zeros() <= free_bits => {
                return Some(Ipv4Addr::from_bits(address | last));
            }
            (part @ ..=255, [b'.', after @ ..]) if free_bits > 8 => {
                free_bits -= 8;
                (address, rest) = (address | part << free_bits, after);
            }
            _ => return None,
        }
    }
}

/// <https://url.spec.whatwg.org/#ipv4-number-parser>, on the digits that `text` starts with. Also
/// gives the text after them.
#[inline]
fn leading_ipv4_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let (mut rest, radix) = match text {
        [b'0', b'x', digits @ ..] => (digits, 16),
        [b'0', digits @ ..] => (digits, 8),
        [b'1'..=b'9', ..] => (text, 10),
        _ => return None,
    };
    let mut number = 0_u32;
    while let [digit, after @ ..] = rest {
        let Some(digit) = hex_value(*digit).filter(|&digit| digit < radix) else { break };
        (number, rest) = (number.checked_mul(radix.into())?.checked_add(digit.into())?, after);
    }
    Some((number, rest))
}

/// An IPv4 address exactly as it is serialized: four decimal numbers with no leading zeros.
pub(crate) fn parse_dotted_decimal(text: &[u8]) -> Option<Ipv4Addr> {
    let (mut address, mut rest) = leading_octet(text)?;
    for _ in 0..3 {
        let (octet, after) = leading_octet(rest.strip_prefix(b".")?)?;
        (address, rest) = (address << 8 | octet, after);
    }
    rest.is_empty().then(|| Ipv4Addr::from_bits(address))
}

#[inline]
fn leading_octet(text: &[u8]) -> Option<(u32, &[u8])> {
    let value = |digit: &u8| u32::from(digit - b'0');
    let (octet, rest) = match text {
        [a @ b'1'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', rest @ ..] => {
            (100 * value(a) + 10 * value(b) + value(c), rest)
        }
        [a @ b'1'..=b'9', b @ b'0'..=b'9', rest @ ..] => (10 * value(a) + value(b), rest),
        [a @ b'0'..=b'9', rest @ ..] => (value(a), rest),
        _ => return None,
    };
    (octet <= 255).then_some((octet, rest))
}

/// <https://url.spec.whatwg.org/#concept-ipv6-parser>, with the brackets.
pub(crate) fn parse_ipv6(host: &[u8]) -> Option<Ipv6Addr> {
    let mut rest = host.strip_prefix(b"[")?.strip_suffix(b"]")?;
    // The pieces before a `::` move to the top of the address. Those read since are at the bottom.
    let (mut top, mut bottom, mut count) = (None, 0_u128, 0);
    if let [b':', b':', after @ ..] = rest {
        (top, rest) = (Some(0), after);
    }
    while !rest.is_empty() && count < 8 {
        let (piece, after) = leading_piece(rest)?;
        if after.starts_with(b".") {
            bottom = bottom << 32 | u128::from(parse_dotted_decimal(rest)?.to_bits());
            (count, rest) = (count + 2, &[]);
            break;
        }
        bottom = bottom << 16 | u128::from(piece);
        count += 1;
        rest = match after {
            [b':', b':', after @ ..] if top.is_none() => {
                (top, bottom) = (Some(bottom << (16 * (8 - count))), 0);
                after
            }
            [b':', after @ ..] if !after.is_empty() => after,
            [] => after,
            _ => return None,
        };
    }
    // A `::` stands for at least one piece.
    let is_complete = rest.is_empty() && if top.is_some() { count < 8 } else { count == 8 };
    is_complete.then(|| Ipv6Addr::from_bits(top.unwrap_or(0) | bottom))
}

/// The value of the one to four hex digits that `text` starts with, and what follows them.
#[inline]
fn leading_piece(text: &[u8]) -> Option<(u16, &[u8])> {
    let (mut piece, mut len) = (0, 0);
    for digit in text.iter().take(4).map_while(|&digit| hex_value(digit)) {
        (piece, len) = (piece << 4 | u16::from(digit), len + 1);
    }
    (len > 0).then(|| (piece, &text[len..]))
}

/// <https://url.spec.whatwg.org/#concept-ipv4-serializer>
pub(crate) fn serialize_ipv4(address: Ipv4Addr, room: &mut Numeral) -> &str {
    room.push_joined::<10>(&address.octets().map(u16::from), b'.');
    room.as_str()
}

/// <https://url.spec.whatwg.org/#concept-ipv6-serializer>, with the brackets. Unlike `Display`, it
/// never writes an embedded IPv4 address.
pub(crate) fn serialize_ipv6(address: Ipv6Addr, room: &mut Numeral) -> &str {
    let pieces = address.segments();
    // The first of the longest runs of zeros.
    let (mut longest, mut run_start) = (0..0, 0);
    for (index, &piece) in pieces.iter().enumerate() {
        if piece != 0 {
            run_start = index + 1;
        } else if index + 1 - run_start > longest.len() {
            longest = run_start..index + 1;
        }
    }
    room.push(b'[');
    if longest.len() > 1 {
        room.push_joined::<16>(&pieces[..longest.start], b':');
        room.push(b':');
        room.push(b':');
        room.push_joined::<16>(&pieces[longest.end..], b':');
    } else {
        room.push_joined::<16>(&pieces, b':');
    }
    room.push(b']');
    room.as_str()
}
