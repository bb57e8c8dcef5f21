//! Splitting the command line into options and texts.

use std::ffi::OsString;

const TAKING_A_VALUE: [&str; 3] = ["--base", "--charset", "--codec"];

/// The options that no command has taken yet, each with its value or an empty one.
pub struct Flags(Vec<(String, String)>);

impl Flags {
    pub fn split(arguments: Vec<OsString>) -> Result<(Self, Vec<OsString>), String> {
        let (mut flags, mut texts) = (Vec::new(), Vec::new());
        let mut arguments = arguments.into_iter();
        while let Some(argument) = arguments.next() {
            let word = argument.to_string_lossy();
            match (&*word, word.split_once('=')) {
                ("--", _) => texts.extend(&mut arguments),
                (_, Some((flag, _))) if TAKING_A_VALUE.contains(&flag) => {
                    flags.push(with_value(flag, &argument.as_encoded_bytes()[flag.len() + 1..])?);
                }
                (flag, _) if TAKING_A_VALUE.contains(&flag) => {
                    let value = arguments.next().ok_or(format!("{flag} needs a value"))?;
                    flags.push(with_value(flag, value.as_encoded_bytes())?);
                }
                (flag, _) if flag == "-h" || flag.starts_with("--") => {
                    flags.push((flag.to_owned(), String::new()));
                }
                _ => texts.push(argument),
            }
        }
        Ok((Self(flags), texts))
    }

    /// Removes an option, and returns the last value given for it.
    pub fn take(&mut self, wanted: &str) -> Option<String> {
        let (_, value) = self.0.iter().rfind(|(flag, _)| flag == wanted)?.clone();
        self.0.retain(|(flag, _)| flag != wanted);
        Some(value)
    }

    /// Removes an option, and returns whether it was given.
    pub fn take_switch(&mut self, wanted: &str) -> bool {
        self.take(wanted).is_some()
    }

    pub fn first_left(&self) -> Option<&str> {
        self.0.first().map(|(flag, _)| flag.as_str())
    }
}

fn with_value(flag: &str, value: &[u8]) -> Result<(String, String), String> {
    match std::str::from_utf8(value) {
        Ok(value) => Ok((flag.to_owned(), value.to_owned())),
        Err(error) => {
            let offset = error.valid_up_to();
            let escape = format!("%{:02X}", value[offset]);
            Err(format!("the value of {flag} is not UTF-8 at byte {offset}; write it as {escape}"))
        }
    }
}
