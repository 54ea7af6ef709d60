//! Makes the tested edits in the source itself, and judges that like any program.

use yut_source::adapt::Note;
use yut_source::edits::unredirected;
use yut_text::error::Error;

use super::Search;
use super::tools::inspect;
use crate::case::Verdict;
use crate::fault::Evidence;
use crate::judging::Judging;
use crate::plan::{Event, Inputs, Plan};
use crate::protocol::{Order, Purpose};
use crate::report::Repair;

impl Search<'_, '_> {
    pub async fn repair(&mut self, judging: &Judging<'_>) -> Result<Repair, Error> {
        let (source, requests, edits) =
            (self.steered.copies.source, judging.requests, self.tested_edits());
        if edits.is_empty() {
            return Ok(Repair::NotFound);
        }
        let mut splices = Vec::from_iter(
            edits.iter().flat_map(|&edit| self.steered.copies.edits[edit].splices.clone()),
        );
        let fatal_lines = judging.report.notes.iter().filter_map(Note::line);
        for removal in fatal_lines.filter_map(|line| unredirected(self.steered.syntax, line)) {
            splices
                .extend((!splices.iter().any(|other| other.overlaps(&removal))).then_some(removal));
        }
        let edited = source.edited(&splices);
        let diff = source.diff(&edited);
        let untested = judging.report.faults.iter().filter(|fault| !fault.is_cured());
        let mut remaining = Vec::from_iter(untested.map(|fault| fault.text.clone()));
        remaining.extend(
            self.left.first().filter(|_| remaining.is_empty()).map(|left| left.fault.text.clone()),
        );
        if !remaining.is_empty() {
            return Ok(Repair::Partial { diff, edited, remaining });
        }

        (self.plan.observe)(Event::Unproved(&diff));
        let plan = Plan {
            inputs: Inputs::Suite,
            own_inputs: &[],
            earlier: None,
            observe: &|_| {},
            ..*self.plan
        };
        let Ok(Ok(built)) = requests.build(Order::new(edited.clone(), Purpose::Verdict)).await
        else {
            return Ok(Repair::NotFound);
        };
        // The copy with these edits has been surveyed already.
        if let Some(survey) = self.survey.as_mut().filter(|survey| survey.is_clean())
            && self.steered.survey_further(&plan.suite.inputs, survey).await.is_err()
        {
            self.survey = None;
        }
        let mut proof = Judging::new(&plan, requests, built, Some(edited.clone()));
        proof.first = judging.wrong_case().map(|case| case.dice.clone());
        proof.begin().await?;
        proof.go_on(self.survey.as_ref()).await?;
        let cases_run = proof.cases.len();
        if proof.report.verdict() != Verdict::Accepted || requests.is_stopped() {
            return Ok(Repair::Partial { diff, edited, remaining });
        }

        // A number that is changed may make it right only by going outside an array.
        let is_numeric = |(symptom, cure): &(super::Symptom, super::Cure)| {
            !matches!(symptom.fault.evidence, Evidence::Output)
                && self.steered.copies.edits[cure.edit].may_overstep()
        };
        let oversteps = async |source| {
            inspect(requests, source, judging.delivery, plan.suite.inputs.iter())
                .await
                .overstep
                .is_some()
        };
        if self.cured.iter().any(is_numeric) && oversteps(&edited).await && !oversteps(source).await
        {
            return Ok(Repair::Partial { diff, edited, remaining });
        }
        Ok(Repair::Proved { diff, edited, cases_run })
    }
}
