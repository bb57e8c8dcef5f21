//! Reading a form as text.

use alloc::{borrow::Cow, string::String};
use core::{fmt::Debug, iter::FusedIterator};

use super::pairs::check_text;
use crate::class::AsciiSet;
use crate::input::Source;
use crate::percent::FORM;
use crate::{Error, Input, kernel};

/// Reads a form [as a browser does]: a bad escape stays as written, bad UTF-8 becomes U+FFFD, and
/// a name without `=` has an empty value.
///
/// A leading `?` is part of the first name; [`SearchParams`](super::SearchParams) drops it.
///
/// ```
/// let pairs: Vec<_> = urlcodec::form::parse("note=rock&roll").collect();
/// assert_eq!(pairs, [("note".into(), "rock".into()), ("roll".into(), "".into())]);
/// ```
///
/// [as a browser does]: https://url.spec.whatwg.org/#urlencoded-parsing
pub fn parse(input: &(impl Input + ?Sized)) -> Parse<'_> {
    let source = input.source();
    // Validating the whole form once is faster than validating each name and value.
    let text = kernel::text_of(source);
    Parse { rest: text.map_or(source, Source::Text) }
}

/// Reads a form as [`parse`] does, but first checks all of it for bad escapes and bad UTF-8.
///
/// ```
/// let error = urlcodec::form::parse_strict("a=1&b=100%").unwrap_err();
/// assert_eq!(error.offset(), Some(9));
/// ```
///
/// # Errors
///
/// At the first escape that is bad, or character that is not UTF-8.
pub fn parse_strict(input: &(impl Input + ?Sized)) -> Result<Parse<'_>, Error> {
    check_text(input.source().bytes())?;
    Ok(parse(input))
}

/// The iterator of [`parse`]. Names and values are borrowed where nothing changes.
///
/// ```
/// use std::borrow::Cow;
///
/// let (name, value) = urlcodec::form::parse("q=a+b").next().unwrap();
/// assert!(matches!(name, Cow::Borrowed("q")));
/// assert_eq!(value, "a b");
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "iterators are lazy"]
pub struct Parse<'a> {
    rest: Source<'a>,
}

impl Parse<'_> {
    /// The pairs as `String`s, which outlive the input.
    ///
    /// ```
    /// use std::collections::HashMap;
    ///
    /// let fields: HashMap<String, String> = urlcodec::form::parse("q=a+b").into_owned().collect();
    /// assert_eq!(fields["q"], "a b");
    /// ```
    pub fn into_owned(self) -> impl FusedIterator<Item = (String, String)> + Clone + Debug {
        self.map(|(name, value)| (name.into_owned(), value.into_owned()))
    }
}

impl<'a> Iterator for Parse<'a> {
    type Item = (Cow<'a, str>, Cow<'a, str>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while *self.rest.bytes().first()? == b'&' {
            take(&mut self.rest, 0);
        }
        let (name, delimiter) = take_part(&mut self.rest, &NAME);
        if delimiter != Some(b'=') {
            return Some((name, Cow::Borrowed("")));
        }
        Some((name, take_part(&mut self.rest, &VALUE).0))
    }
}

impl FusedIterator for Parse<'_> {}

/// The syntax of a name or of a value.
struct Part {
    ends: [u8; 2],
    /// The ASCII characters that neither end it nor need decoding.
    literal: AsciiSet,
}

static NAME: Part = Part { ends: *b"&=", literal: AsciiSet::ALL.without("%+&=") };
static VALUE: Part = Part { ends: *b"&&", literal: AsciiSet::ALL.without("%+&") };

/// Takes a name or value from the front of `rest`. Gives it decoded, and the byte that ended it.
#[inline(always)]
fn take_part<'a>(rest: &mut Source<'a>, part: &Part) -> (Cow<'a, str>, Option<u8>) {
    let bytes = rest.bytes();
    let mut len = kernel::span(&part.literal, bytes);
    let is_literal =
        bytes.get(len).is_none_or(|&next| next == part.ends[0] || next == part.ends[1]);
    if !is_literal {
        len = kernel::find(part.ends, bytes);
    }
    let text = match take(rest, len) {
        Source::Text(text) if is_literal => Cow::Borrowed(text),
        Source::Text(text) => FORM.decode_lossy(text),
        Source::Bytes(bytes) => FORM.decode_lossy(bytes),
    };
    (text, bytes.get(len).copied())
}

/// Takes `len` bytes from the front of `rest`, and drops the delimiter after them.
#[inline]
fn take<'a>(rest: &mut Source<'a>, len: usize) -> Source<'a> {
    let (taken, after) = rest.split_around(len);
    *rest = after.unwrap_or(Source::Text(""));
    taken
}
