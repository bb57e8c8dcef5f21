//! <https://url.spec.whatwg.org/#percent-encoded-bytes>

pub type EncodeSet = fn(char) -> bool;

pub fn is_c0_control(c: char) -> bool {
    c <= '\u{1F}'
}

pub fn c0_control_set(c: char) -> bool {
    is_c0_control(c) || c > '~'
}

pub fn fragment_set(c: char) -> bool {
    c0_control_set(c) || matches!(c, ' ' | '"' | '<' | '>' | '`')
}

pub fn query_set(c: char) -> bool {
    c0_control_set(c) || matches!(c, ' ' | '"' | '#' | '<' | '>')
}

pub fn special_query_set(c: char) -> bool {
    query_set(c) || c == '\''
}

pub fn path_set(c: char) -> bool {
    query_set(c) || matches!(c, '?' | '^' | '`' | '{' | '}')
}

pub fn userinfo_set(c: char) -> bool {
    path_set(c) || matches!(c, '/' | ':' | ';' | '=' | '@' | '['..=']' | '|')
}

/// <https://url.spec.whatwg.org/#string-utf-8-percent-encode>
pub fn encode(input: impl ToString, set: EncodeSet) -> String {
    let mut output = String::new();
    for byte in input.to_string().bytes() {
        let isomorph = char::from(byte);
        if set(isomorph) {
            output += &format!("%{byte:02X}");
        } else {
            output.push(isomorph);
        }
    }
    output
}

/// <https://url.spec.whatwg.org/#string-percent-decode>
pub fn decode(input: &str) -> Vec<u8> {
    let bytes = input.as_bytes();
    let hex_digit = |index: usize| char::from(*bytes.get(index)?).to_digit(16);
    let mut output = Vec::new();
    let mut index = 0;
    while index < bytes.len() {
        if let (b'%', Some(high), Some(low)) =
            (bytes[index], hex_digit(index + 1), hex_digit(index + 2))
        {
            output.push(u8::try_from(high * 16 + low).unwrap());
            index += 2;
        } else {
            output.push(bytes[index]);
        }
        index += 1;
    }
    output
}
