//! [`Read`] and [`Write`] adapters that encode or decode in constant memory.
//!
//! A bad escape is an [`io::Error`] of the kind [`InvalidData`](io::ErrorKind::InvalidData) around
//! an [`Error`], whose offset counts from the start of the stream. It is reported after all that
//! was decoded before it, and again by every later call. An error of the wrapped reader or writer,
//! [`Interrupted`](io::ErrorKind::Interrupted) among them, loses nothing: the call can be repeated.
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

use alloc::{boxed::Box, vec};
use core::{fmt, ops::Range};
use std::io::{self, BufRead, Read, Write};

use super::{Codec, Decoder};
use crate::Error;
use crate::sink::{Buffer, Sink};

/// The most input that is converted at a time.
const CHUNK: usize = 4096;

/// Reads from another reader, encoded or decoded.
#[derive(Debug)]
pub struct Reader<R> {
    inner: R,
    stage: Stage,
}

impl<R: Read> Reader<R> {
    /// Reads the encoding of what `inner` holds.
    pub fn encoding(codec: Codec, inner: R) -> Self {
        Self { inner, stage: Stage::new(Direction::Encode(codec)) }
    }

    /// Reads the decoding of what `inner` holds.
    pub fn decoding(codec: Codec, inner: R) -> Self {
        Self { inner, stage: Stage::new(Direction::Decode(Decoder::new(codec))) }
    }

    /// The wrapped reader.
    pub fn get_ref(&self) -> &R {
        &self.inner
    }

    /// The wrapped reader. Reading from it takes bytes out of the stream.
    pub fn get_mut(&mut self) -> &mut R {
        &mut self.inner
    }

    /// The wrapped reader. What was taken from it and not yet read from here is lost.
    pub fn into_inner(self) -> R {
        self.inner
    }
}

impl<R: Read> BufRead for Reader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.stage.ready().is_empty() {
            self.stage.check()?;
            let mut chunk = [0; CHUNK];
            match self.inner.read(&mut chunk)? {
                0 => return self.stage.check_end().map(|()| &[][..]),
                len => self.stage.convert(&chunk[..len]),
            }
        }
        Ok(self.stage.ready())
    }

    fn consume(&mut self, amount: usize) {
        self.stage.consume(amount);
    }
}

impl<R: Read> Read for Reader<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if out.is_empty() {
            return Ok(0);
        }
        let len = self.fill_buf()?.read(out)?;
        self.consume(len);
        Ok(len)
    }
}

/// Writes to another writer, encoded or decoded.
///
/// Call [`finish`](Self::finish) at the end. Dropping the writer passes on what it still holds,
/// as dropping a `BufWriter` does, but cannot report an error.
#[derive(Debug)]
pub struct Writer<W: Write> {
    /// Present until `finish` takes it out from under `Drop`.
    inner: Option<W>,
    stage: Stage,
}

const PRESENT: &str = "only `finish` takes the wrapped writer";

impl<W: Write> Writer<W> {
    /// Encodes what is written, on its way to `inner`.
    pub fn encoding(codec: Codec, inner: W) -> Self {
        Self { inner: Some(inner), stage: Stage::new(Direction::Encode(codec)) }
    }

    /// Decodes what is written, on its way to `inner`.
    pub fn decoding(codec: Codec, inner: W) -> Self {
        Self { inner: Some(inner), stage: Stage::new(Direction::Decode(Decoder::new(codec))) }
    }

    /// The wrapped writer.
    pub fn get_ref(&self) -> &W {
        self.inner.as_ref().expect(PRESENT)
    }

    /// The wrapped writer. Flush before writing to it, or the two streams mix.
    pub fn get_mut(&mut self) -> &mut W {
        self.inner.as_mut().expect(PRESENT)
    }

    /// Passes on the rest, checks that the stream is complete, and gives the wrapped writer back.
    ///
    /// # Errors
    ///
    /// If an escape was bad, if the stream ends inside one, or if the wrapped writer fails. Where
    /// that failure is worth another try, call `flush` until it succeeds, and then this.
    pub fn finish(mut self) -> io::Result<W> {
        self.drain()?;
        self.stage.check_end()?;
        Ok(self.inner.take().expect(PRESENT))
    }

    fn drain(&mut self) -> io::Result<()> {
        while let (Some(inner), ready @ [_, ..]) = (&mut self.inner, self.stage.ready()) {
            match inner.write(ready) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(len) => self.stage.consume(len),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.stage.check()
    }
}

impl<W: Write> Write for Writer<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Draining comes first, because an error must mean that none of `bytes` was taken.
        self.drain()?;
        let chunk = &bytes[..bytes.len().min(CHUNK)];
        self.stage.convert(chunk);
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.get_mut().flush()
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        // If it was the wrapped writer that panicked, a second panic would abort.
        if !std::thread::panicking() {
            let _unreportable = self.drain();
        }
    }
}

#[derive(Debug)]
enum Direction {
    Encode(Codec),
    Decode(Decoder),
    Failed(Error),
}

/// One chunk's output, until it has been passed on.
struct Stage {
    direction: Direction,
    output: Box<[u8]>,
    ready: Range<usize>,
}

impl Stage {
    fn new(direction: Direction) -> Self {
        Self { direction, output: vec![0; 3 * CHUNK].into(), ready: 0..0 }
    }

    fn convert(&mut self, chunk: &[u8]) {
        let mut buffer = Buffer::new(&mut self.output);
        match &mut self.direction {
            Direction::Encode(codec) => buffer.push_escaped(codec.escaping(), chunk),
            Direction::Decode(decoder) => {
                if let Err(error) = decoder.write(chunk, &mut buffer) {
                    self.direction = Direction::Failed(error);
                }
            }
            Direction::Failed(_) => {}
        }
        self.ready = 0..buffer.finish_bytes().map_or(0, <[u8]>::len);
    }

    fn ready(&self) -> &[u8] {
        &self.output[self.ready.clone()]
    }

    fn consume(&mut self, amount: usize) {
        self.ready.start += amount.min(self.ready.len());
    }

    fn check(&self) -> io::Result<()> {
        match self.direction {
            Direction::Failed(error) => Err(error.into()),
            Direction::Encode(_) | Direction::Decode(_) => Ok(()),
        }
    }

    fn check_end(&self) -> io::Result<()> {
        match &self.direction {
            Direction::Decode(decoder) => Ok(decoder.clone().finish()?),
            Direction::Encode(_) | Direction::Failed(_) => self.check(),
        }
    }
}

impl fmt::Debug for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stage")
            .field("direction", &self.direction)
            .field("ready", &self.ready)
            .finish_non_exhaustive()
    }
}
