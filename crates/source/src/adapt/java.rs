//! Finds the names that Java insists on, whatever the learner called things, and supplies the
//! imports that a pasted class has lost.

use super::aliases::Aliases;
use super::{Mention, Note};
use crate::Language;
use crate::lexing::{Pattern, code_only, pattern};

/// Anything beyond ASCII is taken for a letter.
const NAME: &str = r"[\w$\x{80}-\x{10FFFF}]+";

static WORD: Pattern = Pattern::new(|| pattern(NAME));
static PACKAGE: Pattern = Pattern::new(|| pattern(r"(?:^|\s)package\s+([^;]+);"));
static OUTLINE: Pattern = Pattern::new(|| {
    pattern(&format!(
        r"(?<public>\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?\b(?:class|interface|enum|record)\s+(?<type>{NAME})|(?<main>\bvoid\s+main\s*\()|[{{}}]"
    ))
});
/// A variable or a method, which may well be called `Map` or `List`.
static MEMBER: Pattern =
    Pattern::new(|| pattern(r"\b([A-Z]\w*)[\s\[\]]*=|(?:\b(?:void|int|boolean)|\])\s+([A-Z]\w*)"));

const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; ";
/// Any program that reads its input uses one of these.
const IMPORTED: &str = "BufferedReader Scanner InputStreamReader StreamTokenizer StringTokenizer \
    BufferedInputStream DataInputStream IOException ArrayList Arrays HashMap HashSet List Map";

pub(super) struct Names {
    /// What the source file must be called, without its extension.
    pub(super) file: String,
    /// The class to run, package included.
    pub(super) class: String,
    /// `main` stands outside any class, and Java then imports its whole base by itself.
    is_compact: bool,
}

/// Makes the names of classes and packages ASCII, since they become files and arguments, and
/// returns the two that matter.
pub(super) fn adapt(text: &mut String, aliases: &mut Aliases, notes: &mut Vec<Note>) -> Names {
    rename_to_ascii(text, aliases);
    let names = names(&code_only(text, Language::Java));
    if !names.is_compact {
        notes.extend(supply_imports(text, aliases).map(Note::JavaImports));
    }
    if names.class != "Main" {
        notes.push(Note::JavaClass(aliases.restore(names.class.clone())));
    }
    names
}

/// If the text imports nothing but needs to, mends that and returns a class that shows it.
fn supply_imports(text: &mut String, aliases: &mut Aliases) -> Option<Mention> {
    let code = code_only(text, Language::Java);
    let words = WORD.find_iter(&code).filter(|word| !code[..word.start()].ends_with('.'));
    let words = Vec::from_iter(words);
    if words.iter().any(|word| word.as_str() == "import") {
        return None;
    }
    let types = OUTLINE.captures_iter(&code).filter_map(|found| found.name("type"));
    let members = MEMBER.captures_iter(&code).filter_map(|found| found.get(1).or(found.get(2)));
    let declared = Vec::from_iter(types.chain(members).map(|name| name.as_str()));
    let first_use = |names: &str| {
        let is_wanted = |word: &str| names.split_whitespace().any(|name| name == word);
        words.iter().find(|word| is_wanted(word.as_str()) && !declared.contains(&word.as_str()))
    };
    let needed = first_use(IMPORTED)?;
    let point = first_use("Point").map_or("", |_| "import java.awt.Point; ");
    let imports = format!("{IMPORTS}{point}");
    text.insert_str(PACKAGE.find(&code).map_or(0, |package| package.end()), &imports);
    aliases.add(&imports, "");
    Some(Mention::new(needed.as_str(), &code[..needed.start()]))
}

fn rename_to_ascii(text: &mut String, aliases: &mut Aliases) {
    let code = code_only(text, Language::Java);
    let package = package(&code);
    let types = OUTLINE.captures_iter(&code).filter_map(|found| found.name("type"));
    let mut foreign: Vec<&str> =
        types.map(|name| name.as_str()).chain(package.split('.')).collect();
    foreign.retain(|name| !name.is_ascii());
    foreign.sort_unstable();

    let alias = |index| format!("Yut{index}_");
    for (index, name) in foreign.iter().enumerate() {
        aliases.add(&alias(index), name);
    }
    let words: Vec<_> = WORD.find_iter(&code).collect();
    for word in words.iter().rev() {
        if let Ok(index) = foreign.binary_search(&word.as_str()) {
            text.replace_range(word.range(), &alias(index));
        }
    }
}

/// Empty if there is none.
fn package(code: &str) -> String {
    PACKAGE.captures(code).map(|found| found[1].split_whitespace().collect()).unwrap_or_default()
}

fn names(code: &str) -> Names {
    let mut file = "Main";
    let mut runnable = Vec::new();
    // For each open brace, the type whose body it begins.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let mut declared = None;
    for found in OUTLINE.captures_iter(code) {
        if let Some(name) = found.name("type") {
            declared = Some(name.as_str());
            if found.name("public").is_some() && scopes.is_empty() {
                file = name.as_str();
            }
        } else if found.name("main").is_some() {
            runnable.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
        } else if &found[0] == "{" {
            scopes.push(declared.take());
        } else {
            scopes.pop();
        }
    }

    let is_compact = runnable.iter().any(String::is_empty);
    runnable.retain(|class| !class.is_empty());
    let class = runnable.iter().min_by_key(|&class| (class != "Main", class != file));
    let class = class.map_or(file, String::as_str);
    let package = package(code);
    let dot = if package.is_empty() { "" } else { "." };
    Names { file: file.to_owned(), class: format!("{package}{dot}{class}"), is_compact }
}
