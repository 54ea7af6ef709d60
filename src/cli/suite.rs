//! `yut suite`: the test inputs.

use super::cache::KeptSuite;
use super::solve::Solved;
use super::{Context, Failure, Outcome};
use yut_analysis::mistake::Catalogue;
use yut_analysis::suite::{Gaps, Suite};
use yut_text::message;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long)]
    quick: bool,
}

impl Context {
    /// From the cache if it is there. Says where it falls short.
    pub(super) fn suite(&self, catalogue: &Catalogue) -> Suite {
        let kept = (!self.game.is_classic()).then(|| KeptSuite::of(catalogue)).flatten();
        let suite = kept.as_ref().and_then(|kept| kept.load(&self.game)).unwrap_or_else(|| {
            let bar = self.console.progress(&message!("suite-making"));
            let suite = Suite::new(catalogue, &|done, total| {
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            });
            _ = kept.map(|kept| kept.save(&suite));
            suite
        });
        let Gaps { unproved, missed, missed_by_quick } = suite.gaps;
        let gaps = [
            ("suite-unproved", unproved),
            ("suite-missed", missed),
            ("suite-missed-quick", missed_by_quick),
        ];
        for (id, count) in gaps.into_iter().filter(|&(_, count)| count > 0) {
            self.console.note(&message!(id, count = count));
        }
        suite
    }
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    let Context { game, json, console, .. } = context;
    for dice in context.suite(&context.catalogue()?).part(options.quick) {
        match json {
            true => console
                .print_json(&Solved { dice: dice.values(), score: game.best_score(dice)? })?,
            false => console.print(&format!("{dice}\n"))?,
        }
    }
    Ok(Outcome::Done)
}
