//! The faults that steering showed.

use yut_analysis::mistake::Kind;
use yut_analysis::plays::{Deed, Narrowed, Pick, WrongMove, rule_on, total};
use yut_engine::game::Game;
use yut_source::changes::{Change, Family};
use yut_source::syntax::Syntax;
use yut_text::{Message, message};

use super::cures::{Complaint, Found, Search};
use super::edits::{Edits, wants_redesign};
use super::places::{place_of, undone_by};
use super::spectrum::Spectrum;
use crate::budgets;
use crate::fault::{Evidence, Fault, Place};
use crate::plan::{Event, Plan};
use crate::steer::{Sightings, Steered, WrongSearch};

/// More than this are no longer separate faults, but a program that we misread.
const MAX_FAULTS: usize = 8;

/// A fault, and the searches that show it: one for each of its wrong moves.
pub struct Open {
    pub fault: Fault,
    pub searches: Vec<Narrowed>,
}

pub async fn faults(
    plan: &Plan<'_>,
    steered: &mut Steered<'_>,
    syntax: &Syntax<'_>,
    mut sightings: Sightings,
) -> Vec<Fault> {
    let (game, source, effort) = (plan.catalogue.game, syntax.source, usize::from(plan.fix));
    let mut open = named(game, &mut sightings);
    (plan.observe)(Event::Named(&Vec::from_iter(open.iter().map(|open| open.fault.text.clone()))));
    (plan.observe)(Event::Locating);

    let tests_of = |steered: &Steered, plays: &[Vec<Pick>]| {
        Vec::from_iter(plays.iter().map(|play| steered.test(&Narrowed::from(&play[..]))))
    };
    let mut passing = tests_of(steered, &sightings.right_plays);
    passing.extend(
        sightings
            .right_searches
            .iter()
            .filter(|narrowed| narrowed.size() <= 64)
            .map(|narrowed| steered.test(narrowed)),
    );
    let (failing, edits) = (tests_of(steered, &sightings.wrong_plays), &Edits::new(syntax, game));
    steered.copies.allow(budgets::EDIT_TIME[effort]);
    let all_watched =
        Vec::from_iter(open.iter().flat_map(|open| watched(&open.fault, &open.searches)));
    let spectrum = Spectrum::new(steered, game, &all_watched, &sightings).await;

    // What no edit has mended, by how it looks. The next that looks the same is more of it.
    let (mut faults, mut uncured) = (Vec::<Fault>::new(), Vec::new());
    while !open.is_empty() && faults.len() < MAX_FAULTS {
        let Open { mut fault, mut searches } = open.remove(0);
        let mut left = Vec::from_iter(searches.iter().map(|narrowed| steered.test(narrowed)));
        let by_spectrum =
            spectrum.places(&fault, &watched(&fault, &searches), &steered.instruments, source);
        let looks = (fault.kind, by_spectrum.first().map(|place| place.line));
        if let Some(&(_, index)) = uncured.iter().find(|(other, _)| *other == looks) {
            absorb(&mut faults[index], fault);
            continue;
        }
        let mut found = Found::default();
        // One fault may take several edits, as when two entries are swapped.
        for _ in 0..budgets::PLACES {
            let wrong = fault
                .moves()
                .iter()
                .find(|wrong| steered.test(&Narrowed::from(&wrong.shown_by.0[..])) == left[0]);
            let before = wrong
                .map(|wrong| &wrong.picks[..wrong.picks.len() - 1])
                .filter(|before| !before.is_empty());
            let walk = wrong.into_iter().flat_map(|wrong| {
                game.board.walk(wrong.ruling.from.square).take(wrong.ruling.pick.die.into())
            });
            let scores =
                walk.map(|square| game.board.get(square).score.into()).last().into_iter().collect();
            let complaint = Complaint {
                kind: fault.kind,
                tests: &left,
                least: if fault.mistakes.is_empty() { 0 } else { (left.len() - 1) / 3 },
                before: before.map(|before| steered.test(&before.into())),
                scores,
            };
            let others = Vec::from_iter(open.iter().map(|other| steered.test(&other.searches[0])));
            let mut search = Search {
                copies: &mut steered.copies,
                edits,
                passing: &passing,
                failing: &failing,
                may_be_only_fault: faults.is_empty() && fault.cures.is_empty(),
                // Several faults that nothing mends are mostly one, which no edit will reach.
                is_brief: !uncured.is_empty() || !plan.fix && wants_redesign(fault.kind),
                effort,
            };
            found = search.cure(&complaint).await;
            let Some(cure) = found.cures.first() else { break };
            let Some(records) =
                search.run(std::slice::from_ref(cure), &[&left[..], &others].concat()).await
            else {
                break;
            };
            let mut is_mended = left
                .iter()
                .chain(&others)
                .zip(&records)
                .map(|(test, record)| test.is_passed_by(record))
                .collect::<Vec<_>>()
                .into_iter();
            left.retain(|_| is_mended.next() == Some(false));
            // What the same edit mends is the same fault.
            for Open { fault: other, searches: more } in
                Vec::from_iter(open.extract_if(.., |_| is_mended.next() == Some(true)))
            {
                absorb(&mut fault, other);
                searches.extend(more);
            }
            fault.places.insert(fault.cures.len(), place_of(cure, source));
            fault.places.extend(undone_by(cure, source));
            fault.places.extend(found.cures[1..].iter().map(|rival| place_of(rival, source)));
            fault.cures.push(cure.clone());
            if left.is_empty() {
                break;
            } else if fault.mistakes.is_empty()
                && let Evidence::Moves(moves) = &mut fault.evidence
            {
                // Only their looks had put these moves together.
                let is_left = |wrong: &mut WrongMove| {
                    left.contains(&steered.test(&Narrowed::from(&wrong.shown_by.0[..])))
                };
                let rest = Vec::from_iter(moves.extract_if(1.., is_left));
                open.extend((!rest.is_empty()).then(|| of_moves(game, rest)));
                break;
            }
        }
        if let (Evidence::Search, Some(cure)) = (&fault.evidence, fault.cures.first())
            && cure.family == Family::Undo
        {
            fault.kind = Some(Kind::NotRestored);
            fault.text = message!(
                "fault-not-put-back",
                name = &source.text[cure.at.clone()],
                seen = fault.text
            );
        }
        fault.values =
            spectrum.values(&watched(&fault, &searches)[0], &steered.instruments, source);
        if fault.cures.is_empty() {
            fault.places = leads(&fault, &found, by_spectrum, syntax);
            let end = steered.last_test().filter(|_| fault.kind == Some(Kind::WrongCount));
            fault.places.splice(..0, end.map(|end| Place::at(source, end, message!("place-end"))));
        }
        let first_place =
            |fault: &Fault| fault.places.first().map(|place| (place.line, place.span.clone()));
        let twin = faults.iter().position(|other| {
            (other.kind == fault.kind || !fault.cures.is_empty())
                && first_place(other) == first_place(&fault)
        });
        uncured.extend(fault.cures.is_empty().then_some((looks, twin.unwrap_or(faults.len()))));
        match twin {
            Some(twin) => absorb(&mut faults[twin], fault),
            None => faults.push(fault),
        }
    }
    faults
}

