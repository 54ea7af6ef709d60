//! The slips that programs make, on any board.

use super::mistakes::Mistake;
use super::suspect::{List, Suspect};
use crate::slip::{Blocked, Leak, Partial, RouteStyle, Slip, Style, Turns};

const EITHER: [bool; 2] = [false, true];

/// The first of each kind is its usual form.
pub(super) fn slips() -> Vec<Suspect> {
    let mut list = List { suspects: Vec::new(), is_typo: false };
    let mut add =
        |surprise, slips: Vec<Slip>| list.add(surprise, slips.into_iter().map(Mistake::Slip));

    let in_each_style = |leak| styles(leak).map(|style| Slip::Leak(leak, style)).collect();
    add(4.5, in_each_style(Leak::Position));
    add(6.0, in_each_style(Leak::NewMark));
    add(6.5, in_each_style(Leak::OldMark));
    add(6.5, in_each_style(Leak::BothMarks));
    add(6.5, in_each_style(Leak::LocalTotal));
    add(7.0, in_each_style(Leak::GlobalTotal));
    add(7.0, in_each_style(Leak::FinishedFlag));
    let route_styles = EITHER.into_iter().flat_map(|counts_from_fork| {
        EITHER.map(|turns_on_landing| RouteStyle { counts_from_fork, turns_on_landing })
    });
    add(5.5, route_styles.map(Slip::RouteLeak).collect());

    let either = |form: fn(bool) -> Partial| EITHER.map(form).map(Slip::Partial).to_vec();
    add(6.5, either(|newest| Partial::Greedy { newest }));
    add(6.5, either(|newest| Partial::OnePlay { newest }));
    add(6.5, either(|counts_dead_ends| Partial::RisingOrder { counts_dead_ends }));
    add(7.0, either(|skips_waiting| Partial::StopsAtBlocked { skips_waiting }));
    add(7.0, vec![Slip::Partial(Partial::StopsAtFinished)]);
    add(7.5, either(|any_order| Partial::SkipsSeen { any_order }));

    add(6.5, vec![Slip::Turns(Turns::LastUnused)]);
    add(7.5, [Turns::FirstUnused, Turns::OneMore].map(Slip::Turns).to_vec());

    use Blocked::*;
    add(7.0, [Finishes, Restarts, Captures, Unscored, UnscoredOnForks].map(Slip::Blocked).to_vec());
    list.suspects
}

/// The styles in which `leak` can be made, and which change what it does.
fn styles(leak: Leak) -> impl Iterator<Item = Style> {
    let all = (0..8).map(|bits| Style {
        keeps_marks: bits & 1 != 0,
        skips_waiting: bits & 2 != 0,
        counts_when_finished: bits & 4 == 0,
    });
    all.filter(move |style| match leak {
        Leak::Position => true,
        Leak::NewMark | Leak::OldMark | Leak::BothMarks => {
            style.keeps_marks && style.counts_when_finished
        }
        Leak::LocalTotal | Leak::GlobalTotal | Leak::FinishedFlag => {
            !style.keeps_marks && style.counts_when_finished
        }
    })
}
