//! Each kind of edit, from a text to a text.

use super::*;
use crate::Source;

fn all(syntax: &Syntax) -> Vec<Edit> {
    super::all(syntax, 4)
}

/// `text` has `«old|new»` where the edit is to be made.
fn edited(name: &str, text: &str, edits: impl Fn(&Syntax) -> Vec<Edit>) -> bool {
    let pattern = regex_lite::Regex::new("«([^|]*)\\|([^»]*)»").unwrap();
    let source = Source::new(name, pattern.replace_all(text, "$1").as_bytes()).unwrap();
    let wanted = pattern.replace_all(text, "$2");
    edits(&Syntax::new(&source).unwrap())
        .iter()
        .any(|edit| source.edited(&edit.splices).text == wanted)
}

#[track_caller]
fn assert_offered(body: &str) {
    let text = format!(
        "def f(t):\n    for i in range(4):\n        {}\n",
        body.replace('\n', "\n        ")
    );
    assert!(edited("a.py", &text, all), "{text}");
}

#[test]
fn guards_are_made_of_the_program_s_own_tests() {
    assert_offered(
        "a = p[i]\n«|if a == 32:\n    continue\n»b = n[a]\nif b != 32 and t:\n    continue\np[i] = b\nf(t)",
    );
    assert_offered(
        "if t == 32:\n    t = 0\n«|if b != 32 and b in p:\n    continue\n»p[i] = b\nf(t)",
    );
}

#[test]
fn conditions_gain_an_exception_or_another_operator() {
    assert_offered("if a == 32: continue\nif «|b != 32 and »on[b]: continue\nb = a");
    assert_offered("if t «<|<=» 9: f(t)");
    assert_offered("if t «and|or» i: f(t)");
    assert_offered("if t« and i|»: f(t)");
    assert_offered("if 1 «==|<=» t <= 9: f(t)");
    assert_offered("if i == 32: t = 0\nf(t + «s[i]|(0 if i == 32 else s[i])»)");
}

#[test]
fn bounds_steps_and_lists_are_one_off() {
    assert_offered("for k in range(«1|4»): f(k)");
    assert_offered("for k in range(t«| - 1»): t = n[t]");
    assert_offered("if i:\n    i = 1«|\n    t -= 1»\nfor k in range(t): i = n[i]");
    assert_offered("a = [1, 2«, 2|», 3, 4]");
    assert_offered("if t in (5, 10«|, 15»): t = 0");
    assert!(edited("a.py", "a = [1, 2«|, 3»]", |syntax| Vec::from_iter(
        literals(syntax)[1].followed_by(3)
    )));
    assert!(edited("a.py", "a = [1, «2|3»]", |syntax| vec![
        literals(syntax)[1].changed_to(3, 0)
    ]));
}

#[test]
fn statements_are_added_replaced_moved_and_removed() {
    assert_offered("if t:\n    «break|continue»\nf(t)");
    assert_offered("if t:\n    t = 0«|\n    continue»\nf(t)");
    assert_offered("if t:\n    t = 0«|\nelse:\n    return»\nt = 1");
    assert_offered("«a = 1\nb = a|b = a\na = 1»");
    assert_offered("a = 1\n«b = 2\n|»f(t)");
    assert_offered("«best = t|if t > best:\n    best = t»");
    assert_offered("«print(t)\n|»print(i)");
}

#[test]
fn a_block_ends_sooner_or_later() {
    assert_offered("if t:\n    a = 1\n«    b = 2\n    c = 3|b = 2\nc = 3»");
    assert_offered("if t:\n    a = 1\n«b = 2\nc = 3|    b = 2\n    c = 3»");
    assert_offered("if t:\n    a = 1\n«else:\n    f(t)|f(t)»");
}

#[test]
fn packed_numbers_get_more_room_and_an_answer_loses_its_label() {
    assert_offered("k = k * «10|64» + i");
    assert_offered("who = t >> «i|(2 * i)» & 3");
    assert_offered("print(«'#1', |»t)");
}

#[test]
fn what_was_changed_before_a_recursion_is_put_back() {
    assert_offered("a = p[i]\np[i] = t\nf(t)«|\np[i] = a»");
    assert_offered("a = p[i]\np[i] = t\nif t:\n    f(t)«|\np[i] = a»");
    assert_offered("a = p[i]\np[i] = t\non[t] = 1\nf(t)\np[i] = a«|\non[t] = 0»");
    assert_offered("a = p[i]\np[i].at = t\nf(t)«|\np[i] = a»");
    assert_offered("p.append(i)\nf(t)«|\np.pop()»");
}

#[test]
fn what_is_put_back_after_a_recursion_is_done_before_it() {
    assert_offered("a = p[i]\nb = n[a]\n«|p[i] = b\n»f(t)\np[i] = a");
    assert_offered("«|on[i] = True\n»f(t)\non[i] = False");
    assert_offered("«|s += i\n»f(t)\ns -= i");
}

#[test]
fn a_forgotten_step_is_added() {
    assert_offered(
        "best = 0\nif t:\n    «|if t > best:\n        best = t\n    »return\nprint(best)",
    );
    assert_offered("ok = True\nif t:\n    «|ok = False\n    »break\nif ok: f(t)");
    assert_offered(
        "if t:\n    a = 1\n    b = 0\nelif i:\n    a = 2«|\n    b = 0»\nelse:\n    a = 3\n    b = 0",
    );
    assert_offered("if t:\n    a += 1\n    f(a)\nelse:\n    «|a += 1\n    »f(a)");
    assert_offered("s = 0\np = [0, 2]\nif t:\n    a = n[t]«|\n    s += p[a]»\nprint(s)");
    assert_offered("a = p[i]\nb = n[a]\n«|p[i] = b\n»f(t)");
    assert_offered("r, c = p[i]\nc += t\n«|p[i] = [r, c]\n»f(t)");
    assert_offered("n[1] = 2\n«|n[2] = 3\n»n[3] = 4");
    assert_offered("n[5][0] = 21\nn[10][0] = 24«|\nn[15][0] = 26»");
    assert_offered("if t == 5:\n    a = 21\nelif t == 6:\n    a = 24\nelse:\n    «pass|a = 26»");
    assert_offered("n[1] = [0, 2]\n«|n[2] = [0, 3]\n»n[3] = [0, 5]");
}

