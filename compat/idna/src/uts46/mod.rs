//! UTS 46 with every option.
//!
//! Processing is non-transitional, and always checks joiners and the Bidi rule.

mod display;
mod options;

use alloc::borrow::Cow;
use core::fmt::{self, Write};
use core::str;

pub(crate) use display::UnicodeForm;
pub use options::{AsciiDenyList, DnsLength, Hyphens, verify_dns_length};

use crate::Errors;

/// What [`Uts46::process`] does with a domain that is not valid.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorPolicy {
    /// It writes nothing.
    FailFast,
    /// It writes the domain with U+FFFD at each fault.
    MarkErrors,
}

/// Where the result of [`Uts46::process`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProcessingSuccess {
    /// The input is ASCII and is its own result. Nothing was written.
    Passthrough,
    /// In the sink.
    WroteToSink,
}

/// Why [`Uts46::process`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProcessingError {
    /// The domain is not valid.
    ValidityError,
    /// A sink returned an error, and may hold part of the result.
    SinkError,
}

impl From<fmt::Error> for ProcessingError {
    fn from(_: fmt::Error) -> Self {
        Self::SinkError
    }
}

/// The conversions of UTS 46. Each takes a domain in UTF-8, and other bytes make it invalid.
///
/// ```
/// use idna::uts46::{AsciiDenyList, DnsLength, Hyphens, Uts46};
///
/// let for_dns = |domain: &'static str| {
///     Uts46::new().to_ascii(domain.as_bytes(), AsciiDenyList::STD3, Hyphens::Allow, DnsLength::Verify)
/// };
/// assert_eq!(for_dns("ab--ü.de").unwrap(), "xn--ab---3ra.de");
/// assert!(for_dns("a_ü.de").is_err());
/// ```
#[derive(Default)]
#[non_exhaustive]
pub struct Uts46 {}

impl Uts46 {
    /// Costs nothing: the tables are part of the program.
    pub const fn new() -> Self {
        Self {}
    }

