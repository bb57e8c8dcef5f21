//! Forms: the round-trip law, and agreement with the form_urlencoded crate.

#![no_main]

use libfuzzer_sys::fuzz_target;
use urlcodec::form::{self, Space};

fuzz_target!(|body: &[u8]| {
    let pairs: Vec<_> = form::parse(body).collect();
    assert_eq!(pairs, form_urlencoded::parse(body).collect::<Vec<_>>());
    assert!(form::parse(body).into_owned().eq(form_urlencoded::parse(body).into_owned()));

    let serialized = form::serialize(&pairs);
    assert_eq!(
        serialized,
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&pairs).finish()
    );
    assert_eq!(form::serialize_into(&pairs, &mut vec![0; serialized.len()]), Ok(&*serialized));
    let mut writer = form::Writer::new(String::new());
    pairs.iter().try_for_each(|(name, value)| writer.pair(name, value)).unwrap();
    assert_eq!(writer.into_inner(), serialized);
    for written in [serialized, Space::Percent20.serialize(&pairs)] {
        assert_eq!(form::parse_strict(&written).unwrap().collect::<Vec<_>>(), pairs);
    }

    let mut buffer = body.to_vec();
    match form::parse_in_place(&mut buffer) {
        Ok(in_place) => assert!(in_place.eq(pairs.iter().map(|(name, value)| (&**name, &**value)))),
        Err(error) => assert_eq!(form::parse_strict(body).err(), Some(error)),
    }
});
