//! The calls, on whichever crates the parent module imports.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::idna::uts46::{AsciiDenyList, DnsLength, ErrorPolicy, Hyphens, Uts46};
use super::percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC};
use super::{form_urlencoded, idna, percent_encoding, urlencoding};
use crate::differences;
use crate::log::Log;
use crate::script::Script;

pub fn run(mut script: Script<'_>) -> Log {
    let calls = [sets, encode, decode, url_encode, parse, serialize, punycode, uts46, config];
    let mut log = Log::default();
    script.pick(calls)(script, &mut log);
    log
}

fn sets(mut script: Script<'_>, log: &mut Log) {
    let mut set = AsciiSet::EMPTY;
    for byte in script.data.iter().map(|byte| byte & 0x7F).take(16) {
        set = match script.pick([0, 1, 2, 3, 4, 5]) {
            0 => set.add(byte),
            1 => set.remove(byte),
            2 => set.union(CONTROLS.remove(byte)),
            3 => set + NON_ALPHANUMERIC.add(byte),
            4 => set.complement(),
            _ => !set,
        };
        log.note((&set, set == *CONTROLS, set == *NON_ALPHANUMERIC));
    }
}

fn encode(mut script: Script<'_>, log: &mut Log) {
    /// Encoding needs a static set. Each of these has, or lacks, one character more than its base.
    static SETS: LazyLock<Vec<AsciiSet>> = LazyLock::new(|| {
        let sets_for = |byte| [CONTROLS.add(byte), NON_ALPHANUMERIC.remove(byte)];
        (0..0x80).flat_map(sets_for).flat_map(|set| [set.complement(), set]).collect()
    });
    let set = &SETS[2 * usize::from(script.byte().unwrap_or(0)) + script.pick([0, 1])];
    let text = String::from_utf8_lossy(script.data);
    let fresh = percent_encoding::percent_encode(script.data, set);
    for mut encoded in [fresh.clone(), percent_encoding::utf8_percent_encode(&text, set)] {
        log.step(&mut encoded, script.pick([0, 0, 1, 2, 3, 7]));
        log.note((&encoded, encoded == fresh, format!("{encoded:>9.2}")));
        log.note_cow(Cow::from(encoded.clone()));
        log.note(encoded.collect::<Vec<_>>());
    }
    log.note(script.byte().map(percent_encoding::percent_encode_byte));
}

fn decode(mut script: Script<'_>, log: &mut Log) {
    let text = String::from_utf8_lossy(script.data);
    let both = [
        percent_encoding::percent_decode(script.data),
        percent_encoding::percent_decode_str(&text),
    ];
    for mut decoded in both {
        log.step(&mut decoded, script.pick([0, 0, 1, 2, 3, 7]));
        log.note(&decoded);
        log.note_result(decoded.clone().decode_utf8());
        log.note_cow(decoded.clone().decode_utf8_lossy());
        log.note_cow(Cow::from(decoded.clone()));
        log.note(decoded.collect::<Vec<_>>());
    }
}

fn url_encode(mut script: Script<'_>, log: &mut Log) {
    let text = String::from_utf8_lossy(script.data);
    log.note_cow(urlencoding::encode(&text));
    log.note_cow(urlencoding::encode_binary(script.data));
    log.note_result(urlencoding::decode(&text));
    log.note_cow(urlencoding::decode_binary(script.data));

    let mut appended = script.word();
    let encoded = urlencoding::Encoded::new(script.data);
    encoded.append_to(&mut appended);
    log.note((encoded, appended, encoded.to_string(), format!("{encoded:>9.2}")));
    log.note_cow(encoded.to_str());
    let mut small = [0; 24];
    log.note(encoded.write(&mut &mut small[..]));
    log.note(small);
}

fn parse(mut script: Script<'_>, log: &mut Log) {
    let mut pairs = form_urlencoded::parse(script.data);
    log.step(&mut pairs, script.pick([0, 0, 1, 2]));
    for (name, value) in pairs {
        log.note_cow(name);
        log.note_cow(value);
    }
    log.note(pairs.into_owned().collect::<Vec<_>>());

    let mut pieces = form_urlencoded::byte_serialize(script.data);
    log.step(&mut pieces, script.pick([0, 1, 2, 7]));
    log.note(&pieces);
    log.note(pieces.collect::<Vec<_>>());
}

fn serialize(mut script: Script<'_>, log: &mut Log) {
    fn low_bytes(text: &str) -> Cow<'_, [u8]> {
        text.chars().map(|character| character as u8).collect()
    }
    let mut target = script.word();
    // A start inside a character makes `clear` panic, in both.
    let start = (script.pick([0, 1, 3, 100])..)
        .find(|&at| at > target.len() || target.is_char_boundary(at));
    let mut form = form_urlencoded::Serializer::for_suffix(&mut target, start.unwrap());
    while let Some(call) = script.byte() {
        let (first, second) = (script.word(), script.word());
        match call % 7 {
            0 => form.append_pair(&first, &second),
            1 => form.append_key_only(&first),
            2 => form.extend_pairs([(&first, &second), (&second, &first)]),
            3 => form.extend_keys_only::<_, String>([first, second]),
            4 => form.encoding_override(Some(&low_bytes)),
            5 => form.encoding_override(None),
            _ => form.clear(),
        };
    }
    log.note(form.finish());
}

