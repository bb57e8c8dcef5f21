//! `Uri::parse`.

#![no_std]
#![no_main]

use footprint::{keep, text};

footprint::program! {
    keep(urlcodec::uri::Uri::parse(text()));
}
