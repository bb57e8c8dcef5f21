//! The program that the others are measured over.

#![no_std]
#![no_main]

footprint::program! {}
