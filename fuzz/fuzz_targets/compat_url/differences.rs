//! The differences that are allowed. Each rule names a row of the table in docs/migrating.md, and
//! says where that row applies and which parts of the outcome may then differ.

use urlcodec::percent::RFC3986;
use urlcodec::url::{Host, Url};

use crate::call::Components;
use crate::call::Method::*;
use crate::case::{Case, Part, is_drive, is_parent};

struct Rule {
    row: &'static str,
    excuses: &'static [Part],
    applies: fn(&Case<'_>) -> bool,
}

const EVERYTHING: &[Part] = &[Part::Result, Part::Violations, Part::Host, Part::Path, Part::Other];

const RULES: &[Rule] = &[
    Rule {
        row: "extra-slashes",
        excuses: &[Part::Result, Part::Violations],
        applies: |case| {
            let after_two = case.text().strip_prefix("//").map(String::from);
            case.is_join()
                && case.before.is_special()
                && after_two.is_some_and(|rest| rest.starts_with(['/', '\\']))
                && case.they_refuse("EmptyHost")
        },
    },
    Rule {
        row: "backslash-link",
        excuses: EVERYTHING,
        applies: |case| {
            let text = case.text();
            case.is_join()
                && !case.before.is_special()
                && text.strip_prefix('/').unwrap_or(&text).starts_with('\\')
        },
    },
    Rule {
        row: "drive-like-segment",
        excuses: &[Part::Path],
        applies: |case| {
            let has_drive = case.has_segment(is_drive) || case.before.path.split('/').any(is_drive);
            let goes_up =
                (case.is_parse_or_join() || case.sets_path()) && case.has_segment(is_parent);
            (has_drive && goes_up) || replaces_drive_like_segment(case)
        },
    },
    Rule {
        row: "file-drive-tab",
        excuses: &[Part::Path],
        applies: |case| {
            let has_drive = case.they_give(Components::starts_with_drive);
            has_drive && [":\t", ":\n", ":\r"].iter().any(|end| case.call.text.contains(end))
        },
    },
    Rule {
        row: "file-slashes",
        excuses: &[Part::Path],
        applies: |case| case.ours.url.is_file() && case.ours.url.path.starts_with("//"),
    },
    Rule {
        row: "file-drive-bar",
        excuses: &[Part::Path],
        applies: |case| {
            case.ours.url.starts_with_drive()
                && case.they_give(|url| url.starts_with_drive() && &url.path[2..3] == "|")
        },
    },
    Rule {
        row: "file-drive-host",
        excuses: &[Part::Host],
        applies: |case| {
            case.is_join()
                && case.ours.url.starts_with_drive()
                && case.ours.url.host == case.before.host
                && case.they_give(|url| url.host.is_none())
        },
    },
    Rule {
        row: "opaque-space",
        excuses: &[Part::Path],
        applies: |case| {
            let kept = case.ours.url.path.strip_suffix("%20");
            case.ours.url.has_opaque_path()
                && case.they_give(|url| url.path.strip_suffix(' ') == kept)
        },
    },
    Rule {
        row: "invalid-punycode",
        excuses: &[Part::Result],
        applies: |case| case.they_refuse("IdnaError") && has_label(case, is_invalid_ace),
    },
    Rule {
        row: "long-label",
        excuses: &[Part::Result],
        applies: |case| {
            case.they_refuse("IdnaError") && has_label(case, |label| label.len() > 1000)
        },
    },
    Rule {
        row: "empty-host",
        excuses: &[Part::Result],
        applies: |case| {
            let is_bare = (&*case.before.username, &case.before.password, case.before.port)
                == ("", &None, None);
            let has_more_than_host = match case.call.method {
                SetHost | QuirksHost if !is_bare => true,
                QuirksHost => case.text().starts_with(':'),
                _ => {
                    case.is_parse_or_join()
                        && (case.text().ends_with("//@") || case.text().contains("//:@"))
                }
            };
            has_more_than_host
                && case.ours.result.is_err()
                && case.they_give(|url| !url.is_special() && url.host.is_none())
        },
    },
    Rule {
        row: "removed-host",
        excuses: &[Part::Host],
        applies: |case| {
            case.is(&[SetHost]) && case.call.optional().is_none() && case.ours.url.host.is_none()
        },
    },
    Rule {
        row: "opaque-ipv4",
        excuses: &[Part::Host],
        applies: |case| {
            case.is(&[SetIpHost])
                && !case.before.is_special()
                && case.they_give(|url| url.host == case.ours.url.host)
        },
    },
    Rule {
        row: "file-localhost",
        excuses: &[Part::Host],
        applies: |case| {
            case.is(&[SetHost])
                && case.before.is_file()
                && case.they_give(|url| url.host.as_deref() == Some("localhost"))
        },
    },
    Rule {
        row: "hostless-double-slash",
        excuses: &[Part::Path],
        applies: |case| {
            (case.sets_host() || case.sets_path())
                && [case.before, &case.ours.url]
                    .iter()
                    .any(|url| !url.has_authority() && url.path.starts_with("//"))
        },
    },
    Rule {
        row: "opaque-delimiters",
        excuses: &[Part::Path],
        applies: |case| {
            let has_hidden_slash = case.text().starts_with('/') && !case.call.text.starts_with('/');
            case.is(&[SetPath])
                && case.before.has_opaque_path()
                && (case.text().contains(['?', '#']) || has_hidden_slash)
        },
    },
    Rule {
        row: "file-relative-path",
        excuses: &[Part::Path],
        applies: |case| {
            case.is(&[SetPath])
                && case.before.is_file()
                && case.before.host.is_none()
                && !case.text().starts_with(['/', '\\'])
                && case.has_segment(is_parent)
        },
    },
    Rule {
        row: "file-path-parent",
        excuses: &[Part::Path],
        applies: |case| {
            case.is(&[FromFilePath, FromDirectoryPath])
                && case.they_give(|url| url.path.split('/').any(|name| name == ".."))
        },
    },
    Rule {
        row: "file-path-bar",
        excuses: &[Part::Path],
        applies: |case| {
            case.is(&[FromFilePath, FromDirectoryPath])
                && case.they_give(|url| {
                    url.path.replacen('|', "%7C", 1) == case.ours.url.path
                        && url.starts_with_drive()
                })
        },
    },
    Rule {
        row: "quirks-file-host",
        excuses: &[Part::Result],
        applies: |case| {
            case.is(&[QuirksHost, QuirksHostname])
                && case.before.is_file()
                && case.ours.url.host.is_none()
                && case.text().split(['/', '\\', '?', '#']).next() == Some("")
        },
    },
    Rule {
        row: "quirks-pathname",
        excuses: &[Part::Path],
        applies: |case| {
            let empties_path = case.text().is_empty() && !case.before.is_special();
            let has_hidden_slash = case.text().starts_with(['/', '\\'])
                && case.call.text.starts_with(['\t', '\n', '\r']);
            case.is(&[QuirksPathname]) && (empties_path || has_hidden_slash)
        },
    },
    Rule {
        row: "quirks-port",
        excuses: &[Part::Result],
        applies: |case| {
            case.is(&[QuirksPort]) && !case.call.text.is_empty() && case.text().is_empty()
        },
    },
    Rule {
        row: "panics",
        excuses: &[Part::Result],
        applies: |case| {
            let empties_host = match (case.call.method, case.call.optional()) {
                (SetHost, None) => case.before.path.is_empty(),
                (SetHost, Some("")) => case.before.port.is_some(),
                _ => false,
            };
            case.theirs.is_none() && (empties_host || replaces_drive_like_segment(case))
        },
    },
];

/// Panics unless the rules excuse every part that differs.
pub fn require_listed(case: &Case<'_>) {
    let rules: Vec<_> = RULES.iter().filter(|rule| (rule.applies)(case)).collect();
    let is_excused = |part| rules.iter().any(|rule| rule.excuses.contains(part));
    let rows: Vec<_> = rules.iter().map(|rule| rule.row).collect();
    assert!(case.differing_parts().iter().all(is_excused), "{case}\n  rows that apply: {rows:?}");
}

/// Whether a link is joined to a `file:` URL that ends in a segment like `C:`, other than its drive.
fn replaces_drive_like_segment(case: &Case<'_>) -> bool {
    let last = case.before.path.split('/').skip(2).last();
    case.is_join() && case.before.is_file() && last.is_some_and(is_drive)
}

/// The row `panics`, for `Position::BeforePassword` and `AfterPassword`.
pub fn password_position_panics(url: &Url) -> bool {
    url.password().is_none() && (!url.username().is_empty() || url.as_str().ends_with("://"))
}

/// The origin of a `blob:` URL comes from parsing its path, where the rows about hosts apply.
pub fn is_blob_of_disputed_host(url: &Url) -> bool {
    let held = Url::parse(url.path()).ok().filter(|_| url.scheme() == "blob");
    held.as_ref().and_then(Url::domain).is_some_and(|domain| idna::domain_to_ascii(domain).is_err())
}

/// Whether a label of the host that urlcodec read passes `test`. If urlcodec failed later, at an
/// IPv4 address or a port, the labels are sought in the argument.
fn has_label(case: &Case<'_>, test: fn(&str) -> bool) -> bool {
    let labels = match &case.ours.result {
        Ok(_) if case.is(&[ParseHost]) => Host::parse(&case.call.text).unwrap().to_string(),
        Ok(_) => case.ours.url.host.clone().unwrap_or_default(),
        Err(_) => RFC3986.decode_lossy(&case.text()).to_ascii_lowercase(),
    };
    let mut each = labels.split(['.', '/', '\\', ':', '@']);
    each.any(test) || test(&labels)
}

fn is_invalid_ace(domain: &str) -> bool {
    domain.is_ascii() && domain.contains("xn--") && idna::domain_to_ascii(domain).is_err()
}
