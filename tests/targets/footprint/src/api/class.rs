use urlcodec::class::{AsciiSet, Class, classify};

use super::reach;

pub fn reach_all() {
    reach(classify);
    reach(AsciiSet::of);
    reach(AsciiSet::range);
    reach(AsciiSet::with);
    reach(AsciiSet::without);
    reach(AsciiSet::union);
    reach(AsciiSet::intersection);
    reach(AsciiSet::difference);
    reach(AsciiSet::complement);
    reach(AsciiSet::contains);
    reach(AsciiSet::leading);
    reach_members(AsciiSet::iter);
    traits! {
        AsciiSet: Clone Debug Default Eq Hash;
        Class: Clone Debug Eq Hash Ord;
    }
}

/// The iterator has no name, so its type is taken from the function that returns it.
fn reach_members<I>(iter: impl Fn(&AsciiSet) -> I)
where
    I: DoubleEndedIterator + Clone + core::fmt::Debug,
{
    reach(iter);
    traits!(I: Clone Debug Iterator DoubleEndedIterator;);
}
