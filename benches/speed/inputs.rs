//! Seeded random inputs.

use std::path::PathBuf;

use dice_yut::{Dice, Game};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::meter::scratch;

/// So many that the branch predictor cannot learn them.
pub const MANY: usize = 20_000;

pub fn random(game: &Game) -> impl Iterator<Item = Dice> {
    let mut random = ChaCha8Rng::seed_from_u64(17825);
    let mut die = move || (random.next_u32() % u32::from(game.faces())) as u8 + 1;
    std::iter::repeat_with(move || {
        game.dice(&(0..game.turns()).map(|_| die()).collect::<Vec<_>>()).unwrap()
    })
}

pub fn lines(game: &Game, games: usize) -> String {
    random(game).take(games).map(|dice| format!("{dice}\n")).collect()
}

/// A file of classic games.
pub fn batch(games: usize) -> PathBuf {
    let path = scratch(&format!("{games}-games.txt"));
    if !path.exists() {
        std::fs::write(&path, lines(&Game::classic(), games)).unwrap();
    }
    path
}

/// A file for each of some classic games.
pub fn singles() -> Vec<PathBuf> {
    let write = |(number, dice): (usize, Dice)| {
        let path = scratch(&format!("game-{number}.txt"));
        std::fs::write(&path, format!("{dice}\n")).unwrap();
        path
    };
    random(&Game::classic()).take(50).enumerate().map(write).collect()
}
