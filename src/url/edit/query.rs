//! Editing the query of a [`Url`] as pairs of names and values.

use alloc::string::String;
use alloc::vec::Vec;

use super::splice::HEADROOM;
use crate::error::Error;
use crate::form::{self, Pair, SearchParams};
use crate::input::Input;
use crate::percent::{Codec, FORM, QUERY_VALUE};
use crate::url::Url;
use crate::url::layout::Part;
use crate::url::read::decoded::is_named;

/// # Editing the query
///
/// Names and values are raw. They are read as a form is, so `+` and `%20` are both a space, and
/// written in [`QUERY_VALUE`], whose `%20` every reader takes for one. An edit leaves the other
/// pairs byte for byte as they were, and one that fails changes nothing.
impl Url {
    /// Adds a pair after the others.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/?page=2")?;
    /// url.append_query_pair("q", "rock & roll")?;
    /// assert_eq!(url.query(), Some("page=2&q=rock%20%26%20roll"));
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL would be [too long](Self#limits).
    pub fn append_query_pair(
        &mut self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Result<(), Error> {
        self.append_pair(&QUERY_VALUE, name.source().bytes(), Some(value.source().bytes()))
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
        self.append_pair(&FORM, name.source().bytes(), Some(value.source().bytes()))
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
        let name = name.source().bytes();
        self.append_pair(&QUERY_VALUE, name, name.is_empty().then_some(b""))
    }

    /// Adds `pairs` after the others. With no pairs, no `?` is added.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/")?;
    /// url.extend_query_pairs([("q", "1+1"), ("page", "2")])?;
    /// assert_eq!(url.query(), Some("q=1%2B1&page=2"));
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL would be [too long](Self#limits).
    pub fn extend_query_pairs(
        &mut self,
        pairs: impl IntoIterator<Item = impl Pair>,
    ) -> Result<(), Error> {
        let mut separator = self.query_separator();
        let mut encoded = String::with_capacity(HEADROOM);
        for pair in pairs {
            let (name, value) = pair.bytes();
            form::append_pair(&mut encoded, separator, QUERY_VALUE.escaping(), name, Some(value));
            separator = Some('&');
        }
        self.replace(Part::Query, self.layout.query_end, &[&encoded])
    }

    /// Gives `name` this one value: replaces the first pair with that name and removes the rest, or
    /// adds a pair if there is none.
    ///
    /// Each call costs the length of the query. To set many pairs, edit
    /// [`search_params`](Self::search_params), or append them.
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
        self.set_raw_query_pair(name.source().bytes(), value.source().bytes())
    }

    /// Removes every pair called `name`, and the `?` if nothing is left. Says whether there was
    /// one. Each call costs the length of the query.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/?utm_source=mail#top")?;
    /// assert!(url.remove_query_pairs("utm_source"));
    /// assert_eq!(url.as_str(), "https://example.com/#top");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    pub fn remove_query_pairs(&mut self, name: &(impl Input + ?Sized)) -> bool {
        let Some(query) = self.query_with_replaced(name.source().bytes(), None) else {
            return false;
        };
        self.rewrite_query(if query == "?" { "" } else { &query });
        true
    }

    /// Keeps the pairs for whose decoded name and value `keep` is true, as they are written. If
    /// none is removed the URL stays as it is, and if all are, the `?` goes too. The empty piece of
    /// `a&&b` is no pair, and otherwise stays.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/?w=%E9&utm_source=mail&flag&ids=1,2")?;
    /// url.retain_query_pairs(|name, _| !name.starts_with("utm_"));
    /// assert_eq!(url.query(), Some("w=%E9&flag&ids=1,2"));
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    pub fn retain_query_pairs(&mut self, mut keep: impl FnMut(&str, &str) -> bool) {
        let Some(old) = self.query() else { return };
        let mut query = String::with_capacity("?".len() + old.len());
        let mut has_pair = false;
        for piece in old.split('&') {
            if form::parse(piece).all(|(name, value)| keep(&name, &value)) {
                query.push(if query.is_empty() { '?' } else { '&' });
                query.push_str(piece);
                has_pair |= !piece.is_empty();
            }
        }
        if query.len() <= old.len() {
            self.rewrite_query(if has_pair { &query } else { "" });
        }
    }

    /// Sorts the pairs by their decoded names, in the order of [`SearchParams::sort`]. Pairs of one
    /// name keep their order, and each is moved as it is written. The empty piece of `a&&b` is no
    /// pair, and stays where it is.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/?w=%E9&flag&ids=1,2&%66lag=x")?;
    /// url.sort_query_pairs();
    /// assert_eq!(url.query(), Some("flag&%66lag=x&ids=1,2&w=%E9"));
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline] // So that only its callers compile a sort.
    pub fn sort_query_pairs(&mut self) {
        let Some(old) = self.query() else { return };
        let written = old.split('&').filter(|piece| !piece.is_empty());
        let mut pairs: Vec<_> = self.query_pairs().map(|(name, _)| name).zip(written).collect();
        pairs.sort_by(|(a, _), (b, _)| a.encode_utf16().cmp(b.encode_utf16()));

        let mut sorted = pairs.iter().map(|(_, written)| written);
        let mut query = String::with_capacity("?".len() + old.len());
        for piece in old.split('&') {
            query.push(if query.is_empty() { '?' } else { '&' });
            if !piece.is_empty() {
                query.push_str(sorted.next().expect("each piece that is not empty is a pair"));
            }
        }
        self.rewrite_query(&query);
    }

