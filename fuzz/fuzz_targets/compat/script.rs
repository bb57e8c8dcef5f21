//! Reads a fuzzer's input as choices and as the texts to pass.

/// A character of each kind that UTS 46 treats in its own way.
const UNUSUAL: [char; 32] = [
    'ü', 'Ü', 'ß', 'ẞ', 'ς', '日', '😀', '㎒', // letters and symbols, valid or mapped
    '。', '－', '＿', 'ｘ', '\u{AD}', '⒈', '\u{FFFD}',
    '\u{378}', // mapped to ASCII, ignored, disallowed
    '\u{308}', '\u{323}', '\u{338}', '\u{1100}', '\u{1161}', 'क', '\u{94D}',
    '\u{200C}', // marks
    '\u{200D}', 'א', '\u{5B0}', 'ب', 'ا', '٠', '۰',
    '\u{64B}', // joiners and right-to-left text
];

/// The first 16 bytes are choices, and the rest is data.
#[derive(Clone, Copy)]
pub struct Script<'a> {
    choices: &'a [u8],
    pub data: &'a [u8],
}

impl<'a> Script<'a> {
    pub fn new(input: &'a [u8]) -> Self {
        let (choices, data) = input.split_at(input.len().min(16));
        Self { choices, data }
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.choices.split_off_first().copied()
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        options[usize::from(self.byte().unwrap_or(0)) % N]
    }

    pub fn flag(&mut self) -> bool {
        self.pick([false, true])
    }

    /// The next few bytes of the data, as text.
    pub fn word(&mut self) -> String {
        let word;
        (word, self.data) =
            self.data.split_at(self.data.len().min(self.pick([0, 1, 3, 9, 40, 200])));
        String::from_utf8_lossy(word).into_owned()
    }

    /// The data as a domain. Random bytes seldom make unusual characters or valid Punycode, so the
    /// choices can ask for those.
    pub fn domain(&mut self) -> Vec<u8> {
        if self.flag() {
            return self.data.to_vec();
        }
        let character = |&byte: &u8| match byte {
            0x80.. => UNUSUAL[usize::from(byte) % UNUSUAL.len()],
            ascii => ascii.into(),
        };
        let text: String = self.data.iter().map(character).collect();
        let in_punycode = |label: &str| match self.flag().then(|| idna::punycode::encode_str(label))
        {
            Some(Some(encoded)) => format!("xn--{encoded}"),
            _ => label.to_owned(),
        };
        text.split('.').map(in_punycode).collect::<Vec<_>>().join(".").into_bytes()
    }
}
