//! A mistake, with how likely it is.

use std::collections::BTreeSet;

use super::mistakes::Mistake;

#[derive(Clone, Copy, Debug)]
pub struct Suspect {
    pub mistake: Mistake,
    /// In bits: the lower, the likelier.
    pub surprise: f32,
    pub is_typo: bool,
}

/// Mistakes of one tier.
pub(super) struct List {
    pub suspects: Vec<Suspect>,
    pub is_typo: bool,
}

impl List {
    /// Adds a family, less any member that is already here.
    ///
    /// `surprise` is about log2 of how many wrong programs there are for each with one of the
    /// family. The figures are rough, and only rank explanations that all fit.
    pub fn add(&mut self, surprise: f32, family: impl IntoIterator<Item = Mistake>) {
        let mut family: BTreeSet<Mistake> = family.into_iter().collect();
        self.suspects.iter().for_each(|suspect| _ = family.remove(&suspect.mistake));
        let (surprise, is_typo) = (surprise + (family.len() as f32).log2(), self.is_typo);
        let suspect = |mistake| Suspect { mistake, surprise, is_typo };
        self.suspects.extend(family.into_iter().map(suspect));
    }
}
