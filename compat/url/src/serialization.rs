//! The `serde` feature: a [`Url`] as a string, and in the url crate's internal format.

use alloc::string::String;
use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::internals::internal_components;
use crate::{Host, Url};

impl Serialize for Url {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Url {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(FromText)
    }
}

struct FromText;

impl de::Visitor<'_> for FromText {
    type Value = Url;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string representing an URL")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Url, E> {
        Url::parse(text).map_err(|error| E::custom(format_args!("{error}: {text:?}")))
    }
}

/// The internal format: the text, then the fields of `InternalComponents` in their order, with the
/// kind of host before the port.
type Record<Text> =
    (Text, u32, u32, u32, u32, HostKind, Option<u16>, u32, Option<u32>, Option<u32>);

#[derive(PartialEq, serde_derive::Serialize, serde_derive::Deserialize)]
#[serde(rename = "HostInternal")]
enum HostKind {
    None,
    Domain,
    Ipv4(Ipv4Addr),
    Ipv6(Ipv6Addr),
}

impl Url {
    /// Serializes the text along with the offsets of its components, as the url crate does.
    ///
    /// ```
    /// use url::Url;
    ///
    /// let url = Url::parse("https://example.com/")?;
    /// let record = url.serialize_internal(serde_json::value::Serializer)?;
    /// assert_eq!(Url::deserialize_internal(record)?, url);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of `serializer`.
    pub fn serialize_internal<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record(self.as_str()).serialize(serializer)
    }

    /// Reads what [`serialize_internal`](Self::serialize_internal) wrote, here or in the url crate.
    /// The text is parsed again, so damaged data never gives an invalid `Url`.
    ///
    /// # Errors
    ///
    /// If the data has another shape, or its text is no URL. A debug build, like the url crate's,
    /// also refuses offsets that do not fit the text.
    pub fn deserialize_internal<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Self, D::Error> {
        // The text is asked for as a `String`, since some formats lend only a short `str`.
        let stored = Record::<String>::deserialize(deserializer)?;
        let url: Self = de::Visitor::visit_str(FromText, &stored.0)?;
        // Offsets cannot be compared where urlcodec spells the URL differently.
        let is_checked = cfg!(debug_assertions) && url.as_str() == stored.0;
        if is_checked && url.record(stored.0.clone()) != stored {
            return Err(de::Error::custom(format_args!("wrong offsets for {:?}", stored.0)));
        }
        Ok(url)
    }

    fn record<Text>(&self, text: Text) -> Record<Text> {
        let at = internal_components(self);
        let host = match self.host() {
            None => HostKind::None,
            Some(Host::Domain(_)) => HostKind::Domain,
            Some(Host::Ipv4(address)) => HostKind::Ipv4(address),
            Some(Host::Ipv6(address)) => HostKind::Ipv6(address),
        };
        (
            text,
            at.scheme_end,
            at.username_end,
            at.host_start,
            at.host_end,
            host,
            at.port,
            at.path_start,
            at.query_start,
            at.fragment_start,
        )
    }
}
