//! Shorter plays that end in the same move, and a move that shows whether a play went on.

use yut_engine::board::{FINISH, START};
use yut_engine::game::Game;

use super::Avoid;
use super::paths::Paths;
use super::ruling::{Pick, Ruling, in_order_of_first_use, pieces_used, rule_on};

/// Shortest first. Each has fewer other pieces, or brings the pieces there by shorter ways.
pub fn simpler(game: &Game, picks: &[Pick], avoid: Avoid) -> Vec<Vec<Pick>> {
    let (rulings, paths) = (rule_on(game, picks), Paths::new(game, avoid));
    let Some((last, earlier)) = rulings.split_last() else { return Vec::new() };
    let (mover, others) = (last.pick.piece, Vec::from_iter(last.others().map(|(piece, _)| piece)));
    // A piece's last `kept` moves, and the shortest way to them.
    let way = |piece: usize, kept: usize| {
        let moves = Vec::from_iter(earlier.iter().filter(|ruling| ruling.pick.piece == piece));
        let kept = kept.max((last.standings[piece].square == FINISH).into()).min(moves.len());
        let kept = &moves[moves.len() - kept..];
        let from = kept.first().map_or(last.standings[piece], |first| first.from);
        paths.of(piece, from, &Vec::from_iter(kept.iter().map(|ruling| ruling.pick.die)))
    };
    let mut plays = Vec::new();
    for company in [&[][..], &others].into_iter().chain(others.chunks(1)) {
        let stays = |piece: &usize| *piece == mover || company.contains(piece);
        for kept in 0..3 {
            let ways: Option<Vec<_>> =
                (0..game.pieces()).filter(stays).map(|piece| way(piece, kept)).collect();
            plays.extend(ways.map(|ways| [ways.concat(), vec![last.pick]].concat()));
        }
        plays.push(picks.iter().copied().filter(|pick| stays(&pick.piece)).collect());
    }
    let is_fair = |play: &Vec<Pick>| {
        let rulings = rule_on(game, play);
        let (new, before) = rulings.split_last().expect("it has the last pick");
        play.len() < picks.len()
            && new.bar.is_some() == last.bar.is_some()
            && before.iter().all(|ruling| ruling.bar.is_none() && !avoid(ruling))
    };
    let mut plays =
        Vec::from_iter(plays.iter().map(|play| in_order_of_first_use(play)).filter(is_fair));
    plays.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    plays.dedup();
    plays
}

/// A scoring move by another piece, to follow the last of `rulings` and keep out of its way. If its
/// points are in the total, then that last choice was let through.
pub fn witness(game: &Game, rulings: &[Ruling], avoid: Avoid) -> Option<Ruling> {
    let last = rulings.last().filter(|last| last.turn + 1 < game.turns())?;
    let pieces = (0..game.pieces().min(pieces_used(rulings) + 1))
        .rev()
        .filter(|&piece| piece != last.pick.piece);
    let picks = pieces.flat_map(|piece| (1..=game.faces()).map(move |die| Pick { die, piece }));
    let is_apart =
        |ruling: &Ruling| ![last.from.square, last.to.square].contains(&ruling.to.square);
    let rulings = picks.map(|pick| Ruling::next(game, Some(last), pick));
    let fair = rulings.filter(|ruling| {
        ruling.bar.is_none() && ruling.gain > 0 && is_apart(ruling) && !avoid(ruling)
    });
    // A program is likeliest to be right about its first pieces, near the start.
    fair.min_by_key(|ruling| (ruling.pick.piece > 2, ruling.from.square != START))
}
