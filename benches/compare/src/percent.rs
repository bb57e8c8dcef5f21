//! The rows for percent.

use crate::race::Table;

pub fn rows(_table: &Table) {}
