//! What each command makes of one input.

use std::io::{self, Write};

use urlcodec::url::Url;
use urlcodec::{form, idna, punycode};

use crate::describe::{self, visible};
use crate::options::{Command, Content, Faults, Options};
use crate::report::{Failure, width};

pub struct Session<'a> {
    command: &'a Command,
    has_output: bool,
}

impl<'a> Session<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { command: &options.command, has_output: false }
    }

    /// [`Self::convert`] for a line of a file, which has habits that an argument does not.
    pub fn convert_line(&mut self, line: &[u8], out: &mut dyn Write) -> Result<(), Failure> {
        match (self.command, line.iter().position(|&byte| byte == b'\r')) {
            (Command::Encode(_, Content::Bytes), _) => self.convert(line, out),
            (_, offset @ Some(_)) => Err(Failure::Input {
                message: "a stray carriage return: lines must end in LF or CRLF".into(),
                offset,
            }),
            // White space is data to the other commands, but never part of an address.
            (Command::Host | Command::Parse { .. }, None) => match line.trim_ascii() {
                [] => Ok(()),
                address => self
                    .convert(address, out)
                    .map_err(|failure| failure.shifted(line.len() - line.trim_ascii_start().len())),
            },
            _ => self.convert(line, out),
        }
    }

    /// Writes the result for `input`, or nothing if it is bad.
    pub fn convert(&mut self, input: &[u8], out: &mut dyn Write) -> Result<(), Failure> {
        match *self.command {
            Command::Encode(codec, Content::Text) => {
                writeln!(out, "{}", codec.encode(text(input)?))
            }
            Command::Encode(codec, Content::Bytes) => writeln!(out, "{}", codec.encode(input)),
            Command::Decode(codec, Content::Text, Faults::Refuse) => {
                writeln!(out, "{}", codec.decode(input)?)
            }
            Command::Decode(codec, Content::Text, Faults::Tolerate) => {
                writeln!(out, "{}", codec.decode_lossy(input))
            }
            Command::Decode(codec, Content::Bytes, faults) => {
                out.write_all(&match faults {
                    Faults::Refuse => codec.decode_bytes(input)?,
                    Faults::Tolerate => codec.decode_bytes_lossy(input),
                })?;
                writeln!(out)
            }
            Command::ParseForm(faults) => {
                let mut pairs = match faults {
                    Faults::Refuse => form::parse_strict(input)?,
                    Faults::Tolerate => form::parse(input),
                };
                self.separate("\n", out)?;
                pairs.try_for_each(|(name, value)| {
                    writeln!(out, "{}\t{}", visible(&name), visible(&value))
                })
            }
            Command::BuildForm(_) if input.is_empty() => Ok(()),
            Command::BuildForm(space) => {
                let pair = text(input)?.split_once('=').ok_or(Failure::Input {
                    message: "no `=`: write NAME=VALUE".into(),
                    offset: Some(input.len()),
                })?;
                self.separate("&", out)?;
                out.write_all(space.serialize([pair]).as_bytes())
            }
            Command::EncodePunycode => writeln!(out, "{}", punycode::encode(text(input)?)?),
            Command::DecodePunycode if input.to_ascii_lowercase().starts_with(b"xn--") => {
                let message = "`xn--` is no part of Punycode: leave it off, or use `host`".into();
                return Err(Failure::Input { message, offset: Some(0) });
            }
            Command::DecodePunycode => writeln!(out, "{}", punycode::decode(text(input)?)?),
            Command::Host => {
                let domain = text(input)?;
                self.write_labelled(&describe::host(&idna::to_ascii(domain)?), out)
            }
            Command::Parse { ref base } => {
                let url = match base {
                    Some(base) => base.join(text(input)?)?,
                    None => Url::parse(text(input)?)?,
                };
                self.write_labelled(&describe::url(&url), out)
            }
            Command::Explain(codec) => {
                let mut rows =
                    text(input)?.chars().map(|character| describe::character(codec, character));
                self.separate("\n", out)?;
                rows.try_for_each(
                    |describe::Character { shown, code_point, class, utf8, result }| {
                        let padding = " ".repeat(8_usize.saturating_sub(width(&shown)));
                        writeln!(
                            out,
                            "{shown}{padding} {code_point:<8} {class:<10}  {utf8:<11}  {result}"
                        )
                    },
                )
            }
        }?;
        Ok(())
    }

    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        match self.command {
            Command::BuildForm(_) => writeln!(out),
            _ => Ok(()),
        }
    }

    fn separate(&mut self, separator: &str, out: &mut dyn Write) -> io::Result<()> {
        let is_first = !std::mem::replace(&mut self.has_output, true);
        if is_first { Ok(()) } else { out.write_all(separator.as_bytes()) }
    }

    fn write_labelled(&mut self, parts: &[describe::Part], out: &mut dyn Write) -> io::Result<()> {
        self.separate("\n", out)?;
        parts.iter().try_for_each(|(label, value)| writeln!(out, "{label:<14}{value}"))
    }
}

fn text(input: &[u8]) -> Result<&str, Failure> {
    std::str::from_utf8(input).map_err(|error| Failure::Input {
        message: format!("the input is not UTF-8 at byte {}", error.valid_up_to()),
        offset: Some(error.valid_up_to()),
    })
}
