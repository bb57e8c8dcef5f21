//! The parts of a URL, as labelled rows.

use urlcodec::url::Url;
use urlcodec::{Error, form, idna, percent};

use super::address::Address;
use super::decoding::Charset;
use super::host::Domain;
use super::visible::visible;

/// A label and its value. The label is indented if the value is a piece of the row above.
pub type Row = (&'static str, String);

/// Who reads the output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Person,
    /// A script, which relies on exact bytes and on the words `yes` and `no`.
    Program,
}

/// The components that hold percent-escapes, as written.
#[derive(Clone, Copy, Default)]
pub struct Components<'a> {
    pub username: Option<&'a str>,
    pub password: Option<&'a str>,
    pub path: &'a str,
    /// Whether the path is one piece, as that of `data:text/plain,a` is.
    pub is_path_opaque: bool,
    pub query: Option<&'a str>,
    pub fragment: Option<&'a str>,
}

impl<'a> Components<'a> {
    pub fn of(url: &'a Url) -> Self {
        Self {
            username: Some(url.username()).filter(|name| !name.is_empty()),
            password: url.password(),
            path: url.path(),
            is_path_opaque: url.cannot_be_a_base(),
            query: url.query(),
            fragment: url.fragment(),
        }
    }

    /// Decodes as UTF-8. A bad escape stays as written, and bad UTF-8 becomes U+FFFD.
    pub fn decode(self) -> Decoded {
        let decode = |text: &str| percent::RFC3986.decode_lossy(text).into_owned();
        let segments = match self.path {
            "" => Vec::new(),
            path if self.is_path_opaque => vec![decode(path)],
            path => path.strip_prefix('/').unwrap_or(path).split('/').map(decode).collect(),
        };
        let pairs = form::parse(self.query.unwrap_or_default());
        Decoded {
            username: self.username.map(decode),
            password: self.password.map(decode),
            segments,
            pairs: pairs.map(|(name, value)| (name.into(), value.into())).collect(),
            fragment: self.fragment.map(decode),
        }
    }
}

pub struct Decoded {
    pub username: Option<String>,
    pub password: Option<String>,
    pub segments: Vec<String>,
    pub pairs: Vec<(String, String)>,
    pub fragment: Option<String>,
}

pub struct Parts {
    pub address: Address,
    pub domain: Option<Domain>,
    pub decoded: Decoded,
}

impl Parts {
    /// Parses `text`, and reads the escapes that were typed in it in `charset`.
    pub fn parse(text: &str, base: Option<&Url>, charset: Charset) -> Result<Self, Error> {
        let address = Address::parse(text, base)?;
        // The parser escapes plain letters as UTF-8, after which they cannot be told from typed
        // escapes. So the values come from a second parse, of a text whose escapes are all UTF-8.
        let in_utf8 = Address::parse(&charset.escapes_to_utf8(text), base);
        let decoded = Components::of(&in_utf8.as_ref().unwrap_or(&address).url).decode();
        Ok(Self { domain: Domain::of(&address.url), address, decoded })
    }

    /// A row for each part that the URL has.
    pub fn rows(&self, reader: Reader) -> Vec<Row> {
        let url = &self.address.url;
        let mut rows = vec![("URL", url.to_string()), ("scheme", url.scheme().into())];
        rows.extend(optional_row("user", self.decoded.username.as_deref()));
        rows.extend(optional_row("password", self.decoded.password.as_deref()));
        if self.domain.is_none() || !url.is_special() {
            rows.extend(optional_row("host", url.host_str()));
        }
        rows.extend(self.domain.iter().flat_map(|domain| domain_rows(domain, reader)));
        rows.extend(url.port().map(|port| ("port", port.to_string())));
        rows.extend(rows_from_path(Components::of(url), &self.decoded));
        rows.push(("origin", url.origin().ascii_serialization()));
        rows
    }
}

pub fn domain_rows(domain: &Domain, reader: Reader) -> [Row; 3] {
    let verdict = match (&domain.warnings[..], reader) {
        ([], Reader::Program) => ("safe to show", "yes".into()),
        ([], Reader::Person) => {
            ("look-alikes", "none found; the check misses some, such as 1 for l".into())
        }
        (warnings, _) => {
            let safe_form = idna::to_display(&domain.ascii);
            ("safe to show", format!("no, show {safe_form}: {}", warnings.join("; ")))
        }
    };
    [("ASCII host", domain.ascii.clone()), ("Unicode host", visible(&domain.unicode)), verdict]
}

/// The rows of the path, the query and the fragment.
pub fn rows_from_path(written: Components, decoded: &Decoded) -> Vec<Row> {
    let mut rows = vec![("path", visible(written.path))];
    // A path of one piece needs no second row unless decoding changes it.
    if decoded.segments != [written.path] {
        let segments = decoded.segments.iter().filter(|segment| !segment.is_empty());
        rows.extend(segments.map(|segment| ("  segment", visible(segment))));
    }
    rows.extend(optional_row("query", written.query));
    for (name, value) in &decoded.pairs {
        rows.push(("  pair", format!("{} = {}", visible(name), visible(value))));
    }
    rows.extend(optional_row("fragment", decoded.fragment.as_deref()));
    rows
}

fn optional_row(label: &'static str, value: Option<&str>) -> Option<Row> {
    value.map(|value| (label, visible(value)))
}
