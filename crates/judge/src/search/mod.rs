//! The one search for a wrong program's faults.
//!
//! All evidence is tests, and all edits wait in one queue. The search takes the plainest symptom,
//! finds the edit that cures it best, applies that, and looks again. A fault is what one cure mends,
//! or what remains.

mod cure;
mod leads;
mod queue;
mod repair;
mod squares;
mod symptom;
mod telling;
mod tools;

use yut_analysis::mistake::Kind;
use yut_analysis::plays::is_harmless;
use yut_source::Span;
use yut_source::edits::Family;
use yut_text::error::Error;
use yut_text::message;

use self::cure::{Cure, Tests, Trial};
use self::symptom::Symptom;
use super::budgets;
use super::case::{Case, Verdict};
use super::conversation::Halted;
use super::fault::{Evidence, Fault};
use super::judging::Judging;
use super::plan::{Event, Plan};
use super::steer::{EditId, Steered, Survey};

pub(super) struct Search<'s, 'a> {
    plan: &'s Plan<'s>,
    steered: &'s mut Steered<'a>,
    /// With the cures so far, if the way is proved.
    survey: Option<Survey>,
    /// In the order in which they were found.
    cured: Vec<(Symptom, Cure)>,
    uncured: Vec<Uncured>,
    /// What the last survey showed.
    left: Vec<Symptom>,
    /// On its failing input, the program itself neither crashed nor hung.
    ends_well: bool,
}

struct Uncured {
    symptom: Symptom,
    /// How many cures had been applied when it was given up.
    after: usize,
    /// The entries of tables that its wrong move reads.
    read: Vec<Span>,
}

/// With no copy to search in, only the answers and the tools can tell.
pub(super) async fn faults(
    mut search: Option<&mut Search<'_, '_>>,
    judging: &mut Judging<'_>,
) -> Result<Vec<Fault>, Error> {
    let is_noisy = |case: &&Case| case.has_extra_output() || case.verdict == Verdict::OutputLimit;
    let noisy =
        judging.cases.iter().find(is_noisy).filter(|_| !judging.delivery.has_count).cloned();
    let mut faults = Vec::new();
    if let Some(search) = search.as_deref_mut() {
        // What was found before the user stopped, or the clock did, still holds.
        search.run(judging, noisy.as_ref()).await.ok();
        faults = search.tell().await;
    }
    if faults.iter().any(Fault::is_seen) {
        judging.diagnose_as(&faults)?;
        if let [only] = &mut faults[..]
            && matches!(only.evidence, Evidence::Search(_))
            && !only.is_cured()
        {
            name_by_answers(only, judging).await?;
        }
    } else if judging.wrong_case().is_some() {
        let mut inferred = judging.diagnose().await?;
        if let Some((search, first)) = search.zip(inferred.first())
            && search.run_on_answers(judging, first.clone()).await == Ok(true)
        {
            (inferred, faults) = (Vec::new(), search.tell().await);
        }
        faults.splice(..0, inferred);
    }
    if noisy.is_some() && !faults.iter().any(|fault| matches!(fault.evidence, Evidence::Output)) {
        faults.push(Fault::new(None, message!("fault-output"), Evidence::Output));
    }
    tools::add_places(judging, &mut faults).await;
    // A failure with no name and no place is already told by the verdict.
    faults.retain(|fault| {
        !matches!(fault.evidence, Evidence::Answers)
            || fault.kind.is_some()
            || !fault.places.is_empty()
    });
    Ok(faults)
}

/// Single plays do not show why a search misses the best one, but its answers may.
async fn name_by_answers(fault: &mut Fault, judging: &mut Judging<'_>) -> Result<(), Error> {
    if let [named] = &judging.diagnose().await?[..]
        && matches!(named.kind, Some(Kind::IncompleteSearch | Kind::NotRestored))
    {
        fault.text =
            message!("fault-answers-fit", seen = fault.text.clone(), mistake = named.text.clone());
        (fault.kind, fault.mistakes) = (named.kind, named.mistakes.clone());
    }
    Ok(())
}

impl<'s, 'a> Search<'s, 'a> {
    pub fn new(plan: &'s Plan<'s>, steered: &'s mut Steered<'a>, survey: Option<Survey>) -> Self {
        let (cured, uncured, left, ends_well) = Default::default();
        Self { plan, steered, survey, cured, uncured, left, ends_well }
    }

    async fn run(&mut self, judging: &Judging<'_>, noisy: Option<&Case>) -> Result<(), Halted> {
        let (wrong, limit) =
            (judging.wrong_case(), self.steered.copies.work + budgets::WORK_FOR_ALL_FAULTS);
        self.ends_well = wrong.is_none_or(|case| case.verdict == Verdict::WrongAnswer);
        if let Some(survey) = self.survey.as_ref().filter(|_| wrong.is_some()) {
            self.left = self.symptoms(survey);
            (self.plan.observe)(Event::Named(&Vec::from_iter(
                self.left.iter().take(1).map(|first| first.fault.text.clone()),
            )));
        }
        (self.plan.observe)(Event::Locating);
        // What else it prints may be taken for its total, so that goes first.
        if let Some(noisy) = noisy
            && let Some(symptom) = symptom::of_output(self.steered, noisy).await?
            && self.mend(symptom, &Tests::default()).await?
        {
            self.look_again(wrong).await?;
        }
        if !self.steered.is_proved
            && let Some(first) = judging.cases.first().filter(|_| wrong.is_some())
            && let Some(symptom) = symptom::without_way(self.steered, first).await?
            && self.mend(symptom, &Tests::default()).await?
        {
            self.look_again(wrong).await?;
        }
        while self.cured.len() < budgets::CURES
            && self.steered.copies.work < limit
            && let Some((symptom, survey)) = self.next_symptom().zip(self.survey.as_ref())
        {
            let tests = Tests::new(self.steered, survey);
            squares::offer_merges(self.steered, &symptom.fault, survey).await?;
            if self.mend(symptom, &tests).await? {
                self.look_again(wrong).await?;
            }
        }
        Ok(())
    }

