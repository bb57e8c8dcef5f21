//! Replacing the end of a path or a query.

use alloc::format;

use urlcodec::Error;
use urlcodec::percent::encode_with_set;
use urlcodec::url::{Url, encode_set};

use crate::input;

pub(crate) trait Splice {
    fn set_path_from(&mut self, start: usize, text: &str) -> Result<(), Error>;
    fn set_query_from(&mut self, start: usize, text: &str) -> Result<(), Error>;
}

impl Splice for Url {
    fn set_path_from(&mut self, start: usize, text: &str) -> Result<(), Error> {
        let path = [&self.path()[..start], text].concat();
        if !self.cannot_be_a_base() {
            return self.set_path(&path);
        }
        let path = input::without_tabs_and_newlines(&path);
        let path = encode_with_set(&path, encode_set::C0_CONTROL.with("?#"));
        let (slash, path) = path.strip_prefix('/').map_or(("", &*path), |rest| ("%2F", rest));
        let (path, space) = path.strip_suffix(' ').map_or((path, ""), |rest| (rest, "%20"));
        let rest = &self.as_str()[self.scheme().len() + 1 + self.path().len()..];
        *self = Self::parse(&format!("{}:{slash}{path}{space}{rest}", self.scheme()))?;
        Ok(())
    }

    fn set_query_from(&mut self, start: usize, text: &str) -> Result<(), Error> {
        let query = [&self.query().unwrap_or("")[..start], text].concat();
        self.set_query(Some(&query))
    }
}
