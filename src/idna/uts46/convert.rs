//! Writes the processed labels as a domain.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use super::label::{ACE_PREFIX, Form, Label};
use super::process;
use super::validity::{Checker, OnFault};
use crate::growth::Grow;
use crate::idna::{DnsLength, EMPTY_DOMAIN, Options};
use crate::sink::Trim;
use crate::{Error, ErrorKind, punycode};

/// The most bytes that DNS allows in a label.
pub(crate) const MAX_LABEL: usize = 63;

/// The most bytes that DNS allows in a domain, without the root's dot.
const MAX_DOMAIN: usize = 253;

/// <https://www.unicode.org/reports/tr46/#ToASCII>
pub(crate) fn to_ascii<'a>(domain: &'a str, options: &Options) -> Result<Cow<'a, str>, Error> {
    let mut splicer = Splicer::new(domain);
    process::for_each_label(domain, &mut Checker::new(options, OnFault::Stop), |label| {
        let start = splicer.offset_in_output(label.start);
        splicer.write_ascii(label);
        if options.dns_length != DnsLength::Ignore {
            let end = splicer.offset_in_output(label.range().end);
            check_length(label, start..end, options.dns_length)?;
        }
        splicer.write_dot(label);
        Ok(())
    })?;
    Ok(splicer.finish())
}

/// Checks a label whose ASCII form is at `place` in the output.
fn check_length(label: &Label<'_>, place: Range<usize>, rule: DnsLength) -> Result<(), Error> {
    let (is_first, is_last) = (label.start == 0, label.dot.is_empty());
    let kind = match place.len() {
        0 if is_last && is_first => return Err(EMPTY_DOMAIN),
        0 if is_last && rule == DnsLength::CheckAllowingRootDot => return Ok(()),
        0 => ErrorKind::EmptyLabel,
        length if length > MAX_LABEL => ErrorKind::LabelTooLong,
        _ if place.end > MAX_DOMAIN => ErrorKind::DomainTooLong,
        _ => return Ok(()),
    };
    Err(Error::in_label(kind, label.start))
}

/// <https://www.unicode.org/reports/tr46/#ToUnicode>
#[inline]
pub(crate) fn to_unicode<'a>(domain: &'a str, options: &Options) -> Result<Cow<'a, str>, Error> {
    to_unicode_with(domain, &mut Checker::new(options, OnFault::Stop))
}

pub(crate) fn to_unicode_with<'a>(
    domain: &'a str,
    checker: &mut Checker<'_>,
) -> Result<Cow<'a, str>, Error> {
    let mut splicer = Splicer::new(domain);
    process::for_each_label(domain, checker, |label| {
        splicer.write_unicode(label);
        splicer.write_dot(label);
        Ok(())
    })?;
    Ok(splicer.finish())
}

/// A domain in which parts are replaced from left to right. It takes no heap until one is.
pub(crate) struct Splicer<'a> {
    domain: &'a str,
    /// How much of `domain` is accounted for in `out`.
    consumed: usize,
    out: String,
}

impl<'a> Splicer<'a> {
    #[inline]
    pub(crate) fn new(domain: &'a str) -> Self {
        Self { domain, consumed: 0, out: String::new() }
    }

    #[inline]
    pub(crate) fn write_ascii(&mut self, label: &Label<'_>) {
        match label.form {
            Form::Plain | Form::Punycode(_) => {}
            Form::Ascii(text) => self.write_lower_case(label, text),
            Form::Unicode(characters) | Form::Mapped(characters) => {
                let most = ACE_PREFIX.len() + punycode::MAX_DIGITS * characters.len();
                let out = self.replace(label.range(), most);
                out.push_str(ACE_PREFIX);
                punycode::encode_chars(characters, out);
            }
        }
    }

    #[inline]
    pub(crate) fn write_unicode(&mut self, label: &Label<'_>) {
        match label.form {
            Form::Plain | Form::Unicode(_) => {}
            Form::Ascii(text) => self.write_lower_case(label, text),
            Form::Punycode(characters) | Form::Mapped(characters) => {
                let out = self.replace(label.range(), size_of_val(characters));
                characters.iter().for_each(|&character| out.push(character));
            }
        }
    }

    #[inline]
    pub(crate) fn write_dot(&mut self, label: &Label<'_>) {
        if label.dot.len() > 1 {
            let start = label.range().end;
            self.replace(start..start + label.dot.len(), 1).push('.');
        }
    }

    fn write_lower_case(&mut self, label: &Label<'_>, text: &str) {
        let out = self.replace(label.range(), text.len());
        let start = out.len();
        out.push_str(text);
        out[start..].make_ascii_lowercase();
    }

    /// Drops `part` of the domain. The caller appends what replaces it, in at most `most` bytes.
    #[inline]
    pub(crate) fn replace(&mut self, part: Range<usize>, most: usize) -> &mut String {
        if self.out.capacity() == 0 {
            // Enough for either form of nearly any real domain.
            self.out = String::with_capacity((self.domain.len() + 24).min(MAX_DOMAIN));
        }
        self.keep_until(part.start);
        self.out.prepare_to_grow(most);
        self.consumed = part.end;
        &mut self.out
    }

    #[inline]
    fn keep_until(&mut self, end: usize) {
        if end > self.consumed {
            self.out.prepare_to_grow(end - self.consumed);
            self.out.push_str(&self.domain[self.consumed..end]);
        }
    }

    /// Where an offset that is past every replaced part will be in the output.
    #[inline]
    fn offset_in_output(&self, offset: usize) -> usize {
        self.out.len() + (offset - self.consumed)
    }

    /// The result, which is borrowed if it equals the domain.
    #[inline]
    pub(crate) fn finish(mut self) -> Cow<'a, str> {
        if self.consumed == 0 {
            return Cow::Borrowed(self.domain);
        }
        self.keep_until(self.domain.len());
        if self.out == self.domain {
            Cow::Borrowed(self.domain)
        } else {
            Cow::Owned(self.out.trimmed())
        }
    }
}
