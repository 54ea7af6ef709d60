//! Compiles an adapted source with a given tool.

use std::io::{ErrorKind, Write};
use std::path::Path;

use super::dialect::{CHECKS_SOURCE, Dialect, NO_DIALOGS};
use super::error::Error;
use super::precompiled;
use super::scratch;
use super::tool::{Said, Tool};
use super::toolbox::Toolbox;
use super::toolchain::Launch;
use yut_judge::{BuildFailure, Purpose};
use yut_source::Language;
use yut_source::adapt::{Adapted, CHECKS_HEADER};

pub(super) const BINARY: &str = if cfg!(windows) { "main.exe" } else { "main" };
/// As much of a message as a person would read. The judge reads all of any other.
const MAX_SHOWN_BYTES: usize = 8 << 10;

/// One build.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub(super) tool: &'a Tool,
    pub(super) purpose: Purpose,
    /// The folder of the check that it is for.
    pub(super) folder: &'a Path,
    /// They follow the judge's own flags.
    pub(super) flags: &'a [String],
    pub(super) cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Toolbox {
    /// Writes `adapted` into `folder` and compiles it there. What is said is in the user's names.
    pub(super) fn compile(
        &self,
        task: Task,
        adapted: &Adapted,
        folder: &Path,
    ) -> Result<Said, Error> {
        write_sources(adapted, folder)?;
        for (name, text) in &adapted.headers {
            scratch::write(folder.join(name), text)?;
        }
        let Task { tool, purpose, flags, cancelled, .. } = task;
        let mut said = match (tool.dialect, &tool.toolchain.launch) {
            (Some(dialect), _) => self.compile_c(task, dialect, adapted, folder)?,
            (_, Launch::Script(_)) if purpose != Purpose::Verdict => {
                Said { succeeded: true, ..Said::default() }
            }
            _ if tool.toolchain.language == Language::Java => {
                // Java's usual `+` of strings is linked anew in each run, which is slow.
                let for_copies =
                    ["-Xmaxerrs", "100000", "-XDstringConcat=inline"].map(String::from);
                let ours = if purpose != Purpose::Verdict { &for_copies[..] } else { &[] };
                let flags = [ours, flags].concat();
                self.javac.compile(
                    tool,
                    self.root(),
                    &flags,
                    folder,
                    &adapted.file_name,
                    cancelled,
                )?
            }
            _ => tool.run(&expand(tool.toolchain.compile, adapted, flags), folder, cancelled)?,
        };

        // A linker that cannot open its own files may say the same.
        if !said.succeeded && said.text.contains("No space left on device") && is_full(folder) {
            return Err(scratch::unusable(ErrorKind::StorageFull.into()));
        }
        if purpose == Purpose::Verdict {
            said.text.truncate(said.text.floor_char_boundary(MAX_SHOWN_BYTES));
        }
        said.text = adapted.aliases.restore(scratch::relative(said.text.trim_end(), folder));
        if said.succeeded { Ok(said) } else { Err(Error::Build(BuildFailure::Rejected(said.text))) }
    }

    fn compile_c(
        &self,
        Task { tool, purpose, flags, cancelled, .. }: Task,
        dialect: Dialect,
        adapted: &Adapted,
        folder: &Path,
    ) -> Result<Said, Error> {
        let language = tool.toolchain.language;
        if dialect.is_for_windows() {
            scratch::write(folder.join(NO_DIALOGS.0), NO_DIALOGS.1)?;
        }
        let run_with = |tool: &Tool, more: &[&str]| {
            let flags = Vec::from_iter(
                tool.workaround
                    .split_whitespace()
                    .chain(more.iter().copied())
                    .chain(flags.iter().map(String::as_str)),
            );
            let arguments = dialect.arguments(language, adapted, BINARY, purpose, &flags);
            let said = tool.run(&arguments, folder, cancelled)?;
            // Before version 14, GCC says that it has no use for that leniency.
            let lines = said
                .text
                .lines()
                .filter(|line| !(line.starts_with("cc1") && line.contains("-fpermissive")));
            Ok::<_, Error>(Said {
                text: dialect.with_usual_places(&Vec::from_iter(lines).join("\n")),
                ..said
            })
        };

        let run = |more: &[&str]| run_with(tool, more);

        if purpose == Purpose::Inspection {
            for (name, text) in [CHECKS_HEADER, CHECKS_SOURCE] {
                scratch::write(folder.join(name), text)?;
            }
            let mut said = Said::default();
            for checks in dialect.checks() {
                said = run(&Vec::from_iter(checks.split_whitespace()))?;
                if said.succeeded {
                    break;
                }
            }
            return Ok(said);
        }
        if matches!((dialect, language), (Dialect::Gcc(_), Language::Cpp))
            && tool.workaround.is_empty()
            && flags == self.options.compiler_flags
            && !adapted.text.starts_with("#line")
            && adapted.text.contains(precompiled::HEADER)
            && let Some(ready) =
                self.precompiled.folder(tool, self.root(), flags).and_then(Path::to_str)
        {
            let reads = [&tool.reads[..], &[ready.into()]].concat();
            let said = run_with(&Tool { reads, ..tool.clone() }, &["-I", ready])?;
            // Some builds of MinGW cannot load what they precompiled.
            if said.succeeded || !said.text.is_empty() && !said.text.to_lowercase().contains("pch")
            {
                return Ok(said);
            }
        }
        run(&[])
    }
}

/// Writes the source, and the files that it needs beside it.
pub(super) fn write_sources(adapted: &Adapted, folder: &Path) -> Result<(), Error> {
    scratch::write(folder.join(&adapted.file_name), &adapted.text)?;
    if Language::of(&adapted.file_name) == Some(Language::JavaScript) {
        // Or Node would obey one that lies above the temporary folder.
        scratch::write(folder.join("package.json"), "{}")?;
    }
    adapted.neighbours.iter().try_for_each(|(name, text)| scratch::write(folder.join(name), text))
}

fn expand<'a>(template: &'a str, adapted: &'a Adapted, flags: &'a [String]) -> Vec<&'a str> {
    // `rustc` refuses an option that is given twice.
    let is_overridden = |word: &str| {
        word.split_once('=')
            .is_some_and(|(option, _)| flags.iter().any(|flag| flag.starts_with(option)))
    };
    let words = template.split_whitespace().flat_map(|word| match word {
        "{flags}" => flags.iter().map(String::as_str).collect(),
        "{source}" => vec![&*adapted.file_name],
        "{binary}" => vec![BINARY],
        word if is_overridden(word) => Vec::new(),
        word => vec![word],
    });
    words.collect()
}

fn is_full(folder: &Path) -> bool {
    const ROOM_FOR_A_BUILD: usize = 16 << 20;
    tempfile::tempfile_in(folder)
        .and_then(|mut file| file.write_all(&vec![1; ROOM_FOR_A_BUILD]))
        .is_err()
}
