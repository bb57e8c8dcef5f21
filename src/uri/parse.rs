//! The grammar of a URI reference ([RFC 3986, appendix A]), in one pass from left to right.
//!
//! [RFC 3986, appendix A]: https://www.rfc-editor.org/rfc/rfc3986#appendix-A

use super::ip;
use super::reference::Bounds;
use crate::class::{self, AsciiSet};
use crate::invariant::DebugExpect;
use crate::kernel::{self, Kernel, dispatched};
use crate::{Error, ErrorKind, percent};

const PATH: AsciiSet = class::PCHAR.with("/");

/// `segment-nz-nc`: a `:` in the first segment of a relative path would read as a scheme's.
const FIRST_SEGMENT: AsciiSet = class::PCHAR.without(":");

dispatched! {
    /// `URI-reference = [ scheme ":" ] [ "//" authority ] path [ "?" query ] [ "#" fragment ]`
    pub(super) fn reference<'a>(kernel, text: &'a str) -> Result<Bounds, Error> {
        let mut parser = Parser::new(kernel, text);

        let after_scheme = parser.scheme();
        let (mut host_start, mut host_end) = (after_scheme, after_scheme);
        if parser.eat_two_slashes() {
            (host_start, host_end) = parser.authority()?;
        }

        let path_start = parser.position();
        if path_start == 0 {
            parser.skip_encoded(&FIRST_SEGMENT);
            if parser.eat(b':') {
                return Err(Error::at(ErrorKind::InvalidScheme, 0));
            }
        }
        parser.skip_encoded(&PATH);

        let path_end = parser.position();
        if parser.eat(b'?') {
            parser.skip_encoded(&class::QUERY);
        }

        let query_end = parser.position();
        if parser.eat(b'#') {
            parser.skip_encoded(&class::FRAGMENT);
        }

        if !parser.rest.is_empty() {
            return Err(fault_at(text, parser.position()));
        }
        Ok(Bounds { after_scheme, host_start, host_end, path_start, path_end, query_end })
    }
}

/// A place in a text. Each rule moves past what it matches.
pub(super) struct Parser<'a, K> {
    kernel: K,
    text: &'a str,
    rest: &'a [u8],
}

impl<'a, K: Kernel> Parser<'a, K> {
    #[inline]
    pub(super) fn new(kernel: K, text: &'a str) -> Self {
        Self { kernel, text, rest: text.as_bytes() }
    }

