//! A run of a copy, and what a right program would make of it. All evidence has this form.

use std::ops::RangeInclusive;

use yut_source::instrument::{Record, Status};

use super::copies::Setup;
use crate::case::answer_in;

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub setup: Setup,
    /// To print no number counts as printing the least.
    pub wanted: RangeInclusive<i64>,
    /// Where the last move scores nothing, only this shows whether it was made.
    pub goes_on: Option<bool>,
    pub may_crash: bool,
    pub may_print_more: bool,
}

impl Test {
    pub fn new(setup: Setup, wanted: RangeInclusive<i64>) -> Self {
        Self { setup, wanted, goes_on: None, may_crash: false, may_print_more: true }
    }

    pub fn number_in(&self, record: &Record) -> Option<i64> {
        answer_in(&record.output, *self.wanted.end()).filter(|_| record.status == Status::Ended)
    }

    /// What came of it, as far as a test can tell two runs apart.
    pub fn outcome(&self, record: &Record) -> (Status, Option<i64>, bool) {
        (record.status, self.number_in(record), record.went_on)
    }

    pub fn is_passed_by(&self, record: &Record) -> bool {
        let number = self.number_in(record).unwrap_or(i64::MIN);
        let went_on = record.went_on && number == *self.wanted.end();
        match record.status {
            Status::Ended => {
                self.wanted.contains(&number)
                    && self.goes_on.is_none_or(|goes_on| goes_on == went_on)
                    && (self.may_print_more || record.output.trim().parse::<i64>().is_ok())
            }
            Status::Crashed => self.may_crash,
            Status::Unending => false,
        }
    }
}
