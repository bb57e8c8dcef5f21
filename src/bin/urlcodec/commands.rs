//! What each command makes of one input.

use std::borrow::Cow;
use std::fmt::{self, Display};

use urlcodec::form::{self, Space};
use urlcodec::{idna, percent, punycode, uri};

use super::describe::decoding::Charset;
use super::describe::host::Domain;
use super::describe::lazy::lazy;
use super::describe::parts::{Parts, Reader, Rows, domain_rows};
use super::describe::visible::visible;
use super::options::{Command, Content, Format, Strictness};
use super::report::{Problem, Rejection};
use super::{advice, decode, explain, url_json};

pub enum Output<'a> {
    /// One line, which may hold any bytes.
    Line(Cow<'a, [u8]>),
    /// Printable lines, which a blank line sets apart from those of the next input.
    Block(Box<dyn Display + 'a>),
    /// One line of JSON.
    Json(Box<dyn Display>),
    /// A pair of the one form that all the inputs make.
    Pair(String),
    Nothing,
}

/// The output for `input`. Remarks on an input that is accepted are added to `notes`.
pub fn convert<'a>(
    command: &Command,
    reader: Reader,
    input: &'a [u8],
    notes: &mut Vec<String>,
) -> Result<Output<'a>, Problem> {
    Ok(match *command {
        Command::Encode(codec, Content::Text) => line(codec.encode(text(input)?)),
        Command::Encode(codec, Content::Bytes) => line(codec.encode(input)),
        Command::DecodeText(decoding, strictness) => {
            line(decode::to_text(decoding, strictness, input)?)
        }
        Command::DecodeBytes(codec, strictness) => {
            Output::Line(decode::to_bytes(codec, strictness, input)?)
        }
        Command::ParseForm(strictness) => parse_form(strictness, input, notes)?,
        Command::BuildForm(_) if input.trim_ascii().is_empty() => Output::Nothing,
        Command::BuildForm(space) => form_pair(space, text(input)?)?,
        Command::EncodePunycode => line(punycode::encode(text(input)?)?),
        Command::DecodePunycode => decode_punycode(text(input)?)?,
        Command::Host => {
            let domain = Domain { ascii: idna::to_ascii(text(input)?)? };
            table(move |row| domain_rows(&domain, reader, row))
        }
        Command::Parse { ref base, charset, format } => {
            let parts = Parts::parse(text(input)?, base.as_ref().map(|base| &base.url), charset)?;
            notes.extend_from_slice(&parts.address.notes);
            if charset == Charset::Utf8 {
                notes.extend(advice::for_undecoded_parts(input).map(Into::into));
            }
            match format {
                Format::Rows => table(move |row| parts.rows(reader, row)),
                Format::Json => Output::Json(Box::new(lazy(move |f| {
                    url_json::object(&parts, Domain::of(&parts.address.url).as_ref()).write(f)
                }))),
            }
        }
        Command::Redact => line(uri::redact(&escape_invalid_utf8(input)).to_string()),
        Command::Explain(codec) => {
            let text = text(input)?;
            block(move |f| text.chars().try_for_each(|c| explain::write_line(codec, c, f)))
        }
    })
}

fn text(input: &[u8]) -> Result<&str, Problem> {
    std::str::from_utf8(input).map_err(Problem::NotUtf8)
}

fn line<'a>(text: impl Into<Cow<'a, str>>) -> Output<'a> {
    Output::Line(match text.into() {
        Cow::Borrowed(text) => text.as_bytes().into(),
        Cow::Owned(text) => text.into_bytes().into(),
    })
}

fn block<'a>(write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result + 'a) -> Output<'a> {
    Output::Block(Box::new(lazy(write)))
}

fn table<'a>(rows: impl Fn(Rows) -> fmt::Result + 'a) -> Output<'a> {
    block(move |f| rows(&mut |label, value| writeln!(f, "{label:<14}{value}")))
}

fn parse_form<'a>(
    strictness: Strictness,
    input: &'a [u8],
    notes: &mut Vec<String>,
) -> Result<Output<'a>, Problem> {
    let pairs = match strictness {
        Strictness::Strict => form::parse_strict(input)?,
        Strictness::Lossy => form::parse(input),
    };
    if input.iter().take_while(|&&byte| byte != b'=').any(|&byte| byte == b'?') {
        notes.push("the `?` is read as part of a name; for a whole URL, use `parse`".into());
    }
    // A backslash is doubled, as is usual in tab-separated values, so that `\t` has one meaning.
    let field = |text: Cow<str>| visible(text.replace('\\', r"\\"));
    Ok(block(move |f| {
        pairs.clone().try_for_each(|(name, value)| writeln!(f, "{}\t{}", field(name), field(value)))
    }))
}

fn form_pair(space: Space, text: &str) -> Result<Output<'static>, Problem> {
    match text.split_once('=') {
        Some(pair) => Ok(Output::Pair(space.serialize([pair]))),
        None => Err(Problem::Other(Rejection {
            cause: "no `=`".into(),
            offset: Some(text.len()),
            advice: Some("write NAME=VALUE".into()),
        })),
    }
}

fn decode_punycode(label: &str) -> Result<Output<'_>, Problem> {
    if label.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("xn--")) {
        return Err(Problem::Other(Rejection {
            cause: "the prefix `xn--`, which is not part of Punycode,".into(),
            offset: Some(0),
            advice: Some("leave it off, or use `host`".into()),
        }));
    }
    Ok(line(punycode::decode(label)?))
}

/// `redact` refuses nothing, since the error would quote the secret.
fn escape_invalid_utf8(bytes: &[u8]) -> Box<str> {
    let chunks = bytes.utf8_chunks();
    chunks
        .flat_map(|chunk| [chunk.valid().into(), percent::RFC3986.encode(chunk.invalid())])
        .collect()
}
