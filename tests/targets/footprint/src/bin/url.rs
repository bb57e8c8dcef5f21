//! `Url::parse`.

#![no_std]
#![no_main]

use footprint::{keep, text};

footprint::program! {
    keep(urlcodec::url::Url::parse(text()));
}
