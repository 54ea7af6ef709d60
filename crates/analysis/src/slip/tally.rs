//! What every acted-out search keeps: the play so far, the best one, and the work done.

use yut_engine::rules::Choice;

/// When to give up on a search.
#[derive(Clone, Copy)]
pub struct Limits {
    pub steps: usize,
    /// A search that finds more than this cannot end with it.
    pub score: u32,
}

impl Limits {
    /// More steps than the whole tree of the classic game, which has 1.4 million.
    pub const WIDEST: Self = Self { steps: 2_000_000, score: u32::MAX };
}

#[derive(Default)]
pub struct Outcome {
    /// 0 if no play counts.
    pub score: u32,
    pub play: Vec<Choice>,
    /// How many times the search called itself.
    pub steps: usize,
}

pub(super) struct Tally {
    pub play: Vec<Choice>,
    pub best: Outcome,
    limits: Limits,
}

impl Tally {
    pub fn new(limits: Limits) -> Self {
        Self { play: Vec::new(), best: Outcome::default(), limits }
    }

    /// Counts a call of the search, and says whether it may go on.
    pub fn step(&mut self) -> bool {
        self.best.steps += 1;
        self.is_within_limits()
    }

    /// The play so far counts, for `total`.
    pub fn count(&mut self, total: u32) {
        if total > self.best.score {
            self.best.score = total;
            self.best.play.clone_from(&self.play);
        }
    }

    pub fn into_outcome(self) -> Option<Outcome> {
        self.is_within_limits().then_some(self.best)
    }

    fn is_within_limits(&self) -> bool {
        self.best.steps <= self.limits.steps && self.best.score <= self.limits.score
    }
}
