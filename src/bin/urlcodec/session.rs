//! One run of a command over its inputs: what is written for each, and in which order.

use std::fmt::Display;
use std::io::{self, Write};

use super::commands::{self, Output};
use super::describe::parts::Reader;
use super::describe::visible::visible;
use super::options::{Command, Content};
use super::report::{Log, Place, Rejection};
use super::{advice, terminal};

pub struct Session<'a> {
    command: &'a Command,
    reader: Reader,
    has_written_block: bool,
    /// The output of `form --encode`. It is one line, held back so that no error lands inside it.
    form: String,
}

impl<'a> Session<'a> {
    pub fn new(command: &'a Command, reader: Reader) -> Self {
        Self { command, reader, has_written_block: false, form: String::new() }
    }

    /// Writes the result for `input`, or logs why there is none. Fails only if `out` does.
    pub fn convert(
        &mut self,
        place: Place,
        input: &[u8],
        out: &mut impl Write,
        log: &mut Log,
    ) -> io::Result<()> {
        let mut notes = Vec::new();
        let outcome = match place {
            Place::Line(_) => self.convert_line(input, &mut notes),
            _ => self.convert_part(input, 0, &mut notes),
        };
        // Output is flushed before each message, so that the two streams stay in order.
        match outcome {
            Ok(output) => self.write(output, out, &mut notes)?,
            Err(rejection) => {
                out.flush()?;
                log.bad_input(place, input, &rejection);
            }
        }
        for note in notes {
            out.flush()?;
            log.note(place, &note);
        }
        Ok(())
    }

    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        match self.command {
            Command::BuildForm(_) => writeln!(out, "{}", self.form),
            _ => Ok(()),
        }
    }

    /// A line of a file can have faults and padding that an argument does not.
    fn convert_line<'i>(
        &self,
        line: &'i [u8],
        notes: &mut Vec<String>,
    ) -> Result<Output<'i>, Rejection> {
        if self.command.input() == Content::Bytes {
            return self.convert_part(line, 0, notes);
        }
        match (self.command, line.iter().position(|&byte| byte == b'\r')) {
            // An error would quote the secret.
            (Command::Redact, Some(_)) => {
                notes.push("a stray carriage return is not read as a line end".into());
                self.convert_part(line, 0, notes)
            }
            (_, offset @ Some(_)) => Err(Rejection {
                cause: "a stray carriage return".into(),
                offset,
                advice: Some("lines must end in LF or CRLF".into()),
            }),
            // White space is data to the other commands, but never part of an address.
            (Command::Host | Command::Parse { .. }, None) => match line.trim_ascii() {
                [] => Ok(Output::Nothing),
                address => {
                    self.convert_part(address, line.len() - line.trim_ascii_start().len(), notes)
                }
            },
            _ => self.convert_part(line, 0, notes),
        }
    }

    /// Converts `part`, which begins at byte `start` of an input.
    fn convert_part<'i>(
        &self,
        part: &'i [u8],
        start: usize,
        notes: &mut Vec<String>,
    ) -> Result<Output<'i>, Rejection> {
        commands::convert(self.command, self.reader, part, notes).map_err(|problem| {
            let rejection = advice::rejection(self.command, problem, part);
            Rejection { offset: rejection.offset.map(|offset| start + offset), ..rejection }
        })
    }

    fn write(
        &mut self,
        output: Output,
        out: &mut impl Write,
        notes: &mut Vec<String>,
    ) -> io::Result<()> {
        match output {
            Output::Line(line) if self.reader == Reader::Person => {
                show(terminal::harmless(&line), line.len(), out, notes)
            }
            Output::Json(json) if self.reader == Reader::Person => {
                show(visible(&json), terminal::len(&json), out, notes)
            }
            Output::Json(json) => writeln!(out, "{json}"),
            Output::Line(line) => out.write_all(&line).and_then(|()| out.write_all(b"\n")),
            Output::Block(lines) => {
                if std::mem::replace(&mut self.has_written_block, true) {
                    writeln!(out)?;
                }
                write!(out, "{lines}")
            }
            Output::Pair(pair) => {
                let separator = if self.form.is_empty() { "" } else { "&" };
                self.form.extend([separator, &pair]);
                Ok(())
            }
            Output::Nothing => Ok(()),
        }
    }
}

/// Writes a line for a terminal, with a note if escapes have made it longer than the exact one.
fn show(
    line: impl Display,
    exact_len: usize,
    out: &mut impl Write,
    notes: &mut Vec<String>,
) -> io::Result<()> {
    if terminal::len(&line) > exact_len {
        let note =
            "unprintable characters are shown as escapes; a pipe or a file gets the exact bytes";
        notes.push(note.into());
    }
    writeln!(out, "{line}")
}
