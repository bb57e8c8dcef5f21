//! A stand-in for the TCP socket of a network stack.

use core::convert::Infallible;

use cortex_m_semihosting::hio;
use embedded_io::{ErrorType, Read, Write};

/// The most bytes in one read. It is so few that a read ends inside every `%C3%A9`.
const CHUNK: usize = 5;

/// Receives what it was made with, and prints what is sent to it.
pub struct Socket<'a> {
    incoming: &'a [u8],
    console: hio::HostStream,
}

impl<'a> Socket<'a> {
    pub fn new(incoming: &'a [u8]) -> Self {
        // `black_box` keeps the compiler from doing the work that the CPU is here to do.
        Self { incoming: core::hint::black_box(incoming), console: hio::hstdout().unwrap() }
    }
}

impl ErrorType for Socket<'_> {
    type Error = Infallible;
}

impl Read for Socket<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
        let len = buffer.len().min(CHUNK);
        self.incoming.read(&mut buffer[..len])
    }
}

impl Write for Socket<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        for text in bytes.split(|&byte| byte == b'\r') {
            self.console.write_all(text).unwrap();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
