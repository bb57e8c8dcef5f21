//! International domain names (UTS 46).