fn absorb(fault: &mut Fault, other: Fault) {
    fault.mistakes.extend(&other.mistakes);
    if let Evidence::Moves(moves) = &mut fault.evidence {
        moves.extend_from_slice(other.moves());
    }
}

/// The places of a fault that no edit mends.
pub fn leads(fault: &Fault, found: &Found, by_spectrum: Vec<Place>, syntax: &Syntax) -> Vec<Place> {
    let source = syntax.source;
    let crash = fault.moves().first().and_then(|wrong| match wrong.deed {
        Deed::Crashes { line, .. } => Place::on_line(source, line?, message!("place-crash")),
        _ => None,
    });
    let gap = found.gap.iter().map(|row| Place::at(source, row.at.clone(), message!("place-gap")));
    let near = found
        .near
        .iter()
        .take(1)
        .map(|change| Place::at(source, change.at.clone(), message!("place-near")));
    let is_of_the_board = fault
        .moves()
        .first()
        .is_some_and(|wrong| wrong.ruling.bar.is_none() && wrong.ruling.others().next().is_none());
    // A piece that takes the wrong road reads the score there, which is no cause.
    let strayed = fault.moves().first().and_then(|wrong| match wrong.deed {
        Deed::Scores { gain, landing: Some(to) } if to != wrong.ruling.to.square => {
            Some(gain.to_string())
        }
        _ => None,
    });
    let is_of_a_fork = matches!(fault.kind, Some(Kind::MissedShortcut | Kind::FalseShortcut));
    let read = found
        .read_last
        .iter()
        .filter(|_| is_of_the_board)
        .filter(|entry| !is_of_a_fork || Some(&source.text[entry.at.clone()]) != strayed.as_deref())
        .take(2)
        .map(|entry| Place::at(source, entry.at.clone(), message!("place-read")));
    // A square that the program has twice is written down once more for this route.
    let gain = fault.moves().first().map(|wrong| wrong.ruling.gain.to_string());
    let is_square = |entry: &&Change| {
        fault.kind == Some(Kind::SplitSquare)
            && Some(&source.text[entry.at.clone()]) == gain.as_deref()
    };
    let twice = found
        .read
        .iter()
        .find(is_square)
        .map(|entry| Place::at(source, entry.at.clone(), message!("place-twice")));
    let is_listed = |place: &Place| {
        source.text.lines().nth(place.line - 1).is_some_and(|line| line.matches(',').count() > 3)
    };
    let (twice_in_list, twice): (Vec<_>, Vec<_>) = twice.into_iter().partition(is_listed);
    let mut by_spectrum = by_spectrum.into_iter();
    let mut places = Vec::from_iter(
        gap.chain(crash)
            .chain(read)
            .chain(twice)
            .chain(by_spectrum.next())
            .chain(twice_in_list)
            .chain(near)
            .chain(by_spectrum),
    );
    let mut lines = std::collections::HashSet::new();
    places.retain(|place| lines.insert(place.line));
    places
}

