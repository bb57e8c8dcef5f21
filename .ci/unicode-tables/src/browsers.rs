//! The characters that browsers single out, beyond Unicode's data.
//!
//! They are from Chromium's `components/url_formatter/spoof_checks/idn_spoof_checker.cc`, and
//! Firefox's `netwerk/dns/nsIDNService.cpp` and `IDNCharacterBlocklist.inc`. Where a list depends on
//! the system's fonts, this is the longest.

/// Whether a browser never shows `c`, even if UTS 39 allows it.
pub fn is_blocked(c: char) -> bool {
    matches!(c,
        // Like an apostrophe or a quotation mark.
        '\u{2BB}' | '\u{2BC}' | '\u{2EC}' | '\u{5F4}' | '\u{2019}'
        // Like a hyphen, a dot or a slash.
        | '\u{338}' | '\u{58A}' | '\u{2010}' | '\u{2027}' | '\u{30A0}'
        // Drawn blank on macOS.
        | '\u{620}' | '\u{F8C}'..='\u{F8F}'
        // Voicing marks that did not compose with their kana.
        | '\u{3099}' | '\u{309A}'
        // Rare Latin, Greek and Cyrillic letters, most of them a common one with a small mark.
        | '\u{138}' | '\u{1CD}'..='\u{1DC}' | '\u{1C80}'..='\u{1C8F}' | '\u{1E00}'..='\u{1E9B}'
        | '\u{1F00}'..='\u{1FFF}' | '\u{A640}'..='\u{A69F}' | '\u{A720}'..='\u{A7FF}'
    )
}

/// Chromium's look-alikes of Latin letters, a script to a line.
pub const CHROMIUM_LIKE_LATIN: &str = concat!(
    "ագզէլհյոսւօՙց",
    "০৭",
    "аысԁеԍһіюкјӏорԗԛѕтԝхуъьҽпгѵѡ",
    "ऽ०ॱ",
    "ሀሠሰስበነተከዐዕዘጠፐꬅ",
    "იოყძხჽჿ",
    "αικνρυωηοτ",
    "ડટ૦૧",
    "੦੧",
    "\u{5D3}\u{5D5}\u{5D7}\u{5D9}\u{5DF}\u{5E1}\u{5F0}\u{5F2}\u{5F3}\u{FB26}",
    "ಽ೦೧",
    "ടഠധനറ൦",
    "ခဂငထပဝ၀၂ၔၜ\u{1090}\u{1091}\u{1095}\u{1096}\u{1097}",
    "ଠ୦୮",
    "டப௦",
    "౦౧",
    "ทนบพรหเแ๐ดลปฟม",
);

/// Firefox's look-alikes of Latin letters. Its Thai ones are Chromium's.
pub const FIREFOX_LIKE_LATIN: &str = "аысԁеԍһіюкјӏморԗԛѕԝхуъьҽпгѵѡ";

/// The look-alikes of digits in either browser.
pub const LIKE_DIGITS: &str = "θշճзҙӡउ२ও২৪ਤੜ੨੩੪੫૨૩૭୨୫౨౩೩೭ဒვკპ丩ㄐ";
