//! Turns cures, and what no cure mends, into faults. Each mistake is told once, by its cause.

use yut_analysis::mistake::Kind;
use yut_analysis::plays::Deed;
use yut_source::Source;
use yut_source::edits::{Edit, Family, Form};
use yut_text::message;

use super::Search;
use super::symptom::Symptom;
use crate::budgets;
use crate::conversation::Halted;
use crate::fault::{Evidence, Fault, Place};
use crate::steer::EditId;

/// A fault, with the edits that it takes.
struct Told {
    symptom: Symptom,
    edits: Vec<EditId>,
    rivals: Vec<EditId>,
    /// Its first edit mends all of its moves.
    is_whole: bool,
    /// Those of its moves that still go wrong.
    rest: Option<Symptom>,
}

impl Told {
    fn new(symptom: &Symptom) -> Self {
        let (edits, rivals, is_whole, rest) = Default::default();
        Self { symptom: symptom.clone(), edits, rivals, is_whole, rest }
    }
}

impl Search<'_, '_> {
    /// Those with a tested place come first, and its output last.
    pub(super) async fn tell(&mut self) -> Vec<Fault> {
        let (mut faults, mut is_on_patch) = (Vec::new(), false);
        for told in self.by_cause() {
            let mut fault = told.symptom.fault.clone();
            self.describe(&told, &mut fault).await.ok();
            // With neither a way nor a cure, nothing was shown but where it hangs or crashes.
            let is_shown = !matches!(fault.evidence, Evidence::NoPlay) || !fault.places.is_empty();
            // What shows only under an edit that half worked may be its doing, unless in the end nothing is wrong.
            let may_be_ours = fault.is_hidden && is_on_patch && !self.left.is_empty();
            is_on_patch |= !told.is_whole;
            faults.extend((is_shown && !may_be_ours).then_some(fault));
        }
        faults.sort_by_key(|fault| (matches!(fault.evidence, Evidence::Output), !fault.is_cured()));
        faults
    }

    fn by_cause(&self) -> Vec<Told> {
        let line = |edit: EditId| self.steered.copies.line_of(edit);
        let is_more_of = |later: &Symptom, earlier: &Symptom| {
            let has_one_cause =
                !earlier.fault.mistakes.is_empty() || earlier.fault.kind == later.fault.kind;
            later.is_like(earlier) && has_one_cause
        };
        let mut all = Vec::<Told>::new();
        // One step or clause may be missing in several places.
        let added = |edit: EditId| {
            let Edit { family, splices, .. } = &self.steered.copies.edits[edit];
            let old = &self.steered.copies.source.text[splices[0].span.clone()];
            let added = splices[0].replacement.replacen(old, "", 1).trim().to_owned();
            matches!(family, Family::Forgotten | Family::Exception).then_some(added)
        };
        for (symptom, cure) in &self.cured {
            let is_same = |told: &&mut Told| {
                let is_beside = told.edits.iter().any(|&edit| line(edit) == line(cure.edit));
                let is_repeated =
                    added(cure.edit).is_some() && added(cure.edit) == added(told.edits[0]);
                let is_of_moves = !symptom.fault.moves().is_empty();
                is_repeated
                    || is_beside
                        && (told.symptom.fault.kind == symptom.fault.kind || !told.is_whole)
                    || !told.is_whole && is_of_moves && is_more_of(symptom, &told.symptom)
            };
            match all.iter_mut().find(is_same) {
                Some(told) => {
                    told.edits.push(cure.edit);
                    let mistakes = &mut told.symptom.fault.mistakes;
                    let is_another = |mistake: &&_| told.is_whole && !mistakes.contains(mistake);
                    let others = Vec::from_iter(symptom.fault.mistakes.iter().filter(is_another));
                    mistakes.extend(others);
                }
                None => all.push(Told {
                    edits: vec![cure.edit],
                    rivals: cure.rivals.clone(),
                    is_whole: cure.is_whole,
                    ..Told::new(symptom)
                }),
            }
        }
        // With no cure, nothing shows that two symptoms have two causes, so only the first is told.
        let without_way = self
            .uncured
            .iter()
            .map(|given_up| &given_up.symptom)
            .find(|symptom| matches!(symptom.fault.evidence, Evidence::NoPlay));
        if let Some(left) = self.left.first().or(without_way) {
            // An edit that leaves moves just like those that it mends may only be a patch.
            let is_its_start = |told: &mut Told| {
                let firsts = left.fault.moves().first().zip(told.symptom.fault.moves().first());
                let is_patch = firsts.is_some_and(|(left, own)| left.is_of_one_sort_with(own))
                    && left.fault.kind == told.symptom.fault.kind;
                is_patch || !told.is_whole && is_more_of(left, &told.symptom)
            };
            let start = Vec::from_iter(all.extract_if(.., is_its_start)).into_iter().next();
            all.push(Told { rest: Some(left.clone()), ..start.unwrap_or_else(|| Told::new(left)) });
        }
        all
    }

    /// The edits of the faults that are wholly cured.
    pub(super) fn tested_edits(&self) -> Vec<EditId> {
        self.by_cause()
            .into_iter()
            .filter(|told| told.rest.is_none())
            .flat_map(|told| told.edits)
            .collect()
    }

