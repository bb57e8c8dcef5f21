//! Resolving the host and port of a [`Url`].

use alloc::vec;
use alloc::vec::Vec;
use std::io;
use std::net::{SocketAddr, ToSocketAddrs};

use crate::{Host, Url};

impl Url {
    /// The addresses to connect to. A name goes to the system's resolver, which blocks.
    /// `default_port_number` is called if there is no [known port](Self::port_or_known_default).
    ///
    /// ```
    /// let url = url::Url::parse("redis://[::1]")?;
    /// assert_eq!(url.socket_addrs(|| Some(6379))?, ["[::1]:6379".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`io::ErrorKind::InvalidData`] if there is no host or no port, and those of the resolver.
    pub fn socket_addrs(
        &self,
        default_port_number: impl Fn() -> Option<u16>,
    ) -> io::Result<Vec<SocketAddr>> {
        let invalid = |message| Err(io::Error::new(io::ErrorKind::InvalidData, message));
        let Some(host) = self.host() else { return invalid("No host name in the URL") };
        let Some(port) = self.port_or_known_default().or_else(default_port_number) else {
            return invalid("No port number in the URL");
        };
        match host {
            Host::Domain(name) => (name, port).to_socket_addrs().map(Vec::from_iter),
            Host::Ipv4(address) => Ok(vec![SocketAddr::new(address.into(), port)]),
            Host::Ipv6(address) => Ok(vec![SocketAddr::new(address.into(), port)]),
        }
    }
}
