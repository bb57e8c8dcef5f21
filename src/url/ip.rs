//! IP addresses in the notations of the URL Standard.

use alloc::string::String;
use core::net::{Ipv4Addr, Ipv6Addr};

/// <https://url.spec.whatwg.org/#concept-ipv4-parser>, for a lower-case domain.
pub(super) fn parse_ipv4(domain: &str) -> Option<Ipv4Addr> {
    let domain = domain.strip_suffix('.').unwrap_or(domain).as_bytes();
    let mut parts = domain.split(|&byte| byte == b'.');
    let last = parse_ipv4_number(parts.next_back()?)?;
    // Each leading part is one byte, and the last part fills the bits that remain.
    let (mut address, mut free_bits) = (0, u32::BITS);
    for part in parts {
        free_bits = Some(free_bits - 8).filter(|&bits| bits > 0)?;
        address |= u32::from(u8::try_from(parse_ipv4_number(part)?).ok()?) << free_bits;
    }
    (u32::BITS - last.leading_zeros() <= free_bits).then(|| Ipv4Addr::from_bits(address | last))
}

/// <https://url.spec.whatwg.org/#ipv4-number-parser>
fn parse_ipv4_number(part: &[u8]) -> Option<u32> {
    match part {
        [] => None,
        [b'0', b'x', digits @ ..] => parse_digits(digits, 16),
        [b'0', digits @ ..] => parse_digits(digits, 8),
        digits => parse_digits(digits, 10),
    }
}

/// Unlike `from_str_radix`, this takes no sign, and reads no digits as zero.
pub(super) fn parse_digits(digits: &[u8], radix: u32) -> Option<u32> {
    digits.iter().try_fold(0_u32, |number, &digit| {
        number.checked_mul(radix)?.checked_add(char::from(digit).to_digit(radix)?)
    })
}

/// <https://url.spec.whatwg.org/#concept-ipv6-parser>, with the brackets. Its grammar is that of
/// `core`: no zone, and no leading zeros in an embedded IPv4 address.
pub(super) fn parse_ipv6(host: &str) -> Option<Ipv6Addr> {
    host.strip_prefix('[')?.strip_suffix(']')?.parse().ok()
}

/// <https://url.spec.whatwg.org/#concept-ipv4-serializer>
pub(super) fn push_ipv4(out: &mut String, address: Ipv4Addr) {
    push_joined(out, &address.octets().map(u16::from), '.', 10);
}

/// <https://url.spec.whatwg.org/#concept-ipv6-serializer>, with the brackets. Unlike `Display`, it
/// never writes an embedded IPv4 address.
pub(super) fn push_ipv6(out: &mut String, address: Ipv6Addr) {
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
    out.push('[');
    if longest.len() > 1 {
        push_joined(out, &pieces[..longest.start], ':', 16);
        out.push_str("::");
        push_joined(out, &pieces[longest.end..], ':', 16);
    } else {
        push_joined(out, &pieces, ':', 16);
    }
    out.push(']');
}

fn push_joined(out: &mut String, numbers: &[u16], separator: char, radix: u16) {
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            out.push(separator);
        }
        push_digits(out, number, radix);
    }
}

/// Smaller and quicker than `write!`.
pub(super) fn push_digits(out: &mut String, number: u16, radix: u16) {
    if number >= radix {
        push_digits(out, number / radix, radix);
    }
    out.push(char::from(b"0123456789abcdef"[usize::from(number % radix)]));
}
