//! Stands in for what C and C++ programs expect of Visual Studio or of GCC.

use super::{Adapted, Note};
use crate::Language;
use crate::lexing::{Pattern, code_only, pattern};

const PRECOMPILED_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];
const SECURE_FUNCTIONS: [&str; 6] =
    ["scanf_s", "fscanf_s", "sscanf_s", "printf_s", "fopen_s", "freopen_s"];

static INCLUDE: Pattern = Pattern::new(|| pattern(r#"(?m)^[ \t]*#[ \t]*include\s*["<](.*?)[">]"#));

pub(super) fn supply(Adapted { text, headers, flags, notes, .. }: &mut Adapted) {
    headers.push(("include/bits/stdc++.h".into(), include_str!("include/stdc++.h")));
    // Searched last, so the compiler's own header wins.
    flags.extend(["-idirafter", "include"]);

    for header in PRECOMPILED_HEADERS {
        if INCLUDE.captures_iter(text).any(|found| &found[1] == header) {
            headers.push((format!("include/{header}"), "#include <stdio.h>\n"));
            notes.push(Note::VisualStudio(header));
        }
    }

    let code = code_only(text, Language::C);
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let is_defined = |name| words.windows(2).any(|pair| pair == ["define", name]);
    let mut used = SECURE_FUNCTIONS.into_iter();
    if let Some(function) = used.find(|&name| words.contains(&name) && !is_defined(name)) {
        headers.push(("include/secure.h".into(), include_str!("include/secure.h")));
        flags.extend(["-include", "include/secure.h"]);
        notes.push(Note::VisualStudio(function));
    }
}