fn punycode(script: Script<'_>, log: &mut Log) {
    let data = &script.data[..script.data.len().min(differences::LONGEST_PUNYCODE)];
    let text = String::from_utf8_lossy(data);
    log.note(idna::punycode::encode_str(&text));
    log.note(idna::punycode::encode(&text.chars().collect::<Vec<_>>()));
    log.note(idna::punycode::decode_to_string(&text));
    log.note(idna::punycode::decode(&text));
}

fn uts46(mut script: Script<'_>, log: &mut Log) {
    let custom = AsciiDenyList::new(script.flag(), script.pick(["", "_", "=<>", "%#/:<>?@[\\]^|"]));
    let deny_list =
        script.pick([AsciiDenyList::EMPTY, AsciiDenyList::URL, AsciiDenyList::STD3, custom]);
    let hyphens = script.pick([Hyphens::Allow, Hyphens::CheckFirstLast, Hyphens::Check]);
    let lengths =
        script.pick([DnsLength::Ignore, DnsLength::VerifyAllowRootDot, DnsLength::Verify]);
    let policy = script.pick([ErrorPolicy::FailFast, ErrorPolicy::MarkErrors]);
    let answers = script.byte().unwrap_or(0);
    let domain = script.domain();
    if differences::validity_may_differ(&domain) {
        return;
    }

    log.note(custom == deny_list);
    log.note_result(idna::domain_to_ascii_cow(&domain, deny_list));
    log.note_result(idna::domain_to_ascii_from_cow(Cow::Borrowed(&domain), deny_list));
    log.note_result(idna::domain_to_ascii_from_cow(Cow::Owned(domain.clone()), deny_list));
    log.note_result(Uts46::new().to_ascii(&domain, deny_list, hyphens, lengths));

    let (marked, validity) = Uts46::new().to_unicode(&domain, deny_list, hyphens);
    log.note(&validity);
    if validity.is_err() && differences::marks_may_differ(&domain) {
        return;
    }
    if validity.is_err() && differences::error_may_be_lost(&domain, &marked) {
        return log.note_cow(marked);
    }
    let mut questions = Vec::new();
    let mut ask = |label: &[char], top_level: &[char], is_bidi| {
        questions.push((label.to_vec(), top_level.to_vec(), is_bidi));
        answers >> (questions.len() % 8) & 1 == 1
    };
    for (text, validity) in [
        Uts46::new().to_unicode(&domain, deny_list, hyphens),
        Uts46::new().to_user_interface(&domain, deny_list, hyphens, &mut ask),
    ] {
        log.note_cow(text);
        log.note(validity);
    }
    let (mut shown, mut ascii) = (String::new(), String::new());
    log.note(Uts46::new().process(
        &domain,
        deny_list,
        hyphens,
        policy,
        ask,
        &mut shown,
        Some(&mut ascii),
    ));
    log.note((shown, ascii, questions));
}

#[expect(deprecated)]
fn config(mut script: Script<'_>, log: &mut Log) {
    let config = idna::Config::default()
        .use_std3_ascii_rules(script.flag())
        .transitional_processing(script.flag())
        .verify_dns_length(script.flag())
        .check_hyphens(script.flag())
        .use_idna_2008_rules(false);
    let mut out = script.pick(["", "a.", ".."]).to_owned();
    let domain = script.domain();
    let domain = String::from_utf8_lossy(&domain);
    // Transitional processing can join up a prefix, since it drops a joiner as all processing drops
    // a soft hyphen. It can also make a label longer.
    let transitional = domain.replace(['\u{200C}', '\u{200D}'], "\u{AD}").replace(['ß', 'ẞ'], "ss");
    let either = |test: fn(&[u8]) -> bool| test(domain.as_bytes()) || test(transitional.as_bytes());
    if either(differences::validity_may_differ) {
        return;
    }

    let (unicode, validity) = config.to_unicode(&domain);
    log.note((config.to_ascii(&domain), &validity));
    if validity.is_err() && either(differences::marks_may_differ) {
        return;
    }
    log.note(unicode);
    let mut converter = idna::Idna::new(config);
    let outcome = converter.to_ascii(&domain, &mut out);
    log.note((&outcome, &out));
    log.note((converter.to_unicode(&domain, &mut out), out));

    let ascii = idna::domain_to_ascii(&domain).map_err(|errors| errors.to_string());
    let fits =
        |allow_dot| ascii.as_ref().map(|ascii| idna::uts46::verify_dns_length(ascii, allow_dot));
    log.note((&ascii, fits(false), fits(true)));
    log.note((idna::domain_to_ascii_strict(&domain), idna::domain_to_unicode(&domain)));
}
