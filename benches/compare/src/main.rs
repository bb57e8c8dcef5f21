//! Prints urlcodec's speed beside that of its peers. Arguments pick the rows whose names hold them.

mod building;
#[cfg(feature = "replacements")]
mod compat;
mod conversions;
mod decode;
mod domains;
mod encode;
mod form;
mod race;
mod uri;
mod url;
#[path = "../../workloads/mod.rs"]
mod workloads;

fn main() {
    let table = race::Table::start(std::env::args().skip(1).collect());
    encode::rows(&table);
    decode::rows(&table);
    form::rows(&table);
    domains::rows(&table);
    uri::rows(&table);
    building::rows(&table);
    url::rows(&table);
    conversions::rows(&table);
    #[cfg(feature = "replacements")]
    compat::rows(&table);
}
