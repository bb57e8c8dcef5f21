//! The rows for url.

use crate::race::Table;

pub fn rows(_table: &Table) {}
