//! URLs as browsers parse them.
