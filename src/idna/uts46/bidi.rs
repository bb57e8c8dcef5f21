//! The Bidi rule: <https://www.rfc-editor.org/rfc/rfc5893#section-2>.

use crate::idna::unicode::properties::Properties;

/// A set of the bidi classes that the rule tells apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Bidi(u8);

impl Bidi {
    pub(crate) const NONE: Self = Self(0);
    /// L.
    pub(crate) const LEFT: Self = Self(1);
    /// R and AL.
    pub(crate) const RIGHT: Self = Self(1 << 1);
    /// AN.
    pub(crate) const ARABIC_NUMBER: Self = Self(1 << 2);
    /// EN.
    pub(crate) const EUROPEAN_NUMBER: Self = Self(1 << 3);
    /// ES, CS, ET, ON and BN.
    pub(crate) const NEUTRAL: Self = Self(1 << 4);
    /// NSM.
    pub(crate) const NONSPACING: Self = Self(1 << 5);
    /// Those that the rule allows nowhere.
    pub(crate) const OTHER: Self = Self(1 << 6);

    pub(crate) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// One such character makes the rule apply to every label of the domain.
    pub(crate) const fn is_right_to_left(self) -> bool {
        self.meets(Self::RIGHT.or(Self::ARABIC_NUMBER))
    }

    const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// As much of a label's classes as the rule asks about.
#[derive(Clone, Copy, Default)]
pub(crate) struct Direction {
    first: Bidi,
    /// The last that is not a nonspacing mark.
    last: Bidi,
    all: Bidi,
}

impl Direction {
    /// The direction of an ASCII label, in either case.
    pub(crate) fn of_ascii(label: &[u8]) -> Self {
        let mut direction = Self::of_printable_ascii(label);
        // White space and separators: the classes WS, S and B.
        if label.iter().any(|byte| matches!(byte, b'\t'..=b'\r' | b'\x1C'..=b' ')) {
            direction.all = direction.all.or(Bidi::OTHER);
        }
        direction
    }

    /// The direction of ASCII with no controls or spaces, of which only the ends can break the rule.
    #[inline]
    pub(crate) fn of_printable_ascii(label: &[u8]) -> Self {
        let class = |byte: Option<&u8>| match byte {
            None => Bidi::NONE,
            Some(letter) if letter.is_ascii_alphabetic() => Bidi::LEFT,
            Some(digit) if digit.is_ascii_digit() => Bidi::EUROPEAN_NUMBER,
            Some(_) => Bidi::NEUTRAL,
        };
        let (first, last) = (class(label.first()), class(label.last()));
        Self { first, last, all: first.or(last) }
    }

    #[inline]
    pub(crate) fn push(&mut self, class: Bidi) {
        if self.first == Bidi::NONE {
            self.first = class;
        }
        if class != Bidi::NONSPACING {
            self.last = class;
        }
        self.all = self.all.or(class);
    }

    #[inline]
    pub(crate) fn is_right_to_left(self) -> bool {
        self.all.is_right_to_left()
    }

    #[inline]
    pub(crate) fn obeys_rule(self) -> bool {
        let Self { first, last, all } = self;
        match Allowed::after(first) {
            Some(allowed) => {
                let has_both_numbers = all.contains(NUMBERS);
                allowed.anywhere.contains(all) && allowed.last.contains(last) && !has_both_numbers
            }
            // UTS 46 does not apply the rule to an empty label.
            None => all == Bidi::NONE,
        }
    }
}

/// Condition 4 allows only one of these in a label.
const NUMBERS: Bidi = Bidi::ARABIC_NUMBER.or(Bidi::EUROPEAN_NUMBER);

/// The classes that a label of one direction may hold.
struct Allowed {
    anywhere: Bidi,
    /// At the end, nonspacing marks aside.
    last: Bidi,
}

impl Allowed {
    /// For a label that starts with the class `first`, unless that breaks condition 1.
    #[inline]
    fn after(first: Bidi) -> Option<Self> {
        let last = match first {
            // Condition 3.
            Bidi::RIGHT => Bidi::RIGHT.or(NUMBERS),
            // Condition 6.
            Bidi::LEFT => Bidi::LEFT.or(Bidi::EUROPEAN_NUMBER),
            _ => return None,
        };
        // Conditions 2 and 5.
        Some(Self { anywhere: last.or(Bidi::NEUTRAL).or(Bidi::NONSPACING), last })
    }
}

/// Passes on the offset of each character of `label` that breaks the rule, and the character.
#[inline]
pub(crate) fn for_each_fault(label: &str, mut visit: impl FnMut(usize, char)) {
    let class_of = |character| Properties::of(character).bidi;
    let Some(first) = label.chars().next() else { return };
    let Some(allowed) = Allowed::after(class_of(first)) else { return visit(0, first) };
    let last = label.rfind(|character| class_of(character) != Bidi::NONSPACING);
    let mut first_number = None;
    for (offset, character) in label.char_indices() {
        let class = class_of(character);
        let here = if Some(offset) == last { allowed.last } else { allowed.anywhere };
        if !here.contains(class)
            || NUMBERS.contains(class) && *first_number.get_or_insert(class) != class
        {
            visit(offset, character);
        }
    }
}
