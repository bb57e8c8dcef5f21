//! Punycode round-trips, its variants agree, and so does the idna crate.

#![no_main]

use urlcodec::punycode::{self, MAX_CODE_POINTS};
use urlcodec::{Error, ErrorKind};

type IntoBuffer = for<'o> fn(&str, &'o mut [u8]) -> Result<&'o str, Error>;

fn check_buffers(convert: IntoBuffer, text: &str, expected: &Result<String, Error>) {
    let size = expected.as_ref().map_or(0, String::len);
    assert_eq!(&convert(text, &mut vec![0x80; size]).map(str::to_owned), expected);
    if size > 0 {
        assert_eq!(convert(text, &mut vec![0; size - 1]).unwrap_err().needed(), Some(size));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let encoded = punycode::encode(text);
    check_buffers(punycode::encode_into, text, &encoded);
    assert_eq!(encoded.is_ok(), text.chars().count() <= MAX_CODE_POINTS);
    if let Ok(encoded) = encoded {
        assert_eq!(punycode::decode(&encoded).as_deref(), Ok(text));
        assert_eq!(idna::punycode::encode_str(text), Some(encoded));
    }

    let decoded = punycode::decode(text);
    check_buffers(punycode::decode_into, text, &decoded);
    match decoded {
        Ok(decoded) => {
            assert!(punycode::encode(&decoded).unwrap().eq_ignore_ascii_case(text));
            assert_eq!(idna::punycode::decode_to_string(text), Some(decoded));
        }
        Err(error) => {
            assert!(text.is_char_boundary(error.offset().unwrap()));
            if error.kind() != ErrorKind::TooLong {
                assert_eq!(idna::punycode::decode_to_string(text), None);
            }
        }
    }
});
