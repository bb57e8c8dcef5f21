//! A form that arrives in chunks.

#![no_std]
#![no_main]

use core::hint::black_box;

use footprint::{buffer, bytes, keep};
use urlcodec::form::{Decoder, Field};

fn take(field: Field<'_>) {
    keep(field.name_bytes());
    keep(field.value_bytes());
}

footprint::program! {
    let mut decoder = Decoder::new(buffer());
    while black_box(true) {
        let mut chunk = bytes();
        while let Some(field) = decoder.feed(&mut chunk) {
            take(field);
        }
    }
    if let Some(field) = decoder.finish() {
        take(field);
    }
}
