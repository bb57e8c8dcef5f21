//! Forms: the round-trip law, and agreement with the form_urlencoded crate.

#![no_main]

use libfuzzer_sys::fuzz_target;
use urlcodec::form::{self, Space};

fuzz_target!(|body: &[u8]| {
    let pairs: Vec<_> = form::parse(body).collect();
    assert_eq!(pairs, form_urlencoded::parse(body).collect::<Vec<_>>());

    let serialized = form::serialize(&pairs);
    assert_eq!(
        serialized,
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&pairs).finish()
    );
    assert_eq!(form::serialize_into(&pairs, &mut vec![0; serialized.len()]), Ok(&*serialized));
    for written in [serialized, Space::Percent20.serialize(&pairs)] {
        assert_eq!(form::parse_strict(&written).unwrap().collect::<Vec<_>>(), pairs);
    }

    let mut buffer = body.to_vec();
    match form::parse_in_place(&mut buffer) {
        Ok(in_place) => assert!(in_place.eq(pairs.iter().map(|(name, value)| (&**name, &**value)))),
        Err(error) => assert_eq!(form::parse_strict(body).err(), Some(error)),
    }
});
