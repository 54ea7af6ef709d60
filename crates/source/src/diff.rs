//! What edits did to a source, as `patch` wants it for the file as the user saved it.

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices, group_diff_ops};

use super::text::{Edit, Source};
use crate::{Encoding, decode_file};

const CONTEXT_LINES: usize = 3;

impl Source {
    /// The lines of this source, counting from 1, at which each difference of `edited` begins.
    pub fn lines_changed_in(&self, edited: &Self) -> Vec<usize> {
        let changes = self.differences(edited).into_iter().filter(|it| it.tag() != DiffTag::Equal);
        changes.map(|it| (it.old_range().start + 1).min(self.text.lines().count())).collect()
    }

    /// `edit` as it lies in `later`, unless its lines have changed.
    pub fn carry(&self, edit: &Edit, later: &Self) -> Option<Edit> {
        let start_of = |source: &Self, line| -> usize {
            source.text.split_inclusive('\n').take(line).map(str::len).sum()
        };
        let mut kept = self.differences(later).into_iter().filter(|it| it.tag() == DiffTag::Equal);
        kept.find_map(|lines| {
            let (old, new) = (lines.old_range(), start_of(later, lines.new_range().start));
            let start = new + edit.span.start.checked_sub(start_of(self, old.start))?;
            let span = start..start + edit.span.len();
            (edit.span.end <= start_of(self, old.end)).then(|| Edit { span, ..edit.clone() })
        })
    }

    /// A unified diff, with the file's own line ends.
    pub fn diff(&self, edited: &Self) -> String {
        let encoding = Encoding::of(&self.saved);
        let bom = if encoding.has_bom && !encoding.is_utf16() { "\u{feff}" } else { "" };
        let mut saved = format!("{bom}{}", decode_file(&self.saved));
        if saved.matches('\n').count() != self.text.matches('\n').count() {
            saved.clone_from(&self.text);
        }
        let old: Vec<_> = saved.split_inclusive('\n').collect();
        let line_end = if saved.contains("\r\n") { "\r\n" } else { "\n" };
        let new = format!("{bom}{}", edited.text.replace('\n', line_end));
        let new: Vec<_> = new.split_inclusive('\n').collect();

        let diff_with = |context| {
            let hunks = group_diff_ops(self.differences(edited), context);
            let hunks: String = hunks.iter().map(|it| hunk(it, &old, &new)).collect();
            hunks
        };
        // Outside UTF-8, only ASCII is the same in the file as in JSON or copied from a terminal.
        let mut diffs = (1..=CONTEXT_LINES).rev().chain([0]).map(diff_with);
        let is_portable = |diff: &String| encoding.charset == encoding_rs::UTF_8 || diff.is_ascii();
        let hunks = diffs.find(is_portable).unwrap_or_else(|| diff_with(CONTEXT_LINES));
        // A tab tells `patch` where a name with spaces ends.
        let name =
            yut_text::printable(&self.name) + if self.name.contains(' ') { "\t" } else { "" };
        format!("--- {name}\n+++ {name}\n{hunks}")
    }

    /// `text` in the file's encoding. No diff can be in UTF-16, so for that it is UTF-8.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        match Encoding::of(&self.saved) {
            encoding if encoding.is_utf16() => text.into(),
            encoding => encoding.encode(text),
        }
    }

    fn differences(&self, edited: &Self) -> Vec<DiffOp> {
        let [old, new] = [self, edited].map(|it| Vec::from_iter(it.text.split_inclusive('\n')));
        capture_diff_slices(Algorithm::Myers, &old, &new)
    }
}

fn hunk(operations: &[DiffOp], old: &[&str], new: &[&str]) -> String {
    let range = |side: fn(&DiffOp) -> std::ops::Range<usize>| {
        let (start, end) =
            (side(&operations[0]).start, side(&operations[operations.len() - 1]).end);
        format!("{},{}", start + usize::from(end > start), end - start)
    };
    let mut text = format!("@@ -{} +{} @@\n", range(DiffOp::old_range), range(DiffOp::new_range));
    let mut push = |sign: char, lines: &[&str]| {
        for line in lines {
            text += &format!("{sign}{line}");
            if !line.ends_with('\n') {
                text += "\n\\ No newline at end of file\n";
            }
        }
    };
    for operation in operations {
        if operation.tag() == DiffTag::Equal {
            push(' ', &old[operation.old_range()]);
        } else {
            push('-', &old[operation.old_range()]);
            push('+', &new[operation.new_range()]);
        }
    }
    text
}
