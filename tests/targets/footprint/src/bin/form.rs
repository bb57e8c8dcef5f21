//! The pairs of a form, each decoded to text, and `serialize_into`.

#![no_std]
#![no_main]

use core::hint::black_box;

use footprint::{buffer, bytes, keep};
use urlcodec::form;

footprint::program! {
    for (name, value) in form::pairs(bytes()) {
        keep(name.decode_into(buffer()));
        keep(value.unwrap_or_default().decode_into(buffer()));
    }
    keep(form::serialize_into(black_box::<&[(&str, &str)]>(&[]), buffer()));
}
