//! <https://url.spec.whatwg.org/#hosts-(domains-and-ip-addresses)>

use super::{Failure, percent};

#[derive(Clone, Debug, PartialEq)]
pub enum Host {
    /// A domain, an opaque host or the empty host.
    Text(String),
    Ipv4(u32),
    Ipv6([u16; 8]),
}

pub const EMPTY_HOST: Host = Host::Text(String::new());

fn is_forbidden_host_code_point(c: char) -> bool {
    "\0\t\n\r #/:<>?@[\\]^|".contains(c)
}

fn is_forbidden_domain_code_point(c: char) -> bool {
    is_forbidden_host_code_point(c) || percent::is_c0_control(c) || c == '%' || c == '\u{7F}'
}

/// <https://url.spec.whatwg.org/#concept-host-parser>
pub fn parse(input: &str, is_opaque: bool) -> Result<Host, Failure> {
    if let Some(rest) = input.strip_prefix('[') {
        return parse_ipv6(rest.strip_suffix(']').ok_or(Failure)?).map(Host::Ipv6);
    }
    if is_opaque {
        return parse_opaque_host(input).map(Host::Text);
    }
    assert!(!input.is_empty());
    let ascii_domain = parse_domain(&String::from_utf8_lossy(&percent::decode(input)))?;
    if ends_in_a_number(&ascii_domain) {
        return parse_ipv4(&ascii_domain).map(Host::Ipv4);
    }
    Ok(Host::Text(ascii_domain))
}

/// <https://url.spec.whatwg.org/#concept-domain-to-ascii>, with `beStrict` false.
fn parse_domain(domain: &str) -> Result<String, Failure> {
    let result = if domain.is_ascii() {
        domain.to_ascii_lowercase()
    } else {
        urlcodec::idna::to_ascii(domain).map_err(|_| Failure)?.into_owned()
    };
    if result.is_empty() || result.contains(is_forbidden_domain_code_point) {
        return Err(Failure);
    }
    Ok(result)
}

/// <https://url.spec.whatwg.org/#ends-in-a-number-checker>
fn ends_in_a_number(input: &str) -> bool {
    let mut parts: Vec<_> = input.split('.').collect();
    if parts.last() == Some(&"") {
        parts.pop();
    }
    let last = parts.last().unwrap();
    if !last.is_empty() && last.chars().all(|c| c.is_ascii_digit()) {
        return true;
    }
    parse_ipv4_number(last).is_ok()
}

/// <https://url.spec.whatwg.org/#concept-ipv4-parser>
fn parse_ipv4(input: &str) -> Result<u32, Failure> {
    let mut parts: Vec<_> = input.split('.').collect();
    if parts.last() == Some(&"") && parts.len() > 1 {
        parts.pop();
    }
    if parts.len() > 4 {
        return Err(Failure);
    }
    let mut numbers = parts.into_iter().map(parse_ipv4_number).collect::<Result<Vec<_>, _>>()?;
    let size = u32::try_from(numbers.len()).unwrap();
    let mut ipv4 = numbers.pop().unwrap();
    if numbers.iter().any(|&n| n > 255) || ipv4 >= 256_u64.pow(5 - size) {
        return Err(Failure);
    }
    for (counter, n) in (0..).zip(numbers) {
        ipv4 += n * 256_u64.pow(3 - counter);
    }
    Ok(u32::try_from(ipv4).unwrap())
}

/// <https://url.spec.whatwg.org/#ipv4-number-parser>
fn parse_ipv4_number(mut input: &str) -> Result<u64, Failure> {
    if input.is_empty() {
        return Err(Failure);
    }
    let mut radix = 10;
    if input.starts_with("0X") || input.starts_with("0x") {
        input = &input[2..];
        radix = 16;
    } else if input.len() >= 2 && input.starts_with('0') {
        input = &input[1..];
        radix = 8;
    }
    // The standard's integer has no bound. One that saturates is out of range all the same.
    input.chars().try_fold(0_u64, |output, c| {
        let digit = c.to_digit(radix).ok_or(Failure)?;
        Ok(output.saturating_mul(radix.into()).saturating_add(digit.into()))
    })
}

