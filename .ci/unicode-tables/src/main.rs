//! Generates `src/idna/unicode/tables` and `src/invisible.rs` from `$URLCODEC_DATA/unicode-18.0`.
//!
//! With `--check`, writes nothing and fails if the tables are stale. Whatever the library assumes
//! about the data is asserted here, so a Unicode version that breaks an assumption stops the run.

mod browsers;
mod confusables;
mod delimiters;
mod display;
mod invisible;
mod mapping;
mod normalization;
mod properties;
mod source;
mod trie;
mod ucd;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use confusables::Confusables;
use mapping::Mapping;
use normalization::Normalization;
use source::Source;
use ucd::Ucd;

type Result<T> = std::result::Result<T, String>;

/// Where Unicode's files are in the folder of outside data.
const FOLDER: &str = "unicode-18.0";

fn main() -> ExitCode {
    let outcome = match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => for_each_table(write),
        [flag] if flag == "--check" => for_each_table(check),
        _ => Err("usage: URLCODEC_DATA=FOLDER unicode-tables [--check]".into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn for_each_table(action: fn(&Path, &str) -> Result<()>) -> Result<()> {
    let data = env::var_os("URLCODEC_DATA")
        .ok_or(format!("set URLCODEC_DATA to a folder with Unicode's data files in `{FOLDER}`"))?;
    let ucd = Ucd::open(PathBuf::from(data).join(FOLDER))?;
    let mapping = Mapping::read(&ucd)?;
    let normalization = Normalization::read(&ucd)?;
    let confusables = Confusables::read(&ucd, &normalization)?;
    let tables = [
        ("idna/unicode/tables/mod.rs", index(&ucd)),
        ("idna/unicode/tables/delimiters.rs", delimiters::table(&ucd, &mapping, &confusables)?),
        ("idna/unicode/tables/display.rs", display::table(&ucd, &mapping, &confusables)?),
        ("idna/unicode/tables/mapping.rs", mapping.table()),
        ("idna/unicode/tables/normalization.rs", normalization.table(&mapping)),
        ("idna/unicode/tables/properties.rs", properties::table(&ucd, &mapping, &normalization)?),
        ("invisible.rs", invisible::table(&ucd)?),
    ];
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src");
    tables.iter().try_for_each(|(name, source)| action(&src.join(name), source.text()))
}

fn index(ucd: &Ucd) -> Source {
    let mut source = Source::new(ucd.notice(), "Unicode's data, in compact form.");
    for module in ["delimiters", "display", "mapping", "normalization", "properties"] {
        source.line(&format!("pub(crate) mod {module};"));
    }
    let version = ucd.version().replace('.', ", ");
    source.line(&format!("\npub(crate) const VERSION: (u8, u8, u8) = ({version});"));
    source
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).map_err(|error| format!("{}: {error}", path.display()))
}

fn check(path: &Path, text: &str) -> Result<()> {
    // A checkout may have changed the line ends.
    match fs::read_to_string(path) {
        Ok(present) if present.lines().eq(text.lines()) => Ok(()),
        Ok(_) => Err(format!("{} is stale; run again without --check", path.display())),
        Err(error) => Err(format!("{}: {error}", path.display())),
    }
}
