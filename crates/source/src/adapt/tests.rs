//! What adapting makes of a source, however broken.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Adapted, Aliases, FixedFiles, Mention, Note, java};
use crate::lexing::code_only;
use crate::write_up::program_in;
use crate::{Flaw, Language, MAX_SOURCE_BYTES, Source};

const FRAGMENTS: &str = r#"(["'`\\{}#;.+ \n가]|//|/\*|\*/|"""|a\.txt|open\(|class |package |void main\(| Scanner |#include |```){0,40}"#;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17825), ..Default::default() })]

    #[test]
    fn any_text_can_be_adapted(mut text in FRAGMENTS) {
        let lines = text.matches('\n').count();
        let _ = program_in(&text);
        java::adapt(&mut text, &mut Aliases::default(), &mut Vec::new());
        for language in [Language::Python, Language::C] {
            prop_assert_eq!(code_only(&text, language).len(), text.len());
            FixedFiles::redirect(&mut text, language, &mut Aliases::default());
        }
        prop_assert_eq!(text.matches('\n').count(), lines);
    }
}

fn source(name: &str, text: &str) -> Source {
    Source::new(name, text.as_bytes()).unwrap()
}

#[test]
fn odd_files_are_refused() {
    let flaw = |name, saved: &[u8]| Source::new(name, saved).unwrap_err();
    assert_eq!(flaw("a.cpp", " ".repeat(MAX_SOURCE_BYTES + 1).as_bytes()), Flaw::TooLarge);
    assert_eq!(flaw("a.cpp", "\u{feff}\r\n".as_bytes()), Flaw::Empty);
    assert_eq!(flaw("a.cpp", b"\x7fELF\0\xff"), Flaw::NotText);
    assert_eq!(flaw("a.hwp", b"text"), Flaw::UnknownLanguage);
}

#[test]
fn imports_are_supplied_only_to_a_class_that_lost_them() {
    for (text, needed) in [
        ("class Main { Scanner in; }", Some("Scanner")),
        ("class Main { java.util.Scanner in; /* List */ }", None),
        ("class Main { Map board; } class Map {}", None),
        ("import java.io.*; class Main { Scanner in; }", None),
        ("class Main { int[] List, Map = {1}; int n = Map.length + List[0]; }", None),
    ] {
        let adapted = Adapted::new(&source("a.java", text));
        let note = needed.map(|name| Note::JavaImports(Mention::new(name, "")));
        assert_eq!(adapted.notes, Vec::from_iter(note), "{text}");
        assert_eq!(adapted.text != text, needed.is_some());
    }
}

#[test]
fn visual_studio_is_blamed_only_for_what_a_judge_would_compile() {
    for (text, line) in [
        ("// scanf_s\n#include \"stdafx.h\"", Some(2)),
        ("#ifdef _MSC_VER\nscanf_s();\n#endif\nprintf_s();", Some(4)),
        ("#ifdef _MSC_VER\n#include \"pch.h\"\n#define scanf scanf_s\n#endif", None),
        ("/*\n#include \"pch.h\"\n*/", None),
        ("#define scanf_s scanf\nscanf_s();", None),
        ("int scanf_s() {}\nint main() { scanf_s(); }", None),
    ] {
        let notes = Adapted::new(&source("a.c", text)).notes;
        assert_eq!(notes.first().and_then(Note::line), line, "{text}");
    }
}

#[test]
fn each_neighbour_is_copied_once_however_it_is_reached() {
    let read = |path: &str| match path {
        "../lib/a.h" => Some(b"#include \"b.h\"\n#include \"./a.h\"".to_vec()),
        "../lib/b.h" | "debug.h" | "pch.h" => Some(b"#include \"../lib/a.h\"".to_vec()),
        _ => None,
    };
    let text = "#include \"..\\lib\\a.h\"\n#include \"stdio.h\"\n// #include \"../lib/b.h\"\n\
        #ifdef LOCAL\n#include \"debug.h\"\n#endif";
    let adapted = Adapted::with_neighbours(&source("a.c", text), &read);
    assert_eq!(adapted.notes, [Note::SecondFile("../lib/a.h".into())]);
    assert_eq!(adapted.neighbours.len(), 3);
    assert!(
        adapted.neighbours.iter().all(|(name, text)| !name.contains('/') && !text.contains('/'))
    );
}
