//! Reading a form.

use alloc::borrow::Cow;
use alloc::string::String;

use urlcodec::form;

/// The decoded names and values of a form, read as a browser reads them: a bad escape stays as
/// written, bad UTF-8 becomes U+FFFD, and a name without `=` has an empty value.
///
/// ```
/// let pairs: Vec<_> = form_urlencoded::parse(b"off=5%&&new").collect();
/// assert_eq!(pairs, [("off".into(), "5%".into()), ("new".into(), "".into())]);
/// ```
#[inline]
pub fn parse(input: &[u8]) -> Parse<'_> {
    Parse(form::parse(input))
}

/// The iterator of [`parse`]. Names and values are borrowed where nothing changes.
#[derive(Clone, Copy)]
pub struct Parse<'a>(form::Parse<'a>);

impl<'a> Parse<'a> {
    /// The remaining pairs as `String`s.
    ///
    /// ```
    /// use std::collections::HashMap;
    ///
    /// let form: HashMap<String, String> = form_urlencoded::parse(b"a=1+2").into_owned().collect();
    /// assert_eq!(form["a"], "1 2");
    /// ```
    #[inline]
    pub fn into_owned(self) -> ParseIntoOwned<'a> {
        ParseIntoOwned(self.0)
    }
}

impl<'a> Iterator for Parse<'a> {
    type Item = (Cow<'a, str>, Cow<'a, str>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

/// The iterator of [`Parse::into_owned`].
pub struct ParseIntoOwned<'a>(form::Parse<'a>);

impl Iterator for ParseIntoOwned<'_> {
    type Item = (String, String);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (name, value) = self.0.next()?;
        Some((name.into(), value.into()))
    }
}
