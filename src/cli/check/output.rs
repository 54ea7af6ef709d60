//! Sends the results where they are wanted: the screen, JSON, a page and a spreadsheet.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::options::Options;
use super::programs::Candidate;
use crate::cli::{Context, Failure, files, signals};
use yut_judge::Checked;
use yut_report::check::{Detail, Invocation, csv, group, next_steps, program, short_names};
use yut_report::document::{Block, html};
use yut_report::json::CheckJson;
use yut_source::Fit;
use yut_text::{message, printable};

pub(super) struct Output<'a> {
    pub context: &'a Context,
    pub options: &'a Options,
}

impl Output<'_> {
    pub fn list(&self, candidates: &[Candidate]) -> Result<(), Failure> {
        let console = self.context.console;
        candidates.iter().map(Candidate::name).try_for_each(|name| match self.context.json {
            true => console.print_json(&serde_json::json!({ "program": name })),
            false => console.print(&(printable(&name) + "\n")),
        })
    }

    pub fn json(&self, checked: &Checked) -> Result<(), Failure> {
        let Context { game, console, json, .. } = self.context;
        match json {
            true => console.print_json(&CheckJson::new(checked, game, self.options.fix)),
            false => Ok(()),
        }
    }

    pub fn prints_text(&self) -> bool {
        let Options { html, csv, .. } = self.options;
        !self.context.json && !html.iter().chain(csv).any(|path| files::is_dash(path))
    }

    /// One program's report, or a group's table.
    pub fn print(&self, programs: &[Checked]) -> Result<(), Failure> {
        let Self { context, options } = self;
        if !self.prints_text() {
            return Ok(());
        } else if !options.is_group() {
            return programs.iter().try_for_each(|checked| self.print_report(checked));
        }
        let mut blocks = group(programs);
        if options.verbose || options.fix {
            for checked in programs {
                self.print_report(checked)?;
                context.console.print("\n")?;
            }
        } else if options.html.is_none() {
            blocks.push(message!("check-details").into());
        }
        context.print_document(&blocks)
    }

    pub fn print_report(&self, checked: &Checked) -> Result<(), Failure> {
        let (context, verbose) = (self.context, self.options.verbose);
        let detail = if verbose { Detail::Full } else { Detail::Brief };
        let mut blocks = program(&checked.name, checked, &context.game, detail);
        if let Some(report) = checked.report() {
            let game_file = context.game_file.as_deref().map(shell_word);
            blocks.extend(next_steps(report, &Invocation { verbose, game_file }));
        }
        match &blocks[..] {
            // `patch` needs the file's own encoding and line ends, which a terminal could not show.
            [words @ .., Block::Diff(diff)]
                if !io::stdout().is_terminal() && diff.fit != Fit::Never =>
            {
                context.print_document(words)?;
                context.console.print("\n")?;
                context.console.print_raw(&diff.bytes)
            }
            blocks => context.print_document(blocks),
        }
    }

    /// Writes the page and the spreadsheet. A check that was cut short replaces no whole one.
    pub fn save(&self, programs: &[Checked], force: bool) -> Result<(), Failure> {
        let Self { context: &Context { console, .. }, options } = *self;
        if signals::is_interrupted() {
            let has_files = options.html.is_some() || options.csv.is_some();
            console.note(&message!(if has_files {
                "check-cut-short-no-files"
            } else {
                "check-cut-short"
            }));
            return Ok(());
        }
        if let Some(path) = &options.html {
            files::write(path, self.page(programs).as_bytes(), force, console)?;
        }
        if let Some(path) = &options.csv {
            files::write(path, &csv(programs, options.is_group(), console.lang), force, console)?;
        }
        Ok(())
    }

    fn page(&self, programs: &[Checked]) -> String {
        let Context { game, console, .. } = self.context;
        let named = programs.iter().zip(short_names(programs, self.options.is_group()));
        let reports = named.map(|(checked, name)| program(name, checked, game, Detail::Full));
        let table = self.options.is_group().then(|| group(programs));
        let sections: Vec<_> = table.into_iter().chain(reports).collect();
        html(&message!("check-title"), &sections, game, console.lang)
    }
}

/// `path` as one word of a command, in which the shell finds nothing to expand.
fn shell_word(path: &Path) -> String {
    let path = path.display().to_string();
    match cfg!(windows) {
        false => shlex::try_quote(&path).map_or(path.clone(), Into::into),
        // Only PowerShell has quotes that keep these as they are.
        true if path.contains(['$', '`', '%']) => format!("'{}'", path.replace('\'', "''")),
        true => format!("\"{path}\""),
    }
}
