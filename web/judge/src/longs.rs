//! `long` has 4 bytes in WebAssembly and 8 at a judge, where a set of 33 squares fits in one.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// Makes `long` into `long long`, and with it the suffixes, formats and names that go with it.
pub fn with_wide_longs(text: &str) -> String {
    static PARTS: LazyLock<Regex> = LazyLock::new(|| {
        let parts = [
            r"//.*|(?s:/\*.*?\*/)|'(?:\\.|[^'\\\n])'",
            r"\blong(?:\s+(?:int|unsigned|signed))*\s+(?:long|double)\b|\bdouble\s+long\b|\d*\.\d*\w*",
            r#"(?<string>"(?:\\.|[^"\\\n])*")"#,
            r"(?<type>\blong\b)",
            r"\b(?<number>(?:0[xXbB][0-9a-fA-F]+|\d+)[uU]?)[lL](?<unsigned>[uU]?)\b",
            r"\b(?<function>__builtin_(?:popcount|ctz|clz|ffs|parity)l|atol|stou?l|strtou?l)\b",
            r"\b(?<sign>U?)(?<limit>LONG_M(?:AX|IN))\b",
        ];
        Regex::new(&parts.join("|")).expect("the pattern is valid")
    });
    static FORMAT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(%[-+ #*.\d]*)l([diuxXo])").expect("the pattern is valid"));
    let widened = PARTS.replace_all(text, |found: &Captures| {
        let (whole, has) = (&found[0], |name| found.name(name).is_some());
        match () {
            () if has("string") => FORMAT.replace_all(whole, "${1}ll$2").into_owned(),
            () if has("type") => "long long".to_owned(),
            () if has("number") => format!("{}LL{}", &found["number"], &found["unsigned"]),
            () if has("function") => format!("{whole}l"),
            () if has("limit") => format!("{}L{}", &found["sign"], &found["limit"]),
            () => whole.to_owned(),
        }
    });
    widened.into_owned()
}
