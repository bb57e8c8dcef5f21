//! The transcription itself, against the vectors of the web-platform-tests project.

use serde_json::Value;

use crate::reference::{self, Attribute, Record};
use crate::support::wpt::{cases, vectors};

fn name(attribute: Attribute) -> String {
    format!("{attribute:?}").to_lowercase()
}

fn assert_attributes(url: &Record, expected: &Value, case: &Value) {
    let attributes = Attribute::ALL.map(|attribute| (name(attribute), url.get(attribute)));
    let mut compared = 0;
    for (name, actual) in attributes.into_iter().chain([("origin".into(), url.origin())]) {
        if let Some(expected) = expected.get(&name) {
            assert_eq!(actual, *expected, "{name} of {case}");
            compared += 1;
        }
    }
    assert_ne!(compared, 0, "{case}");
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn the_transcription_passes_urltestdata() {
    let vectors = vectors("urltestdata");
    assert_eq!(cases(&vectors).count(), 891);
    for case in cases(&vectors) {
        let base = case["base"].as_str().map(|base| reference::parse(base, None).unwrap());
        let result = reference::parse(case["input"].as_str().unwrap(), base.as_ref());
        assert_eq!(result.is_err(), case["failure"] == true, "{case}");
        if let Ok(url) = result {
            assert_attributes(&url, case, case);
        }
    }
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn the_transcription_passes_setters_tests() {
    let vectors = vectors("setters_tests");
    let mut count = 0;
    for attribute in Attribute::ALL {
        for case in cases(&vectors[name(attribute)]) {
            let mut url = reference::parse(case["href"].as_str().unwrap(), None).unwrap();
            url.set(attribute, case["new_value"].as_str().unwrap());
            assert_attributes(&url, &case["expected"], case);
            count += 1;
        }
    }
    assert_eq!(count, 278);
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn the_transcription_passes_toascii() {
    let vectors = vectors("toascii");
    assert_eq!(cases(&vectors).count(), 87);
    for case in cases(&vectors) {
        let url = reference::parse(&format!("https://{}/x", case["input"].as_str().unwrap()), None);
        let host = url.ok().map(|url| url.get(Attribute::Hostname));
        assert_eq!(host.as_deref(), case["output"].as_str(), "{case}");
    }
}
