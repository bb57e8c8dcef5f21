//! The flag or command that gets past an error.

use urlcodec::percent::RFC3986;
use urlcodec::{Error, ErrorKind};

use super::describe::decoding::{Charset, Decoding};
use super::describe::error::{DecodingFault, address_advice};
use super::options::Command;

pub fn for_error(command: &Command, error: Error, input: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(input);
    let advice = match command {
        Command::Parse { base: None, .. } if is_relative_link(&text) => {
            "give the page that it is relative to with --base"
        }
        Command::Parse { .. } if is_encoded_url(&text) => {
            "the URL is itself percent-encoded, so pass it through `decode` first"
        }
        Command::Host if text.contains([':', '/', '@']) => {
            "`host` takes a bare domain, and `parse` takes a URL"
        }
        Command::Parse { .. } | Command::Host => return address_advice(error, &text),
        Command::EncodePunycode | Command::DecodePunycode => return None,
        _ => for_escape(command, DecodingFault::of(error)?),
    };
    Some(advice.into())
}

/// For input whose own bytes, before any decoding, are not UTF-8.
pub fn for_raw_bytes(command: &Command) -> &'static str {
    match command {
        Command::Encode(..) => "--bytes encodes it as it is",
        Command::DecodeText(..) => "try --charset windows-1252 or mixed, or --bytes",
        _ => "convert it to UTF-8 first",
    }
}

/// For a valid URL that has escapes in another charset than UTF-8.
pub fn for_undecoded_parts(url: &[u8]) -> Option<&'static str> {
    if RFC3986.decode_lenient(url).is_err() {
        Some("escapes that are not UTF-8 are shown as U+FFFD; try --charset")
    } else if RFC3986.decode(url).is_err_and(|error| error.kind() == ErrorKind::LegacyEscape) {
        Some("%uXXXX is shown as written; try --charset escape")
    } else {
        None
    }
}

fn for_escape(command: &Command, fault: DecodingFault) -> &'static str {
    use DecodingFault::{JavaScriptEscape, NotUtf8, StrayPercent};

    match (command, fault) {
        (_, StrayPercent) => "write a percent sign as %25, or leave it as it is with --lossy",
        (Command::ParseForm(_), JavaScriptEscape) => "read it with `decode --charset escape`",
        (Command::ParseForm(_), NotUtf8) => {
            "`decode --codec form --charset windows-1252` reads older data, and --lossy writes U+FFFD"
        }
        (Command::DecodeBytes(..), _) => "read it with --charset escape instead of --bytes",
        (_, JavaScriptEscape) => "read it with --charset escape, or --charset mixed",
        (Command::DecodeText(Decoding { charset: Charset::Escape, .. }, _), NotUtf8) => {
            "--lossy writes U+FFFD for it"
        }
        (_, NotUtf8) => "try --charset windows-1252, latin1 or mixed, or --bytes",
    }
}

fn is_encoded_url(text: &str) -> bool {
    !text.contains('/') && text.to_ascii_uppercase().contains("%2F")
}

fn is_relative_link(text: &str) -> bool {
    !text.starts_with("//")
        && ["/", "./", "../", "?", "#"].iter().any(|start| text.starts_with(start))
}