    /// Rewrites the whole query in the [`FORM`] encoding, as a browser does after each change to
    /// `searchParams`. With no pairs, the `?` is removed.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/?q=green%20tea&page=2")?;
    /// let mut params = url.search_params();
    /// params.sort();
    /// url.set_search_params(&params)?;
    /// assert_eq!(url.query(), Some("page=2&q=green+tea"));
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the URL would be [too long](Self#limits).
    #[inline]
    pub fn set_search_params(&mut self, params: &SearchParams) -> Result<(), Error> {
        let query = form::serialize(params.iter());
        let delimiter = if query.is_empty() { "" } else { "?" };
        self.replace(Part::Query, self.layout.path_end, &[delimiter, &query])
    }

    /// Sets the query, with its `?`, to one that is not longer than it was.
    fn rewrite_query(&mut self, query: &str) {
        self.replace(Part::Query, self.layout.path_end, &[query]).expect("the URL does not grow");
    }

    fn append_pair(
        &mut self,
        codec: &Codec,
        name: &[u8],
        value: Option<&[u8]>,
    ) -> Result<(), Error> {
        let separator = self.query_separator();
        self.append(Part::Query, |out| {
            form::append_pair(out, separator, codec.escaping(), name, value)
        })
    }

    /// What has to come between the query as it is and one more pair.
    fn query_separator(&self) -> Option<char> {
        match self.query() {
            None => Some('?'),
            Some(query) if query.is_empty() || query.ends_with('&') => None,
            Some(_) => Some('&'),
        }
    }

    fn set_raw_query_pair(&mut self, name: &[u8], value: &[u8]) -> Result<(), Error> {
        match self.query_with_replaced(name, Some(value)) {
            Some(query) => self.replace(Part::Query, self.layout.path_end, &[&query]),
            None => self.append_pair(&QUERY_VALUE, name, Some(value)),
        }
    }

    /// The query with its `?`, in which the first pair called `name` has `value` and no other has
    /// that name; or `None` if there is no such pair. With no `value`, the first goes too.
    fn query_with_replaced(&self, name: &[u8], mut value: Option<&[u8]>) -> Option<String> {
        let old = self.query()?;
        let mut query = String::with_capacity(old.len() + HEADROOM);
        let mut is_found = false;
        for pair in old.split('&') {
            let separator = if query.is_empty() { '?' } else { '&' };
            if !is_named(pair, name) {
                query.push(separator);
                query.push_str(pair);
                continue;
            }
            is_found = true;
            if value.is_some() {
                form::append_pair(
                    &mut query,
                    Some(separator),
                    QUERY_VALUE.escaping(),
                    name,
                    value.take(),
                );
            }
        }
        is_found.then_some(query)
    }
}
