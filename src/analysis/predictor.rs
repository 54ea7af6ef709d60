//! What a program with some mistakes would print.

use super::mistake::{Catalogue, Mistake, Variant};
use crate::engine::dice::Dice;

pub struct Predictor<'a> {
    catalogue: &'a Catalogue<'a>,
    variant: Variant,
}

impl<'a> Predictor<'a> {
    /// `None` if no program can have all of `mistakes`.
    pub fn new(catalogue: &'a Catalogue, mistakes: &[Mistake]) -> Option<Self> {
        Some(Self { catalogue, variant: catalogue.compile(mistakes)? })
    }

    /// `None` if the search passes its limit.
    pub fn answer(&self, dice: &Dice) -> Option<u32> {
        self.catalogue.answer(&self.variant.rules, dice)
    }
}
