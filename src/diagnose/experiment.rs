//! Plants mistakes, answers the suite and the follow-up inputs from them, and diagnoses.

use super::*;
use crate::game::Game;
use crate::mistake::{Baseline, Contrast, Kind};
use crate::random::Random;
use crate::suite::Suite;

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

/// How many of `trials` come back as the planted rules, or as rules that a sweep cannot tell apart.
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
        let answer = |dice: &Dice| (dice.clone(), catalogue.answer(&rules, dice).unwrap().into());
        let ask = |inputs: &[Dice]| inputs.iter().map(answer).collect();
        let diagnosis = investigate(&catalogue, ask(&suite.inputs), 100, ask).unwrap();
        let found = match diagnosis.status {
            Status::Correct => Some(game.rules.clone()),
            Status::Explained => diagnosis.explanations[0].rules(&catalogue),
            Status::Ambiguous | Status::Unexplained => None,
        };
        let baseline = Baseline::new(&catalogue, &rules, 2);
        let same = found.is_some_and(|found| matches!(baseline.contrast(&found), Contrast::Same));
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