/// <https://url.spec.whatwg.org/#concept-ipv6-parser>
fn parse_ipv6(input: &str) -> Result<[u16; 8], Failure> {
    let input: Vec<char> = input.chars().collect();
    let c = |pointer: usize| input.get(pointer).copied();
    let digit = |pointer, radix| u16::try_from(c(pointer)?.to_digit(radix)?).ok();
    let mut address = [0; 8];
    let mut piece_index = 0;
    let mut compress = None;
    let mut pointer = 0;
    if c(pointer) == Some(':') {
        if c(pointer + 1) != Some(':') {
            return Err(Failure);
        }
        pointer += 2;
        piece_index += 1;
        compress = Some(piece_index);
    }
    while c(pointer).is_some() {
        if piece_index == 8 {
            return Err(Failure);
        }
        if c(pointer) == Some(':') {
            if compress.is_some() {
                return Err(Failure);
            }
            pointer += 1;
            piece_index += 1;
            compress = Some(piece_index);
            continue;
        }
        let (mut value, mut length) = (0, 0);
        while let (0..4, Some(number)) = (length, digit(pointer, 16)) {
            value = value * 0x10 + number;
            pointer += 1;
            length += 1;
        }
        if c(pointer) == Some('.') {
            if length == 0 {
                return Err(Failure);
            }
            pointer -= length;
            if piece_index > 6 {
                return Err(Failure);
            }
            let mut numbers_seen = 0;
            while c(pointer).is_some() {
                let mut ipv4_piece = None;
                if numbers_seen > 0 {
                    if c(pointer) == Some('.') && numbers_seen < 4 {
                        pointer += 1;
                    } else {
                        return Err(Failure);
                    }
                }
                if digit(pointer, 10).is_none() {
                    return Err(Failure);
                }
                while let Some(number) = digit(pointer, 10) {
                    ipv4_piece = match ipv4_piece {
                        None => Some(number),
                        Some(0) => return Err(Failure),
                        Some(piece) => Some(piece * 10 + number),
                    };
                    if ipv4_piece > Some(255) {
                        return Err(Failure);
                    }
                    pointer += 1;
                }
                address[piece_index] = address[piece_index] * 0x100 + ipv4_piece.unwrap();
                numbers_seen += 1;
                if numbers_seen == 2 || numbers_seen == 4 {
                    piece_index += 1;
                }
            }
            if numbers_seen != 4 {
                return Err(Failure);
            }
            break;
        } else if c(pointer) == Some(':') {
            pointer += 1;
            if c(pointer).is_none() {
                return Err(Failure);
            }
        } else if c(pointer).is_some() {
            return Err(Failure);
        }
        address[piece_index] = value;
        piece_index += 1;
    }
    if let Some(compress) = compress {
        let mut swaps = piece_index - compress;
        piece_index = 7;
        while piece_index != 0 && swaps > 0 {
            address.swap(piece_index, compress + swaps - 1);
            piece_index -= 1;
            swaps -= 1;
        }
    } else if piece_index != 8 {
        return Err(Failure);
    }
    Ok(address)
}

/// <https://url.spec.whatwg.org/#concept-opaque-host-parser>
fn parse_opaque_host(input: &str) -> Result<String, Failure> {
    if input.contains(is_forbidden_host_code_point) {
        return Err(Failure);
    }
    Ok(percent::encode(input, percent::c0_control_set))
}

/// <https://url.spec.whatwg.org/#concept-host-serializer>
pub fn serialize(host: &Host) -> String {
    match host {
        Host::Ipv4(address) => serialize_ipv4(*address),
        Host::Ipv6(address) => format!("[{}]", serialize_ipv6(address)),
        Host::Text(text) => text.clone(),
    }
}

/// <https://url.spec.whatwg.org/#concept-ipv4-serializer>
fn serialize_ipv4(address: u32) -> String {
    let mut output = String::new();
    let mut n = address;
    for i in 1..=4 {
        output.insert_str(0, &(n % 256).to_string());
        if i != 4 {
            output.insert(0, '.');
        }
        n /= 256;
    }
    output
}

/// <https://url.spec.whatwg.org/#concept-ipv6-serializer>
fn serialize_ipv6(address: &[u16; 8]) -> String {
    let mut output = String::new();
    let compress = compressed_piece_index(address);
    let mut ignore0 = false;
    for (piece_index, &piece) in address.iter().enumerate() {
        if ignore0 && piece == 0 {
            continue;
        }
        ignore0 = false;
        if compress == Some(piece_index) {
            output += if piece_index == 0 { "::" } else { ":" };
            ignore0 = true;
            continue;
        }
        output += &format!("{piece:x}");
        if piece_index != 7 {
            output.push(':');
        }
    }
    output
}

/// <https://url.spec.whatwg.org/#find-the-ipv6-address-compressed-piece-index>
fn compressed_piece_index(address: &[u16; 8]) -> Option<usize> {
    let (mut longest_index, mut longest_size) = (None, 1);
    let (mut found_index, mut found_size) = (None, 0);
    for (piece_index, &piece) in address.iter().enumerate() {
        if piece != 0 {
            if found_size > longest_size {
                (longest_index, longest_size) = (found_index, found_size);
            }
            (found_index, found_size) = (None, 0);
        } else {
            found_index = found_index.or(Some(piece_index));
            found_size += 1;
        }
    }
    if found_size > longest_size { found_index } else { longest_index }
}
