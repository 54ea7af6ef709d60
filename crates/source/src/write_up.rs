//! Takes the program out of a Markdown write-up.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::Language;

/// Why a write-up gives no program to check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteUpFlaw {
    NoProgram,
    /// The lines on which the first two begin.
    SeveralPrograms(usize, usize),
}

#[derive(Default)]
struct Block {
    label: String,
    code: String,
    /// Where the code lies, without the indentation or marks of a list or quote around it.
    pieces: Vec<Range<usize>>,
}

pub(super) fn is_write_up(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["md", "markdown"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The only program in `markdown`, with spaces for all else, so that lines and offsets stay.
pub(super) fn program_in(markdown: &str) -> Result<(Language, String), WriteUpFlaw> {
    let blocks = blocks(markdown);
    let mut programs = blocks.iter().filter_map(|block| {
        Some((Language::of_text(&block.code, block.label.eq_ignore_ascii_case("c"))?, block))
    });
    let (language, block) = programs.next().ok_or(WriteUpFlaw::NoProgram)?;
    if let Some((_, other)) = programs.next() {
        let line = |block: &Block| markdown[..block.pieces[0].start].matches('\n').count() + 1;
        return Err(WriteUpFlaw::SeveralPrograms(line(block), line(other)));
    }
    let mut text: String =
        markdown.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    for piece in &block.pieces {
        text.replace_range(piece.clone(), &markdown[piece.clone()]);
    }
    Ok((language, text))
}

/// Takes off the indentation that a list gave to the whole program, which Python would mind.
pub(super) fn unindented(text: &str) -> String {
    let indentation = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let filled = text.lines().filter(|line| !line.trim().is_empty());
    let common = filled.map(indentation).min().unwrap_or(0);
    text.split_inclusive('\n').map(|line| &line[common.min(indentation(line))..]).collect()
}

fn blocks(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))), _) => {
                open = Some(Block { label: label.to_string(), ..Block::default() });
            }
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)), _) => {
                open = Some(Block::default());
            }
            (Event::Text(text), Some(block)) => {
                block.code += &text;
                block.pieces.push(range);
            }
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_program_stays_where_it_was() {
        for (label, program, language) in [
            ("c", "#include <stdio.h>\nint main() {}", Language::C),
            ("c", "#include <iostream>\nint main() {}", Language::Cpp),
            ("", "class Main { public static void main(String[] a) {} }", Language::Java),
            ("python3", "# 풀이\nprint(input())", Language::Python),
            ("js", "console.log(fs.readFileSync(0))", Language::JavaScript),
        ] {
            let before =
                format!("# 윷놀이\n```\n1 2 3\n```\n```cpp\ndfs(turn + 1);\n```\n```{label}\n");
            let markdown = format!("{before}{program}\n```\n끝\n");
            let (found, text) = program_in(&markdown).unwrap();
            assert_eq!((found, text.trim()), (language, program));
            assert_eq!((text.find(program), text.len()), (Some(before.len()), markdown.len()));
            assert_eq!(text.lines().count(), markdown.lines().count());
        }
    }

    #[test]
    fn there_must_be_exactly_one_program() {
        let block = "```py\nprint(input())\n```\n";
        assert_eq!(program_in("```py\nprint(best)\n```"), Err(WriteUpFlaw::NoProgram));
        assert_eq!(program_in(&block.repeat(2)), Err(WriteUpFlaw::SeveralPrograms(2, 5)));
    }
}
