//! [`Read`] and [`Write`] adapters that encode or decode in constant memory.
//!
//! A bad escape, or one that the end of the stream cuts short, is an [`io::Error`] of the kind
//! [`InvalidData`](io::ErrorKind::InvalidData) that wraps an [`Error`], whose offset counts from
//! the start of the stream. Everything before the bad escape is delivered first, and a [`Writer`]
//! also flushes it. Every later call then returns the same error.
//!
//! An error from the wrapped reader or writer, such as [`WouldBlock`](io::ErrorKind::WouldBlock),
//! loses no data: the call can be repeated. The exception is [`Writer::finish`], which consumes the
//! writer.
//!
//! ```
//! use std::io::{self, Read, Write};
//! use urlcodec::percent::{FORM, io::{Reader, Writer}};
//!
//! let mut writer = Writer::encoding(FORM, Vec::new());
//! writer.write_all(b"rock & roll")?;
//! let encoded = writer.finish()?;
//! assert_eq!(encoded, b"rock+%26+roll");
//!
//! let mut text = String::new();
//! Reader::decoding(FORM, encoded.as_slice()).read_to_string(&mut text)?;
//! assert_eq!(text, "rock & roll");
//! # Ok::<(), io::Error>(())
//! ```

use alloc::vec::Vec;
use core::{fmt, ops::Range};
use std::io::{self, BufRead, Read, Write};

use super::{Codec, Decoder};
use crate::Error;
use crate::sink::{Buffer, Sink};

/// The most input that is converted at a time.
const CHUNK: usize = 4096;

/// Room for an escape that the chunk before began, and for a kernel's last stores.
const SPARE: usize = 104;

/// Reads from another reader, encoded or decoded.
///
/// ```
/// use std::io::BufRead;
/// use urlcodec::percent::{FORM, io::Reader};
///
/// let mut lines = Reader::decoding(FORM, &b"first+line%0Asecond%zz"[..]).lines();
/// assert_eq!(lines.next().unwrap()?, "first line");
///
/// let error = lines.next().unwrap().unwrap_err();
/// assert_eq!(error.downcast::<urlcodec::Error>()?.offset(), Some(19));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    inner: R,
    buffer: ChunkBuffer,
}

impl<R: Read> Reader<R> {
    /// Reads the encoding of what `inner` holds.
    ///
    /// ```
    /// use urlcodec::percent::{FORM, io::Reader};
    ///
    /// let reader = Reader::encoding(FORM, &b"1 + 1"[..]);
    /// assert_eq!(std::io::read_to_string(reader)?, "1+%2B+1");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn encoding(codec: Codec, inner: R) -> Self {
        Self { inner, buffer: ChunkBuffer::new(Direction::Encode(codec)) }
    }

    /// Reads the decoding of what `inner` holds.
    ///
    /// ```
    /// use urlcodec::percent::{FORM, io::Reader};
    ///
    /// let reader = Reader::decoding(FORM, &b"1+%2B+1"[..]);
    /// assert_eq!(std::io::read_to_string(reader)?, "1 + 1");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn decoding(codec: Codec, inner: R) -> Self {
        Self { inner, buffer: ChunkBuffer::new(Direction::Decode(Decoder::new(codec))) }
    }

    /// The wrapped reader.
    pub fn get_ref(&self) -> &R {
        &self.inner
    }

    /// The wrapped reader. Reading from it takes bytes out of the stream.
    ///
    /// ```
    /// use std::io::{Read, read_to_string};
    /// use urlcodec::percent::{FORM, io::Reader};
    ///
    /// let mut reader = Reader::decoding(FORM, b"a+b&rest".take(0));
    /// reader.get_mut().set_limit(3);
    /// assert_eq!(read_to_string(reader)?, "a b");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn get_mut(&mut self) -> &mut R {
        &mut self.inner
    }

    /// The wrapped reader. As with a `BufReader`, any data that is still buffered is lost.
    ///
    /// ```
    /// use std::io::Read;
    /// use urlcodec::percent::{FORM, io::Reader};
    ///
    /// let mut reader = Reader::decoding(FORM, b"a+b&rest".take(3));
    /// assert_eq!(std::io::read_to_string(&mut reader)?, "a b");
    /// assert_eq!(reader.into_inner().into_inner(), b"&rest");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn into_inner(self) -> R {
        self.inner
    }
}

