//! Reads a wrong program's code: finds the line, and on request a repair.

mod copies;
mod goal;
mod messages;
mod numbering;
mod places;
mod ranking;
mod repair;

use self::copies::{Copies, Meter};
use self::goal::{Goal, Knowledge};
use self::places::{Locator, MAX_PLACES};
use self::ranking::Ranking;
use self::repair::Mender;
use super::case::Verdict;
use super::conversation::Requests;
use super::judging::Judging;
use super::plan::{Event, Plan};
use super::report::{Place, Repair};
use yut_analysis::diagnose::Status;
use yut_source::Source;
use yut_source::adapt::Note;
use yut_source::syntax::Syntax;
use yut_text::message;

pub(super) async fn search(
    plan: &Plan<'_>,
    requests: &Requests,
    judging: &Judging<'_>,
) -> (Vec<Place>, Repair) {
    let report = &judging.report;
    let mut repair = if plan.fix { Repair::NotFound { tried: 0 } } else { Repair::NotSought };
    let is_hopeless = matches!(report.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
        || report.is_about_files()
        || report.notes.contains(&Note::CountFirst);
    let Some(source) = report.source.as_ref().filter(|_| !is_hopeless) else {
        return (Vec::new(), repair);
    };
    (plan.observe)(Event::Locating);
    let crash = judging.cases.iter().find(|case| case.verdict == Verdict::RuntimeError);
    let mut places = Vec::from_iter(crash.and_then(|crash| messages::traced(source, crash)));
    let status = report.diagnosis.as_ref().map(|diagnosis| diagnosis.status);
    if crash.is_some() || !matches!(status, Some(Status::Explained | Status::Correct)) {
        places.extend(messages::inspect(requests, source, &judging.cases).await);
    }

    if let Some(syntax) = Syntax::new(source).filter(|_| !report.notes.contains(&Note::NoCopies)) {
        let (meter, pace) = (&Meter::default(), judging.pace());
        let copies = &mut Copies::new(requests, source, meter, report.slowest);
        let (knowledge, ranking) =
            (&Knowledge::new(plan, judging), &Ranking::new(plan.catalogue, &syntax));
        let leads = plan.leads.map_or(Vec::new(), |it| it.edits_in(source));
        let mut locator =
            Locator { source, knowledge, ranking, copies, meter, pace, leads, has_found: false };
        // With the user's own inputs, no others are run unless a repair is asked for.
        if plan.own_inputs.is_empty() {
            let has_answers =
                report.verdict() == Verdict::WrongAnswer && !judging.answers().is_empty();
            if has_answers {
                // A change that helps says more than another line where the harm shows.
                let mut cured = locator.mistakes().await;
                cured.retain(|place| places.iter().all(|named| named.line != place.line));
                places.splice(..0, cured);
            }
            if let Some(case) = judging.noisy_case() {
                places.extend(locator.places(&Goal::silence(case), &[]).await);
            }
        }
        if plan.fix {
            repair =
                Mender::new(plan, requests, meter, pace).repair(judging, &syntax, copies).await;
        }
    }

    if let Repair::Proved { edited, .. } = &repair {
        places = at_repair(source, edited, places);
    }
    let mut lines = std::collections::HashSet::new();
    places.retain(|place| lines.insert(place.line));
    places.truncate(MAX_PLACES);
    (places, repair)
}

/// A proved repair is the best evidence. Places beside it keep their reasons.
fn at_repair(source: &Source, edited: &Source, mut places: Vec<Place>) -> Vec<Place> {
    let changed = source.lines_changed_in(edited);
    let is_near = |place: &Place, line: usize| place.line.abs_diff(line) <= 3;
    places.sort_by_key(|place| !changed.iter().any(|&line| is_near(place, line)));
    let kept =
        places.iter().take_while(|place| changed.iter().any(|&line| is_near(place, line))).count();
    let new = changed.iter().filter(|&&line| !places.iter().any(|place| is_near(place, line)));
    let new: Vec<_> =
        new.filter_map(|&line| Place::on_line(source, line, message!("place-repair"))).collect();
    places.splice(kept..kept, new);
    places
}
