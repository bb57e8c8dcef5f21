use urlcodec::legacy::{self, Charset};

use super::{Bytes, reach};

pub fn reach_all() {
    #[allow(deprecated, reason = "it is still public")]
    reach(legacy::escape_into);
    reach(legacy::unescape_into);
    reach::<(_, Bytes, _)>(legacy::repair_into);
    reach::<(_, _, Bytes, _)>(Charset::decode_into);
    traits! {
        Charset: Clone Debug Eq Hash Ord;
    }
}