    /// The ASCII form, borrowed if nothing changes.
    ///
    /// # Errors
    ///
    /// If the domain is not valid by the given rules.
    #[inline]
    pub fn to_ascii<'a>(
        &self,
        domain_name: &'a [u8],
        ascii_deny_list: AsciiDenyList,
        hyphens: Hyphens,
        dns_length: DnsLength,
    ) -> Result<Cow<'a, str>, Errors> {
        let options =
            ascii_deny_list.options().hyphens(hyphens.rule()).dns_length(dns_length.rule());
        let domain = str::from_utf8(domain_name).map_err(|_| Errors {})?;
        options.to_ascii(domain).map_err(|_| Errors {})
    }

    /// The Unicode form, and whether the domain is valid. If it is not, U+FFFD marks each fault.
    /// The text is borrowed if it is ASCII and nothing changes.
    ///
    /// ```
    /// use idna::uts46::{AsciiDenyList, Hyphens, Uts46};
    ///
    /// let (text, validity) = Uts46::new().to_unicode(b"a_b.xn--tda", AsciiDenyList::STD3, Hyphens::Check);
    /// assert_eq!((&*text, validity.is_ok()), ("a\u{FFFD}b.ü", false));
    /// ```
    pub fn to_unicode<'a>(
        &self,
        domain_name: &'a [u8],
        ascii_deny_list: AsciiDenyList,
        hyphens: Hyphens,
    ) -> (Cow<'a, str>, Result<(), Errors>) {
        let form =
            UnicodeForm::of_bytes(domain_name, ascii_deny_list.options().hyphens(hyphens.rule()));
        let validity = form.validity();
        let text = form.into_text();
        (if text.is_ascii() { text } else { Cow::Owned(text.into_owned()) }, validity)
    }

    /// [`to_unicode`](Self::to_unicode), but the labels that `output_as_unicode` refuses are in
    /// Punycode.
    ///
    /// The callback is asked about each label that is neither ASCII nor marked. It is given that
    /// label, the top-level domain, and whether any label has right-to-left text.
    ///
    /// ```
    /// use idna::uts46::{AsciiDenyList, Hyphens, Uts46};
    ///
    /// let is_latin1 = |label: &[char], _: &[char], _| label.iter().all(|&c| c <= 'ÿ');
    /// let (text, _) =
    ///     Uts46::new().to_user_interface("ü.日本".as_bytes(), AsciiDenyList::URL, Hyphens::Allow, is_latin1);
    /// assert_eq!(text, "ü.xn--wgv71a");
    /// ```
    pub fn to_user_interface<'a, OutputUnicode: FnMut(&[char], &[char], bool) -> bool>(
        &self,
        domain_name: &'a [u8],
        ascii_deny_list: AsciiDenyList,
        hyphens: Hyphens,
        mut output_as_unicode: OutputUnicode,
    ) -> (Cow<'a, str>, Result<(), Errors>) {
        let form =
            UnicodeForm::of_bytes(domain_name, ascii_deny_list.options().hyphens(hyphens.rule()));
        let validity = form.validity();
        (form.into_text_by(&mut output_as_unicode), validity)
    }

    /// [`to_user_interface`](Self::to_user_interface), written to `sink`. If the domain is valid
    /// and that text is not ASCII, the ASCII form is written to `ascii_sink` as well.
    ///
    /// ```
    /// use idna::uts46::{AsciiDenyList, ErrorPolicy, Hyphens, ProcessingSuccess, Uts46};
    ///
    /// let (mut shown, mut ascii) = (String::new(), String::new());
    /// let outcome = Uts46::new().process(
    ///     "Ü.de".as_bytes(),
    ///     AsciiDenyList::URL,
    ///     Hyphens::Allow,
    ///     ErrorPolicy::FailFast,
    ///     |_, _, _| true,
    ///     &mut shown,
    ///     Some(&mut ascii),
    /// );
    /// assert_eq!(outcome, Ok(ProcessingSuccess::WroteToSink));
    /// assert_eq!((&*shown, &*ascii), ("ü.de", "xn--tda.de"));
    /// ```
    ///
    /// # Errors
    ///
    /// If the domain is not valid, or a sink fails.
    #[expect(clippy::too_many_arguments, reason = "it is the original's signature")]
    pub fn process<W: Write + ?Sized, OutputUnicode: FnMut(&[char], &[char], bool) -> bool>(
        &self,
        domain_name: &[u8],
        ascii_deny_list: AsciiDenyList,
        hyphens: Hyphens,
        error_policy: ErrorPolicy,
        mut output_as_unicode: OutputUnicode,
        sink: &mut W,
        ascii_sink: Option<&mut W>,
    ) -> Result<ProcessingSuccess, ProcessingError> {
        let form =
            UnicodeForm::of_bytes(domain_name, ascii_deny_list.options().hyphens(hyphens.rule()));
        let validity = form.validity().map_err(|_| ProcessingError::ValidityError);
        if error_policy == ErrorPolicy::FailFast {
            validity?;
        }
        // Unsafe callers rely on this: only ASCII is ever borrowed.
        let Cow::Owned(shown) = form.into_text_by(&mut output_as_unicode) else {
            return validity.map(|()| ProcessingSuccess::Passthrough);
        };
        sink.write_str(&shown)?;
        validity?;
        if let Some(ascii_sink) = ascii_sink.filter(|_| !shown.is_ascii()) {
            let ascii = match str::from_utf8(domain_name) {
                Ok(input) if input.is_ascii() => input.to_ascii_lowercase(),
                _ => display::encode_labels(&shown, None, |_| true)
                    .ok_or(ProcessingError::ValidityError)?,
            };
            ascii_sink.write_str(&ascii)?;
        }
        Ok(ProcessingSuccess::WroteToSink)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;

    /// The outcome, and what the ASCII sink gets, where labels that start with `ü` are shown.
    fn process(domain: &[u8]) -> (Result<ProcessingSuccess, ProcessingError>, String) {
        let (mut shown, mut ascii) = (String::new(), String::new());
        let outcome = Uts46::new().process(
            domain,
            AsciiDenyList::URL,
            Hyphens::Allow,
            ErrorPolicy::MarkErrors,
            |label, _, _| label[0] == 'ü',
            &mut shown,
            Some(&mut ascii),
        );
        (outcome, ascii)
    }

    #[test]
    fn the_ascii_sink_gets_ascii_or_nothing() {
        for domain in ["Ü。日本.DE", "XN--TDA.xn--wgv71a.de", "xn--tda.日本.de"] {
            let expected = (Ok(ProcessingSuccess::WroteToSink), "xn--tda.xn--wgv71a.de".into());
            assert_eq!(process(domain.as_bytes()), expected, "{domain}");
        }
        let too_long = "ü".repeat(2049);
        for domain in ["ü.a b".as_bytes(), b"\xC3\xBC.\xFF", b"xn--4db.0", too_long.as_bytes()] {
            assert_eq!(process(domain), (Err(ProcessingError::ValidityError), String::new()));
        }
    }
}
