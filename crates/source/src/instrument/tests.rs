//! From a text to its instrumented text.

use super::*;
use crate::{Source, Splice};

fn instrumented(name: &str, text: &str, splices: &[Splice]) -> (Vec<GateKind>, String) {
    let source = Source::new(name, text.as_bytes()).unwrap();
    let Instruments { gates, wraps, .. } = Instruments::new(&Syntax::new(&source).unwrap(), 2);
    let copy = Wrapped::new(&source, &wraps, splices).source;
    (gates.iter().map(|gate| gate.kind).collect(), copy.text)
}

#[test]
fn a_loop_a_condition_and_a_variable_get_their_calls_on_the_same_lines() {
    let text = "for i in range(n):\n    if a[i]: b = i\n";
    assert_eq!(
        instrumented("a.py", text, &[]).1,
        "for i in yut_rounds(yut_enter(0), (range(n))):\n    if yut_test(26, (a[i])): b = i; yut_see(32, b)\n"
    );
}

#[test]
fn an_edit_stays_inside_the_wraps_around_it() {
    let splice = Splice { span: 3..8, replacement: "a <= b".into() };
    assert_eq!(
        instrumented("a.py", "if a < b: f()\n", &[splice]).1,
        "if yut_test(3, (a <= b)): f()\n"
    );
}

#[test]
fn alternatives_that_are_written_out_make_one_gate() {
    for (name, text) in [
        ("a.c", "void f(int t) { f(t); f(t); }"),
        ("a.cpp", "int f(int t) { return max(f(t), f(t)); }"),
        ("a.java", "class A { void f() { if (a) f(); if (b) f(); } }"),
        ("a.py", "while q:\n    q.append(a)\n    q.append(b)\n"),
    ] {
        let (gates, copy) = instrumented(name, text, &[]);
        assert_eq!(
            (gates, copy.matches("skips(").count()),
            (vec![GateKind::Alternatives], 2),
            "{copy}"
        );
    }
}

#[test]
fn a_constant_is_switched_where_it_is_used() {
    let text = "#define END 32\nint a[END];\nint f(int p) { return p == END; }\n";
    let copy = instrumented("a.c", text, &[]).1;
    assert_eq!(copy, text.replace("== END", "== yut_number(12, END)"));
}

#[test]
fn the_driver_comes_first_wherever_the_first_include_is() {
    let mut source = Source::new("a.c", b"#ifdef LOCAL\n#include <a.h>\n#endif\n").unwrap();
    source.needs_driver = true;
    let text = crate::adapt::Adapted::new(&source).text;
    assert!(
        text.ends_with(&format!("#line 1 \"Main.c\"\n{}", source.text))
            && text.contains("yut_enter")
    );
}
