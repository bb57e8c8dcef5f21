//! Lines of standard input, as any system saves them.

use std::io::{self, BufRead, BufReader, Read};

use crate::options::Content;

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

    /// The next line and its number, without its LF or CRLF, or a byte-order mark before text.
    pub fn next_line(&mut self) -> io::Result<Option<(usize, &[u8])>> {
        self.line.clear();
        self.input.read_until(b'\n', &mut self.line)?;
        self.number += 1;
        let line = match (self.content, self.number, &self.line[..]) {
            (Content::Text, 1, [0xEF, 0xBB, 0xBF, line @ ..]) => line,
            (Content::Text, 1, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => {
                return Err(io::Error::other("the input is UTF-16; save it as UTF-8"));
            }
            (.., line) => line,
        };
        Ok(match line {
            [] => None,
            [text @ .., b'\r', b'\n'] | [text @ .., b'\n'] | text => Some((self.number, text)),
        })
    }

    /// Whether the next line has yet to arrive, so that output should not be held back for it.
    pub fn would_wait(&self) -> bool {
        !self.input.buffer().contains(&b'\n')
    }
}
