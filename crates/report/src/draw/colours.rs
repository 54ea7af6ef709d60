//! The style sheets. Every colour is written once, in `base.css`: first for light, then for dark.

/// Colours and type, for any page.
pub const BASE_CSS: &str = include_str!("web/base.css");
/// The parts of a board, for a page that has [`BASE_CSS`].
pub const BOARD_CSS: &str = include_str!("web/board.css");

/// Each variable with its `#rrggbb`, in the order in which they are written.
fn variables() -> impl DoubleEndedIterator<Item = (&'static str, &'static str)> {
    let declarations = BASE_CSS.lines().filter_map(|line| line.trim().strip_prefix("--"));
    declarations.filter_map(|line| line.strip_suffix(';')?.split_once(": "))
}

/// The light colour of the variable `--name`, as `0xrrggbb`.
pub fn light(name: &str) -> u32 {
    let found = variables().find(|&(variable, _)| variable == name);
    found.and_then(|(_, hex)| u32::from_str_radix(&hex[1..], 16).ok()).expect("base.css has it")
}

/// [`BOARD_CSS`] for a picture that stands alone: image viewers know no variables.
pub(super) fn picture_css() -> String {
    let fill = |css: String, (name, colour)| css.replace(&format!("var(--{name})"), colour);
    let light = variables().fold(BOARD_CSS.to_owned(), fill);
    let coloured = BOARD_CSS.split_inclusive('\n').filter(|rule| rule.contains("var(--"));
    let dark = variables().rev().fold(coloured.collect(), fill);
    format!("{light}@media (prefers-color-scheme: dark) {{\n{dark}}}")
}
