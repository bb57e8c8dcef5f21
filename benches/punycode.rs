//! Criterion benchmarks of `punycode`.

mod workloads;

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use urlcodec::punycode::{self, MAX_CODE_POINTS};
use workloads::domains;

fn both_ways(criterion: &mut Criterion, name: &str, labels: &[String]) {
    if workloads::is_skipped(name, labels.len()) {
        return;
    }
    let encoded: Vec<_> = labels.iter().map(|label| punycode::encode(label).unwrap()).collect();
    let mut buffer = vec![0; 8 * MAX_CODE_POINTS];
    let mut group = criterion.benchmark_group(format!("punycode/{name}"));
    group.throughput(Throughput::Bytes(labels.iter().map(|label| label.len() as u64).sum()));
    let mut bench = |name: &str, inputs: &[String], work: &mut dyn FnMut(&str) -> usize| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| inputs.iter().map(|input| work(black_box(input))).sum::<usize>());
        });
    };
    bench("encode", labels, &mut |text| black_box(punycode::encode(text)).unwrap().len());
    bench("decode", &encoded, &mut |text| black_box(punycode::decode(text)).unwrap().len());
    bench("encode_into", labels, &mut |text| {
        punycode::encode_into(text, &mut buffer).unwrap().len()
    });
    bench("decode_into", &encoded, &mut |text| {
        punycode::decode_into(text, &mut buffer).unwrap().len()
    });
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    both_ways(&mut criterion, "labels", &domains::labels(&domains::international()));
    for length in [MAX_CODE_POINTS / 10, MAX_CODE_POINTS] {
        // Distinct and descending: each character is inserted at the front.
        let label = ('一'..='龥').rev().take(length).collect();
        both_ways(&mut criterion, &format!("descending {length}"), &[label]);
    }
    criterion.final_summary();
}