pub fn named(game: &Game, sightings: &mut Sightings) -> Vec<Open> {
    let mut open = Vec::new();
    for group in std::mem::take(&mut sightings.groups) {
        let mut new = of_moves(game, group.moves);
        new.fault.kind = group.mistake.map(|mistake| mistake.kind()).or(new.fault.kind);
        new.fault.mistakes.extend(group.mistake);
        open.push(new);
    }
    if let Some(wrong) = sightings.last_turn.take() {
        let played = wrong.picks.len() - 1;
        let has_stopped = wrong.shown_by.1 == Some(total(&rule_on(game, &wrong.picks[..played])));
        let id = if has_stopped { "fault-few-turns" } else { "fault-last-turn" };
        let mut new = of_moves(game, vec![wrong]);
        (new.fault.kind, new.fault.text) = (
            Some(Kind::WrongCount),
            message!(id, played = played, turn = played + 1, turns = game.turns()),
        );
        open.push(new);
    }
    if let Some(WrongSearch { narrowed, got, plays, others }) = sightings.search.take() {
        let is_some_play_s =
            got.is_none_or(|got| got <= 0 || plays.iter().any(|(_, total)| *total == Some(got)));
        let best = plays.iter().filter_map(|(_, total)| *total).max();
        let kind =
            if is_some_play_s && got < best { Kind::IncompleteSearch } else { Kind::NotRestored };
        let digits =
            |play: &[Pick]| String::from_iter(play.iter().map(|pick| (pick.piece + 1).to_string()));
        let listed: Vec<Message> = plays
            .iter()
            .take(4)
            .map(|(play, _)| message!("verbatim", text = digits(play)))
            .collect();
        let dice = yut_engine::dice::Dice(narrowed.dice.clone().into());
        let got = got.map_or(message!("no-number"), |got| message!("verbatim", text = got));
        let text = match best {
            Some(best) => {
                message!("fault-search", dice = &dice, plays = listed, got = got, best = best)
            }
            None => message!("fault-search-barred", dice = &dice, plays = listed, got = got),
        };
        let searches = [narrowed]
            .into_iter()
            .chain(others.into_iter().filter(|other| other.size() <= 64).take(8))
            .collect();
        open.push(Open { fault: Fault::new(Some(kind), text, Evidence::Search), searches });
    }
    open
}

fn of_moves(game: &Game, moves: Vec<WrongMove>) -> Open {
    let searches = moves.iter().map(|wrong| Narrowed::from(&wrong.shown_by.0[..])).collect();
    Open {
        fault: Fault::new(moves[0].kind(), moves[0].sentence(&game.board), Evidence::Moves(moves)),
        searches,
    }
}

/// The runs whose last move is watched. A witness would be that move, so the plays have none.
pub fn watched(fault: &Fault, searches: &[Narrowed]) -> Vec<Narrowed> {
    match fault.moves() {
        [] => searches[..1].to_vec(),
        moves => moves.iter().take(8).map(|wrong| Narrowed::from(&wrong.picks[..])).collect(),
    }
}
