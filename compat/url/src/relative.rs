//! The url crate's relative links, which urlcodec's `make_relative` spells differently.

use alloc::string::String;

use crate::{Position, Url};

impl Url {
    /// A relative link from this URL to `url`, or `None` if this URL
    /// [cannot be a base](Self::cannot_be_a_base) or the two differ in scheme, host or port.
    ///
    /// Credentials are ignored, and some links do not lead back to `url`, such as the `/` from
    /// `/a/b` to `/a/`. Those of [`urlcodec::url::Url::make_relative`] always do.
    ///
    /// ```
    /// use url::Url;
    ///
    /// let page = Url::parse("https://example.com/docs/intro")?;
    /// let image = Url::parse("https://example.com/img/a.png?v=2")?;
    /// assert_eq!(page.make_relative(&image).unwrap(), "../img/a.png?v=2");
    /// # Ok::<(), url::ParseError>(())
    /// ```
    pub fn make_relative(&self, url: &Self) -> Option<String> {
        let is_same_server = self.port() == url.port()
            && self.host_str() == url.host_str()
            && self.scheme() == url.scheme();
        if !is_same_server || self.cannot_be_a_base() {
            return None;
        }
        let (from, from_file) = directory_and_file(self.path());
        let (to, to_file) = directory_and_file(url.path());
        let shared = from.split('/').zip(to.split('/')).take_while(|(a, b)| a == b).count();
        let up = from.split('/').skip(shared).take_while(|name| !name.is_empty()).map(|_| "..");
        let down = to.split('/').skip(shared);

        let mut link = String::with_capacity(url.as_str().len());
        for name in up.chain(down) {
            link.push_str(name);
            if !link.is_empty() {
                link.push('/');
            }
        }
        if !link.is_empty() {
            link.push_str(to_file);
        } else if from_file != to_file {
            link.push_str(if to_file.is_empty() { "/" } else { to_file });
        }
        link.push_str(&url[Position::AfterPath..]);
        Some(link)
    }
}

/// Splits at the last slash. In an opaque path without one, the url crate takes the first character
/// for it.
fn directory_and_file(path: &str) -> (&str, &str) {
    let slash = path.bytes().rposition(|byte| byte == b'/').unwrap_or(0);
    (&path[..slash], path.get(slash + 1..).unwrap_or(""))
}
