//! A device's Wi-Fi setup with no heap: it reads the form that a phone posts, and writes the
//! request with which it registers itself.

#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::black_box;
use core::panic::PanicInfo;

use cortex_m_semihosting::{debug, hprintln};
use urlcodec::form::{Decoder, Field};
use urlcodec::percent::{PATH_SEGMENT, QUERY_VALUE};
use urlcodec::{Error, ErrorKind, encode_const, punycode};

/// What the network driver hands over at a time.
const CHUNK: usize = 64;

/// The form as it arrives. Its token is longer than any buffer here.
const BODY: &[u8] = b"lang=de&hostname=k%C3%BCche&ssid=Gastnetz+im+kleinen+Eck-Caf%C3%A9\
    &token=6f1d0c9be2a47835d1c08e7fa95b3264c7e01d8f4ab92c653e70d18bf4a29c56e3b07d1f84ac925b60e3\
    d7184fa2c95b&password=50%25+%26+mehr%3D%FF";

// The first chunk ends inside an escape, which is inside a character.
const _: () = assert!(matches!(BODY.split_at(CHUNK).0, [.., b'%', b'C', b'3', b'%']));

/// Encoded by the compiler.
const MODEL: &str = encode_const!(QUERY_VALUE, "Thermo °C/2");

#[derive(Default)]
struct Settings {
    ssid: Bytes<32>,
    password: Bytes<63>,
    hostname: Bytes<32>,
}

#[derive(Debug, PartialEq)]
enum Refusal {
    Malformed(Error),
    TooLong,
}

impl Settings {
    fn read<'a>(chunks: impl Iterator<Item = &'a [u8]>) -> Result<Self, Refusal> {
        let mut settings = Self::default();
        // Room for the longest name and value that are wanted, once decoded.
        let mut decoder = Decoder::new([0; "password".len() + 63]);
        for mut chunk in chunks {
            while let Some(field) = decoder.feed(&mut chunk) {
                settings.take(field)?;
            }
        }
        if let Some(field) = decoder.finish() {
            settings.take(field)?;
        }
        Ok(settings)
    }

    fn take(&mut self, field: Field<'_>) -> Result<(), Refusal> {
        let value = field.value_bytes().map_err(Refusal::Malformed);
        match field.name_bytes() {
            Ok(b"ssid") => self.ssid = Bytes::new(value?)?,
            Ok(b"password") => self.password = Bytes::new(value?)?,
            Ok(b"hostname") => self.hostname = Bytes::new(value?)?,
            // Any other field is passed over, however long it is.
            _ => {}
        }
        Ok(())
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // `black_box` keeps the compiler from doing the work that the CPU is here to do.
    let settings = Settings::read(black_box(BODY).chunks(CHUNK)).unwrap();
    let ssid = settings.ssid.as_str().unwrap();
    hprintln!("ssid: {}", ssid);
    assert_eq!(ssid, "Gastnetz im kleinen Eck-Café");
    // A password need not be UTF-8.
    assert_eq!(settings.password.as_bytes(), b"50% & mehr=\xFF");

    let hostname = settings.hostname.as_str().unwrap();
    let mut line = Bytes::<128>::default();
    let (device, network) = (PATH_SEGMENT.display(hostname), QUERY_VALUE.display(ssid));
    write!(line, "PUT /devices/{device}?ssid={network}&model={MODEL} HTTP/1.1").unwrap();
    hprintln!("request: {}", line.as_str().unwrap());
    assert_eq!(
        line.as_bytes(),
        b"PUT /devices/k%C3%BCche?ssid=Gastnetz%20im%20kleinen%20Eck-Caf%C3%A9\
          &model=Thermo%20%C2%B0C%2F2 HTTP/1.1"
    );

    let mut room = [0; 63 - "xn--".len()];
    let label = punycode::encode_into(hostname, &mut room).unwrap();
    hprintln!("label: xn--{}", label);
    assert_eq!(label, "kche-0ra");
    assert_eq!(punycode::decode_into(label, &mut [0; 32]), Ok(hostname));

    // A body that breaks off inside an escape is refused, not garbled.
    let Err(Refusal::Malformed(error)) = Settings::read(black_box(BODY).chunks(CHUNK).take(1))
    else {
        panic!("a truncated form was accepted");
    };
    hprintln!("cut short: {}", error);
    assert_eq!((error.kind(), error.offset()), (ErrorKind::TruncatedEscape, Some(CHUNK - 1)));

    hprintln!("all checks passed");
    exit(debug::EXIT_SUCCESS)
}

/// Up to `N` bytes, held in place.
struct Bytes<const N: usize> {
    room: [u8; N],
    len: usize,
}

impl<const N: usize> Bytes<N> {
    fn new(bytes: &[u8]) -> Result<Self, Refusal> {
        let mut new = Self::default();
        new.extend(bytes).ok_or(Refusal::TooLong)?;
        Ok(new)
    }

    fn extend(&mut self, bytes: &[u8]) -> Option<()> {
        self.room[self.len..].get_mut(..bytes.len())?.copy_from_slice(bytes);
        self.len += bytes.len();
        Some(())
    }

    fn as_bytes(&self) -> &[u8] {
        &self.room[..self.len]
    }

    fn as_str(&self) -> Option<&str> {
        core::str::from_utf8(self.as_bytes()).ok()
    }
}

impl<const N: usize> Default for Bytes<N> {
    fn default() -> Self {
        Self { room: [0; N], len: 0 }
    }
}

impl<const N: usize> Write for Bytes<N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.extend(text.as_bytes()).ok_or(fmt::Error)
    }
}

#[panic_handler]
fn on_panic(info: &PanicInfo<'_>) -> ! {
    hprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

/// Ends QEMU with this status. A debugger may let the program go on, so it then waits.
fn exit(status: debug::ExitStatus) -> ! {
    debug::exit(status);
    loop {
        core::hint::spin_loop();
    }
}
