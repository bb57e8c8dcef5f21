use urlcodec::{Error, ErrorKind};

use super::reach;

pub fn reach_all() {
    reach(Error::from_kind);
    reach(Error::kind);
    reach(Error::offset);
    reach(Error::needed);
    reach(Error::character);
    traits! {
        Error: Clone Debug Display Eq Hash;
        ErrorKind: Clone Debug Display Eq Hash;
    }
}
