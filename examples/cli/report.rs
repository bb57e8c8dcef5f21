//! Pointing at bad input.

use std::io::{self, Write};

use crate::describe::visible;

/// How many characters are shown on each side of the place.
const CONTEXT: usize = 32;

pub enum Failure {
    Input { message: String, offset: Option<usize> },
    Io(io::Error),
}

impl Failure {
    /// The same failure, in an input that has `distance` more bytes before it.
    pub fn shifted(mut self, distance: usize) -> Self {
        if let Self::Input { offset: Some(offset), .. } = &mut self {
            *offset += distance;
        }
        self
    }
}

impl From<urlcodec::Error> for Failure {
    fn from(error: urlcodec::Error) -> Self {
        Self::Input { message: error.to_string(), offset: error.offset() }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

#[derive(Clone, Copy)]
pub enum Place {
    Argument(usize),
    Line(usize),
}

pub fn write(
    log: &mut impl Write,
    place: Place,
    input: &[u8],
    message: &str,
    offset: Option<usize>,
) -> io::Result<()> {
    match place {
        Place::Argument(number) => writeln!(log, "error: argument {number}: {message}"),
        Place::Line(number) => writeln!(log, "error: line {number}: {message}"),
    }?;
    let (before, after) = input.split_at(offset.unwrap_or(0).min(input.len()));
    let (before, after) = (String::from_utf8_lossy(before), String::from_utf8_lossy(after));
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((start, _)) => format!("...{}", visible(&before[start..])),
        None => visible(&before),
    };
    let after = match after.char_indices().nth(CONTEXT) {
        Some((end, _)) => format!("{}...", visible(&after[..end])),
        None => visible(&after),
    };
    writeln!(log, "  {before}{after}\n  {}^", " ".repeat(width(&before)))
}

/// The columns that [`visible`] text takes in a terminal: two for East Asian characters and emoji.
pub fn width(text: &str) -> usize {
    let columns = |character| match u32::from(character) {
        0x1100..=0x115F | 0x2E80..=0xA4CF | 0xAC00..=0xD7A3 | 0xF900..=0xFAFF => 2,
        0xFF01..=0xFF60 | 0x1F300..=0x1FAFF | 0x20000..=0x3FFFD => 2,
        _ => 1,
    };
    text.chars().map(columns).sum()
}
