//! The name of each form of a mistake: in JSON, and in the ids of its sentences.

use super::mistakes::{AfterFinish, Crowding, Finishing, Mistake, Moves, Shift, Untested};
use crate::slip::{Blocked, Leak, Partial, Slip, Turns};
use yut_engine::board::{FINISH, START};
use yut_engine::set::contains;

impl Mistake {
    /// A name for the form that the mistake takes within its kind.
    pub fn form(self) -> &'static str {
        match self {
            Self::WrongArrow { blue: false, .. } => "red-arrow",
            Self::WrongArrow { blue: true, .. } => "blue-arrow",
            Self::SquareLeftOut { .. } => "left-out",
            Self::WrongScore { .. } => "score",
            Self::ReversedScores { .. } => "reversed",
            Self::WrongDistance { moves, too_long, .. } => match (moves, too_long) {
                (Moves::All, true) => "all-too-long",
                (Moves::All, false) => "all-too-short",
                (Moves::FromForks, true) => "free-shortcut",
                (Moves::FromForks, false) => "forks-too-short",
                (Moves::NotFromForks, true) => "others-too-long",
                (Moves::NotFromForks, false) => "others-too-short",
                (Moves::FromStart, true) => "start-too-long",
                (Moves::FromStart, false) => "start-too-short",
            },
            Self::ClampedAtEnd { .. } => "clamped",
            Self::ConfusedByDistance => "equal-distance",
            Self::LastSquareFinishes { overshoot_scores: false } => "last-square-finishes",
            Self::LastSquareFinishes { overshoot_scores: true } => "last-square-is-finish",
            Self::FinishNeedsExactDie => "needs-exact-die",
            Self::MissedShortcut { .. } => "never-taken",
            Self::ShortcutInPassing { .. } => "in-passing",
            Self::ShortcutInMainRoad { .. } => "in-main-road",
            Self::FalseFork { .. } => "false-fork",
            Self::WrongStep { from, to, .. } if to == Some(from) => "stays",
            Self::WrongStep { to: Some(_), .. } => "lands-elsewhere",
            Self::WrongStep { to: None, .. } => "cannot-move",
            Self::ConfusedPair { .. } => "pair",
            Self::ConfusedOneWay { .. } => "one-way",
            Self::ConfusedByScore { squares, .. } if contains(squares, START) => {
                "equal-scores-and-ends"
            }
            Self::ConfusedByScore { squares, .. } if contains(squares, FINISH) => {
                "equal-scores-and-finish"
            }
            Self::ConfusedByScore { .. } => "equal-scores",
            Self::ConfusedOnShortcuts { finish_too: false } => "scores-on-shortcuts",
            Self::ConfusedOnShortcuts { finish_too: true } => "scores-on-shortcuts-and-finish",
            Self::WrongNumber { .. } => "wrong-number",
            Self::ShiftedNumbers { shift: Shift::Previous, .. } => "shifted-back",
            Self::ShiftedNumbers { shift: Shift::PreviousWithFinish, .. } => {
                "shifted-back-with-finish"
            }
            Self::ShiftedNumbers { shift: Shift::Next, .. } => "shifted-on",
            Self::SplitPastJunction { .. } => "past-junction",
            Self::SplitByEntry { .. } => "by-entry",
            Self::SplitSquare { route: None, .. } => "every-route",
            Self::SplitSquare { route: Some(_), .. } => "one-route",
            Self::Unguarded { .. } => "unguarded",
            Self::Untested(Untested::LeavingStart) => "leaving-start",
            Self::Untested(Untested::StartToFork) => "start-to-fork",
            Self::Untested(Untested::LeavingForks) => "leaving-fork",
            Self::TestedBeforeShortcut => "tested-before-shortcut",
            Self::FinishScores(Finishing::Always) => "finish-as-last",
            Self::FinishScores(Finishing::AsLastSquare) => "finish-on-last",
            Self::FinishScores(Finishing::Overshooting) => "overshoot-scores",
            Self::FinishScores(Finishing::Exactly) => "exact-finish-scores",
            Self::FinishScores(Finishing::SquareLeft) => "square-left-scores",
            Self::FinishIsASquare { blocks: false } => "moves-once-more",
            Self::FinishIsASquare { blocks: true } => "blocks-and-moves",
            Self::FinishBlocks { ends_early: true, .. } => "holds-one-ends-early",
            Self::FinishBlocks { when: Crowding::Always, .. } => "holds-one",
            Self::FinishBlocks { when: Crowding::EqualOvershoot, .. } => "equal-overshoot",
            Self::FinishBlocks { when: Crowding::EqualOvershootAndRoute, .. } => {
                "equal-overshoot-and-route"
            }
            Self::FinishBlocks { when: Crowding::ExactDie, .. } => "exact-die-blocked",
            Self::FinishBlocks { when: Crowding::ExactDieAndRoute, .. } => {
                "exact-die-blocked-on-route"
            }
            Self::FinishedPieceLingers { on_last_square: false } => "on-square-left",
            Self::FinishedPieceLingers { on_last_square: true } => "on-last-square",
            Self::StuckOnLastSquare { ends_early: false } => "stuck-on-last",
            Self::StuckOnLastSquare { ends_early: true } => "stuck-on-last-ends-early",
            Self::FinishedPieceMoves => "uses-a-die",
            Self::FinishedPieceReturns => "returns-to-start",
            Self::FinishedPieceReenters { .. } => "re-enters",
            Self::LostTurn { finished_too: false } => "blocked",
            Self::LostTurn { finished_too: true } => "blocked-or-finished",
            Self::FirstFinishEnds(AfterFinish::Counted) => "game-ends",
            Self::FirstFinishEnds(AfterFinish::Dropped) => "play-dropped",
            Self::FirstFinishEnds(AfterFinish::DroppedUnlessLastTurn) => "dropped-unless-last",
            Self::Pieces { .. } => "pieces",
            Self::NeedsEveryDie => "early-end-lost",
            Self::FinishScores(Finishing::Points(_)) => "finish-points",
            Self::Slip(slip) => slip_form(slip),
        }
    }
}

