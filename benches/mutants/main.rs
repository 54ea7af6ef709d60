//! Whether `yut check` accepts a wrong program, among mutants of right ones. See docs/performance.md.
//! Words on the command line choose among the programs.
#![allow(clippy::print_stdout)]

mod long_run;
mod mutate;

use std::path::Path;
use std::process::Command;

use self::long_run::LongRun;
use self::mutate::{Mutant, mutants, rare_mutants};

/// Programs whose search is quick enough for hundreds of checks. Of a slower language's plain
/// mutants, only one in so many is taken.
const PROGRAMS: [(&str, usize); 5] =
    [("pruned.c", 1), ("pruned-routes.c", 1), ("memo.c", 1), ("memo.py", 8), ("memo.java", 16)];
const YUT: &str = env!("CARGO_BIN_EXE_yut");

fn is_accepted(yut: &str, program: &Path) -> bool {
    Command::new(yut).arg("check").arg(program).output().unwrap().status.success()
}

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let earlier = std::env::var("YUT_EARLIER").expect("YUT_EARLIER names the last release's `yut`");
    let (mut long_run, mut missed) = (LongRun::new(), 0);
    for (name, stride) in PROGRAMS {
        if !words.iter().all(|word| name.contains(word)) {
            continue;
        }
        let right = std::fs::read_to_string(Path::new("tests/programs/right").join(name)).unwrap();
        let (path, is_c) = (long_run.path(name), name.ends_with(".c"));
        let all =
            Vec::from_iter(mutants(&right).into_iter().step_by(stride).chain(rare_mutants(&right)));
        let (mut tried, mut accepted) = (0, 0);
        for mutant @ Mutant { line, new_line } in &all {
            let source = mutant.planted_in(&right);
            if is_c && !long_run.build(&source) {
                continue;
            }
            tried += 1;
            std::fs::write(&path, source).unwrap();
            // Every check runs the quick suite, and would spend seconds on finding the line.
            if is_c && long_run.fails_quick_suite() || !is_accepted(YUT, &path) {
                continue;
            }
            accepted += 1;
            let failed = is_c.then(|| long_run.first_wrong()).flatten();
            if let Some(why) = failed
                .or_else(|| (!is_accepted(&earlier, &path)).then(|| "the last release".into()))
            {
                println!("ACCEPTED {name}:{line}: `{}`, which fails {why}", new_line.trim());
                missed += 1;
            }
        }
        println!("{name}: {tried} mutants, of which {accepted} are accepted");
    }
    println!("{missed} of those that are accepted are known to be wrong");
}
