//! Testing an encoder and a decoder of your own with the kit. Run it with `--features testing`.

use urlcodec::testing::{Mismatch, Part, check_decoder, check_encoder};

/// The encoder under test, which leaves letters, digits and the bytes of `kept` as they are.
fn encode(value: &str, kept: &[u8]) -> String {
    let spell = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || kept.contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    };
    value.bytes().map(spell).collect()
}

/// The decoder under test, which knows nothing of forms.
fn decode(text: &str) -> Option<String> {
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next()?);
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}

fn main() -> Result<(), Mismatch> {
    // Both are sound for a query value, which may have `/` and `=` unescaped.
    check_encoder(Part::QueryValue, |value| encode(value, b"/="))?;
    check_decoder(Part::QueryValue, decode)?;

    // This one survives a round trip through `decode`, but not through a URL.
    let mismatch = check_encoder(Part::QueryValue, |value| encode(value, b"/=&")).unwrap_err();
    assert_eq!(mismatch.input(), "&");
    println!("{mismatch}\n");

    let mismatch = check_decoder(Part::FormValue, decode).unwrap_err();
    assert_eq!(mismatch.input(), "+");
    println!("{mismatch}");
    Ok(())
}
