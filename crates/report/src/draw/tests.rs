//! Boards that are hard to place, and plays that break the rules.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use snapbox::assert_data_eq;

use super::layout::{WIDTH, width};
use super::placement::PITCH;
use super::scene::Scene;
use super::story::Story;
use super::{svg, terminal};
use yut_engine::board::SquareId;
use yut_engine::game::Game;
use yut_engine::play::BoardMove;
use yut_engine::position::Position;
use yut_engine::set::Numbered;
use yut_text::Lang;

/// Each move is a piece, the id of the square where it ends, and its gain.
fn choices(moves: impl IntoIterator<Item = (usize, SquareId, u16)>) -> Vec<BoardMove> {
    let mut position = Position::OPENING;
    let choice = |(piece, to, gain): (usize, SquareId, u16)| {
        let from = position.square(piece).on_board();
        position = position.with(piece, to.into());
        BoardMove { piece, from, to, gain }
    };
    moves.into_iter().map(choice).collect()
}

fn marked_text(scene: &Scene, story: &Story, lang: Lang) -> String {
    let board = terminal::marked_board(scene, story, lang);
    let text = board + "\n" + &terminal::compact_moves(scene, story, lang);
    anstream::adapter::strip_str(&text).to_string()
}

#[test]
fn a_mistaken_move_stands_out_with_no_colour() {
    let game = Game::classic();
    let id = |name| game.board.ids().find(|&id| game.board.get(id).name == name).unwrap();
    let moves = [
        (0, "outer-10", 10),
        (0, "inner-30", 30),
        (1, "outer-6", 6),
        (0, "finish", 0),
        (2, "outer-6", 6),
        (0, "finish", 0),
        (1, "start", 7),
        (0, "outer-38", 38),
    ];
    let choices = choices(moves.map(|(piece, to, gain)| (piece, id(to), gain)));
    let (scene, dice) = (Scene::new(&game.board), [5, 5, 3, 4, 3, 1, 2, 1, 4, 4]);
    let texts = [4, 5, 8].map(|marked| {
        let story = Story::new(&game, &dice, &choices, Some(marked));
        marked_text(&scene, &story, Lang::En)
    });
    assert_data_eq!(texts.join("\n"), snapbox::file!["snapshots/mistaken.txt"].raw());
}

/// A track with shortcuts, long names and high scores, placed in part and often badly.
fn games() -> impl Strategy<Value = Game> {
    let at = prop_oneof![(-3..3, -3..3), (-1_000_000..1_000_000, 0..1)];
    let square = (0..=10_000, prop::option::weighted(0.2, 1..20_usize), at, 0..4);
    let squares = prop_oneof![1..8_usize, 8..=62_usize];
    let squares = squares.prop_flat_map(move |count| prop::collection::vec(square.clone(), count));
    (squares, 0..=4).prop_map(|(squares, placed)| {
        let name = |index: usize| match index < squares.len() {
            true => format!("'{}{index:02}'", "칸".repeat(62)),
            false => "'finish'".to_owned(),
        };
        let mut text = "format = 1\npieces = 6\nturns = 1000\nfaces = 9\n[squares]\n".to_owned();
        text += &format!("start.next = {}\n", name(0));
        for (index, (score, jump, (x, y), lot)) in squares.iter().enumerate() {
            let shortcut = jump.map(|jump| format!(", shortcut = {}", name(index + jump)));
            let at = (*lot < placed).then(|| format!(", at = [{x}, {y}]"));
            let (next, rest) =
                (name(index + 1), shortcut.into_iter().chain(at).collect::<String>());
            text += &format!("{} = {{ score = {score}, next = {next}{rest} }}\n", name(index));
        }
        Game::from_toml(&text).unwrap()
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(17825),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_play_on_any_board_can_be_drawn(
        game in games(),
        moves in prop::collection::vec((0..6_usize, 0..64_usize, 0..=10_000_u16), 0..1000),
        marked in prop::option::of(0..1100_usize),
        lang in prop::sample::select(&[Lang::En, Lang::Ko]),
    ) {
        let scene = Scene::new(&game.board);
        for (index, circle) in scene.circles.iter().enumerate() {
            let mut earlier = scene.circles[..index].iter();
            prop_assert!(earlier.all(|other| other.centre.distance(circle.centre) > PITCH - 0.01));
        }
        let squares = game.board.squares.len();
        let moves = moves.into_iter().map(|(piece, to, gain)| (piece, SquareId::at(to % squares), gain));
        let choices = choices(moves);
        let dice: Vec<u8> = (1..=9).cycle().take(1000).collect();
        for choices in [&choices[..], &[]] {
            let story = Story::new(&game, &dice, choices, marked);
            let text = marked_text(&scene, &story, lang)
                + &terminal::explanation(&scene, &story, false, lang);
            prop_assert_eq!(text.lines().find(|line| width(line) > WIDTH), None);
            let pictures = svg::play(&scene, &story, lang) + &svg::board(&scene, lang);
            prop_assert!(["NaN", "inf", " id="].iter().all(|flaw| !pictures.contains(flaw)));
        }
    }
}
