//! The laws of `idna`, and agreement with the idna crate wherever both follow the same rules.

#![no_main]

use idna::AsciiDenyList;
use idna::uts46::{DnsLength, Hyphens, Uts46};
use urlcodec::idna::{
    Options, display_refusals, to_ascii, to_ascii_strict, to_display, to_unicode, to_unicode_lossy,
};

libfuzzer_sys::fuzz_target!(|domain: &str| {
    check_laws(domain);
    check_peer(domain);
});

fn check_laws(domain: &str) {
    let marked = Options::STRICT.to_unicode_marked(domain);
    assert_eq!(marked.text.contains('\u{FFFD}'), marked.error.is_some());
    assert_eq!(marked.error.map_or(Ok(marked.text), Err), Options::STRICT.to_unicode(domain));

    let shown = to_display(domain);
    match to_ascii(domain) {
        Ok(ascii) => {
            assert!(ascii.is_ascii());
            for form in [&ascii, &to_unicode_lossy(&ascii), &shown] {
                assert_eq!(to_ascii(form).as_ref(), Ok(&ascii));
            }
            if display_refusals(domain).is_empty() {
                assert_eq!(to_unicode(domain), Ok(shown));
            }
        }
        Err(error) => {
            assert!(domain.is_char_boundary(error.offset().unwrap()));
            assert!(shown.bytes().all(|byte| matches!(byte, b' '..=b'~')));
        }
    }
    if let Ok(ascii) = to_ascii_strict(domain) {
        assert_eq!(to_ascii(domain).as_ref(), Ok(&ascii));
        assert_eq!(to_ascii_strict(&to_unicode(&ascii).unwrap()).as_ref(), Ok(&ascii));
    }
}

fn check_peer(domain: &str) {
    let (peer, bytes) = (Uts46::new(), domain.as_bytes());
    let strict = peer.to_ascii(bytes, AsciiDenyList::STD3, Hyphens::Check, DnsLength::Verify);
    assert_eq!(to_ascii_strict(domain).ok(), strict.ok());

    // The peer has lower limits on length, and a character can map to six times its bytes.
    if domain.len() > 160 {
        return;
    }
    let (unicode, outcome) = peer.to_unicode(bytes, AsciiDenyList::EMPTY, Hyphens::Allow);
    // The peer lets a label decode to another `xn--`, which UTS 46 has forbidden since 15.1.
    if outcome.is_ok() && unicode.split('.').any(|label| label.starts_with("xn--")) {
        return assert!(to_unicode(domain).is_err());
    }
    assert_eq!(to_unicode(domain).ok(), outcome.ok().map(|()| unicode));

    // The peer checks the `xn--` labels of an ASCII domain, and lets an empty result through.
    if !domain.is_ascii() {
        let ascii = idna::domain_to_ascii_cow(bytes, AsciiDenyList::URL).ok();
        assert_eq!(to_ascii(domain).ok(), ascii.filter(|ascii| !ascii.is_empty()));
    }
}
