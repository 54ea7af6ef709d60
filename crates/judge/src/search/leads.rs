//! Where to look for a fault that no edit cures: the code that moves like it run, and others do not.

use std::collections::BTreeSet;

use yut_analysis::mistake::Kind;
use yut_analysis::plays::{Bar, Deed, Feature, Pick, Ruling, WrongMove, features, rule_on};
use yut_analysis::spread;
use yut_engine::board::{FINISH, SquareId};
use yut_source::Span;
use yut_source::edits::is_lookup;
use yut_source::instrument::{Record, Sight, Status};
use yut_source::syntax::{Node, Role};
use yut_text::message;

use super::Search;
use super::symptom::Symptom;
use crate::budgets;
use crate::conversation::Halted;
use crate::fault::Place;

/// How many moves of each sort are watched.
const WATCHED: usize = 24;

/// A condition with how it came out, or an assignment.
type Event = (usize, Option<bool>);

fn events(record: &Record) -> impl Iterator<Item = Event> {
    record.events.iter().map(|(at, sight)| {
        (*at, if let Sight::Condition(holds) = sight { Some(*holds) } else { None })
    })
}

/// What happens in some of `these` and in none of `those`, in the order in which it happens.
fn only_in(these: &[Record], those: &[Record]) -> Vec<Event> {
    let mut found = Vec::new();
    for event in these.iter().flat_map(events) {
        let is_common = those.iter().flat_map(events).any(|other| other == event);
        found.extend((!is_common && !found.contains(&event)).then_some(event));
    }
    found
}

