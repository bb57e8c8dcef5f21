//! The command line's grammar.

use std::ffi::OsString;

use urlcodec::form::Space;
use urlcodec::percent::{self, Codec};
use urlcodec::url::Url;

pub const HELP: &str = "\
Usage: cli COMMAND [OPTION]... [--] [TEXT]...

Converts each TEXT or, if there is none, each line of standard input.

Commands:
  encode     Percent-encode
               --codec NAME  see below
               --bytes       accept input that is not UTF-8
  decode     Percent-decode, once
               --codec NAME  see below
               --bytes       write the result even if it is not UTF-8
               --lossy       leave bad escapes, and write U+FFFD for bad UTF-8
  form       Print a form's pairs, with a tab between name and value
               --lossy       read it as a browser does, whatever its faults
               --encode      join inputs of the shape NAME=VALUE into one form
               --percent20   with --encode, write a space as %20 and not as +
  punycode   Encode one label
               --decode      decode it
  host       Print a domain's ASCII and Unicode forms, and whether it is safe to show
  parse      Print the parts of a URL
               --base URL    read the input as a link on that page
  explain    Print each character's class, UTF-8 bytes and encoding
               --codec NAME  see below

Codecs: component (the default), uri, rfc3986, segment, path, query, fragment, userinfo, form

Exit status: 0 on success, 1 if an input was bad, 2 if the command line was.
";

pub enum Request {
    Help,
    Run(Options),
}

pub struct Options {
    pub command: Command,
    pub texts: Vec<OsString>,
}

pub enum Command {
    Encode(Codec, Content),
    Decode(Codec, Content, Faults),
    ParseForm(Faults),
    BuildForm(Space),
    EncodePunycode,
    DecodePunycode,
    Host,
    Parse { base: Option<Url> },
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

#[derive(Clone, Copy)]
pub enum Content {
    Text,
    Bytes,
}

#[derive(Clone, Copy)]
pub enum Faults {
    Refuse,
    Tolerate,
}

impl Request {
    pub fn parse(arguments: Vec<OsString>) -> Result<Self, String> {
        let (mut flags, mut texts) = Flags::split(arguments)?;
        if flags.take("--help").or(flags.take("-h")).is_some() {
            return Ok(Self::Help);
        }
        if texts.is_empty() {
            return Err("no command".into());
        }
        let name = texts.remove(0);
        let name = name.to_string_lossy();
        let command = match &*name {
            "encode" => Command::Encode(flags.codec()?, flags.content()),
            "decode" => Command::Decode(flags.codec()?, flags.content(), flags.faults()),
            "form" if flags.take("--encode").is_none() => Command::ParseForm(flags.faults()),
            "form" => Command::BuildForm(
                flags.take("--percent20").map_or(Space::Plus, |_| Space::Percent20),
            ),
            "punycode" if flags.take("--decode").is_none() => Command::EncodePunycode,
            "punycode" => Command::DecodePunycode,
            "host" => Command::Host,
            "parse" => Command::Parse { base: flags.base()? },
            "explain" => Command::Explain(flags.codec()?),
            _ => return Err(format!("there is no command {name:?}")),
        };
        match flags.0.first() {
            Some((flag, _)) => Err(format!(
                "{name} does not take {flag:?} here (put -- before a text that starts with --)"
            )),
            None => Ok(Self::Run(Options { command, texts })),
        }
    }
}

/// The options that no command has taken yet, each with its value or an empty one.
struct Flags(Vec<(String, String)>);

impl Flags {
    fn split(arguments: Vec<OsString>) -> Result<(Self, Vec<OsString>), String> {
        let (mut flags, mut texts) = (Vec::new(), Vec::new());
        let mut arguments = arguments.into_iter();
        while let Some(argument) = arguments.next() {
            let word = argument.to_string_lossy();
            match (&*word, word.split_once('=')) {
                ("--", _) => texts.extend(&mut arguments),
                (_, Some((flag @ ("--codec" | "--base"), value))) => {
                    flags.push((flag.to_owned(), value.to_owned()));
                }
                ("--codec" | "--base", _) => {
                    let value = arguments.next().ok_or(format!("{word} needs a value"))?;
                    flags.push((word.into_owned(), value.to_string_lossy().into_owned()));
                }
                _ if word == "-h" || word.starts_with("--") => {
                    flags.push((word.into_owned(), String::new()));
                }
                _ => texts.push(argument),
            }
        }
        Ok((Self(flags), texts))
    }

    /// The last value given for an option.
    fn take(&mut self, wanted: &str) -> Option<String> {
        let (_, value) = self.0.iter().rfind(|(flag, _)| flag == wanted)?.clone();
        self.0.retain(|(flag, _)| flag != wanted);
        Some(value)
    }

    fn content(&mut self) -> Content {
        self.take("--bytes").map_or(Content::Text, |_| Content::Bytes)
    }

    fn faults(&mut self) -> Faults {
        self.take("--lossy").map_or(Faults::Refuse, |_| Faults::Tolerate)
    }

    fn base(&mut self) -> Result<Option<Url>, String> {
        let base = self.take("--base").map(|base| Url::parse(&base)).transpose();
        base.map_err(|error| format!("--base: {error}"))
    }

    fn codec(&mut self) -> Result<Codec, String> {
        Ok(match self.take("--codec").as_deref() {
            None | Some("component") => percent::URI_COMPONENT,
            Some("uri") => percent::URI,
            Some("rfc3986") => percent::RFC3986,
            Some("segment") => percent::PATH_SEGMENT,
            Some("path") => percent::PATH,
            Some("query") => percent::QUERY_VALUE,
            Some("fragment") => percent::FRAGMENT,
            Some("userinfo") => percent::USERINFO,
            Some("form") => percent::FORM,
            Some(other) => return Err(format!("there is no codec {other:?}")),
        })
    }
}
