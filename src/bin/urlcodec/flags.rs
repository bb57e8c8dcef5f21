//! Splitting the command line into options and texts.

use std::ffi::OsString;

const TAKING_A_VALUE: [&str; 3] = ["--base", "--charset", "--codec"];

/// The options that no command has taken yet, each with its value or an empty one.
pub struct Flags(Vec<(String, Vec<u8>)>);

impl Flags {
    pub fn split(arguments: Vec<OsString>) -> Result<(Self, Vec<OsString>), String> {
        let (mut flags, mut texts) = (Vec::new(), Vec::new());
        let mut arguments = arguments.into_iter();
        while let Some(argument) = arguments.next() {
            let word = argument.to_string_lossy();
            match (&*word, word.split_once('=')) {
                ("--", _) => texts.extend(&mut arguments),
                (_, Some((flag, _))) if TAKING_A_VALUE.contains(&flag) => {
                    flags.push((flag.into(), argument.as_encoded_bytes()[flag.len() + 1..].into()));
                }
                (flag, _) if TAKING_A_VALUE.contains(&flag) => {
                    let value = arguments.next().ok_or(format!("{flag} needs a value"))?;
                    flags.push((flag.into(), value.into_encoded_bytes()));
                }
                (flag, _) if flag == "-h" || flag.starts_with("--") => {
                    flags.push((flag.into(), Vec::new()));
                }
                _ => texts.push(argument),
            }
        }
        Ok((Self(flags), texts))
    }

    /// Removes an option, and returns the last value given for it.
    pub fn take(&mut self, wanted: &str) -> Result<Option<String>, String> {
        let value = self.0.iter().rfind(|(flag, _)| flag == wanted).map(|(_, value)| value.clone());
        self.take_switch(wanted);
        value.map(String::from_utf8).transpose().map_err(|error| {
            let offset = error.utf8_error().valid_up_to();
            let escape = format!("%{:02X}", error.as_bytes()[offset]);
            format!("the value of {wanted} is not UTF-8 at byte {offset}; write it as {escape}")
        })
    }

    /// Removes an option, and returns whether it was given.
    pub fn take_switch(&mut self, wanted: &str) -> bool {
        let before = self.0.len();
        self.0.retain(|(flag, _)| flag != wanted);
        self.0.len() < before
    }

    /// The first option that is left, without any value, which could be a secret.
    pub fn first_left(&self) -> Option<String> {
        let (flag, _) = self.0.first()?;
        Some(flag.split_once('=').map_or(flag.clone(), |(name, _)| format!("{name}=...")))
    }
}
