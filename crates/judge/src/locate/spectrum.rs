//! What the wrong moves do in the code, beside what the right ones do.

use std::collections::HashMap;

use yut_analysis::mistake::Kind;
use yut_analysis::plays::{Bar, Narrowed, Ruling, rule_on};
use yut_engine::board::FINISH;
use yut_engine::game::Game;
use yut_source::instrument::{Instruments, Record};
use yut_source::{Source, Span};
use yut_text::message;

use crate::fault::{Evidence, Fault, Place};
use crate::steer::{Sightings, Steered};

/// How many right moves of each sort are watched.
const WATCHED: usize = 20;
/// As many as fit a line.
const MAX_VALUES: usize = 6;

/// The records of watched runs.
#[derive(Default)]
pub struct Spectrum {
    wrong: HashMap<Narrowed, Record>,
    /// Of right moves: those that score, those that finish, and those that are rightly blocked.
    right: [Vec<Record>; 3],
}

fn sort_of(ruling: &Ruling) -> Option<usize> {
    match ruling.bar {
        Some(Bar::Finished) => None,
        Some(Bar::Blocked { .. }) => Some(2),
        None => Some(usize::from(ruling.to.square == FINISH)),
    }
}

/// A condition with how it came out, or an assignment.
type Event = (usize, Option<bool>);

fn events(record: &Record) -> impl Iterator<Item = Event> {
    record.events.iter().map(|(at, value)| {
        (*at, ["-", "+"].iter().position(|sign| sign == value).map(|holds| holds == 1))
    })
}

fn share(event: Event, records: &[&Record]) -> f64 {
    records.iter().filter(|record| events(record).any(|other| other == event)).count() as f64
        / records.len().max(1) as f64
}

/// The last value that each variable was given.
pub fn values_in(
    record: &Record,
    instruments: &Instruments,
    source: &Source,
) -> Vec<(String, String)> {
    let mut values = Vec::<(String, String)>::new();
    for (at, value) in &record.events {
        if let Some(span) = instruments
            .variables
            .iter()
            .find(|span| span.start == *at)
            .filter(|_| !["+", "-"].contains(&&**value))
        {
            let name = &source.text[span.clone()];
            values.retain(|(other, _)| other != name);
            values.push((name.to_owned(), value.clone()));
        }
    }
    values.truncate(MAX_VALUES);
    values
}

impl Spectrum {
    pub async fn new(
        steered: &mut Steered<'_>,
        game: &Game,
        wrong: &[Narrowed],
        sightings: &Sightings,
    ) -> Self {
        let mut right: [Vec<Narrowed>; 3] = Default::default();
        for (index, play) in sightings.right_plays.iter().enumerate() {
            let rulings = rule_on(game, play);
            let special = rulings.iter().position(|ruling| {
                ruling.bar.is_some() || ruling.to.square == FINISH && index % 2 == 0
            });
            let last = special.unwrap_or(index % play.len());
            let Some(sort) = sort_of(&rulings[last]) else { continue };
            let is_wanted = right[sort].len() < WATCHED;
            right[sort].extend(is_wanted.then(|| Narrowed::from(&play[..=last])));
        }
        let setups = Vec::from_iter(
            wrong.iter().chain(right.iter().flatten()).map(|narrowed| steered.watching(narrowed)),
        );
        let Some(records) = steered.copies.run(&setups).await else { return Self::default() };
        let mut records = records.into_iter();
        let wrong = wrong.iter().cloned().zip(records.by_ref()).collect();
        Self { wrong, right: right.map(|plays| records.by_ref().take(plays.len()).collect()) }
    }

    pub fn values(
        &self,
        wrong: &Narrowed,
        instruments: &Instruments,
        source: &Source,
    ) -> Vec<(String, String)> {
        let record = self.wrong.get(wrong).filter(|_| wrong.size() == 1);
        record.map(|record| values_in(record, instruments, source)).unwrap_or_default()
    }

    /// Likeliest first.
    pub fn places(
        &self,
        fault: &Fault,
        wrong: &[Narrowed],
        instruments: &Instruments,
        source: &Source,
    ) -> Vec<Place> {
        let wrong = Vec::from_iter(wrong.iter().filter_map(|narrowed| self.wrong.get(narrowed)));
        let [scoring, finishing, blocked] = self.right.each_ref().map(Vec::from_iter);
        let legal = [&scoring[..], &finishing].concat();
        let compares = |(at, _): Event| {
            let condition = instruments.conditions.iter().find(|span| span.start == at);
            condition.is_some_and(|span| {
                ["==", " in "].iter().any(|sign| source.text[span.clone()].contains(sign))
            })
        };
        // What most of `these` do and few of `those`, in the order in which it happens.
        let telling =
            |these: &[&Record], those: &[&Record], reason: &'static str, conditions_only: bool| {
                let mut rated = Vec::new();
                for event in these
                    .iter()
                    .flat_map(|record| events(record))
                    .filter(|event| event.1.is_some() || !conditions_only)
                {
                    // A test for a blocked square only passes on what some comparison has found.
                    let is_second_hand = reason == "place-blocking-test" && !compares(event);
                    let weight = share(event, these)
                        * (1.0 - share(event, those)).powi(2)
                        * if is_second_hand { 0.3 } else { 1.0 };
                    rated.extend(
                        (weight > 0.1 && !rated.contains(&(event, weight)))
                            .then_some((event, weight)),
                    );
                }
                rated.sort_by(|one, other| other.1.total_cmp(&one.1));
                let span = |(at, holds): Event| -> Option<&Span> {
                    if holds.is_some() { &instruments.conditions } else { &instruments.variables }
                        .iter()
                        .find(|span| span.start == at)
                };
                Vec::from_iter(rated.into_iter().filter_map(|(event, _)| {
                    Some(Place::at(source, span(event)?.clone(), message!(reason)))
                }))
            };
        let bar = fault.moves().first().and_then(|wrong| wrong.ruling.bar);
        let mut places = match (bar, &fault.evidence) {
            // The block was found, so the fault is in what the last of those tests leads to.
            _ if fault.kind == Some(Kind::LostTurn) => {
                let mut places = telling(&wrong, &legal, "place-only-wrong", true);
                let tied = places.len().min(2);
                places[..tied].reverse();
                places
            }
            (Some(Bar::Blocked { .. }), _) if !blocked.is_empty() => {
                telling(&blocked, &legal, "place-blocking-test", true)
            }
            (Some(Bar::Blocked { .. }), _) => telling(&wrong, &legal, "place-only-wrong", true),
            (_, Evidence::Search) => {
                telling(&wrong, &[&legal[..], &blocked].concat(), "place-only-together", true)
            }
            _ => telling(&wrong, &legal, "place-only-wrong", false),
        };
        // Where a test is missing, it belongs before the move is made.
        let assigned = wrong
            .iter()
            .take(1)
            .flat_map(|record| &record.events)
            .filter_map(|(at, _)| instruments.variables.iter().find(|span| span.start == *at));
        let (mut stores, mut reads) = (
            assigned.clone().filter(|span| source.text[(*span).clone()].contains(['[', '.'])),
            assigned,
        );
        let missing = if bar == Some(Bar::Finished) {
            reads.next()
        } else {
            stores.next().or(reads.next_back())
        };
        let missing = missing.map(|span| Place::at(source, span.clone(), message!("place-move")));
        let rank = if bar == Some(Bar::Finished) { 0 } else { places.len().min(2) };
        places.splice(rank..rank, missing);
        places
    }
}
