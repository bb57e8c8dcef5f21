//! The `serde` feature. Each expected value is also the url crate's.

#![cfg(feature = "serde")]

use serde_json::{Value, json};
use url::{Host, Url};

#[test]
fn a_url_is_a_string() {
    let url: Url = serde_json::from_value(json!("HTTP://h")).unwrap();
    assert_eq!(json!(url), json!("http://h/"));

    let message = |value: Value| serde_json::from_value::<Url>(value).unwrap_err().to_string();
    assert_eq!(message(json!("a\"")), r#"relative URL without a base: "a\"""#);
    assert_eq!(
        message(json!(1)),
        "invalid type: integer `1`, expected a string representing an URL"
    );
}

#[test]
fn a_host_is_a_tagged_value() {
    for (text, value) in [
        ("h", json!({"Domain": "h"})),
        ("127.1", json!({"Ipv4": "127.0.0.1"})),
        ("[::1]", json!({"Ipv6": "::1"})),
    ] {
        let host = Host::parse(text).unwrap();
        assert_eq!(json!(host), value);
        assert_eq!(serde_json::from_value::<Host>(value).unwrap(), host);
    }
}

#[test]
fn the_internal_format_goes_both_ways() {
    for record in [
        json!(["http://u:p@h:81/a?q#f", 4, 8, 11, 12, "Domain", 81, 15, 17, 19]),
        json!(["ws://[::1]/", 2, 5, 5, 10, {"Ipv6": "::1"}, null, 10, null, null]),
        json!(["git:/.//a#", 3, 4, 4, 4, "None", null, 6, null, 9]),
    ] {
        let url = Url::deserialize_internal(&record).unwrap();
        assert_eq!(url, Url::parse(record[0].as_str().unwrap()).unwrap());
        assert_eq!(url.serialize_internal(serde_json::value::Serializer).unwrap(), record);
    }
}

#[test]
fn a_debug_build_refuses_wrong_offsets() {
    let record = json!(["http://h/", 3, 7, 7, 8, "Domain", null, 8, null, null]);
    assert_eq!(Url::deserialize_internal(record).is_err(), cfg!(debug_assertions));
}
