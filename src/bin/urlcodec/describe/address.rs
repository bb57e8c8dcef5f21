//! Reading an address as a person types it.

use urlcodec::Error;
use urlcodec::url::Url;

pub struct Address {
    pub url: Url,
    pub is_scheme_assumed: bool,
    /// What the parser did that the person may not expect.
    pub notes: Vec<String>,
}

impl Address {
    /// Reads `text` as a link on the page `base`, or else as a URL whose scheme may be left out.
    pub fn parse(text: &str, base: Option<&Url>) -> Result<Self, Error> {
        let mut address = match base {
            Some(base) => Self::written(base.join(text)?),
            None => Self::parse_absolute(text)?,
        };
        if text.trim().contains(['\t', '\n', '\r']) {
            address.notes.push("tabs and line breaks were removed, as a browser does".into());
        }
        Ok(address)
    }

    fn written(url: Url) -> Self {
        Self { url, is_scheme_assumed: false, notes: Vec::new() }
    }

    /// This holds one URL at a time, since each can be several times the size of `text`.
    fn parse_absolute(text: &str) -> Result<Self, Error> {
        let other = Url::parse_with_default_scheme(text, "http").map(|url| url.scheme().to_owned());
        match (Url::parse(text), &other) {
            // A slip that is valid all the same, such as `http://https://example.com`.
            (Ok(url), &Err(slip)) if url.has_authority() => return Err(slip),
            (Ok(url), _) if has_rooted_path(&url) => return Ok(Self::written(url)),
            (Ok(url), Err(_)) if !is_host_and_port(&url) && !is_drive(&url) => {
                return Ok(Self::written(url));
            }
            _ => {}
        }
        let url = Url::parse_with_default_scheme(text, "https")?;
        // The scheme is the text's own if another default leaves it the same.
        if other.is_ok_and(|scheme| scheme == url.scheme()) {
            return Ok(Self::written(url));
        }
        let notes = vec!["there is no scheme, so https is assumed".into()];
        Ok(Self { url, is_scheme_assumed: true, notes })
    }
}

/// Such as `com.example.app:/callback`, which is likelier than a host with an empty port.
fn has_rooted_path(url: &Url) -> bool {
    !url.cannot_be_a_base() && !is_drive(url) && url.scheme() != "localhost"
}

/// Whether the scheme is really a host with a mistyped port, as in `localhost:80a` and `db:99999`.
/// That of `jdbc:mysql://db/app` or `isbn:0451450523` is not.
fn is_host_and_port(url: &Url) -> bool {
    let port = url.path().split('/').next().unwrap_or_default();
    url.scheme() == "localhost"
        || url.scheme().contains('.')
        || port.len() <= "65535".len() && port.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_drive(url: &Url) -> bool {
    url.scheme().len() == 1 && !url.has_authority()
}
