//! Solutions in C: the right one, and copies of it with one mistake each.

use askama::Template;

use super::cases::{Cases, Test};
use super::escape;
use yut_analysis::mistake::{AfterFinish, Catalogue, Crowding, Mistake};
use yut_engine::game::Game;
use yut_engine::set::set_of;
use yut_report::draw::layout::paragraph;
use yut_text::{Lang, say};

/// Trying this many plays takes a few hundredths of a second.
const MAX_PLAIN_PLAYS: u64 = 4_u64.pow(11);

#[derive(Template)]
#[template(path = "solution.c", config = "src/export/templates/askama.toml", escape = "none")]
struct Solution<'a> {
    game: &'a Game,
    heading: String,
    /// The id of a kind of mistake, or nothing.
    mistake: &'static str,
}

pub(super) fn accepted(game: &Game) -> String {
    source(game, None, &say!(Lang::En, "export-accepted"))
}

/// The wrong solutions that some case rejects.
pub(super) fn rejected(catalogue: &Catalogue, cases: &Cases) -> Vec<(Mistake, String)> {
    let rejected = |mistake: Mistake| {
        let rules = catalogue.compile(&[mistake])?.rules;
        let fails = |case: &Test| {
            let wrong =
                catalogue.answer(&rules, &case.dice).filter(|&answer| answer != case.answer)?;
            Some(say!(
                Lang::En,
                "export-rejected",
                clause = mistake.kind().as_if(),
                case = &case.name,
                wrong = wrong.to_string(),
                right = case.answer.to_string(),
            ))
        };
        Some((mistake, source(catalogue.game, Some(mistake), &cases.all().find_map(fails)?)))
    };
    mistakes(catalogue.game).into_iter().filter_map(rejected).collect()
}

/// The form in which the template makes each kind of mistake that it knows.
pub(super) fn mistakes(game: &Game) -> [Mistake; 9] {
    let (squares, forks) = (set_of(game.board.scoring_ids()), set_of(game.board.ids()));
    [
        Mistake::FinishedPieceMoves,
        Mistake::SplitSquare { squares, route: None },
        Mistake::LostTurn { finished_too: true },
        Mistake::FinishBlocks { when: Crowding::Always, ends_early: false },
        Mistake::Unguarded { squares },
        Mistake::ShortcutInPassing { forks },
        Mistake::FirstFinishEnds(AfterFinish::Counted),
        Mistake::MissedShortcut { forks },
        Mistake::ConfusedByScore { squares, mover_blocks: false },
    ]
}

pub(super) fn source(game: &Game, mistake: Option<Mistake>, heading: &str) -> String {
    let mistake = mistake.map_or("", |mistake| mistake.kind().id());
    format!("{}\n", Solution { game, heading: paragraph("/* ", &format!("{heading} */")), mistake })
}

impl Solution<'_> {
    /// Whether the game is small enough to try every play, as learners do.
    fn is_plain(&self) -> bool {
        let plays = (self.game.pieces() as u64).checked_pow(self.game.turns() as u32);
        plays.is_some_and(|plays| plays <= MAX_PLAIN_PLAYS)
    }
}