    async fn describe(&mut self, told: &Told, fault: &mut Fault) -> Result<(), Halted> {
        let source = self.steered.copies.source;
        let edits = Vec::from_iter(
            told.edits.iter().chain(&told.rivals).map(|&id| self.steered.copies.edits[id].clone()),
        );
        if let Some(rest) = &told.rest {
            let given_up = self.uncured.iter().rfind(|given_up| rest.is_like(&given_up.symptom));
            fault.places = self
                .leads(rest, &given_up.map(|given_up| given_up.read.clone()).unwrap_or_default())
                .await?;
            let partial = edits.first().and_then(|edit| {
                Place::on_lines(source, edit.at.start..edit.at.start, message!("lead-partial"))
            });
            fault.places.extend(partial);
        } else {
            fault.places.truncate(1);
            let leads = fault.places.len();
            fault.places.extend(edits.iter().map(|edit| tested_place(edit, source)));
            let changed = name_slip(&edits[0], source, fault);
            fault.places.extend(changed);
            let mut seen = std::collections::HashSet::new();
            let mut is_needed = (0..).map(|rank| rank < told.edits.len() + leads);
            fault.places.retain(|place| seen.insert(place.line) | (is_needed.next() == Some(true)));
        }
        fault.places.truncate(budgets::PLACES);

        // The report speaks of the program as it is, so the unedited copy must do the same.
        let (symptom, first) = (&told.symptom, told.edits.first());
        let earlier = self.steered.cures.iter().copied().take_while(|cure| Some(cure) != first);
        let (earlier, setup) = (Vec::from_iter(earlier), [symptom.tests[0].setup.clone()]);
        fault.is_hidden = !earlier.is_empty();
        let then = self.steered.records_with(&earlier, &setup).await?.remove(0);
        let now = self.steered.records_with(&[], &setup).await?.remove(0);
        let is_right_before =
            !self.steered.passes_with(&[], symptom.before.as_slice()).await?.contains(&false);
        let is_the_same =
            symptom.tests[0].outcome(&then) == symptom.tests[0].outcome(&now) && is_right_before;
        fault.is_hidden = fault.is_seen() && !is_the_same;
        if let Some(wrong) =
            fault.moves().first().filter(|_| !fault.is_hidden && self.steered.is_proved).cloned()
        {
            let mut setup = symptom.tests[0].setup.clone();
            setup.orders.watched_step = self.steered.watching(&wrong.picks).orders.watched_step;
            let record = self.steered.records_with(&[], &[setup]).await?.remove(0);
            fault.values = if wrong.deed == Deed::NeverTries {
                Vec::new()
            } else {
                self.steered.values_in(&record)
            };
            if let Some(names) = self.own_names(&wrong, fault.kind).await? {
                fault.text = message!("two-sentences", first = fault.text.clone(), second = names);
            }
        }
        Ok(())
    }
}

/// None of these gives the edit away.
fn tested_place(edit: &Edit, source: &Source) -> Place {
    let id = match edit.family {
        Family::PieceGuard | Family::SquareGuard | Family::Exception | Family::Case => {
            "place-missing"
        }
        Family::Forgotten | Family::Row | Family::Flush | Family::Merge => "place-forgotten",
        Family::Undo => "place-undo",
        Family::Reset => "place-reset",
        Family::Silence => "place-output",
        _ if matches!(edit.form, Form::Number(_)) => "place-value",
        _ => "place-change",
    };
    let name = &source.text[edit.subject.clone().unwrap_or_default()];
    // What goes after a statement is shown at its last line.
    let last_line = source.text[edit.at.clone()].lines().last().unwrap_or_default().trim_start();
    let comes_after = matches!(edit.family, Family::Undo | Family::Merge);
    let at = if comes_after { edit.at.end - last_line.len()..edit.at.end } else { edit.at.clone() };
    Place { is_tested: true, ..Place::at(source, at, message!(id, name = name)) }
}

/// Where the cure shows a slip of the language, that is the fault. Returns where its variable changes.
fn name_slip(edit: &Edit, source: &Source, fault: &mut Fault) -> Option<Place> {
    let is_left_out = matches!(fault.evidence, Evidence::Search(_))
        || fault.moves().first().is_some_and(|first| first.deed == Deed::NeverTries);
    let (id, kind) = match edit.family {
        Family::Undo => ("slip-undo", Some(Kind::NotRestored)),
        Family::Reset => ("slip-reset", Some(Kind::NotRestored)),
        Family::Copy => ("slip-alias", Some(Kind::NotRestored)),
        Family::DeepCopy => ("slip-shallow-copy", Some(Kind::NotRestored)),
        Family::Reference => ("slip-copy", None),
        Family::Key if fault.moves().is_empty() => ("slip-key", Some(Kind::IncompleteSearch)),
        Family::Maximum if fault.moves().is_empty() => {
            ("slip-maximum", Some(Kind::IncompleteSearch))
        }
        Family::Flush => ("slip-flush", None),
        Family::Global => ("slip-global", None),
        Family::Bound if matches!(fault.evidence, Evidence::NoPlay) => {
            ("slip-bound", Some(Kind::WrongCount))
        }
        Family::Jump | Family::Bound if is_left_out && fault.kind.is_none() => {
            fault.kind = Some(Kind::IncompleteSearch);
            return None;
        }
        _ => return None,
    };
    let subject = edit.subject.clone()?;
    let slip = message!(id, name = &source.text[subject.clone()]);
    fault.text = match fault.evidence {
        Evidence::NoPlay | Evidence::Answers => slip,
        _ => message!("two-sentences", first = slip, second = fault.text.clone()),
    };
    (fault.kind, fault.mistakes) = (kind, Vec::new());
    let is_changed_there = matches!(edit.family, Family::Undo | Family::Reset);
    is_changed_there.then(|| Place::at(source, subject, message!("lead-changed")))
}
