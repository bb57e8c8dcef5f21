//! `encode_into` and `decode_bytes_in_place`.

#![no_std]
#![no_main]

use footprint::{buffer, bytes, keep};
use urlcodec::percent::QUERY_VALUE;

footprint::program! {
    keep(QUERY_VALUE.encode_into(bytes(), buffer()));
    keep(QUERY_VALUE.decode_bytes_in_place(buffer()));
}
