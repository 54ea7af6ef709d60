//! Help, usage errors and completions, in the user's language.
//!
//! The catalogue has `help-COMMAND`, `help-COMMAND-example`, and for each argument
//! `help-COMMAND-ARGUMENT` or, if it means the same everywhere, `help-any-ARGUMENT`.

use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, Subcommand};

use super::console::Console;
use super::{Arguments, Failure, Outcome};
use yut_source::Language;
use yut_text::{Lang, Message, message, say, shortened};

const SHARED_ARGUMENTS: [&str; 7] = ["json", "game", "lang", "help", "version", "force", "dice"];

fn raw_arguments() -> Vec<String> {
    std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect()
}

/// `--lang`, from arguments that do not parse.
pub(super) fn lang_in_raw_arguments() -> Option<Lang> {
    let words = raw_arguments();
    let mut parts = words.iter().flat_map(|word| word.split('='));
    parts.find(|part| *part == "--lang")?;
    Lang::tagged(parts.next()?)
}

pub(super) fn print(console: Console) -> Result<Outcome, Failure> {
    console.print(&described(console.lang).render_help().ansi().to_string())?;
    Ok(Outcome::Done)
}

pub(super) fn print_completions(
    shell: clap_complete::Shell,
    console: Console,
) -> Result<Outcome, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(console.lang), "yut", &mut script);
    console.print_raw(&script)?;
    Ok(Outcome::Done)
}

/// Answers arguments that name no work: a request for help or the version, or a usage error.
pub(super) fn answer(error: &clap::Error, console: Console) -> Result<Outcome, Failure> {
    if error.use_stderr() {
        return Err(usage_error(error).into());
    }
    let translated = described(console.lang).try_get_matches().err();
    console.print(&translated.as_ref().unwrap_or(error).render().ansi().to_string())?;
    Ok(Outcome::Done)
}

fn usage_error(error: &clap::Error) -> Message {
    let detail =
        |kind| error.get(kind).map(|part| shortened(&part.to_string(), 80)).unwrap_or_default();
    let (argument, value) = (detail(ContextKind::InvalidArg), detail(ContextKind::InvalidValue));
    let choices = detail(ContextKind::ValidValue);
    let prior = detail(ContextKind::PriorArg);
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let word = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
            let is_near_command = error.get(ContextKind::SuggestedSubcommand).is_some();
            if let Some(advice) = missing_command(&word.unwrap_or_default(), is_near_command) {
                return advice;
            }
            message!("usage-unknown-command", word = detail(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => message!("usage-unknown-argument", word = argument),
        ErrorKind::MissingRequiredArgument => message!("usage-missing", argument = argument),
        ErrorKind::InvalidValue if value.is_empty() => {
            message!("usage-no-value", argument = argument)
        }
        ErrorKind::InvalidValue => {
            message!("usage-choices", argument = argument, value = value, choices = choices)
        }
        ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            message!("usage-bad-value", argument = argument, value = value)
        }
        ErrorKind::ArgumentConflict if prior == argument => {
            message!("usage-twice", argument = argument)
        }
        ErrorKind::ArgumentConflict => {
            message!("usage-conflict", argument = argument, other = prior)
        }
        other => message!("verbatim", text = other.to_string()),
    };
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(detail);
    match suggestions.concat() {
        none if none.is_empty() => {
            let words = raw_arguments();
            let subcommand = words.iter().find(|word| super::Command::has_subcommand(word));
            let command = subcommand.map_or("yut".into(), |name| format!("yut {name}"));
            message!("usage-see-help", cause = cause, command = command)
        }
        suggestion => message!("usage-suggestion", cause = cause, suggestion = suggestion),
    }
}

/// The command that belongs before `word`, if it is a program, a folder, a file or dice.
fn missing_command(word: &str, is_near_command: bool) -> Option<Message> {
    let path = Path::new(word);
    let quoted = if word.contains(' ') { format!("\"{word}\"") } else { word.to_owned() };
    if Language::of(word).is_some() || path.is_dir() && !is_near_command {
        Some(message!("usage-bare-program", path = quoted))
    } else if path.is_file() && !is_near_command {
        Some(message!("usage-bare-file", path = quoted))
    } else {
        word.starts_with(|c: char| c.is_ascii_digit()).then(|| message!("usage-bare-dice"))
    }
}

fn described(lang: Lang) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Arguments::command().disable_help_flag(true).disable_version_flag(true);
    let command = command.mut_subcommands(|subcommand| describe(subcommand, lang));
    let mut command = describe(command.args([help, version]), lang);
    command.build();
    command.mut_subcommand("help", |help| help.about(say!(lang, "help-help")))
}

fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let style = *command.get_styles().get_header();
    let heading = |id: &'static str| format!("{style}{}{style:#}", say!(lang, id));
    let mut template = format!("{{about}}\n\n{} {{usage}}\n", heading("help-usage"));
    if command.has_subcommands() {
        template += &format!("\n{}\n{{subcommands}}\n", heading("help-commands"));
    }
    if command.get_positionals().next().is_some() {
        template += &format!("\n{}\n{{positionals}}\n", heading("help-arguments"));
    }
    template +=
        &format!("\n{}\n{{options}}\n\n{}\n", heading("help-options"), heading("help-examples"));
    for example in say!(lang, format!("help-{name}-example")).lines() {
        template += &format!("  {example}\n");
    }
    let command = command.about(say!(lang, format!("help-{name}"))).help_template(template);
    command.mut_args(|argument| {
        let id = argument.get_id().as_str().replace('_', "-");
        let owner = if SHARED_ARGUMENTS.contains(&id.as_str()) { "any" } else { &name };
        let argument = argument.help(say!(lang, format!("help-{owner}-{id}")));
        match argument.get_action().takes_values() {
            true => argument.hide_possible_values(true).hide_default_value(true),
            false => argument,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_help_with_an_example() {
        for lang in [Lang::En, Lang::Ko] {
            let mut command = described(lang);
            command.clone().debug_assert();
            for subcommand in
                command.get_subcommands_mut().filter(|command| command.get_name() != "help")
            {
                let help = subcommand.render_help().to_string();
                assert!(help.contains(&format!("  yut {}", subcommand.get_name())), "{help}");
            }
        }
    }
}
