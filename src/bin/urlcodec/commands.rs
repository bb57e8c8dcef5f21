//! What each command makes of one input.

use std::borrow::Cow;

use urlcodec::form::{self, Space};
use urlcodec::{idna, percent, punycode, uri};

use super::describe::decoding::Charset;
use super::describe::host::Domain;
use super::describe::parts::{Parts, Reader, Row, domain_rows};
use super::describe::visible::visible;
use super::options::{Command, Content, Format, Strictness};
use super::report::Rejection;
use super::{advice, decode, explain, url_json};

pub enum Output<'a> {
    /// One line, which may hold any bytes.
    Line(Cow<'a, [u8]>),
    /// Printable lines, which a blank line sets apart from those of the next input.
    Block(Vec<String>),
    /// A pair of the one form that all the inputs make.
    Pair(String),
    Nothing,
}

pub enum Problem {
    Library(urlcodec::Error),
    /// The input's own bytes stop being UTF-8 at this offset.
    NotUtf8(usize),
    Other(Rejection),
}

impl From<urlcodec::Error> for Problem {
    fn from(error: urlcodec::Error) -> Self {
        Self::Library(error)
    }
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
            let domain = Domain::from_ascii(&idna::to_ascii(text(input)?)?);
            table(domain_rows(&domain, reader))
        }
        Command::Parse { ref base, charset, format } => {
            let parts = Parts::parse(text(input)?, base.as_ref().map(|base| &base.url), charset)?;
            notes.extend_from_slice(&parts.address.notes);
            if charset == Charset::Utf8 {
                notes.extend(advice::for_undecoded_parts(input).map(Into::into));
            }
            match format {
                Format::Rows => table(parts.rows(reader)),
                Format::Json => line(url_json::object(parts).to_string()),
            }
        }
        Command::Redact => line(uri::redact(&escape_invalid_utf8(input)).to_string()),
        Command::Explain(codec) => {
            Output::Block(text(input)?.chars().map(|c| explain::line(codec, c)).collect())
        }
    })
}

pub fn text(input: &[u8]) -> Result<&str, Problem> {
    std::str::from_utf8(input).map_err(|error| Problem::NotUtf8(error.valid_up_to()))
}

fn line<'a>(text: impl Into<Cow<'a, str>>) -> Output<'a> {
    Output::Line(match text.into() {
        Cow::Borrowed(text) => text.as_bytes().into(),
        Cow::Owned(text) => text.into_bytes().into(),
    })
}

fn table(rows: impl IntoIterator<Item = Row>) -> Output<'static> {
    Output::Block(rows.into_iter().map(|(label, value)| format!("{label:<14}{value}")).collect())
}

fn parse_form(
    strictness: Strictness,
    input: &[u8],
    notes: &mut Vec<String>,
) -> Result<Output<'static>, Problem> {
    let pairs = match strictness {
        Strictness::Strict => form::parse_strict(input)?,
        Strictness::Lossy => form::parse(input),
    };
    if input.iter().take_while(|&&byte| byte != b'=').any(|&byte| byte == b'?') {
        notes.push("the `?` is read as part of a name; for a whole URL, use `parse`".into());
    }
    // A backslash is doubled, as is usual in tab-separated values, so that `\t` has one meaning.
    let field = |text: &str| visible(&text.replace('\\', r"\\"));
    let lines = pairs.map(|(name, value)| format!("{}\t{}", field(&name), field(&value)));
    Ok(Output::Block(lines.collect()))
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
    if label.to_ascii_lowercase().starts_with("xn--") {
        return Err(Problem::Other(Rejection {
            cause: "the prefix `xn--`, which is not part of Punycode,".into(),
            offset: Some(0),
            advice: Some("leave it off, or use `host`".into()),
        }));
    }
    Ok(line(punycode::decode(label)?))
}

/// `redact` refuses nothing, since the error would quote the secret.
fn escape_invalid_utf8(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks
        .flat_map(|chunk| [chunk.valid().into(), percent::RFC3986.encode(chunk.invalid())])
        .collect()
}
