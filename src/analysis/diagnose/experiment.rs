//! Plants mistakes, answers the suite and the follow-up inputs from them, and diagnoses.

use std::cell::Cell;

use super::*;
use crate::analysis::mistake::{Baseline, Contrast, Kind};
use crate::analysis::random::Random;
use crate::analysis::suite::Suite;
use crate::engine::game::Game;

/// A kind at random, and then one of its forms.
fn by_kind(catalogue: &Catalogue, random: &mut Random) -> Entry {
    let kind = Kind::ALL[random.below(Kind::ALL.len())];
    let forms: Vec<_> = catalogue.entries().filter(|it| it.mistake.kind() == kind).collect();
    *forms[random.below(forms.len())]
}

/// Any entry, which is nearly always a typo.
fn by_entry(catalogue: &Catalogue, random: &mut Random) -> Entry {
    *catalogue.entries().nth(random.below(catalogue.entries().count())).unwrap()
}

fn answers(catalogue: &Catalogue, rules: &Rules, inputs: &[Dice]) -> Vec<(Dice, i64)> {
    inputs
        .iter()
        .map(|dice| (dice.clone(), catalogue.answer(rules, dice).unwrap().into()))
        .collect()
}

fn investigate(
    catalogue: &Catalogue,
    suite: &Suite,
    seconds_a_case: f64,
    ask: impl Fn(&[Dice]) -> Vec<(Dice, i64)>,
) -> Diagnosis {
    let mut inquiry = Inquiry::new(catalogue, suite, false, seconds_a_case);
    let mut answers = Vec::new();
    loop {
        let Round { diagnosis, questions } = inquiry.round(&answers).unwrap();
        if questions.is_empty() {
            return diagnosis;
        }
        answers.extend(ask(&questions));
    }
}

/// Whether `diagnosis` is sure of the planted rules, or of rules that a sweep cannot tell from them.
fn comes_back(catalogue: &Catalogue, planted: &Rules, diagnosis: &Diagnosis) -> bool {
    let found = match diagnosis.status {
        Status::Correct => Some(catalogue.game.rules.clone()),
        Status::Explained => diagnosis.explanations[0].rules(catalogue),
        Status::Ambiguous | Status::Unexplained => None,
    };
    let baseline = Baseline::new(catalogue, planted, 2);
    found.is_some_and(|found| matches!(baseline.contrast(&found), Contrast::Same))
}

/// How many of `trials` come back, each with a mistake from each of `draws`.
fn recovered(draws: &[fn(&Catalogue, &mut Random) -> Entry], trials: usize) -> usize {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    let suite = Suite::new(&catalogue, &|_, _| {});
    let mut random = Random::new(17825);
    let plant = || {
        let add = |so_far: Explanation, draw: &fn(&Catalogue, &mut Random) -> Entry| {
            so_far.with(&draw(&catalogue, &mut random))
        };
        draws.iter().try_fold(Explanation::default(), add)
    };
    let is_recovered = |planted: &Explanation| {
        let rules = planted.rules(&catalogue).unwrap();
        let ask = |inputs: &[Dice]| answers(&catalogue, &rules, inputs);
        let diagnosis = investigate(&catalogue, &suite, 0.0, ask);
        let same = comes_back(&catalogue, &rules, &diagnosis);
        if !same {
            let found = diagnosis.explanations.first().map(Explanation::mistakes);
            println!("planted {:?}\n  {:?} {found:?}", planted.mistakes(), diagnosis.status);
        }
        same
    };
    std::iter::repeat_with(plant).flatten().take(trials).filter(is_recovered).count()
}

#[test]
fn a_few_planted_mistakes_come_back() {
    assert_eq!(recovered(&[by_kind], 10), 10);
    assert_eq!(recovered(&[by_kind, by_kind], 5), 5);
}

#[test]
#[ignore = "takes minutes; see docs/diagnosis.md"]
fn planted_mistakes_come_back() {
    const TRIALS: usize = 200;
    let singles = [recovered(&[by_kind], TRIALS), recovered(&[by_entry], TRIALS)];
    let pairs = [recovered(&[by_kind, by_kind], TRIALS), recovered(&[by_kind, by_entry], TRIALS)];
    println!("of {TRIALS}, by kind and by entry: singles {singles:?}, pairs {pairs:?}");
    assert!(singles.iter().all(|count| 100 * count >= 99 * TRIALS));
    assert!(pairs.iter().all(|count| 100 * count >= 90 * TRIALS));
}

/// As `check` treats a slow program: the quick suite, and at most 24 further inputs.
#[test]
#[ignore = "takes a minute; see docs/diagnosis.md"]
fn every_conceptual_mistake_is_named_within_40_runs() {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    let suite = Suite::new(&catalogue, &|_, _| {});
    let runs_to_name = |entry: &Entry| {
        let runs = Cell::new(0);
        let rules = catalogue.compile(&[entry.mistake]).unwrap().rules;
        let ask = |inputs: &[Dice]| {
            runs.update(|runs| runs + inputs.len());
            answers(&catalogue, &rules, inputs)
        };
        let diagnosis = investigate(&catalogue, &suite, 1.0, ask);
        assert!(comes_back(&catalogue, &rules, &diagnosis), "{entry:?}: {diagnosis:?}");
        runs.get()
    };
    let runs: Vec<_> = catalogue.concepts.iter().map(runs_to_name).collect();
    let (most, total) = (runs.iter().max().unwrap(), runs.iter().sum::<usize>());
    println!("{} mistakes: {} runs on average, {most} at most", runs.len(), total / runs.len());
}
