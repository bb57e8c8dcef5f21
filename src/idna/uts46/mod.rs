//! `ToASCII` and `ToUnicode`: <https://www.unicode.org/reports/tr46/>.
//!
//! [`convert`] follows the standard's steps. [`fast`] is tried first.

mod bidi;
pub(super) mod convert;
pub(super) mod fast;
pub(super) mod label;
mod marking;
pub(super) mod process;
#[cfg(test)]
mod tests;
pub(super) mod validity;

use alloc::borrow::Cow;

use convert::Marked;
use validity::{Checker, OnFault};

use super::options::Options;
use crate::Error;
#[cfg(doc)]
use crate::ErrorKind;

impl Options {
    /// The ASCII form of a domain. Unlike [`idna::to_ascii`](crate::idna::to_ascii), this checks the
    /// `xn--` labels of a domain that is all ASCII.
    ///
    /// ```
    /// use urlcodec::idna::Options;
    ///
    /// assert_eq!(Options::URL.to_ascii("Bücher.de")?, "xn--bcher-kva.de");
    /// assert!(Options::URL.to_ascii("xn--a.de").is_err());
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`to_unicode`](Self::to_unicode). If lengths are checked, also
    /// [`ErrorKind::EmptyLabel`], [`ErrorKind::LabelTooLong`] and [`ErrorKind::DomainTooLong`].
    pub fn to_ascii<'a>(&self, domain: &'a str) -> Result<Cow<'a, str>, Error> {
        fast::to_ascii(domain, self).map_or_else(|| convert::to_ascii(domain, self), Ok)
    }

    /// The Unicode form of a domain. It may imitate another name: to show a name from a stranger,
    /// use [`to_display`](crate::idna::to_display).
    ///
    /// ```
    /// use urlcodec::idna::Options;
    ///
    /// assert_eq!(Options::STRICT.to_unicode("xn--bcher-kva.de")?, "bücher.de");
    /// assert!(Options::STRICT.to_unicode("my_shop.de").is_err());
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`idna::to_unicode`](crate::idna::to_unicode), and [`ErrorKind::MisplacedHyphen`]. A
    /// denied character is [`ErrorKind::NonStd3Character`] if just what the STD3 rules allow is
    /// allowed, and otherwise [`ErrorKind::ForbiddenHostCharacter`].
    pub fn to_unicode<'a>(&self, domain: &'a str) -> Result<Cow<'a, str>, Error> {
        match fast::to_unicode(domain, self) {
            Some((text, _)) => Ok(text),
            None => convert::to_unicode(domain, &mut Checker::new(self, OnFault::Stop)),
        }
    }

    /// [`to_unicode`](Self::to_unicode) that goes on after an error, and puts U+FFFD in place of
    /// each character at fault.
    ///
    /// ```
    /// use urlcodec::idna::Options;
    ///
    /// let marked = Options::STRICT.to_unicode_marked("my_shop.xn--bcher-kva.de-");
    /// assert_eq!(marked.text, "my\u{FFFD}shop.bücher.de\u{FFFD}");
    /// assert_eq!(marked.error.unwrap().offset(), Some(0));
    /// ```
    #[must_use]
    pub fn to_unicode_marked<'a>(&self, domain: &'a str) -> Marked<'a> {
        match fast::to_unicode(domain, self) {
            Some((text, classes)) => {
                Marked { text, error: None, is_bidi: classes.is_right_to_left() }
            }
            None => convert::to_unicode_marked(domain, self),
        }
    }
}
