//! What edits did to a source, as `patch` wants it for the file as the user saved it.

use encoding_rs::UTF_8;
use similar::{ChangeTag, TextDiff};

use super::text::Source;
use yut_text::encoding::{decode_file, encoding_of};

const CONTEXT_LINES: usize = 3;

/// A unified diff, with the file's own line ends.
pub struct Diff {
    pub text: String,
    /// In the file's own encoding, where a diff can be.
    pub bytes: Vec<u8>,
    pub fit: Fit,
}

/// Whether `patch` and `git apply` take a diff. What they do not take, they refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    AsText,
    OnlyAsBytes,
    /// The file is in UTF-16, or its lines end in CR alone.
    Never,
}

impl Source {
    pub fn diff(&self, edited: &Self) -> Diff {
        let encoding = encoding_of(&self.saved);
        let mark = if self.saved.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
        let saved = format!("{mark}{}", decode_file(&self.saved));
        let has_lines = saved.matches('\n').count() == self.text.matches('\n').count();
        let old = if has_lines { &saved } else { &self.text };
        let new = self.carried_over(edited, old, mark);
        // A tab tells `patch` where a name with spaces ends.
        let name =
            yut_text::printable(&self.name) + if self.name.contains(' ') { "\t" } else { "" };
        let lines = TextDiff::from_lines(old, &new);
        let with_context = |context| lines.unified_diff().context_radius(context).to_string();
        let headed = |hunks: &str| format!("--- {name}\n+++ {name}\n{hunks}");

        // Outside UTF-8, only ASCII is the same in the file as in JSON or copied from a terminal.
        // With no context at all, a hunk could be applied anywhere.
        let is_portable = |hunks: &String| encoding == UTF_8 || hunks.is_ascii();
        let (hunks, fit) = match (1..=CONTEXT_LINES).rev().map(with_context).find(is_portable) {
            _ if !has_lines || !encoding.is_ascii_compatible() => {
                (with_context(CONTEXT_LINES), Fit::Never)
            }
            Some(hunks) => (hunks, Fit::AsText),
            None => (with_context(CONTEXT_LINES), Fit::OnlyAsBytes),
        };
        let bytes = [headed("").as_bytes(), &encoding.encode(&hunks).0].concat();
        Diff { text: headed(&hunks), bytes, fit }
    }

    /// `saved`, which has the lines of this source, with the differences of `edited` made in it.
    fn carried_over(&self, edited: &Self, saved: &str, mark: &str) -> String {
        let saved_lines = Vec::from_iter(saved.split_inclusive('\n'));
        let line_end = if saved.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = String::new();
        for change in TextDiff::from_lines(&self.text, &edited.text).iter_all_changes() {
            match (change.tag(), change.old_index()) {
                (ChangeTag::Equal, Some(line)) => {
                    text += saved_lines[line].trim_start_matches('\u{feff}')
                }
                (ChangeTag::Insert, _) => text += &change.value().replace('\n', line_end),
                _ => {}
            }
        }
        format!("{mark}{text}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Splice;

    fn diff_of(saved: &[u8]) -> Diff {
        let source = Source::new("a.c", saved).unwrap();
        let at = source.text.find("b;").unwrap();
        source.diff(&source.edited([&Splice { span: at..at, replacement: "new;\n".into() }]))
    }

    #[test]
    fn a_hunk_keeps_its_context_and_says_whether_it_applies() {
        let cp949 = |text| encoding_rs::EUC_KR.encode(text).0;
        let near = diff_of(&cp949("a; // 말을 옮긴다\r\nb;\r\n"));
        assert_eq!(near.fit, Fit::OnlyAsBytes);
        assert!(near.bytes.ends_with(&cp949(" a; // 말을 옮긴다\r\n+new;\r\n b;\r\n")));

        let far = diff_of(&cp949("// 말을 옮긴다\na;\nb;\n"));
        assert!(far.fit == Fit::AsText && far.text.ends_with("@@\n a;\n+new;\n b;\n"));

        let utf16 = Vec::from_iter("\u{feff}// 말\nb;\n".encode_utf16().flat_map(u16::to_le_bytes));
        assert!(diff_of(&utf16).fit == Fit::Never && diff_of(&utf16).text.contains(" // 말\n"));
        assert_eq!(diff_of(b"a;\rb;\r").fit, Fit::Never);
    }
}
