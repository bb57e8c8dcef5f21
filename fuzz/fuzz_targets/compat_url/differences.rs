//! The differences that are allowed. Each rule names a row of the table in docs/migrating.md, and
//! says where that row applies and which parts of the outcome may then differ.

use urlcodec::percent::RFC3986;
use urlcodec::url::Url;

use crate::call::Components;
use crate::call::Method::*;
use crate::case::{Case, HOST_ENDS, Part, is_drive, is_parent};
use crate::labels::{has_long_label, has_nested_prefix};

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
                && !case.before.is_file()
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
            let goes_up = case.is_parse_or_join() || case.is(&[SetPath, QuirksPathname]);
            goes_up && case.has_segment(is_parent) && they_keep_drive_like_segment(case)
        },
    },
    Rule {
        // Only here does a later segment like `C:` become the drive, which is reported.
        row: "drive-like-segment",
        excuses: &[Part::Violations],
        applies: |case| {
            case.has_segment(is_parent)
                && they_keep_drive_like_segment(case)
                && case.ours.url.starts_with_drive()
        },
    },
    Rule { row: "drive-like-base", excuses: &[Part::Path], applies: replaces_drive_like_segment },
    Rule {
        row: "file-drive-tab",
        excuses: &[Part::Path],
        applies: |case| {
            // In a relative path, the url crate looks for the drive one byte late.
            let is_late = |url: &Components| url.is_file() && url.path.get(3..5) == Some(":/");
            let has_drive = case.they_give(Components::starts_with_drive)
                || case.is(&[SetPath]) && case.they_give(is_late);
            has_drive && [":\t", ":\n", ":\r"].iter().any(|end| case.call.text.contains(end))
        },
    },
    Rule {
        row: "file-slashes",
        excuses: &[Part::Path],
        applies: |case| {
            case.ours.url.is_file()
                && case.ours.url.path.starts_with("//")
                && case.they_give(|url| !url.path.starts_with("//"))
        },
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
            only_escapes_opaque_path(case)
                && case.they_give(|url| url.path.ends_with(' ') && !url.text.ends_with(' '))
        },
    },
    Rule {
        row: "opaque-last-space",
        excuses: &[Part::Path],
        applies: |case| {
            case.is(&[SetPath])
                && only_escapes_opaque_path(case)
                && case.they_give(|url| url.text.ends_with(' '))
        },
    },
    Rule {
        row: "opaque-delimiters",
        excuses: &[Part::Path],
        applies: |case| {
            case.is(&[SetPath])
                && only_escapes_opaque_path(case)
                && case.text().contains(['?', '#'])
        },
    },
    Rule {
        row: "opaque-slash",
        excuses: &[Part::Path],
        applies: |case| case.is(&[SetPath]) && only_escapes_opaque_path(case) && hides_slash(case),
    },
    Rule {
        row: "invalid-punycode",
        excuses: &[Part::Result],
        applies: |case| {
            let is_ours = |host: &str| {
                let found = case.ours.url.host.as_deref().unwrap_or_default();
                case.ours.result.is_err()
                    || case.is(&[ParseHost])
                    || host.eq_ignore_ascii_case(found)
            };
            case.they_refuse("IdnaError")
                && case.may_have_host(|host| is_invalid_ace(host) && is_ours(host))
        },
    },
    Rule {
        row: "long-label",
        excuses: &[Part::Result],
        applies: |case| {
            case.they_refuse("IdnaError")
                && case.may_have_host(|host| has_long_label(host.as_bytes()))
        },
    },
    Rule {
        row: "nested-prefix",
        excuses: &[Part::Result],
        applies: |case| {
            // An ASCII host is not decoded, except by `quirks::domain_to_unicode`.
            let is_refused = |host: &str| {
                case.is(&[ParseHost]) || !host.is_ascii() && case.ours.refuses("IdnaError")
            };
            case.may_have_host(|host| has_nested_prefix(host.as_bytes()) && is_refused(host))
        },
    },
    Rule {
        row: "empty-host",
        excuses: &[Part::Result],
        applies: |case| {
            let has_credentials_or_port = |url: &Components| {
                !url.username.is_empty() || url.password.is_some() || url.port.is_some()
            };
            case.is(&[SetHost, QuirksHost])
                && case.ours.refuses("EmptyHost")
                && case.they_give(|url| url.host.is_none() && has_credentials_or_port(url))
        },
    },
    Rule {
        row: "quirks-host-colon",
        excuses: &[Part::Result],
        applies: |case| {
            case.is(&[QuirksHost])
                && case.text().starts_with(':')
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
        applies: |case| needs_guard(&case.ours.url) && differs_only_in_guard(case),
    },
    Rule {
        row: "stale-dot",
        excuses: &[Part::Path],
        applies: |case| needs_guard(case.before) && differs_only_in_guard(case),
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
            case.is(&[QuirksPathname])
                && case.ours.url.path.is_empty()
                && case.ours.url.has_authority()
                && case.they_give(|url| url.path == "/")
        },
    },
    Rule {
        row: "quirks-pathname-tab",
        excuses: &[Part::Path],
        applies: |case| case.is(&[QuirksPathname]) && hides_slash(case),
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

/// Whether their path has a segment like `C:` anywhere but where ours has its drive.
fn they_keep_drive_like_segment(case: &Case<'_>) -> bool {
    let skipped = 1 + usize::from(case.ours.url.starts_with_drive());
    case.they_give(|url| url.path.split(['/', '\\']).skip(skipped).any(is_drive))
}

/// Whether a relative path is joined to a `file:` URL that ends in a segment like `C:`, other than
/// its drive.
fn replaces_drive_like_segment(case: &Case<'_>) -> bool {
    let last = case.before.path.split('/').skip(2).last();
    case.is_join()
        && case.before.is_file()
        && last.is_some_and(is_drive)
        && case.text_after_scheme().starts_with(|first| !matches!(first, '/' | '\\'))
}

/// Whether our path is opaque, and is theirs with what it could not be read back with escaped.
fn only_escapes_opaque_path(case: &Case<'_>) -> bool {
    let escaped = |path: &str| {
        let path = path.replace('?', "%3F").replace('#', "%23");
        let path = path.strip_prefix('/').map_or(path.clone(), |rest| format!("%2F{rest}"));
        path.strip_suffix(' ').map_or(path.clone(), |kept| format!("{kept}%20"))
    };
    case.ours.url.has_opaque_path()
        && case.they_give(|url| escaped(&url.path) == case.ours.url.path)
}

/// Whether the argument starts with a slash only once its tabs and newlines are gone.
fn hides_slash(case: &Case<'_>) -> bool {
    let slashes: &[char] = if case.before.is_special() { &['/', '\\'] } else { &['/'] };
    case.text().starts_with(slashes) && !case.call.text.starts_with(slashes)
}

/// Whether the text needs `/.` before the path, which would be read as a host otherwise.
fn needs_guard(url: &Components) -> bool {
    !url.has_authority() && url.path.starts_with("//")
}

fn differs_only_in_guard(case: &Case<'_>) -> bool {
    (case.sets_host() || case.sets_path()) && case.they_give(|url| url.path == case.ours.url.path)
}

/// The row `panics`, for `Position::BeforePassword` and `AfterPassword`.
pub fn password_position_panics(url: &Url) -> bool {
    url.password().is_none() && (!url.username().is_empty() || url.as_str().ends_with("://"))
}

/// The origin of a `blob:` URL comes from parsing its path, where the rows about hosts apply.
pub fn is_blob_of_disputed_host(url: &Url) -> bool {
    let has_disputed_host = |held: Url| {
        held.domain()
            .is_some_and(|domain| is_invalid_ace(domain) || has_long_label(domain.as_bytes()))
    };
    let has_nested = |piece| has_nested_prefix(&RFC3986.decode_bytes_lossy(piece));
    url.scheme() == "blob"
        && Url::parse(url.path())
            .map_or_else(|_| url.path().split(HOST_ENDS).any(has_nested), has_disputed_host)
}

fn is_invalid_ace(domain: &str) -> bool {
    domain.is_ascii()
        && domain.to_ascii_lowercase().contains("xn--")
        && idna::domain_to_ascii(domain).is_err()
}
