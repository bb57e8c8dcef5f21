//! The query of a [`Url`] as pairs of names and values.

use alloc::borrow::Cow;
use alloc::string::String;

use super::Url;
use crate::error::Error;
use crate::form::{self, Pair, SearchParams};
use crate::input::Input;
use crate::percent::{FORM, QUERY_VALUE};

/// # Query pairs
///
/// Names and values are raw. They are read as a form is, so `+` and `%20` are both a space, and
/// written in [`QUERY_VALUE`], whose `%20` every reader takes for one. An edit leaves the other
/// pairs byte for byte as they were, and one that fails changes nothing.
impl Url {
    /// The decoded pairs, in order.
    pub fn query_pairs(&self) -> form::Parse<'_> {
        form::parse(self.query().unwrap_or_default())
    }

    /// The decoded value of the first pair called `name`.
    #[must_use]
    pub fn query_value(&self, name: &(impl Input + ?Sized)) -> Option<Cow<'_, str>> {
        let pair = self.query()?.split('&').find(|pair| is_named(pair, name.source().bytes()))?;
        form::parse(pair).next().map(|(_, value)| value)
    }

    /// Adds a pair after the others.
    ///
    /// # Errors
    ///
    /// If the URL would be [too long](Self#limits).
    pub fn append_query_pair(
        &mut self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Result<(), Error> {
        self.extend_query_pairs([(name, value)])
    }

    /// Adds a pair in the [`FORM`] encoding, which writes a space as `+`.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/authorize?state=a%20b")?;
    /// url.append_form_pair("scope", "read write")?;
    /// assert_eq!(url.query(), Some("state=a%20b&scope=read+write"));
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL would be [too long](Self#limits).
    pub fn append_form_pair(
        &mut self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Result<(), Error> {
        let pair = [self.query_separator(), &FORM.encode(name), "=", &FORM.encode(value)].concat();
        self.replace_query_from(self.layout.query_end, &pair)
    }

    /// Adds a name with no `=` and no value. An empty name is written `=`, since readers would
    /// not see it otherwise.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://bucket.example/key")?;
    /// url.append_query_key("uploads")?;
    /// assert_eq!(url.as_str(), "https://bucket.example/key?uploads");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL would be [too long](Self#limits).
    pub fn append_query_key(&mut self, name: &(impl Input + ?Sized)) -> Result<(), Error> {
        let name = QUERY_VALUE.encode(name);
        let key = [self.query_separator(), if name.is_empty() { "=" } else { &name }].concat();
        self.replace_query_from(self.layout.query_end, &key)
    }

    /// Adds `pairs` after the others. No pairs, no `?`.
    ///
    /// # Errors
    ///
    /// If the URL would be [too long](Self#limits).
    pub fn extend_query_pairs(
        &mut self,
        pairs: impl IntoIterator<Item = impl Pair>,
    ) -> Result<(), Error> {
        let mut separator = self.query_separator();
        let mut encoded = String::new();
        for pair in pairs {
            let (name, value) = pair.bytes();
            encoded.push_str(separator);
            push_pair(&mut encoded, name, value);
            separator = "&";
        }
        self.replace_query_from(self.layout.query_end, &encoded)
    }

    /// Gives `name` this one value: replaces the first pair called so and removes the rest, or adds
    /// a pair if there is none.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/?sig=a%2fb~&page=1&flag&page=9#top")?;
    /// url.set_query_pair("page", "2 of 3")?;
    /// assert_eq!(url.query(), Some("sig=a%2fb~&page=2%20of%203&flag"));
    /// url.remove_query_pairs("page");
    /// assert_eq!(url.as_str(), "https://example.com/?sig=a%2fb~&flag#top");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL would be [too long](Self#limits).
    pub fn set_query_pair(
        &mut self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Result<(), Error> {
        let (name, value) = (name.source().bytes(), value.source().bytes());
        let mut pair = String::new();
        push_pair(&mut pair, name, value);
        match self.query_with_replaced(name, Some(&pair)) {
            Some(query) => self.replace_query_from(self.layout.path_end, &query),
            None => self.append_query_pair(name, value),
        }
    }

    /// Removes every pair called `name`, and the `?` if nothing is left. Says whether there was
    /// one.
    pub fn remove_query_pairs(&mut self, name: &(impl Input + ?Sized)) -> bool {
        self.query_with_replaced(name.source().bytes(), None).is_some_and(|query| {
            let query = if query == "?" { "" } else { &query };
            self.replace_query_from(self.layout.path_end, query).is_ok()
        })
    }

    /// A copy of the pairs, to be edited as JavaScript's `searchParams` is and then given to
    /// [`set_search_params`](Self::set_search_params).
    #[must_use]
    pub fn search_params(&self) -> SearchParams {
        self.query_pairs().collect()
    }

    /// Writes the whole query anew in the [`FORM`] encoding, as a browser does after each change to
    /// `searchParams`. No pairs, no `?`.
    ///
    /// # Errors
    ///
    /// If the URL would be [too long](Self#limits).
    pub fn set_search_params(&mut self, params: &SearchParams) -> Result<(), Error> {
        let query = form::serialize(params.iter());
        self.set_query(Some(query.as_str()).filter(|query| !query.is_empty()))
    }

    /// What has to come between the query as it is and one more pair.
    fn query_separator(&self) -> &'static str {
        match self.query() {
            None => "?",
            Some(query) if query.is_empty() || query.ends_with('&') => "",
            Some(_) => "&",
        }
    }

    /// The query with its `?`, with `replacement` where the first pair called `name` was, and
    /// without the others of that name; or `None` if there is no such pair.
    fn query_with_replaced(&self, name: &[u8], mut replacement: Option<&str>) -> Option<String> {
        let mut query = String::new();
        let mut is_found = false;
        for pair in self.query()?.split('&') {
            let is_match = is_named(pair, name);
            is_found |= is_match;
            if let Some(pair) = if is_match { replacement.take() } else { Some(pair) } {
                query.push(if query.is_empty() { '?' } else { '&' });
                query.push_str(pair);
            }
        }
        is_found.then_some(query)
    }
}

/// Compares bytes, so that two names with different bad UTF-8 stay different.
fn is_named(pair: &str, name: &[u8]) -> bool {
    let encoded = pair.split_once('=').map_or(pair, |(name, _)| name);
    !pair.is_empty() && FORM.decode_bytes_lossy(encoded) == name
}

fn push_pair(out: &mut String, name: &[u8], value: &[u8]) {
    QUERY_VALUE.encode_append(name, out);
    out.push('=');
    QUERY_VALUE.encode_append(value, out);
}