fn slip_form(slip: Slip) -> &'static str {
    match slip {
        Slip::Turns(Turns::LastUnused) => "last-die-unused",
        Slip::Turns(Turns::FirstUnused) => "first-die-unused",
        Slip::Turns(Turns::OneMore) => "one-more-turn",
        Slip::Leak(Leak::Position, _) => "position",
        Slip::Leak(Leak::NewMark, _) => "new-mark",
        Slip::Leak(Leak::OldMark, _) => "old-mark",
        Slip::Leak(Leak::BothMarks, _) => "both-marks",
        Slip::Leak(Leak::LocalTotal, _) => "total",
        Slip::Leak(Leak::GlobalTotal, _) => "global-total",
        Slip::Leak(Leak::FinishedFlag, _) => "finished-flag",
        Slip::RouteLeak(_) => "route",
        Slip::Partial(Partial::Greedy { .. }) => "greedy",
        Slip::Partial(Partial::OnePlay { .. }) => "one-play",
        Slip::Partial(Partial::RisingOrder { .. }) => "rising-order",
        Slip::Partial(Partial::StopsAtBlocked { .. }) => "stops-at-blocked",
        Slip::Partial(Partial::StopsAtFinished) => "stops-at-finished",
        Slip::Partial(Partial::SkipsSeen { .. }) => "skips-seen",
        Slip::Blocked(Blocked::Finishes) => "blocked-finishes",
        Slip::Blocked(Blocked::Restarts) => "blocked-restarts",
        Slip::Blocked(Blocked::Captures) => "blocked-captures",
        Slip::Blocked(Blocked::Unscored) => "blocked-unscored",
        Slip::Blocked(Blocked::UnscoredOnForks) => "blocked-unscored-on-forks",
    }
}