impl<'a> Search<'_, 'a> {
    /// Poor evidence gives none. `read` has the entries of tables that the wrong move reads.
    pub(super) async fn leads(
        &mut self,
        symptom: &Symptom,
        read: &[Span],
    ) -> Result<Vec<Place>, Halted> {
        let source = self.steered.copies.source;
        let mut setup = symptom.tests[0].setup.clone();
        setup.orders.watched_step = Some(setup.orders.steps.len());
        let record = self.steered.record(&setup).await?;
        let lead = match (record.status, symptom.fault.moves()) {
            // A copy that is steered by a guess may fail where the program does not.
            _ if !self.steered.is_proved && self.ends_well => None,
            (Status::Unending, _) => {
                self.endless_loop(&record).and_then(|found| self.lead(found, "lead-endless"))
            }
            (Status::Crashed, moves)
                if moves.iter().all(|wrong| matches!(wrong.deed, Deed::Crashes { .. })) =>
            {
                let line =
                    record.line.map(|line| self.steered.copies.own_line(&self.steered.cures, line));
                line.and_then(|line| Place::on_line(source, line, message!("place-crash")))
            }
            (_, []) => None,
            // Among many wrong moves, one that is like no other says little of their cause.
            (_, [only])
                if self.left.len() > budgets::UNCURED && only.ruling.others().next().is_some() =>
            {
                None
            }
            (_, moves) => return self.leads_for_moves(symptom, moves, read).await,
        };
        Ok(Vec::from_iter(lead))
    }

    /// The loop whose condition held to the end, and was never seen to fail.
    fn endless_loop(&self, record: &Record) -> Option<Span> {
        let never_fails = |&(at, holds): &Event| {
            holds == Some(true) && events(record).all(|other| other != (at, Some(false)))
        };
        let conditions = Vec::from_iter(events(record).filter(never_fails));
        let loops = conditions.iter().rev().filter_map(|&event| self.node_of(event)?.statement());
        loops.filter(|statement| statement.is(Role::Loop)).map(Node::span).next()
    }

    async fn leads_for_moves(
        &mut self,
        symptom: &Symptom,
        moves: &[WrongMove],
        read: &[Span],
    ) -> Result<Vec<Place>, Halted> {
        let (game, kind, first) = (self.steered.game, symptom.fault.kind, &moves[0]);
        let is_fork = |square: SquareId| game.board.get(square).shortcut.is_some();
        let at_fork = |ruling: &Ruling| is_fork(ruling.from.square) || is_fork(ruling.to.square);
        let is_alike =
            |wrong: &&WrongMove| wrong.ruling.bar.is_some() == first.ruling.bar.is_some();
        let wrong = self
            .watch(moves.iter().filter(is_alike).map(|wrong| wrong.picks.clone()).collect())
            .await?;
        // The move before a wrong one may score rightly, and still be the one that goes astray.
        let leads_to_wrong = |ruling: &Ruling| {
            moves.iter().any(|wrong| wrong.ruling.from.square == ruling.to.square)
        };
        let plain = self
            .watch_right(&|ruling| {
                ruling.bar.is_none()
                    && ruling.gain > 0
                    && !at_fork(ruling)
                    && !leads_to_wrong(ruling)
            })
            .await?;
        let forking = self.watch_right(&|ruling| ruling.bar.is_none() && at_fork(ruling)).await?;
        let finishing =
            self.watch_right(&|ruling| ruling.bar.is_none() && ruling.to.square == FINISH).await?;
        let blocked =
            self.watch_right(&|ruling| matches!(ruling.bar, Some(Bar::Blocked { .. }))).await?;
        let legal = [&plain[..], &forking, &finishing].concat();
        let conditions = |events: Vec<Event>| {
            Vec::from_iter(events.into_iter().filter(|event| event.1.is_some()))
        };
        let in_all_wrong =
            |event: &Event| wrong.iter().all(|record| events(record).any(|other| other == *event));
        let only_wrong =
            Vec::from_iter(conditions(only_in(&wrong, &legal)).into_iter().filter(in_all_wrong));

        let lands_where_another_was = |wrong: &WrongMove| {
            features(game, &wrong.ruling).contains(&Feature::Vacated(wrong.ruling.to.square, false))
        };
        let has_company = first.ruling.others().next().is_some();
        let mut leads = match (first.ruling.bar, &first.deed) {
            (_, Deed::NeverTries) => {
                vec![self.steered.gate().and_then(|gate| self.lead(gate..gate, "lead-choice"))]
            }
            _ if kind == Some(Kind::WrongCount) => {
                vec![self.steered.last_test().and_then(|end| self.lead(end..end, "lead-end"))]
            }
            (Some(Bar::Finished), Deed::Scores { gain: 0, .. }) => vec![
                self.around(&Vec::from_iter(wrong.iter().flat_map(events).take(1)), "lead-chosen"),
            ],
            // It has not really finished, or a square that was left still counts as taken. Either way
            // the cause lies in an earlier move.
            (Some(Bar::Finished), _) => Vec::new(),
            (None, Deed::Drops) if moves.iter().all(lands_where_another_was) => Vec::new(),
            (Some(_), Deed::Scores { gain: 0, .. }) => {
                let only_first = conditions(only_in(&wrong[..1], &legal));
                vec![self.around(
                    &only_first[only_first.len().saturating_sub(1)..],
                    "lead-found-blocked",
                )]
            }
            (Some(_), _) => {
                let catching = conditions(only_in(&blocked, &legal));
                let tested = conditions(events(&wrong[0]).collect());
                let is_skipped =
                    catching.iter().all(|(at, _)| tested.iter().all(|(own, _)| own != at));
                let comparing = match () {
                    () if blocked.is_empty() => self.idle_lookup(&[&wrong[..], &legal].concat()),
                    () if is_skipped && kind == Some(Kind::NoBlocking) => {
                        self.around(&conditions(only_in(&wrong[..1], &blocked)), "lead-own-branch")
                    }
                    () => self
                        .within_callee(&catching, &wrong[0])
                        .or(self.around(&catching, "lead-comparison")),
                };
                let twice = self.written_twice(first, read);
                if self.joins_roads() { vec![twice, comparing] } else { vec![comparing, twice] }
            }
            (None, Deed::Drops) if has_company => vec![self.around(&only_wrong, "lead-refusal")],
            (None, _) => {
                let shortcuts = matches!(kind, Some(Kind::MissedShortcut | Kind::FalseShortcut));
                let mut leads =
                    vec![self.around(&only_wrong, "lead-only-wrong"), self.entries(first, read)];
                if shortcuts || is_fork(first.ruling.from.square) {
                    let rank = if shortcuts { 0 } else { leads.len() };
                    leads.insert(rank, self.around(&only_in(&forking, &plain), "lead-shortcuts"));
                } else if first.ruling.to.square == FINISH
                    || first.deed == (Deed::Scores { gain: 0, landing: Some(FINISH) })
                {
                    leads.push(
                        self.around(
                            &only_in(&finishing, &[plain, forking].concat()),
                            "lead-finish",
                        ),
                    );
                }
                leads
            }
        };
        leads.dedup_by_key(|lead| lead.as_ref().map(|lead| lead.line));
        Ok(leads.into_iter().flatten().take(2).collect())
    }

    async fn watch(&mut self, plays: Vec<Vec<Pick>>) -> Result<Vec<Record>, Halted> {
        let setups =
            Vec::from_iter(spread(&plays, WATCHED).map(|play| self.steered.watching(play)));
        self.steered.records(&setups).await
    }

    /// Right moves of one sort, each from another square or with another die.
    async fn watch_right(
        &mut self,
        is_wanted: &dyn Fn(&Ruling) -> bool,
    ) -> Result<Vec<Record>, Halted> {
        let mut plays = std::collections::BTreeMap::new();
        for play in self.survey.iter().flat_map(|survey| &survey.right_plays) {
            for ruling in rule_on(self.steered.game, play).into_iter().filter(is_wanted) {
                plays.insert(
                    (ruling.from, ruling.pick.die, ruling.others().count() > 0),
                    play[..=ruling.turn].to_vec(),
                );
            }
        }
        let setups = Vec::from_iter(plays.values().map(|play| self.steered.watching(play)));
        self.steered.records(&setups).await
    }

    fn node_of(&self, (at, holds): Event) -> Option<Node<'a>> {
        let instruments = &self.steered.instruments;
        let variables =
            instruments.variables.iter().map(|variable| &variable.span).filter(|_| holds.is_none());
        let span = variables.chain(&instruments.conditions).find(|span| span.start == at)?;
        self.steered.syntax.root().descendants().filter(|node| node.span() == *span).last()
    }

    pub(super) fn lead(&self, span: Span, id: &'static str) -> Option<Place> {
        Place::on_lines(self.steered.copies.source, span, message!(id))
    }

    /// The few lines around the first of `events`, or of the function that it asks.
    fn around(&self, events: &[Event], id: &'static str) -> Option<Place> {
        let (first, is_small) =
            (self.node_of(*events.first()?)?, |&node: &Node| self.is_small(node));
        let mut span = match self.callee_of(first).filter(is_small) {
            Some(function) => function.span(),
            None => first.ancestors().take_while(is_small).last().or(first.statement())?.span(),
        };
        for other in
            events.iter().filter_map(|&event| self.node_of(event)?.statement()).map(Node::span)
        {
            let both = span.start.min(other.start)..span.end.max(other.end);
            span = if self.lines(&both) <= budgets::LEAD_LINES { both } else { span };
        }
        self.lead(span, id)
    }

    /// If the first of `events` asks a function that is too long to show, the last thing that `wrong` tests there.
    fn within_callee(&self, events: &[Event], wrong: &Record) -> Option<Place> {
        let function = self
            .callee_of(self.node_of(*events.first()?)?)
            .filter(|&function| !self.is_small(function))?;
        let (at, _) = self::events(wrong)
            .filter(|(at, holds)| holds.is_some() && function.span().contains(at))
            .last()?;
        self.lead(at..function.span().end, "lead-comparison")
    }

    /// The one test for another piece that comes out the same way for every move, blocked or not.
    fn idle_lookup(&self, records: &[Record]) -> Option<Place> {
        let all = BTreeSet::from_iter(records.iter().flat_map(events));
        let is_idle =
            |&&(at, holds): &&Event| holds.is_some_and(|holds| !all.contains(&(at, Some(!holds))));
        let idle = all.iter().filter(is_idle).filter_map(|&event| self.node_of(event));
        match Vec::from_iter(idle.filter(|&condition| is_lookup(condition)))[..] {
            [only] => self.lead(only.statement()?.span(), "lead-idle"),
            _ => None,
        }
    }

    fn callee_of(&self, condition: Node<'a>) -> Option<Node<'a>> {
        let functions = self.steered.syntax.all(Role::Function);
        let called = condition.all(Role::Call).filter_map(|call| {
            functions.clone().find(|function| function.function_name() == call.callee())
        });
        called.last().filter(|function| !function.recurses())
    }

    fn lines(&self, span: &Span) -> usize {
        let source = self.steered.copies.source;
        source.line_of(span.end) + 1 - source.line_of(span.start)
    }

    fn is_small(&self, node: Node) -> bool {
        self.lines(&node.span()) <= budgets::LEAD_LINES && !node.recurses()
    }

    /// The entries that only the wrong move reads. The score that it got is no cause, or another would have cured it.
    fn entries(&self, wrong: &WrongMove, read: &[Span]) -> Option<Place> {
        let source = self.steered.copies.source;
        let scored =
            if let Deed::Scores { gain, .. } = wrong.deed { Some(gain.to_string()) } else { None };
        let causes = Vec::from_iter(
            read.iter().filter(|&at| Some(&source.text[at.clone()]) != scored.as_deref()),
        );
        let (first, last) =
            (causes.iter().map(|at| at.start).min()?, causes.iter().map(|at| at.end).max()?);
        self.lead(first..last, "lead-read")
            .filter(|_| source.line_of(last) < source.line_of(first) + budgets::LEAD_LINES)
    }
}
