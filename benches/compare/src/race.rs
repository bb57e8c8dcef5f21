//! The method: interleaved rounds over the same inputs, and the best round of each contender.

use std::cell::RefCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 20;
const TIME_PER_ROW: Duration = Duration::from_millis(500);

/// One library's pass over a workload.
pub struct Contender<'a> {
    name: &'static str,
    inputs: usize,
    pass: Box<dyn Fn() + 'a>,
}

impl<'a> Contender<'a> {
    /// Calls `work` on every input, and drops each result inside the timed pass.
    pub fn new<I, O>(name: &'static str, inputs: &'a [I], work: impl Fn(&'a I) -> O + 'a) -> Self {
        let pass = move || {
            for input in inputs {
                black_box(&work(black_box(input)));
            }
        };
        Self { name, inputs: inputs.len(), pass: Box::new(pass) }
    }

    /// The same for work that keeps something from input to input, such as a buffer.
    pub fn reusing<S: 'a, I>(
        name: &'static str,
        inputs: &'a [I],
        state: S,
        work: impl Fn(&mut S, &'a I) + 'a,
    ) -> Self {
        let state = RefCell::new(state);
        let pass = move || {
            let state = &mut *state.borrow_mut();
            for input in inputs {
                work(state, black_box(input));
                black_box(&*state);
            }
        };
        Self { name, inputs: inputs.len(), pass: Box::new(pass) }
    }

    fn nanoseconds_per_input(&self) -> f64 {
        let start = Instant::now();
        (self.pass)();
        start.elapsed().as_secs_f64() * 1e9 / self.inputs as f64
    }
}

/// A Markdown table on standard output.
pub struct Table {
    filters: Vec<String>,
}

impl Table {
    pub fn start(filters: Vec<String>) -> Self {
        println!("| Workload | urlcodec, ns | Ratio | Peers, fastest first, ns |");
        println!("|---|--:|--:|---|");
        Self { filters }
    }

    /// Races `ours` against `peers` and prints the ratio to the fastest of them.
    pub fn row(&self, name: &str, ours: Contender<'_>, peers: &[Contender<'_>]) {
        if !self.filters.is_empty() && !self.filters.iter().any(|filter| name.contains(filter)) {
            return;
        }
        if crate::workloads::is_skipped(name, ours.inputs) {
            return;
        }
        let mut our_best = f64::INFINITY;
        let mut peer_bests: Vec<_> = peers.iter().map(|peer| (peer.name, f64::INFINITY)).collect();
        let (start, mut rounds) = (Instant::now(), 0);
        while rounds < LEAST_ROUNDS || start.elapsed() < TIME_PER_ROW {
            our_best = our_best.min(ours.nanoseconds_per_input());
            for (peer, (_, best)) in peers.iter().zip(&mut peer_bests) {
                *best = best.min(peer.nanoseconds_per_input());
            }
            rounds += 1;
        }
        peer_bests.sort_by(|a, b| a.1.total_cmp(&b.1));
        let ratio = peer_bests[0].1 / our_best;
        let peers: Vec<_> =
            peer_bests.iter().map(|(name, best)| format!("{name} {best:.1}")).collect();
        println!("| {name} | {our_best:.1} | {ratio:.2}x | {} |", peers.join(", "));
    }
}