impl<R: Read> BufRead for Reader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.buffer.ready().is_empty() {
            self.buffer.check()?;
            let mut chunk = [0; CHUNK];
            match self.inner.read(&mut chunk)? {
                0 => {
                    self.buffer.end();
                    return self.buffer.check().map(|()| &[][..]);
                }
                len => self.buffer.convert(&chunk[..len]),
            }
        }
        Ok(self.buffer.ready())
    }

    fn consume(&mut self, amount: usize) {
        self.buffer.consume(amount);
    }
}

impl<R: Read> Read for Reader<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if out.is_empty() && self.buffer.ready().is_empty() {
            // An empty read must not call the wrapped reader, which might block.
            return self.buffer.check().map(|()| 0);
        }
        let len = self.fill_buf()?.read(out)?;
        self.consume(len);
        Ok(len)
    }
}

/// Writes to another writer, encoded or decoded.
///
/// Call [`finish`](Self::finish) at the end. Dropping the writer instead writes any buffered data,
/// as dropping a `BufWriter` does, but cannot report an error.
///
/// ```
/// use std::io::Write;
/// use urlcodec::percent::{FORM, io::Writer};
///
/// let mut writer = Writer::encoding(FORM, Vec::new());
/// write!(writer, "{} & {}", "salt", "pepper")?;
/// assert_eq!(writer.finish()?, b"salt+%26+pepper");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Writer<W: Write> {
    /// `None` once `finish` has taken it, so that `Drop` writes nothing more.
    inner: Option<W>,
    /// Whether `inner` has been flushed and not touched since.
    is_flushed: bool,
    buffer: ChunkBuffer,
}

const PRESENT: &str = "only `finish` takes the wrapped writer";

impl<W: Write> Writer<W> {
    /// Encodes what is written, on its way to `inner`.
    ///
    /// ```
    /// use std::io::Write;
    /// use urlcodec::percent::{FORM, io::Writer};
    ///
    /// let mut writer = Writer::encoding(FORM, Vec::from(b"data="));
    /// writer.write_all(&[0x00, 0xFF])?;
    /// assert_eq!(writer.finish()?, b"data=%00%FF");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn encoding(codec: Codec, inner: W) -> Self {
        Self::new(Direction::Encode(codec), inner)
    }

    /// Decodes what is written, on its way to `inner`.
    ///
    /// ```
    /// use std::io::Write;
    /// use urlcodec::percent::{FORM, io::Writer};
    ///
    /// let mut writer = Writer::decoding(FORM, Vec::new());
    /// writer.write_all(b"caf%C")?;
    /// writer.write_all(b"3%A9")?;
    /// assert_eq!(writer.finish()?, "café".as_bytes());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn decoding(codec: Codec, inner: W) -> Self {
        Self::new(Direction::Decode(Decoder::new(codec)), inner)
    }

    fn new(direction: Direction, inner: W) -> Self {
        Self { inner: Some(inner), is_flushed: false, buffer: ChunkBuffer::new(direction) }
    }

    /// The wrapped writer.
    pub fn get_ref(&self) -> &W {
        self.inner.as_ref().expect(PRESENT)
    }

    /// The wrapped writer. Flush before writing to it, or the two streams mix.
    ///
    /// ```
    /// use std::io::Write;
    /// use urlcodec::percent::{FORM, io::Writer};
    ///
    /// let mut writer = Writer::encoding(FORM, Vec::new());
    /// writer.write_all(b"a b")?;
    /// writer.flush()?;
    /// writer.get_mut().write_all(b"=")?;
    /// writer.write_all(b"=")?;
    /// assert_eq!(writer.finish()?, b"a+b=%3D");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn get_mut(&mut self) -> &mut W {
        self.is_flushed = false;
        self.inner.as_mut().expect(PRESENT)
    }

    /// Writes any buffered data, flushes the wrapped writer, checks that the stream is complete, and
    /// returns the wrapped writer.
    ///
    /// ```
    /// use std::io::Write;
    /// use urlcodec::percent::{FORM, io::Writer};
    ///
    /// let mut decoded = Vec::new();
    /// let mut writer = Writer::decoding(FORM, &mut decoded);
    /// writer.write_all(b"100%")?;
    /// assert!(writer.finish().is_err());
    /// assert_eq!(decoded, b"100");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the wrapped writer fails, if an escape was bad, or if the stream ends inside one. Data
    /// that is still buffered is then discarded: nothing is written after the error.
    ///
    /// To retry after an error such as `WouldBlock`, call [`flush`](Write::flush) until it succeeds
    /// before calling this, which then makes no further call to the wrapped writer.
    pub fn finish(mut self) -> io::Result<W> {
        self.buffer.end();
        let flushed = if self.is_flushed { self.buffer.check() } else { self.flush() };
        let inner = self.inner.take().expect(PRESENT);
        flushed.map(|()| inner)
    }

    fn write_buffered(&mut self) -> io::Result<()> {
        while let (Some(inner), ready @ [_, ..]) = (&mut self.inner, self.buffer.ready()) {
            match retry_if_interrupted(|| inner.write(ready))? {
                0 => return Err(io::ErrorKind::WriteZero.into()),
                len => self.buffer.consume(len),
            }
        }
        Ok(())
    }
}

