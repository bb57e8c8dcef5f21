//! Punycode both ways.

#![no_std]
#![no_main]

use footprint::{buffer, keep, text};
use urlcodec::punycode;

footprint::program! {
    keep(punycode::encode_into(text(), buffer()));
    keep(punycode::decode_into(text(), buffer()));
}
