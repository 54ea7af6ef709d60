//! Plants mistakes, answers from them as `check` would ask, and diagnoses.
#![allow(clippy::print_stdout)]

use super::diagnosis::{Diagnosis, Status};
use super::explanation::Explanation;
use super::inquiry::{Inquiry, Round};
use crate::mistake::{Catalogue, Kind, Predictor, Suspect};
use crate::random::Random;
use crate::suite::Suite;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_engine::sweep::Answers;

/// The diagnosis of a `program` that runs the suite up to its first wrong answer, and then what it
/// is asked; with all of its answers.
pub(super) fn investigate(
    catalogue: &Catalogue,
    suite: &Suite,
    mut program: impl FnMut(&Dice) -> Option<i64>,
) -> (Diagnosis, Vec<(Dice, i64)>) {
    let mut answers = Vec::new();
    for dice in &suite.inputs {
        let answer = program(dice).unwrap();
        answers.push((dice.clone(), answer));
        if answer != i64::from(catalogue.game.best_score(dice).unwrap()) {
            break;
        }
    }
    let mut inquiry = Inquiry::new(catalogue, suite, false);
    loop {
        let Round { diagnosis, questions } = inquiry.round(&answers).unwrap();
        if questions.is_empty() {
            return (diagnosis, answers);
        }
        answers
            .extend(questions.into_iter().filter_map(|dice| Some((dice.clone(), program(&dice)?))));
    }
}

type Draw = fn(&Catalogue, &mut Random) -> Suspect;

/// A kind at random, and then one of its forms that is a rule table.
fn by_kind(catalogue: &Catalogue, random: &mut Random) -> Suspect {
    let kind = Kind::ALL[random.below(Kind::ALL.len())];
    let forms: Vec<_> =
        catalogue.suspects().filter(|suspect| suspect.mistake.kind() == kind).collect();
    if forms.is_empty() { by_kind(catalogue, random) } else { *forms[random.below(forms.len())] }
}

/// Any entry, which is nearly always a typo.
fn by_entry(catalogue: &Catalogue, random: &mut Random) -> Suspect {
    *catalogue.suspects().nth(random.below(catalogue.suspects().count())).unwrap()
}

/// Whether `diagnosis` is sure of what was `planted`, or of something that answers alike: on every
/// input, or where a slip rules out a sweep, on the suite.
fn comes_back(
    catalogue: &Catalogue,
    suite: &Suite,
    planted: &Predictor,
    diagnosis: &Diagnosis,
) -> bool {
    let found = Predictor::new(catalogue, &diagnosis.mistakes()).unwrap();
    let answer_alike = || match planted.table().zip(found.table()) {
        Some((one, other)) => {
            let sweep = || Answers::new(one, catalogue.game.shape).unwrap();
            one == other || sweep().difference(other).unwrap().inputs == 0
        }
        None => suite.inputs.iter().all(|dice| planted.answer(dice) == found.answer(dice)),
    };
    matches!(diagnosis.status, Status::Correct | Status::Explained) && answer_alike()
}

/// For each of the `planted` explanations that comes back, how many runs that took.
fn recover(catalogue: &Catalogue, planted: impl Iterator<Item = Explanation>) -> Vec<usize> {
    let suite = Suite::new(catalogue, &|_, _| {});
    let runs = |planted: Explanation| {
        let program = planted.predictor(catalogue).unwrap();
        let (diagnosis, answers) =
            investigate(catalogue, &suite, |dice| program.answer(dice).map(i64::from));
        // The other of two may hide until this one is mended.
        let is_one_of_them =
            matches!(diagnosis.mistakes()[..], [part] if planted.mistakes().contains(&part));
        let is_back = comes_back(catalogue, &suite, &program, &diagnosis)
            || diagnosis.status == Status::Explained && is_one_of_them;
        if !is_back {
            println!(
                "planted {:?}\n  {:?} {:?}",
                planted.mistakes(),
                diagnosis.status,
                diagnosis.mistakes()
            );
        }
        is_back.then_some(answers.len())
    };
    planted.filter_map(runs).collect()
}

/// How many of `trials` come back, each with a mistake from each of `draws`.
fn recovered(draws: &[Draw], trials: usize) -> usize {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    let mut random = Random::new(17825);
    let plant = || {
        let add = |so_far: Explanation, draw: &Draw| so_far.with(&draw(&catalogue, &mut random));
        draws
            .iter()
            .try_fold(Explanation::default(), add)
            .filter(|planted| planted.predictor(&catalogue).is_some())
    };
    recover(&catalogue, std::iter::repeat_with(plant).flatten().take(trials)).len()
}

#[test]
fn a_few_planted_mistakes_come_back() {
    assert_eq!(recovered(&[by_kind], 10), 10);
    assert!(recovered(&[by_kind, by_kind], 5) >= 4);
}

#[test]
#[ignore = "takes minutes; see docs/performance.md"]
fn planted_mistakes_come_back() {
    const TRIALS: usize = 20;
    let singles = [recovered(&[by_kind], TRIALS), recovered(&[by_entry], TRIALS)];
    let pairs = [recovered(&[by_kind, by_kind], TRIALS), recovered(&[by_kind, by_entry], TRIALS)];
    println!("of {TRIALS}, by kind and by mistake: singles {singles:?}, pairs {pairs:?}");
    assert!(singles.iter().all(|count| 100 * count >= 95 * TRIALS));
    assert!(pairs.iter().all(|count| 100 * count >= 80 * TRIALS));
}

#[test]
#[ignore = "takes a minute; see docs/performance.md"]
fn every_conceptual_mistake_and_slip_comes_back() {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    for (tier, suspects) in
        [("conceptual mistakes", &catalogue.concepts), ("slips", &catalogue.slips)]
    {
        let mut runs =
            recover(&catalogue, suspects.iter().map(|&suspect| Explanation(vec![suspect])));
        runs.sort_unstable();
        println!(
            "{} of {} {tier}, in a median of {} runs",
            runs.len(),
            suspects.len(),
            runs[runs.len() / 2]
        );
        assert!(100 * runs.len() >= 95 * suspects.len());
    }
}
