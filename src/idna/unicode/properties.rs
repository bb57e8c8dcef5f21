//! The records that the tables hold for a character.

/// What mapping, normalising and validating need to know. `role`, `bidi` and `joining` are
/// filled in for valid characters only.
pub(crate) struct Properties {
    pub(crate) status: Status,
    pub(crate) combining_class: u8,
    pub(crate) quick_check: QuickCheck,
    pub(crate) role: Role,
    pub(crate) bidi: Bidi,
    pub(crate) joining: Joining,
    /// A valid base that NFC never changes, as nearly every character of a real domain is.
    pub(crate) is_ordinary: bool,
}

impl Properties {
    pub(crate) const fn new(
        status: Status,
        combining_class: u8,
        quick_check: QuickCheck,
        role: Role,
        bidi: Bidi,
        joining: Joining,
    ) -> Self {
        let is_ordinary =
            matches!((status, quick_check, role), (Status::Valid, QuickCheck::Yes, Role::Base));
        Self { status, combining_class, quick_check, role, bidi, joining, is_ordinary }
    }
}

/// A character's entry in the mapping table. Processing is non-transitional, so the deviations
/// (`ß`, `ς` and the joiners) are valid.
///
/// <https://www.unicode.org/reports/tr46/#IDNA_Mapping_Table>
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Valid,
    Disallowed,
    Ignored,
    /// Mapped to the one character at this distance, as most capitals are.
    Shifted(i16),
    /// Mapped to something that has to be searched for.
    Mapped,
}

/// Whether a character can stand in NFC: `NFC_Quick_Check`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QuickCheck {
    Yes,
    /// Unless it composes with a character before it.
    Maybe,
    No,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Base,
    /// A combining mark: `General_Category=M`.
    Mark,
    /// The zero-width joiner or non-joiner.
    Joiner,
}

/// The values of `Joining_Type` that RFC 5892 tells apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joining {
    Unjoined,
    Left,
    Right,
    Dual,
    Transparent,
}

/// A set of the bidi classes that RFC 5893 tells apart.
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
    /// Those that the Bidi rule allows nowhere.
    pub(crate) const OTHER: Self = Self(1 << 6);

    pub(crate) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// One such character makes the Bidi rule apply to every label of the domain.
    pub(crate) const fn is_right_to_left(self) -> bool {
        self.0 & Self::RIGHT.or(Self::ARABIC_NUMBER).0 != 0
    }

    pub(crate) const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// A bit for each script that UTS 39 allows.
pub(crate) type Scripts = u32;

/// A bit for each list of look-alikes of Latin letters: Unicode's, Chromium's and Firefox's.
pub(crate) type LookAlikeLists = u8;

/// What the display policy needs to know of an allowed character.
pub(crate) struct Profile {
    /// Its `Script_Extensions`.
    pub(crate) scripts: Scripts,
    /// If it is a decimal digit, the zero of its system.
    pub(crate) zero: Option<char>,
    /// The lists that have it as a look-alike of a Latin letter.
    pub(crate) like_latin: LookAlikeLists,
    /// Whether it passes for an ASCII digit without being one.
    pub(crate) like_digit: bool,
}
