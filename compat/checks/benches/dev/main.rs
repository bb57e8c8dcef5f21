//! The time and the stack of each everyday call, and of urlcodec's own call for the same job.
//!
//! `python3 .ci/compat dev` builds this in the `dev` profile, with and without the patch, and
//! compares the two. Arguments pick the rows whose names hold them.

mod calls;
mod inputs;
mod measure;

fn main() {
    let bench = measure::Bench::new(std::env::args().skip(1).collect());
    calls::percent(&bench);
    calls::forms(&bench);
    calls::domains(&bench);
    calls::parsing(&bench);
    calls::reading(&bench);
    calls::editing(&bench);
}
