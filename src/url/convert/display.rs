//! A [`Url`] for people to read: [URL rendering](https://url.spec.whatwg.org/#url-rendering).

use alloc::borrow::Cow;
use alloc::string::String;

use crate::idna;
use crate::invisible::is_invisible;
use crate::kernel::leading_escape;
use crate::url::Url;

impl Url {
    /// The URL as an address bar would show it.
    ///
    /// The host is in Unicode where [`idna::to_display`] allows. The credentials, which can pose as
    /// a host, are left out. After the host, escapes of visible non-ASCII characters are decoded.
    /// These stay escaped:
    ///
    /// - ASCII, and so every delimiter and `%20`; and bytes that are not UTF-8.
    /// - Controls, bidi controls, spaces and invisible characters.
    /// - Padlocks, and the characters that Unicode lists as look-alikes of one of `#%&/:;=?@[\]`.
    ///   Everyday letters among those are decoded all the same, so that words like `ノート` can be
    ///   read: `ノ`, `ﾉ` and `丿` resemble `/`, `丶` resembles `\`, and the visarga of Devanagari and
    ///   Gujarati resembles `:`.
    /// - Right-to-left letters, unless the host ends in an ASCII letter, since they could otherwise
    ///   be drawn in its place.
    /// - Everything in a URL with an opaque path, such as `mailto:` or `blob:`, where a host could
    ///   bypass the display policy.
    ///
    /// Parsing the result gives this URL again, except for its credentials and the case of its
    /// escapes. What is decoded may change in any release.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let url = Url::parse("https://me@xn--bcher-kva.example/caf%C3%A9%2F%E2%80%AEgpj.exe")?;
    /// assert_eq!(url.to_display(), "https://bücher.example/café%2F%E2%80%AEgpj.exe");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn to_display(&self) -> String {
        let host = match self.domain() {
            Some(domain) if self.is_special() => idna::to_display(domain),
            _ => Cow::Borrowed(self.host_str().unwrap_or_default()),
        };
        let shields_host = host.chars().next_back().is_none_or(|last| last.is_ascii_alphabetic());
        let before_host = if self.has_authority() { "://" } else { ":" };
        let mut out = [self.scheme(), before_host, &host].concat();

        let rest = self.slice_from(self.layout.host_end);
        out.reserve_exact(rest.len());
        if self.cannot_be_a_base() {
            return out + rest;
        }
        let mut rest = rest.as_bytes();
        while let [first, after_first @ ..] = rest {
            match escaped_character(rest) {
                Some(next) if !stays_escaped(next) && (shields_host || !is_right_to_left(next)) => {
                    out.push(next);
                    rest = &rest[3 * next.len_utf8()..];
                }
                _ => {
                    out.push(char::from(*first));
                    rest = after_first;
                }
            }
        }
        out
    }
}

/// The character whose escaped UTF-8 `bytes` starts with.
#[inline]
fn escaped_character(bytes: &[u8]) -> Option<char> {
    let mut utf8 = [0; 4];
    let decoded = bytes.chunks(3).map_while(leading_escape);
    let len = utf8.iter_mut().zip(decoded).map(|(slot, byte)| *slot = byte).count();
    utf8[..len].utf8_chunks().next()?.valid().chars().next()
}

fn stays_escaped(character: char) -> bool {
    character.is_ascii()
        || is_invisible(character)
        || is_placeholder(character)
        || is_look_alike(character)
}

/// Drawn as a blank or a box, which says less than the escape does.
fn is_placeholder(character: char) -> bool {
    matches!(u32::from(character),
        // The replacements for an object and for a character.
        0xFFFC..=0xFFFD
        // The mirror sign and the blanks of hieroglyphs, and the null notehead of music.
        | 0x13440..=0x13442 | 0x1D159
        // The planes with no visible characters.
        | 0x40000..
    )
}

fn is_look_alike(character: char) -> bool {
    idna::imitates_delimiter(character)
        || matches!(u32::from(character),
            // Marks that draw a slash through the character before them.
            0x337..=0x338
            // Padlocks.
            | 0x1F50F..=0x1F510 | 0x1F512..=0x1F513
        )
}

/// The blocks that Unicode sets aside for right-to-left scripts.
fn is_right_to_left(character: char) -> bool {
    matches!(u32::from(character),
        0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFF | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF
    )
}
