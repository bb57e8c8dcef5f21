//! The `urlcodec` command as an example. Try `cargo run --example cli -- --help`.

#[path = "../src/bin/urlcodec/main.rs"]
mod command;

fn main() -> std::process::ExitCode {
    command::main()
}
