use super::*;
use crate::random::Random;
use yut_engine::board::SquareSet;
use yut_engine::game::{CLASSIC, Game};
use yut_engine::position::Position;
use yut_engine::rules::Rules;
use yut_engine::sweep::Answers;
use yut_text::Lang;

/// Short enough that pieces finish, and that every input can be tried.
const SMALL: &str = r#"
format = 1
pieces = 3
turns = 7
faces = 3
[squares]
start = { next = "a" }
a = { score = 2, next = "b", shortcut = "e" }
b = { score = 9, next = "c", shortcut = "f" }
c = { score = 4, next = "d" }
d = { score = 7, next = "g" }
e = { score = 9, next = "f" }
f = { score = 4, next = "g" }
g = { score = 11, next = "finish" }
"#;

/// Every play, with no bound and no merging.
fn naive(rules: &Rules, position: Position, dice: &[u8]) -> Option<u32> {
    let Some((&die, later)) = dice.split_first() else { return Some(0) };
    let legal: Vec<_> = rules.choices(position, die).filter(|choice| choice.legal).collect();
    if legal.is_empty() {
        return rules.counts_when_stuck(position.occupied(rules.pieces)).then_some(0);
    }
    legal
        .iter()
        .filter_map(|choice| {
            Some(u32::from(choice.gain) + naive(rules, choice.apply(position), later)?)
        })
        .max()
}

#[test]
fn no_mistake_is_the_real_rules() {
    for text in [CLASSIC, SMALL] {
        let game = Game::from_toml(text).unwrap();
        assert_eq!(Catalogue::new(&game).unwrap().compile(&[]).unwrap().rules, game.rules);
    }
}

#[test]
fn a_copy_of_each_square_for_each_route_changes_no_answer() {
    for text in [CLASSIC, SMALL] {
        let game = Game::from_toml(text).unwrap();
        let catalogue = Catalogue::new(&game).unwrap();
        let unrolled = catalogue
            .compile(&[Mistake::SplitSquare { squares: SquareSet::EMPTY, route: None }])
            .unwrap();
        assert!(unrolled.rules.squares > game.rules.squares);
        assert_eq!(game.sweep().unwrap().difference(&unrolled.rules).unwrap().inputs, 0);
    }
}

#[test]
fn the_solver_and_the_sweep_agree_with_a_naive_search_under_any_mistakes() {
    let game = Game::from_toml(SMALL).unwrap();
    let catalogue = Catalogue::new(&game).unwrap();
    let mut random = Random::new(4);
    for trial in 0..600 {
        let mut pick = |suspects: &[Suspect]| suspects[random.below(suspects.len())].mistake;
        let mut mistakes: Vec<_> = (0..=trial % 3).map(|_| pick(&catalogue.concepts)).collect();
        mistakes.extend((trial % 2 == 0).then(|| pick(&catalogue.typos)));
        let Some(rules) = catalogue.compile(&mistakes).map(|mistaken| mistaken.rules) else {
            continue;
        };
        let swept = Answers::new(&rules, game.shape).unwrap();
        for dice in Random::new(trial).streaky(game.shape).take(40) {
            let expected = naive(&rules, Position::OPENING, dice.values()).unwrap_or(0);
            let play = game.solver.best_play(&rules, dice.values()).unwrap();
            let played = play.iter().map(|choice| u32::from(choice.gain)).sum();
            let found = [catalogue.answer(&rules, &dice), swept.get(&dice), Some(played)];
            assert_eq!(found, [Some(expected); 3], "{mistakes:?} on {dice}");
        }
    }
}

#[test]
fn every_mistake_has_words_and_advice_in_both_languages() {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    for Suspect { mistake, .. } in catalogue.suspects().chain(&catalogue.slips) {
        for message in [mistake.sentence(&game.board), mistake.advice(&game.board)] {
            let (english, korean) = (message.text(Lang::En), message.text(Lang::Ko));
            assert!(!english.contains(['{', '$']) && !english.contains("blue"), "{english}");
            assert!(!korean.contains(['{', '$', '-']) && !korean.contains("파란"), "{korean}");
        }
    }
}
