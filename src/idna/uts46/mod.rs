//! UTS 46: <https://www.unicode.org/reports/tr46/>.

pub(crate) mod bidi;
pub(crate) mod convert;
pub(crate) mod fast;
pub(crate) mod label;
pub(crate) mod marking;
pub(crate) mod process;
pub(crate) mod validity;
