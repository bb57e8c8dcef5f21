use urlcodec::{Error, ErrorKind};

use super::reach;

pub fn reach_all() {
    reach(Error::kind);
    reach(Error::offset);
    reach(Error::needed);
    traits! {
        Error: Clone Debug Display Eq Hash;
        ErrorKind: Clone Debug Eq Hash;
    }
}
