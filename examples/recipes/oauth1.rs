//! The signature base string of OAuth 1 (RFC 5849, 3.4.1): decode, encode, and only then sort.

use urlcodec::percent::RFC3986;
use urlcodec::url::Url;
use urlcodec::{Error, form};

/// `header` holds the parameters of the `Authorization` header, not yet encoded.
fn base_string(
    method: &str,
    url: &Url,
    form_body: &str,
    header: &[(&str, &str)],
) -> Result<String, Error> {
    let encode = |bytes: &[u8]| RFC3986.encode(bytes).into_owned();
    let mut pairs = Vec::new();
    for (name, value) in form::pairs(url.query().unwrap_or_default()).chain(form::pairs(form_body))
    {
        // As bytes, so that a value in another charset is signed as it was sent.
        pairs.push((
            encode(&name.decode_bytes()?),
            encode(&value.unwrap_or_default().decode_bytes()?),
        ));
    }
    // Only the header's `realm` is left out. One in the query or the body is signed.
    for (name, value) in header.iter().filter(|(name, _)| !name.eq_ignore_ascii_case("realm")) {
        pairs.push((encode(name.as_bytes()), encode(value.as_bytes())));
    }
    pairs.retain(|(name, _)| name != "oauth_signature");
    pairs.sort();

    let parameters: Vec<_> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let address = url.origin().ascii_serialization() + url.path();
    let parts = [method.to_ascii_uppercase(), address, parameters.join("&")];
    Ok(parts.map(|part| encode(part.as_bytes())).join("&"))
}

fn main() -> Result<(), Error> {
    let url = Url::parse("HTTP://Example.com:80/request?b5=%3D%253D&a3=a&c%40=&old=caf%E9")?;
    let header = [("realm", "Example"), ("oauth_nonce", "7d8f3e4a"), ("oauth_signature", "x")];
    let base = base_string("post", &url, "c2&a3=2+q", &header)?;
    assert_eq!(
        base,
        "POST&http%3A%2F%2Fexample.com%2Frequest&a3%3D2%2520q%26a3%3Da%26b5%3D%253D%25253D\
         %26c%2540%3D%26c2%3D%26oauth_nonce%3D7d8f3e4a%26old%3Dcaf%25E9"
    );
    println!("{base}");

    let url = Url::parse("https://example.com:8443/?realm=query")?;
    assert_eq!(
        base_string("my*method", &url, "", &[("realm", "header")])?,
        "MY%2AMETHOD&https%3A%2F%2Fexample.com%3A8443%2F&realm%3Dquery"
    );
    Ok(())
}
