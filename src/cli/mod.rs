//! The `yut` program: arguments, files, JSON shapes and exit codes. Only this module prints.

mod cache;
mod check;
mod console;
mod diagnose;
mod explain;
mod export;
mod failure;
mod files;
mod folder;
mod help;
mod inputs;
mod launch;
mod mistakes;
mod signals;
mod solve;
mod suite;
mod sweep;

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use self::console::Console;
use self::failure::Failure;
use yut_engine::game::{CLASSIC, Game};
use yut_report::document::{self, Block};
use yut_text::{Lang, message};

// Help text comes from the message catalogue (see `help`), so arguments have no doc comments.
#[derive(Default, Parser)]
#[command(name = "yut", bin_name = "yut", version, propagate_version = false)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true)]
    json: bool,
    #[arg(long, global = true, value_name = "FILE")]
    game: Option<PathBuf>,
    #[arg(long, global = true, value_name = "en|ko", value_parser = lang_parser())]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Options),
    Sweep(sweep::Options),
    Explain(explain::Options),
    Mistakes(mistakes::Options),
    Suite(suite::Options),
    Diagnose(diagnose::Options),
    Check(Box<check::Options>),
    Export(export::Options),
    Game,
    Completions {
        #[arg(value_name = "SHELL")]
        shell: clap_complete::Shell,
    },
}

fn lang_parser() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::ALL.map(Lang::tag)).try_map(|tag| Lang::tagged(&tag).ok_or(""))
}

/// What every command works with.
struct Context {
    game: Game,
    json: bool,
    console: Console,
    /// The value of `--game`.
    game_file: Option<PathBuf>,
}

impl Context {
    fn print_document(&self, blocks: &[Block]) -> Result<(), Failure> {
        self.console.print(&document::terminal(blocks, &self.game, self.console.lang))
    }
}

/// How a command that did its job ends.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Done,
    FoundWrong,
}

/// Runs the program on the arguments of this process.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    if let Some(status) = yut_runner::serve_as_launcher() {
        std::process::exit(status);
    }
    launch::start(run_command_line)
}

fn run_command_line(words: Vec<OsString>) -> ExitCode {
    // A judge passes no arguments, and building the parser takes longer than solving.
    let parsed = match words.len() {
        0 | 1 => Ok(Arguments::default()),
        _ => Arguments::try_parse_from(words),
    };
    let console = Console::new(match &parsed {
        Ok(arguments) => arguments.lang,
        Err(_) => help::lang_in_raw_arguments(),
    });
    let result = match parsed {
        Ok(arguments) => run(arguments, console),
        Err(error) => help::answer(&error, console),
    };
    match result {
        _ if signals::is_interrupted() => signals::EXIT_STATUS.into(),
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::FoundWrong) => ExitCode::FAILURE,
        Err(failure) => {
            console.report(&failure);
            failure.status().into()
        }
    }
}

fn run(arguments: Arguments, console: Console) -> Result<Outcome, Failure> {
    let command = match arguments.command {
        Some(command) => command,
        None if std::io::stdin().is_terminal() => return help::print(console),
        None => Command::Solve(solve::Options::default()),
    };
    let file = match (&arguments.game, &command) {
        (Some(path), _) => Some(inputs::open(path)?),
        (None, Command::Check(options)) => {
            options.cases.as_deref().and_then(check::carried_game).inspect(|file| {
                console.note(&message!("check-carried-game", file = file.name()));
            })
        }
        (None, _) => None,
    };
    let (game, game_text) = match file {
        Some(file) => file.read_game()?,
        None => (Game::classic(), CLASSIC.replace('\r', "")),
    };
    let context = &Context { game, json: arguments.json, console, game_file: arguments.game };
    match command {
        Command::Solve(options) => solve::run(context, &options),
        Command::Sweep(options) => sweep::run(context, &options),
        Command::Explain(options) => explain::run(context, &options),
        Command::Mistakes(options) => mistakes::run(context, &options),
        Command::Suite(options) => suite::run(context, &options),
        Command::Diagnose(options) => diagnose::run(context, &options),
        Command::Check(options) => check::run(context, &options),
        Command::Export(options) => export::run(context, &options, &game_text),
        Command::Game if context.json => Err(message!("game-not-json").into()),
        Command::Game => console.print_raw(game_text.as_bytes()).map(|()| Outcome::Done),
        Command::Completions { shell } => help::print_completions(shell, console),
    }
}
