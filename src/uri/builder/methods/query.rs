//! Adding to the query.

use crate::Input;
use crate::form::Pair;
use crate::percent::{Codec, FORM, QUERY_VALUE};
use crate::uri::builder::stage::{Query, Stage};
use crate::uri::builder::{Builder, output::Output};

impl<'a, O: Output, S: Stage> Builder<'a, O, S> {
    /// Adds `name=value` to the query, in [`QUERY_VALUE`]: a space is `%20`.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/search", &mut buffer);
    /// assert_eq!(uri.query_pair("q", "c++ book").build()?, "/search?q=c%2B%2B%20book");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    pub fn query_pair(
        mut self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Builder<'a, O, Query> {
        self.stage.reach_query(&mut self.assembly);
        self.assembly.push_pair(&QUERY_VALUE, name.source().bytes(), value.source().bytes());
        Builder { assembly: self.assembly, stage: Query }
    }

    /// Adds each of `pairs` as [`query_pair`](Self::query_pair) does. With no pairs, no `?` is
    /// added.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/search", &mut buffer);
    /// assert_eq!(uri.query_pairs([("q", "a b"), ("n", "2")]).build()?, "/search?q=a%20b&n=2");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    pub fn query_pairs(self, pairs: impl IntoIterator<Item = impl Pair>) -> Builder<'a, O, Query> {
        self.pairs(&QUERY_VALUE, pairs)
    }

    /// Adds a name with no `=` and no value to the query, in [`QUERY_VALUE`]. An empty name is
    /// written `=`, since readers would not see it otherwise.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let target = Builder::from_base_into("/bucket/key", &mut buffer).query_key("uploads");
    /// assert_eq!(target.build()?, "/bucket/key?uploads");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    pub fn query_key(mut self, name: &(impl Input + ?Sized)) -> Builder<'a, O, Query> {
        self.stage.reach_query(&mut self.assembly);
        self.assembly.push_key(name.source().bytes());
        Builder { assembly: self.assembly, stage: Query }
    }

    /// Adds `name=value` to the query as an HTML form does, in [`FORM`]: a space is `+`.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/authorize", &mut buffer);
    /// assert_eq!(uri.form_pair("scope", "read write").build()?, "/authorize?scope=read+write");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    pub fn form_pair(
        mut self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Builder<'a, O, Query> {
        self.stage.reach_query(&mut self.assembly);
        self.assembly.push_pair(&FORM, name.source().bytes(), value.source().bytes());
        Builder { assembly: self.assembly, stage: Query }
    }

    /// Adds each of `pairs` as [`form_pair`](Self::form_pair) does. With no pairs, no `?` is added.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/search", &mut buffer);
    /// assert_eq!(uri.form_pairs([("q", "a b"), ("n", "2")]).build()?, "/search?q=a+b&n=2");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    pub fn form_pairs(self, pairs: impl IntoIterator<Item = impl Pair>) -> Builder<'a, O, Query> {
        self.pairs(&FORM, pairs)
    }

    fn pairs(
        mut self,
        codec: &Codec,
        pairs: impl IntoIterator<Item = impl Pair>,
    ) -> Builder<'a, O, Query> {
        self.stage.reach_query(&mut self.assembly);
        for pair in pairs {
            let (name, value) = pair.bytes();
            self.assembly.push_pair(codec, name, value);
        }
        Builder { assembly: self.assembly, stage: Query }
    }
}
