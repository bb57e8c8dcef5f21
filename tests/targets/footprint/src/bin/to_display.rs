//! `idna::to_display`.

#![no_std]
#![no_main]

use footprint::{keep, text};

footprint::program! {
    keep(urlcodec::idna::to_display(text()));
}
