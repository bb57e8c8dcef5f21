//! Criterion benchmarks of percent-encoding and forms.

#![allow(missing_docs, reason = "criterion's macros declare public functions")]

mod workloads;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use urlcodec::form;
use urlcodec::percent::RFC3986;

fn over_texts<O>(
    criterion: &mut Criterion,
    [group, name]: [&str; 2],
    texts: &[String],
    work: impl Fn(&str) -> O,
) {
    if workloads::is_skipped(&format!("{group}/{name}"), texts.len()) {
        return;
    }
    let bytes = texts.iter().map(|text| text.len() as u64).sum();
    criterion.benchmark_group(group).throughput(Throughput::Bytes(bytes)).bench_function(
        name,
        |bencher| {
            bencher.iter(|| texts.iter().for_each(|text| drop(black_box(work(black_box(text))))));
        },
    );
}

fn percent(criterion: &mut Criterion) {
    for (name, texts) in workloads::text::all() {
        let encoded: Vec<_> = texts.iter().map(|text| RFC3986.encode(text).into_owned()).collect();
        over_texts(criterion, ["encode", name], &texts, |text| {
            black_box(RFC3986.encode(text)).len()
        });
        over_texts(criterion, ["decode", name], &encoded, |text| {
            black_box(RFC3986.decode(text)).is_ok()
        });
    }
}

fn forms(criterion: &mut Criterion) {
    let forms = workloads::text::forms();
    let bodies: Vec<_> = forms.iter().map(form::serialize).collect();
    over_texts(criterion, ["form", "parse"], &bodies, |body| {
        form::parse(body).map(black_box).count()
    });
    criterion.bench_function("form/serialize", |bencher| {
        bencher.iter(|| forms.iter().for_each(|pairs| drop(black_box(form::serialize(pairs)))));
    });
}

criterion_group!(benches, percent, forms);
criterion_main!(benches);
