//! Reading a form as text.

use alloc::{borrow::Cow, string::String};
use core::{fmt::Debug, iter::FusedIterator};

use super::pairs::check_each;
use crate::input::Source;
use crate::kernel::{self, Block, Kernel, Task, first_bits};
use crate::percent::FORM;
use crate::{Error, Input};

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
#[inline]
pub fn parse(input: &(impl Input + ?Sized)) -> Parse<'_> {
    let source = input.source();
    // One check of the whole spares one for each name and value.
    let text = match source {
        Source::Text(text) => Some(text),
        Source::Bytes(bytes) => kernel::utf8(bytes),
    };
    Parse { rest: text.map_or(source, Source::Text) }
}

/// Reads a form as [`parse`] does, once it is known that nothing will be lost.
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
    check_each(input.source().bytes(), |part| FORM.check_text(part))?;
    Ok(parse(input))
}

/// The iterator of [`parse`]. Names and values are borrowed where nothing changes.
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
    #[inline]
    pub fn into_owned(self) -> impl FusedIterator<Item = (String, String)> + Clone + Debug {
        self.map(|(name, value)| (name.into_owned(), value.into_owned()))
    }
}

impl<'a> Iterator for Parse<'a> {
    type Item = (Cow<'a, str>, Cow<'a, str>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        kernel::run(NextPair(self))
    }
}

impl FusedIterator for Parse<'_> {}

struct NextPair<'p, 'a>(&'p mut Parse<'a>);

impl<'a> Task for NextPair<'_, 'a> {
    type Output = Option<(Cow<'a, str>, Cow<'a, str>)>;

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) -> Self::Output {
        let Self(parse) = self;
        while !parse.rest.bytes().is_empty() {
            let layout = match Layout::of_short_pair(kernel, parse.rest.bytes()) {
                Some(layout) => layout,
                None => Layout::of_pair(kernel, parse.rest.bytes()),
            };
            let (pair, rest) = parse.rest.split_around(layout.pair_len);
            parse.rest = rest.unwrap_or(Source::Text(""));
            if layout.pair_len > 0 {
                let (name, value) = pair.split_around(layout.name_len);
                let value = value.unwrap_or(Source::Text(""));
                return Some((layout.name.read(kernel, name), layout.value.read(kernel, value)));
            }
        }
        None
    }
}

/// Whether a name or value holds a `%` or a `+`.
#[derive(Clone, Copy)]
enum Spelling {
    Literal,
    Encoded,
}

impl Spelling {
    #[inline(always)]
    fn of(kernel: impl Kernel, bytes: &[u8]) -> Self {
        if kernel.find(*b"%+", bytes) == bytes.len() { Self::Literal } else { Self::Encoded }
    }

    #[inline(always)]
    fn of_mask(specials: u32) -> Self {
        if specials == 0 { Self::Literal } else { Self::Encoded }
    }

    #[inline(always)]
    fn read(self, kernel: impl Kernel, source: Source<'_>) -> Cow<'_, str> {
        match (self, source) {
            (Self::Literal, Source::Text(text)) => Cow::Borrowed(text),
            (Self::Literal, Source::Bytes(bytes)) => FORM.decode_lossy(bytes),
            (Self::Encoded, _) => FORM.decode_lossy_with(kernel, source),
        }
    }
}

/// The shape of the first pair in a form.
struct Layout {
    pair_len: usize,
    name_len: usize,
    name: Spelling,
    value: Spelling,
}

impl Layout {
    #[inline(always)]
    fn of_pair(kernel: impl Kernel, form: &[u8]) -> Self {
        let pair = &form[..kernel.find(*b"&&", form)];
        let (name, value) = pair.split_at(kernel.find(*b"==", pair));
        Self {
            pair_len: pair.len(),
            name_len: name.len(),
            name: Spelling::of(kernel, name),
            value: Spelling::of(kernel, value),
        }
    }

    /// The same from one vector, if the pair fits in it.
    #[inline(always)]
    fn of_short_pair<K: Kernel>(kernel: K, form: &[u8]) -> Option<Self> {
        if !K::IS_VECTOR {
            return None;
        }
        let block = kernel.block(form);
        let pair_len = form.len().min(block.equal(b'&').trailing_zeros() as usize);
        if pair_len >= K::WIDTH {
            return None;
        }
        let name_len = pair_len.min(block.equal(b'=').trailing_zeros() as usize);
        let specials = (block.equal(b'%') | block.equal(b'+')) & first_bits(pair_len);
        Some(Self {
            pair_len,
            name_len,
            name: Spelling::of_mask(specials & first_bits(name_len)),
            value: Spelling::of_mask(specials >> name_len),
        })
    }
}
