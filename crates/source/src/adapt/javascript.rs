//! Tells a module from a script, which Node does by the extension.

use crate::Language;
use crate::lexing::{Pattern, code_only, pattern};

static MODULE_SYNTAX: Pattern =
    Pattern::new(|| pattern(r#"(?m)^\s*(?:import\b\s*[\w{*"']|export\s)"#));

pub(super) fn extension(name: &str, text: &str) -> &'static str {
    let is_module = name.to_ascii_lowercase().ends_with(".mjs")
        || MODULE_SYNTAX.is_match(&code_only(text, Language::JavaScript));
    if is_module { "mjs" } else { "js" }
}
