//! urlcodec on the command line. Try `cargo run --example cli -- --help`.

mod commands;
mod describe;
mod lines;
mod options;
mod report;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::process::ExitCode;

use commands::Session;
use options::{HELP, Options, Request};
use report::{Failure, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Success = 0,
    BadInput = 1,
    BadUsage = 2,
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).collect();
    ExitCode::from(run(arguments, io::stdin().lock(), io::stdout().lock(), io::stderr()) as u8)
}

fn run(arguments: Vec<OsString>, input: impl Read, out: impl Write, mut log: impl Write) -> Status {
    let mut out = BufWriter::new(out);
    let mut status = Status::Success;
    let outcome = match Request::parse(arguments) {
        Ok(Request::Help) => out.write_all(HELP.as_bytes()),
        Ok(Request::Run(options)) => convert_all(&options, input, &mut out, &mut log, &mut status),
        Err(mistake) => {
            status = Status::BadUsage;
            writeln!(log, "error: {mistake}; see --help")
        }
    };
    match outcome.and_then(|()| out.flush()) {
        // A reader that has seen enough, as `head` does, is no failure.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _nowhere_to_report = writeln!(log, "error: {error}");
            Status::BadInput
        }
        _ => status,
    }
}

/// Converts each argument or else each line, and goes on after a bad one.
fn convert_all(
    options: &Options,
    input: impl Read,
    out: &mut impl Write,
    log: &mut impl Write,
    status: &mut Status,
) -> io::Result<()> {
    let mut session = Session::new(options);
    let mut convert = |place, text: &[u8], out: &mut dyn Write| {
        let outcome = match place {
            Place::Argument(_) => session.convert(text, out),
            Place::Line(_) => session.convert_line(text, out),
        };
        match outcome {
            Ok(()) => Ok(()),
            Err(Failure::Io(error)) => Err(error),
            Err(Failure::Input { message, offset }) => {
                *status = Status::BadInput;
                out.flush()?;
                report::write(log, place, text, &message, offset)
            }
        }
    };
    for (index, text) in options.texts.iter().enumerate() {
        convert(Place::Argument(index + 1), text.as_encoded_bytes(), out)?;
    }
    if options.texts.is_empty() {
        let mut lines = lines::Lines::new(BufReader::new(input), options.command.input());
        while let Some((number, line)) = lines.next_line()? {
            convert(Place::Line(number), line, out)?;
            if lines.would_wait() {
                out.flush()?;
            }
        }
    }
    session.finish(out)
}
