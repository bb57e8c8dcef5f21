//! Writes Rust source that rustfmt leaves as it is.

use std::fmt::Display;

const WIDTH: usize = 100;

pub struct Source(String);

impl Source {
    pub fn new(notice: &str, summary: &str) -> Self {
        Self(format!("{notice}\n//! {summary}\n\n"))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn line(&mut self, line: &str) {
        self.0 += line;
        self.0 += "\n";
    }

    /// A static array of `items`, as many to a line as fit.
    pub fn array(&mut self, doc: &str, name: &str, element: &str, items: &[impl Display]) {
        self.declare(doc, &format!("static {name}: [{element}; {}] = [", items.len()));
        self.fill(4, items.iter().map(|item| format!(" {item},")), "");
        self.line("];");
    }

    /// A static string, escaped so that no editor reorders or normalises it.
    pub fn string(&mut self, doc: &str, name: &str, text: &str) {
        self.declare(doc, &format!("static {name}: &str = \"\\"));
        let escape = |c: char| match c {
            'a'..='z' | '0'..='9' => c.to_string(),
            _ => c.escape_unicode().to_string(),
        };
        self.fill(4, text.chars().map(escape), "\\");
        self.line("\";");
    }

    /// A function that tests for the characters that are `wanted`, after the tests in `before`.
    pub fn predicate(
        &mut self,
        doc: &str,
        name: &str,
        before: &str,
        wanted: impl Fn(&char) -> bool,
    ) {
        let characters: Vec<char> = ('\0'..=char::MAX).filter(wanted).collect();
        let runs = characters.chunk_by(|&last, &next| u32::from(last) + 1 == u32::from(next));
        let pattern = |run: &[char]| match run {
            [first, .., last] => {
                format!(" | '{}'..='{}'", first.escape_unicode(), last.escape_unicode())
            }
            _ => format!(" | '{}'", run[0].escape_unicode()),
        };
        self.declare(doc, &format!("const fn {name}(character: char) -> bool {{"));
        self.line(&format!("    {before}matches!(character,"));
        self.fill(8, runs.map(pattern), "");
        self.line("    )\n}");
    }

    fn declare(&mut self, doc: &str, declaration: &str) {
        if !self.0.ends_with("\n\n") {
            self.line("");
        }
        for line in doc.lines() {
            self.line(&format!("/// {line}"));
        }
        self.line(&format!("#[rustfmt::skip]\npub(crate) {declaration}"));
    }

    fn fill(&mut self, indent: usize, pieces: impl Iterator<Item = String>, end: &str) {
        let mut line = String::new();
        for piece in pieces {
            if !line.is_empty() && indent + line.len() + piece.len() + end.len() > WIDTH {
                self.line(&format!("{:indent$}{}{end}", "", line.trim_start()));
                line.clear();
            }
            line += &piece;
        }
        self.line(&format!("{:indent$}{}{end}", "", line.trim_start()));
    }
}
