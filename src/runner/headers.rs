//! Stands in for what C and C++ programs expect of Visual Studio or of GCC.

use std::path::Path;
use std::{fs, io};

use super::language::Family;
use super::source::{Pattern, code_only, pattern};
use super::{Note, system};

const PRECOMPILED_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];
const SECURE_FUNCTIONS: [&str; 6] =
    ["scanf_s", "fscanf_s", "sscanf_s", "printf_s", "fopen_s", "freopen_s"];

static INCLUDE: Pattern = Pattern::new(|| pattern(r#"(?m)^[ \t]*#[ \t]*include\s*["<](.*?)[">]"#));

/// Writes the headers under `folder`, and returns the compiler flags that go with them.
pub(super) fn supply(folder: &Path, text: &str, notes: &mut Vec<Note>) -> io::Result<Vec<String>> {
    let include = folder.join("include");
    fs::create_dir_all(include.join("bits"))?;
    fs::write(include.join("bits/stdc++.h"), include_str!("include/stdc++.h"))?;
    // Searched last, so the compiler's own header wins.
    let mut flags = vec!["-idirafter", "include"];
    flags.extend(system::C_STACK_FLAG);

    for header in PRECOMPILED_HEADERS {
        if INCLUDE.captures_iter(text).any(|found| &found[1] == header) {
            fs::write(include.join(header), "#include <stdio.h>\n")?;
            notes.push(Note::VisualStudio(header));
        }
    }

    let code = code_only(text, Family::C);
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let is_defined = |name| words.windows(2).any(|pair| pair == ["define", name]);
    let mut used = SECURE_FUNCTIONS.into_iter();
    if let Some(function) = used.find(|&name| words.contains(&name) && !is_defined(name)) {
        fs::write(include.join("secure.h"), include_str!("include/secure.h"))?;
        flags.extend(["-include", "include/secure.h"]);
        notes.push(Note::VisualStudio(function));
    }
    Ok(flags.into_iter().map(String::from).collect())
}
