//! The tests of a package, each with its name and its answer.

use yut_analysis::mistake::Catalogue;
use yut_analysis::suite::Suite;
use yut_engine::dice::Dice;
use yut_engine::game::Game;

use yut_text::error::Error;
use yut_text::{Lang, say};

pub(crate) struct Cases {
    pub samples: Vec<Test>,
    pub secret: Vec<Test>,
}

pub(crate) struct Test {
    /// Fit for a file name, and numbered so that judges keep the order.
    pub(super) name: String,
    pub(super) dice: Dice,
    pub(super) answer: u32,
    /// What a program that fails here first has probably got wrong.
    pub(super) description: Option<String>,
}

impl Cases {
    pub fn new(
        catalogue: &Catalogue,
        suite: &Suite,
        samples: &[(Dice, u32)],
    ) -> Result<Self, Error> {
        let game = catalogue.game;
        let samples = (1..)
            .zip(samples)
            .map(|(number, (dice, _))| Test::new(game, number, "sample", dice.clone()));
        let samples: Vec<_> = samples.collect::<Result<_, _>>()?;
        let is_sample = |dice: &Dice| samples.iter().any(|sample| sample.dice == *dice);
        // Judges run the samples too, but insist on some secret test.
        let repeats_samples = suite.inputs.iter().all(is_sample);
        let inputs = suite.inputs.iter().zip(suite.purposes(catalogue));
        let inputs = inputs.filter(|(dice, _)| repeats_samples || !is_sample(dice));

        let mut secret = Vec::new();
        for (number, (dice, purpose)) in (samples.len() + 1..).zip(inputs) {
            let mistake = purpose.map(|entry| entry.mistake);
            let topic = mistake.map_or("general", |mistake| mistake.kind().id());
            let description = mistake.map(|mistake| {
                say!(Lang::En, "export-case", clause = mistake.describe(&game.board))
            });
            secret.push(Test { description, ..Test::new(game, number, topic, dice.clone())? });
        }
        Ok(Self { samples, secret })
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Test> {
        self.samples.iter().chain(&self.secret)
    }
}

impl Test {
    fn new(game: &Game, number: usize, topic: &str, dice: Dice) -> Result<Self, Error> {
        let answer = game.best_score(&dice)?;
        Ok(Self { name: format!("{number:03}-{topic}"), dice, answer, description: None })
    }

    pub(super) fn input(&self) -> String {
        format!("{}\n", self.dice)
    }

    pub(super) fn output(&self) -> String {
        format!("{}\n", self.answer)
    }
}
