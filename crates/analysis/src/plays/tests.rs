use std::collections::HashSet;

use yut_engine::board::FINISH;
use yut_engine::game::Game;

use super::*;

fn picks(dice: &[u8], pieces: &[usize]) -> Vec<Pick> {
    dice.iter().zip(pieces).map(|(&die, &piece)| Pick { die, piece }).collect()
}

#[test]
fn the_cover_makes_every_move_and_blocks_every_square() {
    let game = Game::classic();
    let plays = cover(&game, Reach::EveryMove, &HashSet::new(), &|_| false);
    let rulings = Vec::from_iter(plays.iter().flat_map(|play| rule_on(&game, play)));
    let (legal, barred): (Vec<&Ruling>, Vec<_>) =
        rulings.iter().partition(|ruling| ruling.bar.is_none());
    let moves: HashSet<_> =
        legal.iter().map(|ruling| (ruling.from.square, ruling.pick.die)).collect();
    let blocked: HashSet<_> =
        barred.iter().map(|ruling| ruling.to.square).filter(|&square| square != FINISH).collect();
    assert_eq!((moves.len(), blocked.len()), (32 * 5, 31));
    assert!(plays.iter().all(|play| *play == in_order_of_first_use(play)));
}

#[test]
fn a_search_of_every_piece_has_the_best_score() {
    let game = Game::from_toml(include_str!("../../../../games/short.toml")).unwrap();
    for dice in crate::random::Random::new(1).uniform(game.shape).take(20) {
        let best = i64::from(game.best_score(&dice).unwrap());
        assert_eq!(Opening::new(&game, &[], dice.values()).totals, best..=best, "{dice}");
    }
}

#[test]
fn the_simplest_play_ends_in_the_same_move_and_keeps_its_blocker() {
    let game = Game::classic();
    let alone = simpler(&game, &picks(&[2, 1, 3, 2, 4], &[0, 1, 0, 2, 0]), &|_| false);
    assert_eq!(alone[0], picks(&[5, 4], &[0, 0]));
    let blocked = simpler(&game, &picks(&[1, 2, 2, 1, 1], &[0, 1, 0, 2, 1]), &|_| false);
    assert_eq!(blocked[0], picks(&[3, 2, 1], &[0, 1, 1]));
}

#[test]
fn the_cover_of_pairs_has_each_piece_meet_each_other() {
    let game = Game::classic();
    let plays = cover(&game, Reach::EveryPair, &HashSet::new(), &|_| false);
    let rulings = plays.iter().flat_map(|play| rule_on(&game, play));
    let seen: HashSet<_> = rulings.flat_map(|ruling| features(&game, &ruling)).collect();
    let count =
        |is_wanted: fn(&Feature) -> bool| seen.iter().filter(|found| is_wanted(found)).count();
    assert_eq!(count(|found| matches!(found, Feature::BlockedBy { .. })), 4 * 3);
    assert_eq!(count(|found| matches!(found, Feature::Pair(..))), 4 * 3 * 4);
    let on_the_board = |found: &Feature| matches!(found, Feature::Beside(to, other) if ![*to, *other].contains(&FINISH));
    // Some cannot occur, such as a landing on inner-13 while outer-10 is taken.
    assert!(count(on_the_board) >= 31 * 30 - 9);
}
