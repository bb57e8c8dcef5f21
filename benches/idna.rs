//! Criterion benchmarks of `idna`.

mod workloads;

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use urlcodec::idna;
use workloads::domains;

fn bench<T>(criterion: &mut Criterion, name: &str, inputs: &[String], work: impl Fn(&str) -> T) {
    if workloads::is_skipped(name, inputs.len()) {
        return;
    }
    let mut group = criterion.benchmark_group("idna");
    group.throughput(Throughput::Bytes(inputs.iter().map(|input| input.len() as u64).sum()));
    group.bench_function(name, |bencher| {
        bencher.iter(|| inputs.iter().for_each(|input| _ = black_box(work(black_box(input)))));
    });
    group.finish();
}

fn to_ascii(domain: &str) -> bool {
    black_box(idna::to_ascii(domain)).is_ok()
}

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    let international = domains::international();
    let encoded: Vec<String> =
        international.iter().map(|domain| idna::to_ascii(domain).unwrap().into()).collect();

    bench(criterion, "to_ascii/plain", &domains::plain(), to_ascii);
    bench(criterion, "to_ascii/idn", &international, to_ascii);
    bench(criterion, "to_ascii_strict/idn", &international, |domain| {
        black_box(idna::to_ascii_strict(domain)).is_ok()
    });
    bench(criterion, "to_unicode/idn", &encoded, |domain| {
        black_box(idna::to_unicode(domain)).is_ok()
    });
    bench(criterion, "to_display/idn", &encoded, |domain| {
        black_box(idna::to_display(domain)).len()
    });

    // Throughput should hold as each of these grows.
    for count in [10_000, 100_000] {
        let longest_labels = ('一'..='龥').rev().take(1999).chain(['.']).cycle();
        for (name, domain) in [
            ("marks", format!("a{}", "\u{301}\u{316}".repeat(count / 2))),
            ("one label", "日本".repeat(count / 2)),
            ("short labels", "ü.".repeat(count / 2)),
            ("long labels", longest_labels.take(count).collect()),
        ] {
            bench(criterion, &format!("long/{name}/{count}"), &[domain], to_ascii);
        }
    }
    criterion.final_summary();
}