    /// Whether one edit makes whole runs right.
    async fn run_on_answers(
        &mut self,
        judging: &Judging<'_>,
        fault: Fault,
    ) -> Result<bool, Halted> {
        let tests =
            self.survey.as_ref().map(|survey| Tests::new(self.steered, survey)).unwrap_or_default();
        match symptom::of_answers(self.steered, fault, &judging.cases, &self.plan.suite.inputs)
            .await?
        {
            Some(symptom) => self.mend(symptom, &tests).await,
            None => Ok(false),
        }
    }

    /// What changes no answer is no fault, unless nothing else could have made one wrong.
    fn symptoms(&self, survey: &Survey) -> Vec<Symptom> {
        let Plan { catalogue, suite, .. } = self.plan;
        let mut all = symptom::seen(catalogue, self.steered, survey);
        if all.len() + self.cured.len() > 1 {
            let harmless = all.extract_if(.., |Symptom { fault, .. }| {
                is_harmless(
                    catalogue,
                    &suite.inputs,
                    &fault.mistakes,
                    fault.moves(),
                    &survey.innocent,
                )
            });
            let harmless = Vec::from_iter(harmless);
            if all.is_empty() && self.cured.is_empty() {
                return harmless;
            }
        }
        all
    }

    /// A symptom that was given up gets one more try, once another fault is out of its way.
    fn next_symptom(&self) -> Option<Symptom> {
        let tries = |symptom: &Symptom| {
            Vec::from_iter(
                self.uncured.iter().filter(|given_up| symptom.is_like(&given_up.symptom)),
            )
        };
        let is_new =
            |symptom: &&Symptom| tries(symptom).is_empty() && self.uncured.len() < budgets::UNCURED;
        let is_due = |symptom: &&Symptom| matches!(tries(symptom)[..], [only] if only.after < self.cured.len());
        self.left.iter().find(is_new).or(self.left.iter().find(is_due)).cloned()
    }

    /// Whether a cure was found, and applied.
    async fn mend(&mut self, mut symptom: Symptom, tests: &Tests) -> Result<bool, Halted> {
        let work = if self.uncured.is_empty() {
            budgets::WORK_FOR_A_FAULT
        } else {
            budgets::WORK_BESIDE_UNCURED
        };
        let mut trial = Trial::new(self.steered, &symptom, tests);
        trial.run(work).await?;
        let Trial { best: cure, read, .. } = trial;
        let is_sure =
            !matches!(symptom.fault.moves(), [only] if only.ruling.others().next().is_some());
        // Beside a fault that stays, an edit that mends a part of another may only hide it.
        let Some(mut cure) =
            cure.filter(|cure| self.uncured.is_empty() || cure.is_whole && is_sure)
        else {
            self.uncured.push(Uncured { symptom, after: self.cured.len(), read });
            return Ok(false);
        };
        let cures = [&self.steered.cures[..], &[cure.edit]].concat();
        // To merge values makes up for a fault that lies elsewhere.
        if self.steered.copies.edits[cure.edit].family == Family::Merge {
            symptom.fault.places = self.leads(&symptom, &read).await?;
        }
        if let Some(survey) =
            self.survey.as_ref().filter(|_| cure.is_whole && !symptom.fault.moves().is_empty())
        {
            symptom =
                symptom::of_all_mended(self.plan.catalogue, self.steered, survey, &cures, symptom)
                    .await?;
            cure.mended = vec![true; symptom.tests.len()];
        }
        self.steered.set_cures(cures);
        self.cured.push((symptom, cure));
        Ok(true)
    }

    /// A later cure may do the work of an earlier one too.
    async fn drop_needless_cures(&mut self) -> Result<(), Halted> {
        // One that merges values can hide a wrong entry, which is a fault all the same.
        let merges = |&cure: &EditId| self.steered.copies.edits[cure].family == Family::Merge;
        let mut index = if self.steered.cures.iter().any(merges) { self.cured.len() } else { 0 };
        while index + 1 < self.cured.len() {
            let tests = self.cured.iter().flat_map(|(symptom, cure)| {
                symptom
                    .tests
                    .iter()
                    .zip(&cure.mended)
                    .filter(|(_, mended)| **mended)
                    .map(|(test, _)| test.clone())
            });
            let (tests, mut others) = (Vec::from_iter(tests), self.steered.cures.clone());
            others.remove(index);
            // Without one that has its own build, the others would need a new one.
            let is_ready = others.last().is_some_and(|&last| {
                self.steered.copies.is_ready(&others[..others.len() - 1], last)
            });
            if is_ready && !self.steered.passes_with(&others, &tests).await?.contains(&false) {
                self.cured.remove(index);
                self.steered.set_cures(others);
            } else {
                index += 1;
            }
        }
        Ok(())
    }

    async fn look_again(&mut self, wrong: Option<&Case>) -> Result<(), Halted> {
        (self.survey, self.left) = (None, Vec::new());
        self.drop_needless_cures().await?;
        if !self.steered.is_proved {
            self.steered.find_way().await?;
        }
        if self.steered.is_proved {
            let survey = self.steered.survey(wrong.map(|case| &case.dice)).await?;
            self.left = wrong.map(|_| self.symptoms(&survey)).unwrap_or_default();
            self.survey = Some(survey);
        }
        Ok(())
    }
}
