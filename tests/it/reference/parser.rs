//! The [basic URL parser](https://url.spec.whatwg.org/#concept-basic-url-parser): one method for
//! each state. `c` is `None` at the EOF code point.

use std::mem::take;

use super::host::{self, EMPTY_HOST, Host};
use super::record::{
    Path, Record, default_port, is_normalized_windows_drive_letter, is_special_scheme,
    is_windows_drive_letter, starts_with_windows_drive_letter,
};
use super::{Failure, percent};

/// The parser without `url` and `state override`.
pub fn parse(input: &str, base: Option<&Record>) -> Result<Record, Failure> {
    let mut url = Record::default();
    let input = input.trim_matches(|c| percent::is_c0_control(c) || c == ' ');
    run(input, base, &mut url, None).map(|()| url)
}

/// The parser with both. Setters ignore a failure, and keep what it changed until then.
pub fn modify(input: &str, url: &mut Record, state_override: State) {
    _ = run(input, None, url, Some(state_override));
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    SchemeStart,
    Scheme,
    NoScheme,
    SpecialRelativeOrAuthority,
    PathOrAuthority,
    Relative,
    RelativeSlash,
    SpecialAuthoritySlashes,
    SpecialAuthorityIgnoreSlashes,
    Authority,
    Host,
    Hostname,
    Port,
    File,
    FileSlash,
    FileHost,
    PathStart,
    Path,
    OpaquePath,
    Query,
    Fragment,
}

/// The ways out of the state machine: "return" and "return failure".
enum Exit {
    Return,
    Failure,
}

struct Machine<'a> {
    input: Vec<char>,
    base: Option<&'a Record>,
    url: &'a mut Record,
    state_override: Option<State>,
    state: State,
    buffer: String,
    at_sign_seen: bool,
    inside_brackets: bool,
    password_token_seen: bool,
    pointer: isize,
}

fn run(
    input: &str,
    base: Option<&Record>,
    url: &mut Record,
    state_override: Option<State>,
) -> Result<(), Failure> {
    let mut machine = Machine {
        input: input.chars().filter(|c| !matches!(c, '\t' | '\n' | '\r')).collect(),
        base,
        url,
        state_override,
        state: state_override.unwrap_or(State::SchemeStart),
        buffer: String::new(),
        at_sign_seen: false,
        inside_brackets: false,
        password_token_seen: false,
        pointer: 0,
    };
    loop {
        match machine.step() {
            Err(Exit::Failure) => return Err(Failure),
            Err(Exit::Return) => return Ok(()),
            Ok(()) if machine.pointer >= machine.input.len() as isize => return Ok(()),
            Ok(()) => machine.pointer += 1,
        }
    }
}

