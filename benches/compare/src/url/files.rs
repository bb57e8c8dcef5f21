//! File paths to and from URLs.

use urlcodec::url::Url;

use super::Parsed;
use super::inputs::like;
use crate::race::{Contender, Table};

pub fn rows(table: &Table) {
    for (kind, pattern) in [
        ("plain", "/home/{word}/{word}/{word}.txt"),
        ("escaped", "/home/{word}/{word} {word}/{cyrillic}.txt"),
        ("error", "{word}/{word}.txt"),
    ] {
        from_paths(table, kind, &like(pattern));
    }
    for (kind, pattern) in [
        ("plain", "file:///home/{word}/{word}/{word}.txt"),
        ("escaped", "file:///home/{word}/{word}%20{word}/{escaped}.txt"),
        ("error", "file://{word}/{word}.txt"),
    ] {
        let urls = Parsed::of(&like(pattern));
        table.row(
            &format!("Url::to_file_path, {kind}"),
            Contender::new("urlcodec", &urls.ours, Url::to_file_path),
            &[
                Contender::new("sorug", &urls.sorug, sorug::Url::to_file_path),
                Contender::new("url", &urls.url, url::Url::to_file_path),
            ],
        );
    }
}

fn from_paths(table: &Table, kind: &str, paths: &[String]) {
    table.row(
        &format!("Url::from_file_path, {kind}"),
        Contender::new("urlcodec", paths, Url::from_file_path),
        &[
            Contender::new("sorug", paths, sorug::Url::from_file_path),
            Contender::new("url", paths, url::Url::from_file_path),
        ],
    );
    table.row(
        &format!("Url::from_directory_path, {kind}"),
        Contender::new("urlcodec", paths, Url::from_directory_path),
        &[
            Contender::new("sorug", paths, sorug::Url::from_directory_path),
            Contender::new("url", paths, url::Url::from_directory_path),
        ],
    );
}
