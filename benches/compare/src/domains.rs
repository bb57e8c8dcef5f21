//! The rows for domains.

use crate::race::Table;

pub fn rows(_table: &Table) {}
