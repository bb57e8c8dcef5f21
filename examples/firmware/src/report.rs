//! The device as a client: it sends a reading to a server.

use embedded_io::{Write, WriteFmtError};
use urlcodec::uri::Builder;

use crate::setup::Settings;

const HOST: &str = "api.example.com";

pub struct Reading {
    pub number: u32,
    pub celsius: f32,
    pub battery_millivolts: u16,
}

#[derive(Debug)]
#[expect(dead_code, reason = "this program only prints the causes")]
pub enum Failure<E> {
    Target(urlcodec::Error),
    Socket(WriteFmtError<E>),
}

/// Sends the request for one reading. Nothing is sent unless its whole target could be built.
pub fn send<S: Write>(
    socket: &mut S,
    settings: &Settings,
    reading: &Reading,
) -> Result<(), Failure<S::Error>> {
    // A byte of the name or of the SSID can take three.
    let mut buffer = [0; 3 * (32 + 32) + 96];
    let target = Builder::from_base_into("/v1/devices", &mut buffer)
        .segments([settings.name.as_str(), "readings"])
        .segment_fmt(reading.number)
        .query_pair_fmt("t", format_args!("{:+.1}", reading.celsius))
        .query_pair_fmt("mv", reading.battery_millivolts)
        .query_pair("ssid", settings.ssid.as_slice())
        .build()
        .map_err(Failure::Target)?;
    write!(socket, "PUT {target} HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: 0\r\n\r\n")
        .and_then(|()| Ok(socket.flush()?))
        .map_err(Failure::Socket)
}
