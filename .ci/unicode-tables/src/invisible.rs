//! The characters that cannot be seen, for all that shows a URL to a person.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::Result;
use crate::source::Source;
use crate::ucd::Ucd;

/// A symbol that is drawn as a space, though no property says so.
const BRAILLE_BLANK: char = '\u{2800}';

/// UnicodeData.txt gives these by their ends alone. Unicode promises that they will not change.
const PRIVATE_USE: [RangeInclusive<char>; 3] =
    ['\u{E000}'..='\u{F8FF}', '\u{F0000}'..='\u{FFFFD}', '\u{100000}'..='\u{10FFFD}'];

pub fn table(ucd: &Ucd) -> Result<Source> {
    let categories = ucd.property("UnicodeData.txt", 1)?;
    let bidi_classes = ucd.property("UnicodeData.txt", 3)?;
    let is_in =
        |c: &char, any_of: &[&str]| categories.get(c).is_some_and(|own| any_of.contains(&&**own));

    // NFKC_Casefold removes just the characters that are Default_Ignorable_Code_Point.
    let ignorable: BTreeSet<char> = (ucd.rows("DerivedNormalizationProps.txt")?.iter())
        .filter(|row| row.fields == ["NFKC_CF", ""])
        .flat_map(|row| row.characters())
        .collect();
    // Bidi_Control: the ignorable format characters that the bidi algorithm does not pass over.
    let is_bidi_control =
        |c: &char| ignorable.contains(c) && is_in(c, &["Cf"]) && bidi_classes[c] != "BN";
    let is_noncharacter =
        |c: &char| matches!(c, '\u{FDD0}'..='\u{FDEF}') || u32::from(*c) & 0xFFFE == 0xFFFE;

    let disturbs_line = |c: &char| is_in(c, &["Cc", "Zl", "Zp"]) || is_bidi_control(c);
    let is_invisible = |c: &char| {
        is_in(c, &["Zs", "Cf"])
            || ignorable.contains(c)
            || PRIVATE_USE.iter().any(|range| range.contains(c))
            || is_noncharacter(c)
            || *c == BRAILLE_BLANK
    };

    let mut source = Source::new(
        ucd.notice(),
        "The characters that cannot be seen. The command and the page compile this file too, so it\n\
         //! uses nothing else of the crate.",
    );
    source.predicate(
        "Whether a terminal or a log viewer would act on `character`: the controls, the line and\n\
         paragraph separators, and `Bidi_Control`.",
        "disturbs_line",
        "",
        disturbs_line,
    );
    source.predicate(
        "Whether `character` [disturbs a line](disturbs_line), or is a space (ASCII's too), a format\n\
         character, a default ignorable, for private use, a noncharacter, or the blank of Braille.",
        "is_invisible",
        "disturbs_line(character) || ",
        |c| is_invisible(c) && !disturbs_line(c),
    );
    Ok(source)
}