impl Machine<'_> {
    fn step(&mut self) -> Result<(), Exit> {
        let c = self.rest().first().copied();
        match self.state {
            State::SchemeStart => self.scheme_start(c)?,
            State::Scheme => self.scheme(c)?,
            State::NoScheme => self.no_scheme(c)?,
            State::SpecialRelativeOrAuthority => self.special_relative_or_authority(c),
            State::PathOrAuthority => self.path_or_authority(c),
            State::Relative => self.relative(c),
            State::RelativeSlash => self.relative_slash(c),
            State::SpecialAuthoritySlashes => self.special_authority_slashes(c),
            State::SpecialAuthorityIgnoreSlashes => self.special_authority_ignore_slashes(c),
            State::Authority => self.authority(c)?,
            State::Host | State::Hostname => self.host(c)?,
            State::Port => self.port(c)?,
            State::File => self.file(c),
            State::FileSlash => self.file_slash(c),
            State::FileHost => self.file_host(c)?,
            State::PathStart => self.path_start(c),
            State::Path => self.path(c),
            State::OpaquePath => self.opaque_path(c),
            State::Query => self.query(c),
            State::Fragment => self.fragment(c),
        }
        Ok(())
    }

    fn scheme_start(&mut self, c: Option<char>) -> Result<(), Exit> {
        if let Some(c) = c.filter(char::is_ascii_alphabetic) {
            self.buffer.push(c.to_ascii_lowercase());
            self.state = State::Scheme;
        } else if self.state_override.is_none() {
            self.reread_in(State::NoScheme);
        } else {
            return Err(Exit::Failure);
        }
        Ok(())
    }

    fn scheme(&mut self, c: Option<char>) -> Result<(), Exit> {
        if let Some(c) = c.filter(|c| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.')) {
            self.buffer.push(c.to_ascii_lowercase());
        } else if c == Some(':') {
            if self.state_override.is_some() {
                if self.url.is_special() != is_special_scheme(&self.buffer) {
                    return Err(Exit::Return);
                }
                if (self.url.includes_credentials() || self.url.port.is_some())
                    && self.buffer == "file"
                {
                    return Err(Exit::Return);
                }
                if self.url.scheme == "file" && self.url.host == Some(EMPTY_HOST) {
                    return Err(Exit::Return);
                }
            }
            self.url.scheme = take(&mut self.buffer);
            if self.state_override.is_some() {
                if self.url.port == default_port(&self.url.scheme) {
                    self.url.port = None;
                }
                return Err(Exit::Return);
            }
            if self.url.scheme == "file" {
                self.state = State::File;
            } else if self.url.is_special()
                && self.base.is_some_and(|base| base.scheme == self.url.scheme)
            {
                self.state = State::SpecialRelativeOrAuthority;
            } else if self.url.is_special() {
                self.state = State::SpecialAuthoritySlashes;
            } else if self.remaining_starts_with('/') {
                self.state = State::PathOrAuthority;
                self.pointer += 1;
            } else {
                self.url.path = Path::Opaque(String::new());
                self.state = State::OpaquePath;
            }
        } else if self.state_override.is_none() {
            self.buffer.clear();
            self.state = State::NoScheme;
            self.pointer = -1;
        } else {
            return Err(Exit::Failure);
        }
        Ok(())
    }

    fn no_scheme(&mut self, c: Option<char>) -> Result<(), Exit> {
        let base = self.base.ok_or(Exit::Failure)?;
        if base.has_opaque_path() && c != Some('#') {
            return Err(Exit::Failure);
        } else if base.has_opaque_path() {
            self.url.scheme = base.scheme.clone();
            self.url.path = base.path.clone();
            self.url.query = base.query.clone();
            self.start_fragment();
        } else if base.scheme != "file" {
            self.reread_in(State::Relative);
        } else {
            self.reread_in(State::File);
        }
        Ok(())
    }

    fn special_relative_or_authority(&mut self, c: Option<char>) {
        if c == Some('/') && self.remaining_starts_with('/') {
            self.state = State::SpecialAuthorityIgnoreSlashes;
            self.pointer += 1;
        } else {
            self.reread_in(State::Relative);
        }
    }

    fn path_or_authority(&mut self, c: Option<char>) {
        if c == Some('/') {
            self.state = State::Authority;
        } else {
            self.reread_in(State::Path);
        }
    }

    fn relative(&mut self, c: Option<char>) {
        let base = self.base.unwrap();
        assert_ne!(base.scheme, "file");
        self.url.scheme = base.scheme.clone();
        if self.is_slash(c) {
            self.state = State::RelativeSlash;
        } else {
            self.copy_authority(base);
            self.url.path = base.path.clone();
            self.url.query = base.query.clone();
            if c == Some('?') {
                self.start_query();
            } else if c == Some('#') {
                self.start_fragment();
            } else if c.is_some() {
                self.url.query = None;
                self.url.shorten_path();
                self.reread_in(State::Path);
            }
        }
    }

    fn relative_slash(&mut self, c: Option<char>) {
        if self.url.is_special() && matches!(c, Some('/' | '\\')) {
            self.state = State::SpecialAuthorityIgnoreSlashes;
        } else if c == Some('/') {
            self.state = State::Authority;
        } else {
            self.copy_authority(self.base.unwrap());
            self.reread_in(State::Path);
        }
    }

    fn special_authority_slashes(&mut self, c: Option<char>) {
        if c == Some('/') && self.remaining_starts_with('/') {
            self.state = State::SpecialAuthorityIgnoreSlashes;
            self.pointer += 1;
        } else {
            self.reread_in(State::SpecialAuthorityIgnoreSlashes);
        }
    }

    fn special_authority_ignore_slashes(&mut self, c: Option<char>) {
        if !matches!(c, Some('/' | '\\')) {
            self.reread_in(State::Authority);
        }
    }

    fn authority(&mut self, c: Option<char>) -> Result<(), Exit> {
        if c == Some('@') {
            if self.at_sign_seen {
                self.buffer.insert_str(0, "%40");
            }
            self.at_sign_seen = true;
            for code_point in take(&mut self.buffer).chars() {
                if code_point == ':' && !self.password_token_seen {
                    self.password_token_seen = true;
                    continue;
                }
                let encoded = percent::encode(code_point, percent::userinfo_set);
                if self.password_token_seen {
                    self.url.password += &encoded;
                } else {
                    self.url.username += &encoded;
                }
            }
        } else if self.ends_authority(c) {
            if self.at_sign_seen && self.buffer.is_empty() {
                return Err(Exit::Failure);
            }
            self.pointer -= take(&mut self.buffer).chars().count() as isize + 1;
            self.state = State::Host;
        } else {
            self.buffer.extend(c);
        }
        Ok(())
    }

    fn host(&mut self, c: Option<char>) -> Result<(), Exit> {
        if self.state_override.is_some() && self.url.scheme == "file" {
            self.reread_in(State::FileHost);
        } else if c == Some(':') && !self.inside_brackets {
            if self.buffer.is_empty() || self.state_override == Some(State::Hostname) {
                return Err(Exit::Failure);
            }
            self.url.host = Some(self.take_buffer_as_host()?);
            self.state = State::Port;
        } else if self.ends_authority(c) {
            self.pointer -= 1;
            if self.url.is_special() && self.buffer.is_empty() {
                return Err(Exit::Failure);
            }
            if self.state_override.is_some()
                && self.buffer.is_empty()
                && (self.url.includes_credentials() || self.url.port.is_some())
            {
                return Err(Exit::Failure);
            }
            self.url.host = Some(self.take_buffer_as_host()?);
            self.state = State::PathStart;
            if self.state_override.is_some() {
                return Err(Exit::Return);
            }
        } else {
            if c == Some('[') {
                self.inside_brackets = true;
            }
            if c == Some(']') {
                self.inside_brackets = false;
            }
            self.buffer.extend(c);
        }
        Ok(())
    }

    fn port(&mut self, c: Option<char>) -> Result<(), Exit> {
        if let Some(c) = c.filter(char::is_ascii_digit) {
            self.buffer.push(c);
        } else if self.ends_authority(c) || self.state_override.is_some() {
            if !self.buffer.is_empty() {
                let port: u16 = take(&mut self.buffer).parse().map_err(|_| Exit::Failure)?;
                let is_default = Some(port) == default_port(&self.url.scheme);
                self.url.port = if is_default { None } else { Some(port) };
                if self.state_override.is_some() {
                    return Err(Exit::Return);
                }
            }
            if self.state_override.is_some() {
                return Err(Exit::Failure);
            }
            self.reread_in(State::PathStart);
        } else {
            return Err(Exit::Failure);
        }
        Ok(())
    }

    fn file(&mut self, c: Option<char>) {
        self.url.scheme = "file".into();
        self.url.host = Some(EMPTY_HOST);
        if matches!(c, Some('/' | '\\')) {
            self.state = State::FileSlash;
        } else if let Some(base) = self.base.filter(|base| base.scheme == "file") {
            self.url.host = base.host.clone();
            self.url.path = base.path.clone();
            self.url.query = base.query.clone();
            if c == Some('?') {
                self.start_query();
            } else if c == Some('#') {
                self.start_fragment();
            } else if c.is_some() {
                self.url.query = None;
                if starts_with_windows_drive_letter(self.rest()) {
                    self.url.path = Path::Segments(Vec::new());
                } else {
                    self.url.shorten_path();
                }
                self.reread_in(State::Path);
            }
        } else {
            self.reread_in(State::Path);
        }
    }

    fn file_slash(&mut self, c: Option<char>) {
        if matches!(c, Some('/' | '\\')) {
            self.state = State::FileHost;
        } else {
            if let Some(base) = self.base.filter(|base| base.scheme == "file") {
                self.url.host = base.host.clone();
                if !starts_with_windows_drive_letter(self.rest())
                    && is_normalized_windows_drive_letter(&base.segments()[0])
                {
                    self.url.segments_mut().push(base.segments()[0].clone());
                }
            }
            self.reread_in(State::Path);
        }
    }

    fn file_host(&mut self, c: Option<char>) -> Result<(), Exit> {
        if matches!(c, None | Some('/' | '\\' | '?' | '#')) {
            self.pointer -= 1;
            if self.state_override.is_none() && is_windows_drive_letter(&self.buffer) {
                // The buffer is kept for the path state.
                self.state = State::Path;
                return Ok(());
            }
            let mut host =
                if self.buffer.is_empty() { EMPTY_HOST } else { self.take_buffer_as_host()? };
            if host == Host::Text("localhost".into()) {
                host = EMPTY_HOST;
            }
            self.url.host = Some(host);
            if self.state_override.is_some() {
                return Err(Exit::Return);
            }
            self.state = State::PathStart;
        } else {
            self.buffer.extend(c);
        }
        Ok(())
    }

    fn path_start(&mut self, c: Option<char>) {
        if self.url.is_special() {
            self.state = State::Path;
            if !matches!(c, Some('/' | '\\')) {
                self.pointer -= 1;
            }
        } else if self.state_override.is_none() && c == Some('?') {
            self.start_query();
        } else if self.state_override.is_none() && c == Some('#') {
            self.start_fragment();
        } else if c.is_some() {
            self.state = State::Path;
            if c != Some('/') {
                self.pointer -= 1;
            }
        } else if self.state_override.is_some() && self.url.host.is_none() {
            self.url.segments_mut().push(String::new());
        }
    }

    fn path(&mut self, c: Option<char>) {
        if c.is_none()
            || self.is_slash(c)
            || (self.state_override.is_none() && matches!(c, Some('?' | '#')))
        {
            let mut buffer = take(&mut self.buffer);
            let lowercase = buffer.to_ascii_lowercase();
            let is_double_dot = matches!(&*lowercase, ".." | ".%2e" | "%2e." | "%2e%2e");
            let is_single_dot = matches!(&*lowercase, "." | "%2e");
            if is_double_dot {
                self.url.shorten_path();
                if !self.is_slash(c) {
                    self.url.segments_mut().push(String::new());
                }
            } else if is_single_dot && !self.is_slash(c) {
                self.url.segments_mut().push(String::new());
            } else if !is_single_dot {
                if self.url.scheme == "file"
                    && self.url.segments().is_empty()
                    && is_windows_drive_letter(&buffer)
                {
                    buffer.replace_range(1.., ":");
                }
                self.url.segments_mut().push(buffer);
            }
            if c == Some('?') {
                self.start_query();
            }
            if c == Some('#') {
                self.start_fragment();
            }
        } else if let Some(c) = c {
            self.buffer += &percent::encode(c, percent::path_set);
        }
    }

    fn opaque_path(&mut self, c: Option<char>) {
        let text = match c {
            Some('?') => return self.start_query(),
            Some('#') => return self.start_fragment(),
            Some(' ') if self.remaining_starts_with('?') || self.remaining_starts_with('#') => {
                "%20".into()
            }
            Some(' ') => " ".into(),
            Some(c) => percent::encode(c, percent::c0_control_set),
            None => return,
        };
        let Path::Opaque(path) = &mut self.url.path else { panic!("the path is not opaque") };
        *path += &text;
    }

    fn query(&mut self, c: Option<char>) {
        if (self.state_override.is_none() && c == Some('#')) || c.is_none() {
            let set: percent::EncodeSet =
                if self.url.is_special() { percent::special_query_set } else { percent::query_set };
            *self.url.query.as_mut().unwrap() += &percent::encode(take(&mut self.buffer), set);
            if c == Some('#') {
                self.start_fragment();
            }
        } else {
            self.buffer.extend(c);
        }
    }

    fn fragment(&mut self, c: Option<char>) {
        if let Some(c) = c {
            *self.url.fragment.as_mut().unwrap() += &percent::encode(c, percent::fragment_set);
        }
    }
}

