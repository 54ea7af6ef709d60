//! Stands in for what C and C++ programs expect of Visual Studio or of GCC.

use super::{Adapted, Mention, Note};
use crate::Language;
use crate::lexing::{Pattern, code_only, pattern};

const PRECOMPILED_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];

static INCLUDE: Pattern = Pattern::new(|| pattern(r#"(?m)^[ \t]*#[ \t]*include\s*["<](.*?)[">]"#));
/// A use of one, or the source's own definition of it.
static SECURE_FUNCTION: Pattern = Pattern::new(|| {
    pattern(r"(\b(?:define|int|void)[ \t]+)?\b((?:[fs]?scanf|printf|fopen|freopen)_s)\b")
});
static CONDITIONAL: Pattern = Pattern::new(|| pattern(r"(?m)^[ \t]*#[ \t]*(?:(if)|endif)"));

pub(super) fn supply(Adapted { text, headers, flags, notes, .. }: &mut Adapted) {
    headers.push(("include/bits/stdc++.h".into(), include_str!("include/stdc++.h")));
    // Searched last, so the compiler's own header wins.
    flags.extend(["-idirafter", "include"]);

    let code = code_only(text, Language::C);
    let note = |name: &regex_lite::Match| {
        let before = &code[..name.start()];
        (!is_conditional(before)).then(|| Note::VisualStudio(Mention::new(name.as_str(), before)))
    };
    let includes = INCLUDE.captures_iter(text).filter_map(|found| found.get(1));
    for header in includes.filter(|header| PRECOMPILED_HEADERS.contains(&header.as_str())) {
        headers.push((format!("include/{}", header.as_str()), "#include <stdio.h>\n"));
        let is_comment = code[..header.start()].ends_with(' ');
        notes.extend(note(&header).filter(|_| !is_comment));
    }

    let found = Vec::from_iter(SECURE_FUNCTION.captures_iter(&code));
    let is_own = |name: &str| found.iter().any(|own| own.get(1).is_some() && &own[2] == name);
    let used = found.iter().filter_map(|found| found.get(2));
    let used = Vec::from_iter(used.filter(|name| !is_own(name.as_str())));
    if !used.is_empty() {
        headers.push(("include/secure.h".into(), include_str!("include/secure.h")));
        flags.extend(["-include", "include/secure.h"]);
        notes.extend(used.iter().find_map(note));
    }
}

/// Whether what follows is inside an `#if`, as code for the learner's own machine is.
pub(super) fn is_conditional(code_before: &str) -> bool {
    let steps = CONDITIONAL.captures_iter(code_before).map(|found| found.get(1).map_or(-1, |_| 1));
    steps.sum::<i32>() > 0
}
