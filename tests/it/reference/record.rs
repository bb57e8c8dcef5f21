//! The [URL record](https://url.spec.whatwg.org/#url-representation), its serializer and its origin.

use super::host::{self, EMPTY_HOST, Host};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub scheme: String,
    pub username: String,
    pub password: String,
    pub host: Option<Host>,
    pub port: Option<u16>,
    pub path: Path,
    pub query: Option<String>,
    pub fragment: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Path {
    Opaque(String),
    Segments(Vec<String>),
}

impl Default for Path {
    fn default() -> Self {
        Self::Segments(Vec::new())
    }
}

pub fn is_special_scheme(scheme: &str) -> bool {
    matches!(scheme, "ftp" | "file" | "http" | "https" | "ws" | "wss")
}

pub fn default_port(scheme: &str) -> Option<u16> {
    match scheme {
        "ftp" => Some(21),
        "http" | "ws" => Some(80),
        "https" | "wss" => Some(443),
        _ => None,
    }
}

pub fn is_windows_drive_letter(text: &str) -> bool {
    matches!(text.as_bytes(), [first, b':' | b'|'] if first.is_ascii_alphabetic())
}

pub fn is_normalized_windows_drive_letter(text: &str) -> bool {
    is_windows_drive_letter(text) && text.ends_with(':')
}

pub fn starts_with_windows_drive_letter(text: &[char]) -> bool {
    text.len() >= 2
        && is_windows_drive_letter(&String::from_iter(&text[..2]))
        && (text.len() == 2 || matches!(text[2], '/' | '\\' | '?' | '#'))
}

impl Record {
    pub fn is_special(&self) -> bool {
        is_special_scheme(&self.scheme)
    }

    pub fn includes_credentials(&self) -> bool {
        !self.username.is_empty() || !self.password.is_empty()
    }

    pub fn has_opaque_path(&self) -> bool {
        matches!(self.path, Path::Opaque(_))
    }

    pub fn cannot_have_username_password_port(&self) -> bool {
        self.host.is_none() || self.host == Some(EMPTY_HOST) || self.scheme == "file"
    }

    pub fn segments(&self) -> &[String] {
        let Path::Segments(segments) = &self.path else { panic!("the path is opaque") };
        segments
    }

    pub fn segments_mut(&mut self) -> &mut Vec<String> {
        let Path::Segments(segments) = &mut self.path else { panic!("the path is opaque") };
        segments
    }

    /// <https://url.spec.whatwg.org/#shorten-a-urls-path>
    pub fn shorten_path(&mut self) {
        let path = self.segments();
        if self.scheme == "file" && path.len() == 1 && is_normalized_windows_drive_letter(&path[0])
        {
            return;
        }
        self.segments_mut().pop();
    }

    /// <https://url.spec.whatwg.org/#concept-url-serializer>
    pub fn serialize(&self) -> String {
        let mut output = format!("{}:", self.scheme);
        if let Some(host) = &self.host {
            output += "//";
            if self.includes_credentials() {
                output += &self.username;
                if !self.password.is_empty() {
                    output += &format!(":{}", self.password);
                }
                output += "@";
            }
            output += &host::serialize(host);
            if let Some(port) = self.port {
                output += &format!(":{port}");
            }
        }
        if self.host.is_none()
            && !self.has_opaque_path()
            && self.segments().len() > 1
            && self.segments()[0].is_empty()
        {
            output += "/.";
        }
        output += &self.serialize_path();
        if let Some(query) = &self.query {
            output += &format!("?{query}");
        }
        if let Some(fragment) = &self.fragment {
            output += &format!("#{fragment}");
        }
        output
    }

    /// <https://url.spec.whatwg.org/#url-path-serializer>
    pub fn serialize_path(&self) -> String {
        match &self.path {
            Path::Opaque(path) => path.clone(),
            Path::Segments(path) => path.iter().flat_map(|segment| ["/", segment]).collect(),
        }
    }

    /// The serialization of the [origin](https://url.spec.whatwg.org/#concept-url-origin).
    pub fn origin(&self) -> String {
        match self.scheme.as_str() {
            "blob" => match super::parse(&self.serialize_path(), None) {
                Ok(url) if matches!(url.scheme.as_str(), "http" | "https" | "file") => url.origin(),
                _ => "null".into(),
            },
            "ftp" | "http" | "https" | "ws" | "wss" => {
                format!("{}://{}", self.scheme, self.get(super::Attribute::Host))
            }
            _ => "null".into(),
        }
    }
}