#[test]
fn a_missing_return_at_the_last_turn_is_the_first_edit() {
    let text = "def f(t):\n    if t == 10:\n        g(t)\n«|        return\n»    f(t + 1)\n";
    let forgotten = |syntax: &Syntax| {
        let is_first = |edit: &Edit| edit.family == Family::Forgotten && edit.cost == 0;
        all(syntax).into_iter().filter(is_first).collect()
    };
    assert!(edited("a.py", text, forgotten));
}

#[test]
fn no_edit_compares_what_has_no_order_or_names_a_field_alone() {
    let offered = |condition: &str| {
        let text = format!(
            "class A {{ void f(int t) {{ if (t == 32) return; if ({condition}) f(t); }} }}"
        );
        edited("A.java", &text, all)
    };
    assert!(offered("«|p.at != 32 && »p.at == t") && !offered("«|at != 32 && »p.at == t"));
    assert!(offered("«|t != 32 && »on[t]") && !offered("«|on[t] != 32 && »on[t]"));
    assert!(offered("p «==|!=» null") && !offered("p «==|>=» null"));
}

#[test]
fn no_statement_is_moved_out_of_sight_of_its_variables() {
    let moved = |statement: &str| {
        let text = format!(
            "void f() {{\n    for (int i = 0; i < 4; i++) {{\n        g();\n«        {statement}\n|»    }}«|\n    {statement}»\n}}\n"
        );
        edited("a.c", &text, all)
    };
    assert_eq!(["g(0);", "g(i);"].map(moved), [true, false]);
}

/// The text of every edit that is offered for a program, in the order of the queue.
fn listed(name: &str, text: &str, family: Family) -> Vec<String> {
    let source = Source::new(name, text.as_bytes()).unwrap();
    let edits =
        all(&Syntax::new(&source).unwrap()).into_iter().filter(|edit| edit.family == family);
    edits
        .map(|edit| {
            Vec::from_iter(edit.splices.iter().map(|splice| splice.replacement.trim())).concat()
        })
        .collect()
}

#[test]
fn each_slip_of_a_language_has_its_edit_first() {
    let java = |body: &str| {
        format!(
            "import java.util.*; class A {{ boolean[] on; int f(int t, int[] p) {{ {body} }} }}"
        )
    };
    for (name, text, family, first) in [
        ("a.py", "def f(p):\n    q = p\n    q[0] = 1\n".into(), Family::Copy, "p[:]"),
        (
            "a.py",
            "def f(p):\n    q = p[:]\n    q[0][0] = 1\n".into(),
            Family::DeepCopy,
            "[row[:] for row in p]",
        ),
        ("a.py", "best = 0\ndef f(t):\n    best = t\n".into(), Family::Global, "global best"),
        (
            "a.py",
            "def f(t, p):\n    k = tuple(p)\n    if k in m: return\n    f(t, p)\n".into(),
            Family::Key,
            "(t, tuple(p))",
        ),
        ("a.py", "for t in d:\n    m[k] = t\n".into(), Family::Maximum, "max(m.get(k, 0), t)"),
        (
            "a.js",
            "function f(p) { const q = p; q[0] = 1; }".into(),
            Family::Copy,
            "structuredClone(p)",
        ),
        ("A.java", java("int[] q = p; q[0] = 1;"), Family::Copy, "p.clone()"),
        (
            "A.java",
            java("for (int i = 0; i < 9; i++) on[i] = true;"),
            Family::Reset,
            "Arrays.fill(on, false);",
        ),
        ("A.java", java("PrintWriter w = g(); w.print(t);"), Family::Flush, "w.flush();"),
        (
            "a.cpp",
            "#include <cstring>\nint on[9]; void f() { for (int i = 0; i < 9; i++) on[i] = 1; }"
                .into(),
            Family::Reset,
            "memset(on, 0, sizeof(on));",
        ),
    ] {
        assert_eq!(listed(name, &text, family).first().map(String::as_str), Some(first), "{text}");
    }
}

#[test]
fn a_flag_or_a_variable_bound_gives_its_edit() {
    assert_offered(
        "a = p[i]\n«|if a.done:\n    continue\n»b = a.next\nif b.done:\n    t = 0\np[i] = b\nf(t)",
    );
    assert_offered("for k in range(«t, |»4): f(k)");
    assert_offered("if «s[t] == s[i]|t == i»: continue");
}

#[test]
fn no_edit_compares_unlike_types() {
    let text =
        "class A { P[] p; void f(int t, P q) { if (t == 32) return; if (q == p[t]) f(t, q); } }";
    let offered = listed("A.java", text, Family::Exception);
    assert!(
        offered.contains(&"t != 32 && q == p[t]".into())
            && !offered.iter().any(|edit| edit.contains("q != 32"))
    );
    assert_eq!(
        listed("A.java", text, Family::Operator)
            .iter()
            .filter(|edit| edit.starts_with('q'))
            .count(),
        1
    );
}

#[test]
fn constants_may_be_given_in_one_statement() {
    let search = "def f(i, t):\n    if i == B: return\n    if «t in p|t != B and t in p»: return\n    f(t, i)";
    assert!(edited("a.py", &format!("A, B = 0, 32\n{search}\n"), all));
}