/// The phrases that the standard repeats.
impl Machine<'_> {
    /// "The code point substring from pointer to the end of input".
    fn rest(&self) -> &[char] {
        &self.input[usize::try_from(self.pointer).unwrap()..]
    }

    fn remaining_starts_with(&self, c: char) -> bool {
        self.rest().get(1) == Some(&c)
    }

    /// "Set state to `state` and decrease pointer by 1".
    fn reread_in(&mut self, state: State) {
        self.state = state;
        self.pointer -= 1;
    }

    /// "c is U+002F (/), or url is special and c is U+005C (\\)".
    fn is_slash(&self, c: Option<char>) -> bool {
        c == Some('/') || (self.url.is_special() && c == Some('\\'))
    }

    fn ends_authority(&self, c: Option<char>) -> bool {
        matches!(c, None | Some('?' | '#')) || self.is_slash(c)
    }

    fn take_buffer_as_host(&mut self) -> Result<Host, Exit> {
        host::parse(&take(&mut self.buffer), !self.url.is_special()).map_err(|_| Exit::Failure)
    }

    fn copy_authority(&mut self, base: &Record) {
        self.url.username = base.username.clone();
        self.url.password = base.password.clone();
        self.url.host = base.host.clone();
        self.url.port = base.port;
    }

    fn start_query(&mut self) {
        self.url.query = Some(String::new());
        self.state = State::Query;
    }

    fn start_fragment(&mut self) {
        self.url.fragment = Some(String::new());
        self.state = State::Fragment;
    }
}
