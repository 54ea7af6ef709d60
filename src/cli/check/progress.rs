//! What a terminal shows while a program is checked. It is gone by the time of the report.

use std::cell::RefCell;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::Context;
use yut_judge::Event;
use yut_report::check::failure;
use yut_report::document::{Block, terminal};
use yut_report::draw::layout::{abridged, paragraph};
use yut_text::{Message, message};

/// What the bar and its count leave for the program's name.
const NAME_COLUMNS: usize = 24;
const SPINNER: &str = "{prefix}{msg} {spinner}";
const COUNT: &str = "{prefix}{msg} [{bar:20}] {pos}/{len}";

pub(super) struct Progress<'a> {
    context: &'a Context,
    bar: ProgressBar,
    name: String,
    /// The verdict and its input, once they are known.
    failure: RefCell<String>,
}

impl<'a> Progress<'a> {
    /// For the program at `index` of `count`.
    pub fn new(context: &'a Context, name: &str, index: usize, count: usize) -> Self {
        let mut name = abridged(name, NAME_COLUMNS);
        if count > 1 {
            name += &format!(" ({}/{count})", index + 1);
        }
        let building = message!("check-building", program = &name);
        let bar = context.console.progress(&building);
        let progress = Self { context, bar, name, failure: RefCell::default() };
        progress.enter(SPINNER, &building);
        progress.bar.enable_steady_tick(Duration::from_millis(100));
        progress
    }

    pub fn show(&self, event: Event) {
        let Self { context: Context { game, console, .. }, bar, name, .. } = self;
        match event {
            Event::Planned(cases) => {
                bar.set_length(bar.position() + cases as u64);
                self.enter(COUNT, &message!("check-running", program = name));
            }
            Event::Ran => bar.inc(1),
            Event::FirstFailure(case) => {
                self.failure.replace(terminal(&failure(name, case), game, console.lang));
                bar.set_prefix(self.failure.borrow().clone());
            }
            Event::Named(faults) => {
                let lines = faults.iter().map(|fault| paragraph("- ", &fault.text(console.lang)));
                bar.set_prefix(self.failure.borrow().clone() + &String::from_iter(lines));
            }
            Event::Steering => self.enter(SPINNER, &message!("check-steering")),
            Event::RightSoFar => bar.set_prefix(paragraph(
                "",
                &message!("check-right-so-far", program = name).text(console.lang),
            )),
            Event::Unproved(diff) => {
                let blocks = [message!("check-unproved").into(), Block::Diff(diff)];
                bar.set_prefix(bar.prefix() + &terminal(&blocks, game, console.lang));
            }
            Event::Locating => self.enter(SPINNER, &message!("check-locating")),
            Event::Repairing => self.enter(SPINNER, &message!("check-repairing")),
        }
    }

    fn enter(&self, template: &str, label: &Message) {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        self.bar.set_style(style.progress_chars("=> ").tick_chars(r"|/-\ "));
        self.bar.set_message(label.text(self.context.console.lang));
    }
}
