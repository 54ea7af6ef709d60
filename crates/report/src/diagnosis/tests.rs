use super::*;
use crate::document::terminal;
use yut_analysis::diagnose::diagnose;
use yut_analysis::mistake::{Catalogue, Kind, Predictor};
use yut_analysis::suite::Suite;
use yut_engine::game::Game;
use yut_text::Lang;

/// The diagnosis of a program with `mistake`, from its answers to the suite.
fn diagnosed(catalogue: &Catalogue, suite: &Suite, mistake: Mistake) -> Diagnosis {
    let program = Predictor::new(catalogue, &[mistake]).unwrap();
    let answers =
        suite.inputs.iter().map(|dice| (dice.clone(), program.answer(dice).unwrap().into()));
    diagnose(catalogue, &Vec::from_iter(answers)).unwrap()
}

fn plain(blocks: &[Block], game: &Game, lang: Lang) -> String {
    anstream::adapter::strip_str(&terminal(blocks, game, lang)).to_string()
}

#[test]
fn for_every_kind_the_move_named_is_in_the_play_shown_and_the_totals_match() {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    let suite = Suite::new(&catalogue, &|_, _| {});
    // No classic play ends early.
    let kinds =
        Vec::from_iter(Kind::ALL.iter().copied().filter(|&kind| kind != Kind::NeedsEveryDie));
    for (kind, example) in catalogue.examples(&kinds) {
        let diagnosis = diagnosed(&catalogue, &suite, example.unwrap().mistake);
        let (lesson, row) =
            (diagnosis.lesson.as_ref().unwrap(), diagnosis.counterexample.as_ref().unwrap());
        assert_eq!(lesson.row.dice, row.dice);

        // From here on, only what a reader sees.
        let report = plain(&of_recording(&diagnosis, &game.board, true), &game, Lang::En);
        let prose = report.split_whitespace().collect::<Vec<_>>().join(" ");
        let sentence = prose.split_once("At turn ").unwrap().1.split_once('.').unwrap().0;
        let table = report.lines().skip_while(|line| !line.starts_with("Turn")).skip(1);
        let table: Vec<Vec<_>> =
            table.take(game.turns()).map(|line| line.split_whitespace().collect()).collect();
        let marked = table.iter().find(|cells| cells.first() == Some(&">")).unwrap();
        let [_, turn, _, piece, from, to, gain, ..] = marked[..] else { panic!("{report}") };

        assert!(sentence.starts_with(&format!("{turn} ")), "{kind:?}: {report}");
        assert!(sentence.contains(&format!("piece {}", &piece[1..])), "{kind:?}: {report}");
        let made = sentence.split(", but").next().unwrap().split(", which").next().unwrap();
        for (word, cell) in
            [(" from ", from), (" to ", to), (", for ", &gain[1..]), (" scores ", &gain[1..])]
        {
            assert!(
                !made.contains(word) || made.contains(&format!("{word}{cell}")),
                "{kind:?}: {report}"
            );
        }
        let last = table.iter().rfind(|cells| cells.len() >= 7).unwrap();
        let total = last.iter().rfind(|cell| cell.parse::<i64>().is_ok()).unwrap();
        let expected = if row.is_too_high() { row.got } else { row.right.into() };
        assert_eq!(*total, expected.to_string(), "{kind:?}: {report}");
        assert!(prose.contains(&format!("gives {}; the answer is {}", row.got, row.right)));

        for lang in [Lang::En, Lang::Ko] {
            let brief = plain(&of_recording(&diagnosis, &game.board, false), &game, lang);
            assert!(brief.lines().count() <= 22, "{brief}");
        }
    }
}