impl<W: Write> Write for Writer<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Earlier data goes first, because an error must mean that none of `bytes` was taken.
        if self.buffer.has_failed() {
            // This ends by returning the decoding error.
            self.flush()?;
        }
        self.write_buffered()?;
        let chunk = &bytes[..bytes.len().min(CHUNK)];
        self.buffer.convert(chunk);
        self.is_flushed = false;
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_buffered()?;
        retry_if_interrupted(|| self.get_mut().flush())?;
        self.is_flushed = true;
        self.buffer.check()
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        // If it was the wrapped writer that panicked, a second panic would abort.
        if !std::thread::panicking() {
            let _unreportable = self.write_buffered();
        }
    }
}

fn retry_if_interrupted<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    loop {
        match call() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

#[derive(Debug)]
enum Direction {
    Encode(Codec),
    Decode(Decoder),
    Failed(Error),
}

/// Converts one chunk at a time, and buffers the output until it is consumed.
struct ChunkBuffer {
    direction: Direction,
    /// Grows to fit the longest chunk so far, so that a short stream takes little memory.
    output: Vec<u8>,
    ready: Range<usize>,
}

impl ChunkBuffer {
    #[inline]
    fn new(direction: Direction) -> Self {
        Self { direction, output: Vec::new(), ready: 0..0 }
    }

    fn convert(&mut self, chunk: &[u8]) {
        let room = 3 * chunk.len() + SPARE;
        if self.output.len() < room {
            self.output.resize(room, 0);
        }
        let mut sink = Buffer::new(&mut self.output);
        match &mut self.direction {
            Direction::Encode(codec) => sink.push_escaped(codec.escaping(), chunk),
            Direction::Decode(decoder) => {
                if let Err(error) = decoder.write(chunk, &mut sink) {
                    self.direction = Direction::Failed(error);
                }
            }
            Direction::Failed(_) => {}
        }
        self.ready = 0..sink.finish_bytes().expect("no byte grows to more than three").len();
    }

    #[inline]
    fn ready(&self) -> &[u8] {
        &self.output[self.ready.clone()]
    }

    #[inline]
    fn consume(&mut self, amount: usize) {
        self.ready.start += amount.min(self.ready.len());
    }

    #[inline]
    fn check(&self) -> io::Result<()> {
        match self.direction {
            Direction::Failed(error) => Err(error.into()),
            Direction::Encode(_) | Direction::Decode(_) => Ok(()),
        }
    }

    #[inline]
    fn has_failed(&self) -> bool {
        matches!(self.direction, Direction::Failed(_))
    }

    /// Notes the end of the input. If that is inside an escape, the stream has failed for good.
    #[inline]
    fn end(&mut self) {
        if let Direction::Decode(decoder) = &self.direction {
            if let Err(error) = decoder.clone().finish() {
                self.direction = Direction::Failed(error);
            }
        }
    }
}

impl fmt::Debug for ChunkBuffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ChunkBuffer")
            .field("direction", &self.direction)
            .field("ready", &self.ready)
            .finish_non_exhaustive()
    }
}
