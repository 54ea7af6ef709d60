//! The faults of a program that was steered elsewhere. No more can be asked of it.

use yut_analysis::plays::Pick;
use yut_engine::game::Game;
use yut_source::changes::{Family, literals};
use yut_source::instrument::{Instruments, Record};
use yut_source::syntax::Syntax;
use yut_text::message;

use super::cures::Found;
use super::places::place_of;
use super::seen::{leads, named, watched};
use super::spectrum::Spectrum;
use super::{inferred, messages, tidy};
use crate::fault::{Evidence as Grounds, Fault};
use crate::report::Report;
use crate::steer::Sightings;

pub struct Evidence {
    pub watched: Vec<(Vec<Pick>, Record)>,
    /// A wrong play, and the place of a number that its last move reads.
    pub read: Vec<(Vec<Pick>, usize)>,
    /// Likewise, of a number with another value of which it is right.
    pub cures: Vec<(Vec<Pick>, usize)>,
}

pub fn faults(
    report: &Report,
    game: &Game,
    syntax: &Syntax,
    instruments: &Instruments,
    mut sightings: Sightings,
    evidence: Evidence,
) -> Vec<Fault> {
    let (source, literals) = (syntax.source, literals(syntax));
    let spectrum = Spectrum::of_records(game, evidence.watched, &sightings.right_plays);
    let mut faults = Vec::<Fault>::new();
    for open in named(game, &mut sightings) {
        let (mut fault, plays) = (open.fault, open.searches);
        let numbers = |all: &[(Vec<Pick>, usize)]| {
            let own = all
                .iter()
                .filter(|(play, _)| fault.moves().iter().any(|wrong| wrong.picks == *play));
            let own = own.filter_map(|(_, at)| {
                literals.iter().find(|literal| literal.node.span().start == *at)
            });
            Vec::from_iter(own.map(|literal| literal.changed_to(literal.value, 0)))
        };
        let (cures, mut read, plays) =
            (numbers(&evidence.cures), numbers(&evidence.read), watched(&fault, &plays));
        read.retain(|change| change.family == Family::Entry);
        let mut found = Found::default();
        found.read_last = read.iter().filter(|entry| entry.cost == 0).cloned().collect();
        found.read = read;
        fault.values = spectrum.values(&plays[0], instruments, source);
        fault.places = match &cures[..] {
            [] => {
                leads(&fault, &found, spectrum.places(&fault, &plays, instruments, source), syntax)
            }
            cures => cures.iter().map(|cure| place_of(cure, source)).collect(),
        };
        let line = |fault: &Fault| fault.places.first().map(|place| place.line);
        let is_new =
            faults.iter().all(|other| (other.kind, line(other)) != (fault.kind, line(&fault)));
        faults.extend(is_new.then_some(fault));
    }
    if let Some(case) = report.failure.as_ref().filter(|_| faults.is_empty()) {
        faults = if case.is_right() {
            vec![Fault::new(None, message!("fault-output"), Grounds::Output)]
        } else {
            inferred::from_answers(report, case, game)
        };
        faults[0].places.extend(messages::traced(source, case));
    }
    tidy(&mut faults);
    faults
}
