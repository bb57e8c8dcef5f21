//! Which characters are drawn alike, by UTS 39.

use std::collections::BTreeMap;

use crate::Result;
use crate::normalization::Normalization;
use crate::ucd::{Ucd, sequence};

pub struct Confusables<'a> {
    prototypes: BTreeMap<char, String>,
    normalization: &'a Normalization,
}

impl<'a> Confusables<'a> {
    pub fn read(ucd: &Ucd, normalization: &'a Normalization) -> Result<Self> {
        Ok(Self { prototypes: ucd.property("confusables.txt", 0)?, normalization })
    }

    /// <https://www.unicode.org/reports/tr39/#def-skeleton>
    pub fn skeleton(&self, c: char) -> String {
        let prototype = |part| self.prototypes.get(&part).map_or(vec![part], |hex| sequence(hex));
        let parts = self.normalization.decompose(c).into_iter().flat_map(prototype);
        parts.flat_map(|part| self.normalization.decompose(part)).collect()
    }
}
