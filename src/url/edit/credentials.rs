//! Credentials as raw values, and a URL without its password.

use alloc::borrow::Cow;
use alloc::format;

use crate::error::Error;
use crate::input::Input;
use crate::percent::USERINFO;
use crate::url::{Url, escape};

/// # Credentials
impl Url {
    /// The username, percent-decoded as the standard does it: a stray `%` stands for itself.
    ///
    /// ```
    /// let url = urlcodec::url::Url::parse("ftp://me%40work@example.com/")?;
    /// assert_eq!(url.decoded_username()?, "me@work");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the result is not UTF-8. The offset counts from the start of the URL.
    pub fn decoded_username(&self) -> Result<Cow<'_, str>, Error> {
        let start = self.layout.username_end as usize - self.username().len();
        escape::decode(self.username()).map_err(|error| error.shifted(start))
    }

    /// The password, percent-decoded as the standard does it: a stray `%` stands for itself.
    ///
    /// ```
    /// let url = urlcodec::url::Url::parse("postgres://app:p%23ss@db/shop")?;
    /// assert_eq!(url.decoded_password()?.as_deref(), Some("p#ss"));
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the result is not UTF-8. The offset counts from the start of the URL.
    pub fn decoded_password(&self) -> Result<Option<Cow<'_, str>>, Error> {
        let decoded = self.password().map(escape::decode).transpose();
        decoded.map_err(|error| error.shifted(self.layout.username_end as usize + 1))
    }

    /// Sets both credentials from raw values, each encoded once. An empty value removes one.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("postgres://db.example/app")?;
    /// url.set_credentials("me@work", "50%25/off")?;
    /// assert_eq!(url.as_str(), "postgres://me%40work:50%2525%2Foff@db.example/app");
    /// assert_eq!(url.decoded_password()?.as_deref(), Some("50%25/off"));
    /// assert_eq!(url.redacted(), "postgres://me%40work:***@db.example/app");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`set_username`](Self::set_username).
    pub fn set_credentials(
        &mut self,
        username: &(impl Input + ?Sized),
        password: &(impl Input + ?Sized),
    ) -> Result<(), Error> {
        self.replace_credentials(&USERINFO.encode(username), &USERINFO.encode(password))
    }

    /// The URL with `***` in place of any [`password`](Self::password), and nothing else hidden.
    ///
    /// **For a log, use [`uri::redact`](crate::uri::redact) instead.** This shows a token in the
    /// username, a key in the query, and a password that the parser took for something else, as in
    /// `postgres://app:#secret@db` or `jdbc:mysql://me:secret@db`.
    ///
    /// ```
    /// use urlcodec::{uri, url::Url};
    ///
    /// let url = Url::parse("https://me:secret@example.com/?key=abc")?;
    /// assert_eq!(url.redacted(), "https://me:***@example.com/?key=abc");
    /// assert_eq!(uri::redact(url.as_str()).to_string(), "https://***@example.com/?key=***");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[must_use]
    pub fn redacted(&self) -> Cow<'_, str> {
        if self.password().is_none() {
            return Cow::Borrowed(&self.text);
        }
        let before = self.slice(0..self.layout.username_end);
        Cow::Owned(format!("{before}:***@{}", self.slice_from(self.layout.host_start)))
    }
}
