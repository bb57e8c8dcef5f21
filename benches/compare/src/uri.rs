//! The rows for uri.

use crate::race::Table;

pub fn rows(_table: &Table) {}
