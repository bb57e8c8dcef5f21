//! Lines of standard input, as any system saves them.

use std::io::{self, BufRead, BufReader, Read};

use super::options::Content;
use super::utf16;

pub struct Lines<R> {
    input: BufReader<R>,
    line: Vec<u8>,
    number: usize,
    content: Content,
}

impl<R: Read> Lines<R> {
    pub fn new(input: BufReader<R>, content: Content) -> Self {
        Self { input, line: Vec::new(), number: 0, content }
    }

    /// The next line and its number, without its LF. Text also loses a CR before that, and a
    /// byte-order mark at its start.
    pub fn next_line(&mut self) -> io::Result<Option<(usize, &[u8])>> {
        self.number += 1;
        let is_start_of_text = self.number == 1 && self.content == Content::Text;
        if is_start_of_text {
            let start = self.input.fill_buf()?;
            // A terminal reports the end of its input only once, so it must not be read again.
            if start.is_empty() {
                return Ok(None);
            }
            if utf16::is_likely(start) {
                return Err(io::Error::other(format!("it looks like UTF-16; {}", utf16::ADVICE)));
            }
        }
        self.line.clear();
        self.input.read_until(b'\n', &mut self.line)?;
        let line = match &self.line[..] {
            [0xEF, 0xBB, 0xBF, line @ ..] if is_start_of_text => line,
            line => line,
        };
        Ok(match (line, self.content) {
            ([], _) => None,
            ([line @ .., b'\r', b'\n'], Content::Text) | ([line @ .., b'\n'] | line, _) => {
                Some((self.number, line))
            }
        })
    }

    /// Whether the next line has yet to arrive, so that output should not be held back for it.
    pub fn would_wait(&self) -> bool {
        !self.input.buffer().contains(&b'\n')
    }
}
