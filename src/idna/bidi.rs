//! The Bidi rule: <https://www.rfc-editor.org/rfc/rfc5893#section-2>.

/// A set of the bidi classes that the rule tells apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Bidi(u8);

impl Bidi {
    pub(super) const NONE: Self = Self(0);
    /// L.
    pub(super) const LEFT: Self = Self(1);
    /// R and AL.
    pub(super) const RIGHT: Self = Self(1 << 1);
    /// AN.
    pub(super) const ARABIC_NUMBER: Self = Self(1 << 2);
    /// EN.
    pub(super) const EUROPEAN_NUMBER: Self = Self(1 << 3);
    /// ES, CS, ET, ON and BN.
    pub(super) const NEUTRAL: Self = Self(1 << 4);
    /// NSM.
    pub(super) const NONSPACING: Self = Self(1 << 5);
    /// Those that the rule allows nowhere.
    pub(super) const OTHER: Self = Self(1 << 6);

    pub(super) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// One such character makes the rule apply to every label of the domain.
    pub(super) const fn is_right_to_left(self) -> bool {
        self.meets(Self::RIGHT.or(Self::ARABIC_NUMBER))
    }

    const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// As much of a label's classes as the rule asks about.
#[derive(Clone, Copy, Default)]
pub(super) struct Direction {
    first: Bidi,
    /// The last that is not a nonspacing mark.
    last: Bidi,
    all: Bidi,
}

impl Direction {
    #[inline]
    pub(super) fn push(&mut self, class: Bidi) {
        if self.first == Bidi::NONE {
            self.first = class;
        }
        if class != Bidi::NONSPACING {
            self.last = class;
        }
        self.all = self.all.or(class);
    }

    #[inline]
    pub(super) fn is_right_to_left(self) -> bool {
        self.all.is_right_to_left()
    }

    #[inline]
    pub(super) fn obeys_rule(self) -> bool {
        const NUMBER: Bidi = Bidi::ARABIC_NUMBER.or(Bidi::EUROPEAN_NUMBER);

        let Self { first, last, all } = self;
        match first {
            // Conditions 2 to 4.
            Bidi::RIGHT => {
                !all.meets(Bidi::LEFT.or(Bidi::OTHER))
                    && last.meets(Bidi::RIGHT.or(NUMBER))
                    && !(all.meets(Bidi::ARABIC_NUMBER) && all.meets(Bidi::EUROPEAN_NUMBER))
            }
            // Conditions 5 and 6.
            Bidi::LEFT => {
                !all.meets(Bidi::RIGHT.or(Bidi::ARABIC_NUMBER).or(Bidi::OTHER))
                    && last.meets(Bidi::LEFT.or(Bidi::EUROPEAN_NUMBER))
            }
            // Condition 1, which UTS 46 does not ask of an empty label.
            _ => all == Bidi::NONE,
        }
    }
}
