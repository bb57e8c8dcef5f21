//! A call and its outcome, in terms that belong to neither crate.

macro_rules! methods {
    ($($name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Method {
            $($name,)*
        }

        const METHODS: &[Method] = &[$(Method::$name,)*];
    };
}

methods! {
    Parse,
    Join,
    ParseWithOptions,
    JoinWithOptions,
    ParseWithParams,
    FromFilePath,
    FromDirectoryPath,
    SetScheme,
    SetUsername,
    SetPassword,
    SetHost,
    SetIpHost,
    SetPort,
    SetPath,
    SetQuery,
    SetFragment,
    EditSegments,
    EditPairs,
    QuirksHref,
    QuirksProtocol,
    QuirksUsername,
    QuirksPassword,
    QuirksHost,
    QuirksHostname,
    QuirksPort,
    QuirksPathname,
    QuirksSearch,
    QuirksHash,
    ParseHost,
    ParseOpaqueHost,
}

#[derive(Debug)]
pub struct Call {
    pub method: Method,
    pub text: String,
}

impl Call {
    /// The first byte picks the method, and the others are its argument.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&choice, text) = bytes.split_first()?;
        let method = METHODS[usize::from(choice) % METHODS.len()];
        Some(Self { method, text: String::from_utf8_lossy(text).into() })
    }

    /// The argument of a setter that takes an `Option`.
    pub fn optional(&self) -> Option<&str> {
        Some(self.text.as_str()).filter(|&text| text != "-")
    }
}

/// The state of a URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Components {
    pub text: String,
    pub scheme: String,
    pub username: String,
    pub password: Option<String>,
    pub host: Option<String>,
    pub has_ip_host: bool,
    pub port: Option<u16>,
    pub path: String,
    pub query: Option<String>,
    pub fragment: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the call returned other than a URL, or its error, as text.
    pub result: Result<String, String>,
    pub violations: Vec<String>,
    pub url: Components,
}
