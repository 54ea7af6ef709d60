//! Whether a source can touch anything beyond its input and output.

use super::Adapted;
use crate::Language;
use crate::lexing::{Pattern, code_only, pattern};

/// Calls whose argument shows that they stay in the program's folder, or do nothing.
static HARMLESS: Pattern = Pattern::new(|| {
    pattern(concat!(
        r"\b(?:f?open|freopen|File(?:Reader|InputStream|OutputStream|Writer)?|readFileSync|[io]?fstream\s+\w+)",
        r#"\s*\(\s*(?:0|r?["'`]yut-input-\d+\.txt["'`])\s*[,)]|\bsystem\s*\(\s*"exit"\s*\)"#,
        r"|\bnew\s+Print(?:Writer|Stream)\s*\(\s*(?:System\.|new\s)|\bimport\s+java\.(?:io|util)\.[\w.*]+;",
        r#"|\b(?:require\s*\(|from)\s*["'](?:node:)?(?:fs|readline)["']"#,
        r"|#\s*include\s*<(?:bits/stdc\+\+\.h|[a-z_]+|(?:std\w+|string|memory|math|limits|assert|ctype|time)\.h)>",
        r#"|#\s*include\s*"(?:yut-part-\d+|pch|stdafx|stdio|stdlib|string)\.h""#,
    ))
});
/// The words through which each language reaches files, processes, or code that is made at run time.
static REACHING: [(&[Language], Pattern); 4] = [
    (
        &[Language::C, Language::Cpp],
        Pattern::new(|| {
            pattern(concat!(
                r"##|\b(?:include|extern|_*asm_*|\w*(?:open|creat|unlink|rename|remove|rmdir|mkdir|truncate|chmod|chown|link)(?:at|64|_s|_all)?",
                r"|_?w?system|syscall|v?fork|exec[lv]\w*|\w*spawn\w*|kill|socket|\w*fstream|filebuf|filesystem|dlsym|\w+File[AW]?)\b",
            ))
        }),
    ),
    (
        &[Language::Java],
        Pattern::new(|| {
            pattern(concat!(
                r"\\u|\b(?:import|nio|net|javax|sun|reflect|invoke|native|forName|getClass|load(?:Library)?|Runtime|Formatter",
                r"|Print(?:Writer|Stream)\s*\(|(?:RandomAccess)?File(?:s|Reader|Writer|\w+Stream|Handler)?|Process\w*|\w*ClassLoader)\b",
            ))
        }),
    ),
    (
        &[Language::Python],
        Pattern::new(|| {
            pattern(
                r"\b(?:open|exec|eval|compile|getattr|globals|vars|modules|_?os|breakpoint|__(?:import|builtins|class|globals|dict|loader|spec|subclasses)__)\b",
            )
        }),
    ),
    (
        &[Language::JavaScript],
        Pattern::new(|| {
            pattern(concat!(
                r"\b(?:require|import|eval|Function|globalThis|binding|dlopen|kill|fetch|WebSocket|promises|getBuiltinModule",
                r"|\w+Sync|create\w+Stream|(?:read|write|append|copy)File|unlink|rm|rmdir|rename|mkdir|truncate|cp|open|chmod|(?:sym)?link)\b",
            ))
        }),
    ),
];
static IMPORT: Pattern =
    Pattern::new(|| pattern(r"\bfrom\s+([\w.]+)\s+import\b.*|\bimport\s+([^;\n]+)"));
const PLAIN_MODULES: &str = "__future__ array bisect collections copy dataclasses enum functools \
    heapq itertools math pprint queue random re string sys time typing";

/// A string that is a path from the root, from a drive, from the home or from the folder above.
static OUTSIDE_PATH: Pattern =
    Pattern::new(|| pattern(r"^(?:/[\w.]+/|[A-Za-z]:[\\/]|\.\.[\\/])[^\n]*\S$"));
static STRING: Pattern = Pattern::new(|| pattern(r#"" +"|' +'"#));

impl Adapted {
    /// When in doubt it can: only copies of a source that cannot are safe to run unconfined.
    pub fn can_reach_outside(&self) -> bool {
        let language = Language::of(&self.file_name).expect("the name was made for its language");
        let Some((_, words)) = REACHING.iter().find(|(known, _)| known.contains(&language)) else {
            return true;
        };
        self.texts().any(|text| {
            let code = code_only(&HARMLESS.replace_all(text, " "), language);
            // What Python and JavaScript fill into a string is code too.
            let is_filled_in =
                |line: &str| line.contains("${") || line.contains("f\"") || line.contains("f'");
            let mut filled = text.lines().filter(|line| is_filled_in(line));
            words.is_match(&code)
                || filled.any(|line| words.is_match(&HARMLESS.replace_all(line, " ")))
                || language == Language::Python && self.imports_more(&code)
        })
    }

    /// The first path that the source spells out, and that a confined program cannot open.
    pub fn outside_path(&self) -> Option<String> {
        let language = Language::of(&self.file_name)?;
        let path_in = |text: &String| {
            let code = code_only(text, language);
            let mut strings =
                STRING.find_iter(&code).map(|found| &text[found.start() + 1..found.end() - 1]);
            strings
                .find(|string| OUTSIDE_PATH.is_match(string) && !string.starts_with("/dev/"))
                .map(str::to_owned)
        };
        self.texts().find_map(path_in)
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        [&self.text].into_iter().chain(self.neighbours.iter().map(|(_, text)| text))
    }

    fn imports_more(&self, code: &str) -> bool {
        let is_plain = |module: &str| {
            PLAIN_MODULES.split_whitespace().any(|plain| plain == module)
                || self.neighbours.iter().any(|(name, _)| name.strip_suffix(".py") == Some(module))
        };
        let lists = IMPORT.captures_iter(code).filter_map(|found| found.get(1).or(found.get(2)));
        let mut modules = lists.flat_map(|list| list.as_str().split(','));
        modules.any(|module| !module.split_whitespace().next().is_some_and(is_plain))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Source;

    #[test]
    fn only_a_source_with_no_way_out_is_safe_to_copy() {
        for (name, text, can_reach) in [
            ("a.py", "import sys, copy\nfrom itertools import product\nopen(0)", false),
            ("a.py", "sys.stdin = open('input.txt') # os.remove", false),
            ("a.py", "import sys, shutil", true),
            ("a.py", "if DEBUG: open(LOG, 'w')", true),
            ("a.py", "print(f'{open(LOG)}')", true),
            (
                "a.cpp",
                "#include <bits/stdc++.h>\nint main() { freopen(\"in.txt\", \"r\", stdin); }",
                false,
            ),
            ("a.cpp", "#include <fstream>\nofstream log(PATH);", true),
            ("a.c", "#include <unistd.h>", true),
            ("a.c", "int main() { system(\"PAUSE > nul\"); }", false),
            ("a.c", "int main() { remove(LOG); }", true),
            (
                "a.java",
                "import java.io.*; class Main { Object o = new PrintWriter(System.out); }",
                false,
            ),
            ("a.java", "class Main { Object o = new PrintWriter(LOG); }", true),
            ("a.js", "require('fs').readFileSync('/dev/stdin')", false),
            ("a.js", "require('fs').rmSync(folder)", true),
            ("a.js", "require('child_process')", true),
            ("a.go", "package main", true),
        ] {
            let adapted = Adapted::new(&Source::new(name, text.as_bytes()).unwrap());
            assert_eq!(adapted.can_reach_outside(), can_reach, "{text}");
        }
    }
}
