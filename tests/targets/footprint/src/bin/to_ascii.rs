//! `idna::to_ascii`.

#![no_std]
#![no_main]

use footprint::{keep, text};

footprint::program! {
    keep(urlcodec::idna::to_ascii(text()));
}
