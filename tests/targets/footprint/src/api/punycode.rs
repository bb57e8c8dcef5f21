use urlcodec::punycode;

use super::reach;

pub fn reach_all() {
    reach(punycode::encode_into);
    reach(punycode::decode_into);
}
