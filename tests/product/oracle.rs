//! The rules once more, an arrow at a time. This shares no code with the engine.

use std::collections::{BTreeSet, HashMap};

use dice_yut::Play;

#[derive(Clone, Debug)]
pub struct Spot {
    pub name: String,
    pub score: u32,
    pub red: usize,
    pub blue: Option<usize>,
}

/// The first spot is the start. An arrow past the last one points at the finish.
#[derive(Clone, Debug)]
pub struct Oracle {
    pub spots: Vec<Spot>,
    pub pieces: usize,
    pub turns: usize,
    pub faces: u8,
}

type Memo = HashMap<(usize, Vec<usize>), u32>;

impl Oracle {
    pub fn classic() -> Self {
        let outer: Vec<_> = (1..=20).map(|i| format!("outer-{}", 2 * i)).collect();
        let roads = [
            format!("start {} finish", outer.join(" ")),
            "outer-10 inner-13 inner-16 inner-19 inner-25 inner-30 inner-35 outer-40".into(),
            "outer-20 inner-22 inner-24 inner-25".into(),
            "outer-30 inner-28 inner-27 inner-26 inner-25".into(),
        ];
        let mut names: Vec<&str> = Vec::new();
        for name in roads.iter().flat_map(|road| road.split(' ')) {
            if name != "finish" && !names.contains(&name) {
                names.push(name);
            }
        }
        let index = |name| names.iter().position(|&known| known == name).unwrap_or(names.len());
        let spot = |name: &&str| {
            let mut arrows = roads.iter().filter_map(|road| {
                road.split(' ').skip_while(|passed| passed != name).nth(1).map(index)
            });
            Spot {
                name: name.to_string(),
                score: name.split_once('-').map_or(0, |(_, score)| score.parse().unwrap()),
                red: arrows.next().unwrap(),
                blue: arrows.next(),
            }
        };
        Self { spots: names.iter().map(spot).collect(), pieces: 4, turns: 10, faces: 5 }
    }

    pub fn to_toml(&self) -> String {
        let Self { pieces, turns, faces, .. } = self;
        let mut text =
            format!("format = 1\npieces = {pieces}\nturns = {turns}\nfaces = {faces}\n[squares]\n");
        for Spot { name, score, red, blue } in &self.spots {
            let blue =
                blue.map(|to| format!(", shortcut = {:?}", self.name(to))).unwrap_or_default();
            text +=
                &format!("{name} = {{ score = {score}, next = {:?}{blue} }}\n", self.name(*red));
        }
        text
    }

    fn name(&self, spot: usize) -> &str {
        self.spots.get(spot).map_or("finish", |spot| &spot.name)
    }

    /// Where everyone stands after `piece` uses `die`, and its gain, if the move is legal.
    fn advance(&self, places: &[usize], piece: usize, die: u8) -> Option<(Vec<usize>, u32)> {
        let from = self.spots.get(places[piece])?;
        let mut at = from.blue.unwrap_or(from.red);
        for _ in 1..die {
            at = self.spots.get(at).map_or(at, |spot| spot.red);
        }
        let gain = match self.spots.get(at) {
            Some(_) if places.contains(&at) => return None,
            Some(spot) => spot.score,
            None => 0,
        };
        let mut places = places.to_vec();
        places[piece] = at;
        Some((places, gain))
    }

    fn best_from(&self, places: &[usize], dice: &[u8], memo: &mut Memo) -> u32 {
        let Some((&die, later)) = dice.split_first() else { return 0 };
        let mut key = (dice.len(), places.to_vec());
        key.1.sort_unstable();
        if let Some(&best) = memo.get(&key) {
            return best;
        }
        let moves = (0..self.pieces).filter_map(|piece| self.advance(places, piece, die));
        let best = moves.map(|(next, gain)| gain + self.best_from(&next, later, memo)).max();
        *memo.entry(key).or_insert(best.unwrap_or(0))
    }

    pub fn best_score(&self, dice: &[u8]) -> u32 {
        self.best_from(&vec![0; self.pieces], dice, &mut Memo::new())
    }

    /// Replays `play`: it must be legal, complete, best, and the least such.
    pub fn verify(&self, dice: &[u8], play: &Play) {
        let (mut places, mut memo) = (vec![0; self.pieces], Memo::new());
        assert_eq!(play.score(), self.best_from(&places, dice, &mut memo));
        for (turn, made) in play.moves().iter().enumerate() {
            let best = self.best_from(&places, &dice[turn..], &mut memo);
            let least = (0..self.pieces).find_map(|piece| {
                let (next, gain) = self.advance(&places, piece, dice[turn])?;
                let rest = self.best_from(&next, &dice[turn + 1..], &mut memo);
                (gain + rest == best).then_some((piece, next, gain))
            });
            let (piece, next, gain) = least.unwrap();
            assert_eq!(
                (made.turn(), made.die(), made.piece(), made.gain()),
                (turn + 1, dice[turn], piece + 1, gain)
            );
            assert_eq!(made.from().name(), self.name(places[piece]));
            assert_eq!(made.to().name(), self.name(next[piece]));
            places = next;
        }
        let all_finished = places.iter().all(|&place| place >= self.spots.len());
        assert!(play.moves().len() == dice.len() || all_finished);
    }

    /// How many positions some dice reach after 0, 1, 2... turns.
    pub fn position_counts(&self) -> Vec<usize> {
        let layers = std::iter::successors(Some(BTreeSet::from([vec![0; self.pieces]])), |layer| {
            let mut next = BTreeSet::new();
            for places in layer {
                for (piece, die) in
                    (0..self.pieces).flat_map(|p| (1..=self.faces).map(move |d| (p, d)))
                {
                    if let Some((mut places, _)) = self.advance(places, piece, die) {
                        places.sort_unstable();
                        next.insert(places);
                    }
                }
            }
            Some(next)
        });
        layers.take(self.turns + 1).map(|layer| layer.len()).collect()
    }

    /// Every input, in lexicographic order.
    pub fn inputs(&self) -> impl Iterator<Item = Vec<u8>> {
        std::iter::successors(Some(vec![1; self.turns]), |dice| {
            let mut next = dice.clone();
            let last_low = dice.iter().rposition(|&die| die < self.faces)?;
            next[last_low] += 1;
            next[last_low + 1..].fill(1);
            Some(next)
        })
    }
}
