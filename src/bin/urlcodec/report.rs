//! Errors and notes on standard error, and the exit status.

use std::fmt::{self, Display};
use std::io::Write;
use std::str::Utf8Error;

use super::terminal::{visible_bytes, width};

/// How many bytes of a bad input are shown on each side of the fault.
const CONTEXT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    BadInput = 1,
    BadUsage = 2,
}

/// Where an input came from.
#[derive(Clone, Copy)]
pub enum Place {
    Argument(usize),
    Line(usize),
    Base,
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Argument(number) => write!(f, "argument {number}"),
            Self::Line(number) => write!(f, "line {number}"),
            Self::Base => f.write_str("--base"),
        }
    }
}

/// Why an input is refused, before that is put in words.
pub enum Problem {
    Library(urlcodec::Error),
    /// The input's own bytes are not UTF-8.
    NotUtf8(Utf8Error),
    Other(Rejection),
}

impl From<urlcodec::Error> for Problem {
    fn from(error: urlcodec::Error) -> Self {
        Self::Library(error)
    }
}

pub struct Rejection {
    pub cause: String,
    /// The byte at fault. The input is quoted only if there is one.
    pub offset: Option<usize>,
    pub advice: Option<String>,
}

pub struct Log<'a> {
    stream: &'a mut dyn Write,
    status: Status,
}

impl<'a> Log<'a> {
    pub fn new(stream: &'a mut dyn Write) -> Self {
        Self { stream, status: Status::Success }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn note(&mut self, place: Place, note: &str) {
        self.write(&format!("note: {place}: {note}\n"));
    }

    pub fn bad_usage(&mut self, mistake: &str) {
        self.status = Status::BadUsage;
        self.write(&format!("error: {mistake}; see --help\n"));
    }

    pub fn failure(&mut self, message: &str) {
        self.status = Status::BadInput;
        self.write(&format!("error: {message}\n"));
    }

    pub fn bad_input(&mut self, place: Place, input: &[u8], rejection: &Rejection) {
        let Rejection { cause, offset, advice } = rejection;
        let advice = advice.as_ref().map(|advice| format!("; {advice}")).unwrap_or_default();
        self.failure(&match offset.filter(|_| !input.is_empty()) {
            Some(at) => format!("{place}: {cause} at byte {at}{advice}\n{}", excerpt(input, at)),
            None => format!("{place}: {cause}{advice}"),
        });
    }

    /// A full or closed standard error must not cost the good lines, so a failure to write is
    /// ignored. The exit status still tells of bad input.
    fn write(&mut self, message: &str) {
        _ = self.stream.write_all(message.as_bytes());
    }
}

/// The input around `offset`, and a line with a caret under it.
fn excerpt(input: &[u8], offset: usize) -> String {
    let offset = offset.min(input.len());
    let start = character_start(input, offset.saturating_sub(CONTEXT));
    let end = character_start(input, input.len().min(offset + CONTEXT)).max(offset);
    let ellipsis = |omitted: &[u8]| if omitted.is_empty() { "" } else { "..." };
    let before = format!("{}{}", ellipsis(&input[..start]), visible_bytes(&input[start..offset]));
    let after = format!("{}{}", visible_bytes(&input[offset..end]), ellipsis(&input[end..]));
    format!("  {before}{after}\n  {}^", " ".repeat(width(&before)))
}

/// The start of the UTF-8 character that holds the byte at `offset`.
fn character_start(input: &[u8], offset: usize) -> usize {
    let is_continuation = |&index: &usize| matches!(input.get(index), Some(0x80..=0xBF));
    (offset.saturating_sub(3)..=offset).rfind(|index| !is_continuation(index)).unwrap_or(offset)
}
