//! `explain`: a line for each character.

use std::fmt;

use urlcodec::class::{Class, classify};
use urlcodec::percent::Codec;

use super::describe::character;
use super::terminal::width;

pub fn write_line(codec: Codec, character: char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let text = character.to_string();
    let shown = character::shown(character);
    let padding = " ".repeat(8_usize.saturating_sub(width(&shown)));
    let code_point = character::code_point(character);
    let class = match classify(text.as_bytes()[0]) {
        Class::Unreserved => "unreserved",
        Class::GenDelim => "gen-delim",
        Class::SubDelim => "sub-delim",
        Class::Percent => "percent",
        Class::Excluded => "excluded",
        Class::NonAscii => "non-ASCII",
    };
    let utf8 = character::utf8_bytes(character);
    writeln!(f, "{shown}{padding} {code_point:<8} {class:<10}  {utf8:<11}  {}", codec.encode(&text))
}
