//! Slips: faults in a program's search, which no rule table can stand for.
//!
//! What such a program prints depends on the order in which it tries things, so its search is
//! acted out, on any rule table. That costs up to some thousands of ordinary solves.

mod form;
mod leaks;
mod partial;
mod routes;
mod tally;

pub use self::form::{Blocked, Leak, Partial, RouteStyle, Slip, Style, Turns};
use self::tally::Tally;
pub use self::tally::{Limits, Outcome};
use yut_engine::game::Game;
use yut_engine::rules::Rules;

impl Slip {
    /// Whether it changes most answers, whatever the rules.
    pub fn is_gross(self) -> bool {
        match self {
            Self::Leak(leak, _) => !matches!(leak, Leak::OldMark | Leak::FinishedFlag),
            Self::Partial(partial) => {
                matches!(partial, Partial::Greedy { .. } | Partial::OnePlay { .. })
            }
            Self::Turns(_) => true,
            Self::RouteLeak(_) | Self::Blocked(_) => false,
        }
    }

    /// What a program with this slip and these `rules` finds. `None` if it passes its `limits`.
    pub fn simulate(
        self,
        game: &Game,
        rules: &Rules,
        dice: &[u8],
        limits: Limits,
    ) -> Option<Outcome> {
        let tally = Tally::new(limits);
        match self {
            Self::Turns(turns) => {
                let dice = match turns {
                    Turns::LastUnused => dice.split_last()?.1.to_vec(),
                    Turns::FirstUnused => dice.split_first()?.1.to_vec(),
                    Turns::OneMore => [dice, &[1]].concat(),
                };
                // No play is given, since its turns would not be those of the input.
                let score =
                    if dice.is_empty() { 0 } else { game.solver.best_score(rules, &dice).ok()? };
                Some(Outcome { score, ..Outcome::default() })
            }
            Self::Leak(leak, style) => leaks::search(rules, dice, leak, style, tally),
            Self::RouteLeak(style) => routes::search(&game.board, rules, dice, style, tally),
            Self::Partial(partial) => partial::search_some(rules, dice, partial, tally),
            Self::Blocked(blocked) => {
                partial::search_past_blocks(&game.board, rules, dice, blocked, tally)
            }
        }
    }
}
