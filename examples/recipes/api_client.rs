//! An API client's URL, from a configured base and values that came from anywhere.

use urlcodec::uri::Builder;
use urlcodec::{Error, ErrorKind};

fn files_url(base: &str, project: &str, search: Option<&str>) -> Result<String, Error> {
    Builder::from_base(base)
        .segments(["projects", project, "files"])
        .query_pairs(search.map(|words| ("q", words)))
        .build()
}

fn main() -> Result<(), Error> {
    let url = files_url("https://api.example.com/v2", "r&d/2026", Some("c++ & rust"))?;
    assert_eq!(url, "https://api.example.com/v2/projects/r&d%2F2026/files?q=c%2B%2B%20%26%20rust");
    println!("{url}");

    // A slash on the base changes nothing, and no pairs leave no `?`.
    let url = files_url("https://api.example.com/v2/", "42", None)?;
    assert_eq!(url, "https://api.example.com/v2/projects/42/files");

    // No value can climb to another endpoint.
    let error = files_url("https://api.example.com/v2", "..", None).expect_err("a dot segment");
    assert_eq!(error.kind(), ErrorKind::DotSegment);
    Ok(())
}
