//! Criterion benchmarks of `uri`, over real URLs.

mod workloads;

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use urlcodec::uri::{self, Builder, RequestTarget, Uri};

fn operations(criterion: &mut Criterion) {
    let texts = workloads::corpus("urls.txt");
    if workloads::is_skipped("uri", texts.len()) {
        return;
    }
    let uris: Vec<_> = texts.iter().filter_map(|text| Uri::parse(text).ok()).collect();
    let reference = Uri::parse("../images/logo.png?v=2").expect("a valid reference");
    let mut buffer = vec![0; 1 << 16];

    let mut group = criterion.benchmark_group("uri");
    group.throughput(Throughput::Elements(uris.len() as u64));
    let mut bench = |name: &str, work: &mut dyn FnMut(&Uri<'_>, &mut [u8]) -> bool| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| uris.iter().filter(|uri| work(uri, &mut buffer)).count());
        });
    };
    bench("parse", &mut |uri, _| black_box(Uri::parse(uri.as_str())).is_ok());
    bench("request_target", &mut |uri, _| black_box(RequestTarget::parse(uri.path())).is_ok());
    bench("resolve_into", &mut |uri, out| uri.resolve_into(&reference, out).is_ok());
    bench("normalize_into", &mut |uri, out| uri.normalize_into(out).is_ok());
    bench("safe_segments_into", &mut |uri, out| uri::safe_segments_into(uri.path(), out).is_ok());
    bench("build_into", &mut |uri, out| {
        let builder = Builder::from_base_into("https://api.example.com/v1", out);
        builder.segment("pages").query_pair("url", uri.as_str()).build().is_ok()
    });
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    operations(&mut criterion);
    criterion.final_summary();
}