    #[inline]
    pub(super) fn position(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// `scheme ":"`, if the text starts so. Gives the position after it.
    #[inline(always)]
    pub(super) fn scheme(&mut self) -> usize {
        match self.rest {
            [b'h', b't', b't', b'p', b's', b':', rest @ ..]
            | [b'h', b't', b't', b'p', b':', rest @ ..] => self.rest = rest,
            start @ [b'a'..=b'z' | b'A'..=b'Z', ..] => {
                self.skip_short(&class::SCHEME);
                if !self.eat(b':') {
                    self.rest = start;
                }
            }
            _ => {}
        }
        self.position()
    }

    /// `authority = [ userinfo "@" ] host [ ":" port ]`. Gives the start and the end of the host.
    #[inline(always)]
    pub(super) fn authority(&mut self) -> Result<(usize, usize), Error> {
        let (start, from_start) = (self.position(), self.rest);

        // Nearly every authority is a plain name, with or without a port.
        self.advance(self.kernel.span(&class::REG_NAME, self.rest));
        let name_end = self.position();
        if self.eat(b':') {
            self.skip_short(&class::DIGIT);
        }
        if self.authority_ends() {
            return Ok((start, name_end));
        }

        // The rest is rare enough to be compiled once, not for each kernel.
        let mut general = Parser { kernel: kernel::Portable, text: self.text, rest: from_start };
        let host = general.any_authority();
        self.rest = general.rest;
        host
    }

    /// The whole rule for an authority.
    #[inline(never)]
    fn any_authority(&mut self) -> Result<(usize, usize), Error> {
        let delimiter = self.rest.iter().find(|byte| matches!(byte, b'@' | b'/' | b'?' | b'#'));
        if delimiter == Some(&b'@') {
            self.skip_encoded(&class::USERINFO);
            if !self.eat(b'@') {
                return Err(fault_at(self.text, self.position()));
            }
        }

        let host_start = self.position();
        if self.eat(b'[') {
            self.ip_literal().ok_or(Error::at(ErrorKind::InvalidIpv6, host_start))?;
        } else {
            // `IPv4address` needs no rule here: it is also a `reg-name`.
            self.skip_encoded(&class::REG_NAME);
        }

        let host_end = self.position();
        if self.eat(b':') {
            self.skip_short(&class::DIGIT);
            if !self.authority_ends() {
                return Err(Error::at(ErrorKind::InvalidPort, host_end + 1));
            }
        }
        match self.rest {
            _ if self.authority_ends() => Ok((host_start, host_end)),
            [0x80..=0xFF, ..] => Err(character_at(ErrorKind::NonAsciiHost, self.text, host_end)),
            _ => Err(fault_at(self.text, host_end)),
        }
    }

    /// `IP-literal = "[" ( IPv6address / IPvFuture ) "]"`, after its `[`.
    fn ip_literal(&mut self) -> Option<()> {
        let length = self.rest.iter().position(|&byte| byte == b']')?;
        let address = self.rest.get(..length)?;
        self.advance(length + 1);
        (ip::is_ipv6(address) || ip::is_ipv_future(address)).then_some(())
    }

    #[inline]
    fn authority_ends(&self) -> bool {
        matches!(self.rest, [] | [b'/' | b'?' | b'#', ..])
    }

    /// `*( set / pct-encoded )`
    #[inline(always)]
    fn skip_encoded(&mut self, set: &AsciiSet) {
        loop {
            self.advance(self.kernel.span(set, self.rest));
            if !self.eat_escape() {
                return;
            }
            while self.eat_escape() {}
        }
    }

    /// `*set`
    pub(super) fn skip(&mut self, set: &AsciiSet) {
        self.advance(self.kernel.span(set, self.rest));
    }

    /// `*set`, where the run is expected to be too short for SIMD to be faster.
    #[inline]
    fn skip_short(&mut self, set: &AsciiSet) {
        self.advance(kernel::Portable.span(set, self.rest));
    }

    /// `pct-encoded = "%" HEXDIG HEXDIG`
    #[inline]
    fn eat_escape(&mut self) -> bool {
        let [b'%', high, low, rest @ ..] = self.rest else { return false };
        let valid = class::HEXDIG.contains(*high) & class::HEXDIG.contains(*low);
        if valid {
            self.rest = rest;
        }
        valid
    }

    #[inline]
    pub(super) fn eat_two_slashes(&mut self) -> bool {
        let [b'/', b'/', rest @ ..] = self.rest else { return false };
        self.rest = rest;
        true
    }

    #[inline]
    pub(super) fn eat(&mut self, wanted: u8) -> bool {
        match self.rest {
            [byte, rest @ ..] if *byte == wanted => self.rest = rest,
            _ => return false,
        }
        true
    }

    #[inline]
    fn advance(&mut self, count: usize) {
        self.rest = self.rest.get(count..).debug_expect("a match lies within the text");
    }
}

/// Why no rule matches at `offset`.
#[cold]
pub(super) fn fault_at(text: &str, offset: usize) -> Error {
    match text.as_bytes().get(offset..) {
        Some(bytes @ [b'%', rest @ ..]) if kernel::leading_escape(bytes).is_none() => {
            Error::at(percent::bad_escape(rest), offset)
        }
        _ => character_at(ErrorKind::UnexpectedCharacter, text, offset),
    }
}

/// An error that names the character at `offset`.
#[cold]
pub(super) fn character_at(kind: ErrorKind, text: &str, offset: usize) -> Error {
    let error = Error::at(kind, offset);
    match text.get(offset..).and_then(|rest| rest.chars().next()) {
        Some(character) => error.with_character(character),
        None => error,
    }
}
