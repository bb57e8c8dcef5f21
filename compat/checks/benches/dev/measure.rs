//! Measures a call, and prints its name, the number of calls, their nanoseconds, and bytes of stack.

use std::fs::File;
use std::hint::black_box;
use std::os::unix::fs::FileExt;
use std::time::{Duration, Instant};

/// A quick call goes through its inputs several times, until the pass is long enough to time.
const SHORTEST_PASS: Duration = Duration::from_micros(200);
const MOST_REPEATS: u128 = 64;

const PAINT: u8 = 0xA5;
/// A call that goes deeper is reported with this depth, which is far over the limit.
const PAINTED_LEN: usize = 96 * 1024;

pub struct Bench {
    filters: Vec<String>,
}

impl Bench {
    /// Prints the row `nothing`, which is what measuring itself adds to every other row.
    pub fn new(filters: Vec<String>) -> Self {
        print_row("nothing", &[(); 8], &|()| ());
        Self { filters }
    }

    /// Each call gets a fresh copy of its input, which is made outside the measurement.
    pub fn row<I: Clone>(&self, name: &str, inputs: &[I], call: &dyn Fn(&mut I)) {
        if self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter)) {
            print_row(name, inputs, call);
        }
    }
}

fn print_row<I: Clone>(name: &str, inputs: &[I], call: &dyn Fn(&mut I)) {
    let copies = |repeats| inputs.iter().cycle().take(repeats * inputs.len()).cloned().collect();
    let pass = |copies: &mut Vec<I>| copies.iter_mut().for_each(call);

    let (mut first, mut second) = (copies(1), copies(1));
    let stack = stack_used_by(&mut || pass(&mut first));
    let once = time(&mut || pass(&mut second)).as_nanos().max(1);
    let mut last = copies((SHORTEST_PASS.as_nanos() / once).clamp(1, MOST_REPEATS) as usize);
    let elapsed = time(&mut || counted_pass(&mut || pass(&mut last)));
    println!("{name}\t{}\t{}\t{stack}", last.len(), elapsed.as_nanos());
}

/// Callgrind finds this function by its name.
#[inline(never)]
fn counted_pass(pass: &mut dyn FnMut()) {
    black_box(pass)();
}

fn time(pass: &mut dyn FnMut()) -> Duration {
    let start = Instant::now();
    pass();
    start.elapsed()
}

/// Paints the free stack, runs `work`, and finds the deepest byte that has changed.
fn stack_used_by(work: &mut dyn FnMut()) -> usize {
    let memory = File::open("/proc/self/mem").expect("this benchmark needs Linux");
    let mut painted = vec![0; PAINTED_LEN];
    let bottom = paint_and_run(work);
    memory.read_exact_at(&mut painted, bottom as u64).expect("the stack is mapped");
    let untouched = painted.chunks(64).take_while(|line| **line == [PAINT; 64]).count();
    PAINTED_LEN - 64 * untouched
}

/// Returns the lowest painted address.
#[inline(never)]
fn paint_and_run(work: &mut dyn FnMut()) -> usize {
    // Keeps the paint out of reach of the calls that read it afterwards.
    black_box(&[black_box(0_u8); 8 * 1024]);
    let bottom = paint();
    work();
    bottom
}

#[inline(never)]
fn paint() -> usize {
    black_box(&mut [PAINT; PAINTED_LEN]).as_ptr().addr()
}
