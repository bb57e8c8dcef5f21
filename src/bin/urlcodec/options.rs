//! The command line's grammar.

use std::ffi::OsString;

use urlcodec::form::Space;
use urlcodec::percent::{self, Codec};

use super::describe::address::Address;
use super::describe::decoding::{Charset, Decoding};
use super::describe::error::Message;
use super::flags::Flags;

const COMMANDS: &str = "encode, decode, form, parse, redact, host, punycode or explain";
const CHARSETS: &str = "utf-8, latin1, windows-1252, escape or mixed";
const CODECS: [(&str, Codec); 9] = [
    ("component", percent::URI_COMPONENT),
    ("uri", percent::URI),
    ("rfc3986", percent::RFC3986),
    ("segment", percent::PATH_SEGMENT),
    ("path", percent::PATH),
    ("query", percent::QUERY_VALUE),
    ("fragment", percent::FRAGMENT),
    ("userinfo", percent::USERINFO),
    ("form", percent::FORM),
];

pub enum Request {
    Help,
    Version,
    Run(Box<Options>),
}

pub struct Options {
    pub command: Command,
    pub texts: Vec<OsString>,
}

pub enum Command {
    Encode(Codec, Content),
    DecodeText(Decoding, Strictness),
    DecodeBytes(Codec, Strictness),
    ParseForm(Strictness),
    BuildForm(Space),
    EncodePunycode,
    DecodePunycode,
    Host,
    Parse { base: Option<Address>, charset: Charset, format: Format },
    Redact,
    Explain(Codec),
}

impl Command {
    /// What the command takes its input for.
    pub fn input(&self) -> Content {
        match *self {
            Self::Encode(_, content) => content,
            _ => Content::Text,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Text,
    Bytes,
}

#[derive(Clone, Copy)]
pub enum Strictness {
    Strict,
    Lossy,
}

#[derive(Clone, Copy)]
pub enum Format {
    Rows,
    Json,
}

impl Request {
    pub fn parse(arguments: Vec<OsString>) -> Result<Self, String> {
        let (mut flags, mut texts) = Flags::split(arguments)?;
        if flags.take_switch("--help") || flags.take_switch("-h") {
            return Ok(Self::Help);
        }
        if flags.take_switch("--version") {
            return Ok(Self::Version);
        }
        if texts.is_empty() {
            return Err(format!("no command: choose {COMMANDS}"));
        }
        let name = texts.remove(0);
        let name = name.to_string_lossy();
        let command = match &*name {
            "help" => return Ok(Self::Help),
            // After a command, `-V` is a text like any other.
            "version" | "-V" => return Ok(Self::Version),
            _ => command(&name, &mut flags)?,
        };
        let mistake = match (&command, flags.first_left()) {
            (_, None) => return Ok(Self::Run(Box::new(Options { command, texts }))),
            // Any argument of `redact` may be a secret, so none is quoted.
            (Command::Redact, Some(_)) => "redact takes no options".into(),
            (_, Some(flag)) => format!("{name} does not take {flag:?} here"),
        };
        Err(mistake + " (put -- before a text that starts with --)")
    }
}

fn command(name: &str, flags: &mut Flags) -> Result<Command, String> {
    Ok(match name {
        "encode" if flags.take_switch("--bytes") => Command::Encode(codec(flags)?, Content::Bytes),
        "encode" => Command::Encode(codec(flags)?, Content::Text),
        "decode" if flags.take_switch("--bytes") => match flags.take("--charset")? {
            Some(_) => return Err("--charset makes text and --bytes does not: choose one".into()),
            None => Command::DecodeBytes(codec(flags)?, strictness(flags)),
        },
        "decode" => {
            let decoding = Decoding { codec: codec(flags)?, charset: charset(flags)? };
            Command::DecodeText(decoding, strictness(flags))
        }
        "form" if flags.take_switch("--encode") => {
            let is_percent20 = flags.take_switch("--percent20");
            Command::BuildForm(if is_percent20 { Space::Percent20 } else { Space::Plus })
        }
        "form" => Command::ParseForm(strictness(flags)),
        "punycode" if flags.take_switch("--decode") => Command::DecodePunycode,
        "punycode" => Command::EncodePunycode,
        "host" => Command::Host,
        "parse" => Command::Parse {
            base: base(flags)?,
            charset: charset(flags)?,
            format: if flags.take_switch("--json") { Format::Json } else { Format::Rows },
        },
        "redact" => Command::Redact,
        "explain" => Command::Explain(codec(flags)?),
        // The word is not quoted, since it may be a secret that was meant for `redact`.
        _ => return Err(format!("the first word is not a command: choose {COMMANDS}")),
    })
}

fn strictness(flags: &mut Flags) -> Strictness {
    if flags.take_switch("--lossy") { Strictness::Lossy } else { Strictness::Strict }
}

fn base(flags: &mut Flags) -> Result<Option<Address>, String> {
    let base = flags.take("--base")?.map(|base| Address::parse(&base, None)).transpose();
    base.map_err(|invalid| format!("--base: {}", Message::of(invalid).sentence()))
}

fn charset(flags: &mut Flags) -> Result<Charset, String> {
    let Some(name) = flags.take("--charset")? else { return Ok(Charset::Utf8) };
    Charset::named(&name).ok_or(format!(
        "there is no charset {name:?}: choose {CHARSETS}, or pipe `decode --bytes` into iconv"
    ))
}

fn codec(flags: &mut Flags) -> Result<Codec, String> {
    let Some(wanted) = flags.take("--codec")? else { return Ok(percent::URI_COMPONENT) };
    let found = CODECS.into_iter().find_map(|(name, codec)| (name == wanted).then_some(codec));
    let names = CODECS.map(|(name, _)| name).join(", ");
    found.ok_or(format!("there is no codec {wanted:?}: choose one of {names}"))
}
