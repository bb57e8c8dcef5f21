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
        self.declare(doc, &format!("{name}: [{element}; {}] = [", items.len()));
        self.fill(items.iter().map(|item| format!(" {item},")), "");
        self.line("];");
    }

    /// A static string, escaped so that no editor reorders or normalises it.
    pub fn string(&mut self, doc: &str, name: &str, text: &str) {
        self.declare(doc, &format!("{name}: &str = \"\\"));
        let escape = |c: char| match c {
            'a'..='z' | '0'..='9' => c.to_string(),
            _ => c.escape_unicode().to_string(),
        };
        self.fill(text.chars().map(escape), "\\");
        self.line("\";");
    }

    fn declare(&mut self, doc: &str, declaration: &str) {
        if !self.0.ends_with("\n\n") {
            self.line("");
        }
        for line in doc.lines() {
            self.line(&format!("/// {line}"));
        }
        self.line(&format!("#[rustfmt::skip]\npub(crate) static {declaration}"));
    }

    fn fill(&mut self, pieces: impl Iterator<Item = String>, end: &str) {
        let mut line = String::new();
        for piece in pieces {
            if !line.is_empty() && 4 + line.len() + piece.len() + end.len() > WIDTH {
                self.line(&format!("    {}{end}", line.trim_start()));
                line.clear();
            }
            line += &piece;
        }
        self.line(&format!("    {}{end}", line.trim_start()));
    }
}
