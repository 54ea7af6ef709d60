//! The command lines for compilers that cannot be run here.

use crate::dialect::{Dialect, Target};
use yut_judge::Purpose;
use yut_source::Source;
use yut_source::adapt::Adapted;

fn command_line(dialect: Dialect, name: &str) -> String {
    let source = Source::new(name, b"int main() {}").unwrap();
    let adapted = Adapted::new(&source);
    dialect
        .arguments(source.language, &adapted, "main.exe", Purpose::Verdict, &["-DMINE"])
        .join(" ")
}

#[test]
fn visual_studio_gets_its_own_options_with_the_linker_s_last() {
    assert_eq!(
        command_line(Dialect::Cl, "a.cpp"),
        "/nologo /O2 /utf-8 /std:c++17 /EHsc /DONLINE_JUDGE /DBOJ yut-no-dialogs.c /Iinclude Main.cpp \
         /Fe: main.exe -DMINE /link /STACK:268435456"
    );
    assert!(command_line(Dialect::Cl, "a.c").contains("/std:c11 "));
}

#[test]
fn each_target_is_linked_in_its_own_way() {
    for (dialect, end) in [
        (Dialect::Gcc(Target::MinGw), "-DMINE -lm -static -Wl,--stack,268435456"),
        (Dialect::Clang(Target::Msvc), "-DMINE -Xlinker /STACK:268435456"),
        (Dialect::Clang(Target::MacOs), "-DMINE -lm -Wl,-stack_size,0x10000000"),
    ] {
        let line = command_line(dialect, "a.cpp");
        assert!(line.ends_with(end), "{line}");
    }
}

#[test]
fn visual_studio_s_places_read_like_the_others() {
    assert_eq!(
        Dialect::Cl.with_usual_places("Main.cpp(12): error C2065\nMain.cpp(3,7): note: f(1): x"),
        "Main.cpp:12: error C2065\nMain.cpp:3: note: f(1): x"
    );
}

/// GCC stands in for its compiler and linker.
#[test]
#[cfg(target_os = "linux")]
fn the_driver_links_with_what_visual_studio_adds_to_every_program() {
    use crate::{dialect::NO_DIALOGS, scratch};

    let mut source = Source::new("a.c", b"int main() {}").unwrap();
    source.needs_driver = true;
    let (folder, copy) = (scratch::folder().unwrap(), Adapted::new(&source).text);
    for (name, text) in [("a.c", &*copy), NO_DIALOGS, ("io.h", ""), ("process.h", "")] {
        scratch::write(folder.path().join(name), text).unwrap();
    }
    let flags = "-w -fpermissive -fno-common -I. -D_MSC_VER -D__declspec(x)= -D__stdcall= -r a.c";
    let mut gcc = std::process::Command::new("gcc");
    let linked =
        gcc.args(flags.split(' ')).arg(NO_DIALOGS.0).current_dir(&folder).output().unwrap();
    assert!(linked.status.success(), "{}", String::from_utf8_lossy(&linked.stderr));
}
