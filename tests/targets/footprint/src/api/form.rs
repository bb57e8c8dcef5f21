use urlcodec::form::{self, Decoder, Field, InPlace, Raw, Space, Writer};

use super::{Bytes, Pairs, Unknown, reach};

pub fn reach_all() {
    reach::<(Bytes,)>(form::pairs);
    reach::<(&str,)>(form::pairs);
    reach(Raw::as_bytes);
    reach(Raw::offset);
    reach::<(_, Bytes)>(Raw::decodes_to);
    reach(Raw::decode_into);
    reach(Raw::decode_bytes_into);

    reach(form::parse_in_place);
    reach(form::parse_bytes_in_place);

    reach(Decoder::<&mut [u8]>::new);
    reach(Decoder::<&mut [u8]>::feed);
    reach(Decoder::<&mut [u8]>::finish);
    reach(Field::name);
    reach(Field::value);
    reach(Field::name_bytes);
    reach(Field::value_bytes);
    reach(Field::has_value);

    reach::<(Pairs, _)>(form::serialize_into);
    reach::<(_, Pairs, _)>(Space::serialize_into);
    reach(Space::writer::<Unknown>);
    reach(Writer::<Unknown>::new);
    reach::<(_, Bytes, Bytes)>(Writer::<Unknown>::pair);
    reach::<(_, Bytes, Unknown)>(Writer::<Unknown>::pair_fmt);
    reach::<(_, Bytes)>(Writer::<Unknown>::key);
    reach(Writer::<Unknown>::into_inner);

    traits! {
        Decoder<[u8; 8]>: Clone Debug;
        Field: Clone Debug;
        InPlace<str>: Debug Iterator;
        InPlace<[u8]>: Debug Iterator;
        form::Pairs: Clone Debug Iterator;
        Raw: Clone Debug Default;
        Space: Clone Debug Default Eq Hash Ord;
        Writer<Unknown>: Clone Debug;
    }
}
