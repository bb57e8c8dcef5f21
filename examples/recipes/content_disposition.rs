//! The `filename*` parameter of RFC 8187, written and read.

use std::borrow::Cow;

use urlcodec::percent::{Codec, RFC3986};

/// The RFC's `attr-char`. `encodeURIComponent` will not do: it leaves `'()*` bare.
const ATTR_CHAR: Codec = RFC3986.keep("!#$&+^`|");

fn ext_value(name: &str) -> String {
    format!("UTF-8''{}", ATTR_CHAR.display(name))
}

/// The text of a value. It may hold `/` or `..`, so it is not yet a name to save a file under.
fn read_ext_value(value: &str) -> Option<Cow<'_, str>> {
    let (charset, rest) = value.split_once('\'')?;
    let (_language, encoded) = rest.split_once('\'')?;
    charset.eq_ignore_ascii_case("UTF-8").then(|| ATTR_CHAR.decode(encoded).ok())?
}

fn main() {
    let name = "€ plan (v2)'s+.txt";
    let value = ext_value(name);
    assert_eq!(value, "UTF-8''%E2%82%AC%20plan%20%28v2%29%27s+.txt");
    assert_eq!(read_ext_value(&value).as_deref(), Some(name));
    assert_eq!(read_ext_value("utf-8'en'%C2%A3%20rates").as_deref(), Some("£ rates"));
    assert_eq!(read_ext_value("UTF-8''%A3"), None);
    println!("Content-Disposition: attachment; filename*={value}");
}
