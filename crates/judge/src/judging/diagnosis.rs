//! What a program's answers say about it. One that was not seen to go wrong is asked for more.

use yut_analysis::diagnose::{Diagnosis, Inquiry, Round, Status, diagnose};
use yut_analysis::mistake::{Kind, Mistake};
use yut_text::error::Error;
use yut_text::message;

use super::Judging;
use crate::budgets;
use crate::case::Verdict;
use crate::fault::{Evidence, Fault};
use crate::plan::{Event, Inputs, Plan};

impl Judging<'_> {
    /// Whether the faults that were seen give all its answers. No rule table has a fault of the
    /// search, so for one of those each slip of its kind is tried beside the others.
    pub fn diagnose_as(&mut self, faults: &[Fault]) -> Result<(), Error> {
        let (catalogue, answers) = (self.plan.catalogue, self.answers());
        let mistakes = Vec::from_iter(faults.iter().flat_map(|fault| fault.mistakes.clone()));
        // Single plays cannot tell some mistakes of one form apart.
        let twins = mistakes.iter().enumerate().flat_map(|(index, mistake)| {
            let is_twin = |twin: &Mistake| {
                twin.form() == mistake.form() && twin.squares().eq(mistake.squares())
            };
            let twins = catalogue.concepts.iter().map(|concept| concept.mistake).filter(is_twin);
            Vec::from_iter(
                twins.map(|twin| [&mistakes[..index], &[twin], &mistakes[index + 1..]].concat()),
            )
        });
        let is_told = |kind: Kind| {
            faults.iter().any(|fault| fault.kind == Some(kind) && fault.mistakes.is_empty())
        };
        let slips =
            catalogue.slips.iter().map(|slip| slip.mistake).filter(|slip| is_told(slip.kind()));
        let with_slips = slips.map(|slip| [&mistakes[..], &[slip]].concat());

        let seen = Diagnosis::seen(catalogue, &answers, &mistakes)?;
        let is_open = seen.status == Status::Unexplained;
        self.report.diagnosis = (seen.wrong > 0).then_some(seen);
        for mistakes in twins.chain(with_slips).filter(|_| is_open) {
            let diagnosis = Diagnosis::seen(catalogue, &answers, &mistakes)?;
            if diagnosis.status == Status::Explained {
                self.report.diagnosis = Some(diagnosis);
                break;
            }
        }
        Ok(())
    }

    /// A fault for each mistake that gives its answers, or else one with no name.
    pub async fn diagnose(&mut self) -> Result<Vec<Fault>, Error> {
        self.report.diagnosis = self.inquire().await?;
        let Some(wrong) = self.wrong_case().filter(|_| !self.report.is_about_files()) else {
            return Ok(Vec::new());
        };
        let board = &self.plan.catalogue.game.board;
        let inferred = |mistake: Mistake| Fault {
            mistakes: vec![mistake],
            ..Fault::new(Some(mistake.kind()), mistake.sentence(board), Evidence::Answers)
        };
        let mut faults = Vec::from_iter(
            self.report.diagnosis.iter().flat_map(Diagnosis::mistakes).map(inferred),
        );
        let unnamed = if wrong.number.is_some() { "fault-unnamed" } else { "fault-no-answer" };
        faults.extend(
            faults.is_empty().then(|| Fault::new(None, message!(unnamed), Evidence::Answers)),
        );
        Ok(faults)
    }

    pub(super) async fn inquire(&mut self) -> Result<Option<Diagnosis>, Error> {
        let Plan { catalogue, suite, inputs, own_inputs, observe, .. } = *self.plan;
        match self.wrong_case() {
            _ if self.report.is_about_files() => return Ok(None),
            Some(case) if case.number.is_none() => {
                return Ok((case.verdict == Verdict::WrongAnswer).then(Diagnosis::without_answers));
            }
            Some(_) if own_inputs.is_empty() => {}
            _ => return diagnose(catalogue, &self.answers()).map(Some),
        }

        self.patience = budgets::LIMITS_PASSED;
        let mut inquiry = Inquiry::new(catalogue, suite, inputs == Inputs::Quick);
        inquiry.is_slow = self.is_script();
        loop {
            inquiry.pass_over(self.unanswered().map(|case| case.dice.clone()));
            let Round { diagnosis, questions } = inquiry.round(&self.answers())?;
            if questions.is_empty() {
                return Ok(Some(diagnosis));
            }
            let likely = diagnosis
                .mistakes()
                .into_iter()
                .map(|mistake| mistake.sentence(&catalogue.game.board));
            observe(Event::Named(&Vec::from_iter(likely)));
            let before = self.cases.len();
            self.ask_further(&questions, false).await?;
            if let unrun @ [_, ..] = &questions[self.cases.len() - before..] {
                return inquiry.cut_short(&self.answers(), unrun).map(Some);
            }
            // So that the count of runs with no answer means something.
            if self.unanswered().next().is_some() && !self.is_script() {
                self.ask_new(suite.part(inputs == Inputs::Quick), false).await?;
            }
        }
    }
}
