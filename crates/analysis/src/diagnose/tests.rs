use super::experiment::investigate;
use super::*;
use crate::mistake::{Catalogue, Mistake, Predictor};
use crate::random::Random;
use crate::suite::Suite;
use yut_engine::board::SquareId;
use yut_engine::dice::Dice;
use yut_engine::game::Game;

const COMMONEST: Mistake = Mistake::FinishedPieceMoves;

fn on_the_classic_game(test: impl FnOnce(&Catalogue, &Suite)) {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    test(&catalogue, &Suite::new(&catalogue, &|_, _| {}));
}

fn program<'a>(
    catalogue: &'a Catalogue,
    mistakes: &[Mistake],
) -> impl Fn(&Dice) -> Option<i64> + use<'a> {
    let predictor = Predictor::new(catalogue, mistakes).unwrap();
    move |dice| predictor.answer(dice).map(i64::from)
}

fn square(game: &Game, name: &str) -> SquareId {
    game.board.ids().find(|&id| game.board.get(id).name() == name).unwrap()
}

#[test]
fn a_likely_mistake_takes_about_25_runs() {
    on_the_classic_game(|catalogue, suite| {
        for suspect in catalogue.concepts.iter().filter(|suspect| suspect.surprise <= 5.0) {
            let (diagnosis, answers) =
                investigate(catalogue, suite, program(catalogue, &[suspect.mistake]));
            assert_eq!(
                (diagnosis.status, diagnosis.kinds()),
                (Status::Explained, vec![suspect.mistake.kind()])
            );
            assert!(answers.len() <= 27, "{suspect:?}: {}", answers.len());
        }
    });
}

#[test]
fn an_unlikely_explanation_must_predict_the_whole_suite() {
    on_the_classic_game(|catalogue, suite| {
        let typo = |name, score| Mistake::WrongScore {
            square: square(catalogue.game, name),
            route: None,
            score,
        };
        let typos = [typo("inner-30", 35), typo("inner-35", 40)];
        let (diagnosis, answers) = investigate(catalogue, suite, program(catalogue, &typos));
        assert_eq!((diagnosis.status, diagnosis.mistakes()), (Status::Explained, typos.to_vec()));
        assert!(suite.inputs.iter().all(|dice| answers.iter().any(|(asked, _)| asked == dice)));
    });
}

#[test]
fn two_wrong_scores_are_worked_out_from_few_answers() {
    on_the_classic_game(|catalogue, suite| {
        for scores in [
            [("inner-30", 35), ("inner-35", 40)],
            [("outer-10", 12), ("outer-40", 45)],
            [("inner-25", 24), ("inner-35", 36)],
        ] {
            let typos = scores.map(|(name, score)| Mistake::WrongScore {
                square: square(catalogue.game, name),
                route: None,
                score,
            });
            let program = program(catalogue, &typos);
            let answers =
                suite.inputs[..40].iter().map(|dice| (dice.clone(), program(dice).unwrap()));
            let found = diagnose(catalogue, &Vec::from_iter(answers)).unwrap().mistakes();
            assert!(found.len() == 2 && typos.iter().all(|typo| found.contains(typo)), "{found:?}");
        }
    });
}

#[test]
fn the_likely_mistake_is_known_before_it_is_confirmed() {
    on_the_classic_game(|catalogue, suite| {
        let program = program(catalogue, &[COMMONEST]);
        let answers: Vec<_> =
            suite.part(true).iter().map(|dice| (dice.clone(), program(dice).unwrap())).collect();
        let Round { diagnosis, questions } =
            Inquiry::new(catalogue, suite, false).round(&answers).unwrap();
        assert_eq!((diagnosis.status, diagnosis.mistakes()), (Status::Ambiguous, vec![COMMONEST]));
        assert!(diagnosis.lesson.is_some() && !questions.is_empty());
    });
}

#[test]
fn one_stray_answer_among_thousands_is_given_no_cause() {
    on_the_classic_game(|catalogue, suite| {
        let right = program(catalogue, &[]);
        let inputs = suite
            .inputs
            .iter()
            .cloned()
            .chain(Random::new(5).uniform(catalogue.game.shape).take(2_000));
        let mut answers: Vec<_> =
            inputs.map(|dice| (dice.clone(), right(&dice).unwrap())).collect();
        answers.last_mut().unwrap().1 -= 3;
        let stray = answers.last().unwrap().clone();

        let mut inquiry = Inquiry::new(catalogue, suite, false);
        let diagnosis = loop {
            let Round { diagnosis, questions } = inquiry.round(&answers).unwrap();
            assert_eq!(diagnosis.mistakes(), []);
            if questions.is_empty() {
                break diagnosis;
            }
            let answer = |dice: Dice| {
                if dice == stray.0 { stray.clone() } else { (dice.clone(), right(&dice).unwrap()) }
            };
            answers.extend(questions.into_iter().map(answer));
        };
        assert_eq!(diagnosis.status, Status::Unexplained);
        assert!(matches!(diagnosis.symptoms[..], [Symptom::TooLow]), "{:?}", diagnosis.symptoms);
    });
}

#[test]
fn a_question_that_gets_no_answer_is_not_asked_again() {
    on_the_classic_game(|catalogue, suite| {
        let (program, mut asked) = (program(catalogue, &[COMMONEST]), Vec::new());
        let (diagnosis, _) = investigate(catalogue, suite, |dice| {
            assert!(!asked.contains(dice));
            asked.push(dice.clone());
            program(dice).filter(|_| suite.part(true).contains(dice))
        });
        assert_eq!(diagnosis.mistakes(), [COMMONEST]);
    });
}

#[test]
fn what_the_failing_inputs_have_in_common_is_said_unless_it_is_chance() {
    on_the_classic_game(|catalogue, suite| {
        let (game, spoilt) = (catalogue.game, square(catalogue.game, "inner-24"));
        let common_squares = |is_wrong: &dyn Fn(usize, &Dice) -> bool| {
            // No rule gives errors that follow the order of the inputs.
            let answer = |(at, dice): (usize, &Dice)| {
                let error = if is_wrong(at, dice) { 1 + at as i64 % 7 } else { 0 };
                (dice.clone(), i64::from(game.best_score(dice).unwrap()) - error)
            };
            let answers: Vec<_> = suite.inputs.iter().enumerate().map(answer).collect();
            diagnose(catalogue, &answers).unwrap().symptoms.into_iter().find_map(|symptom| {
                match symptom {
                    Symptom::CommonSquares(squares) => Some(squares),
                    Symptom::Nearly { .. } => panic!("{symptom:?} is noise"),
                    _ => None,
                }
            })
        };
        let stops_there =
            |_, dice: &Dice| game.best_moves(dice).unwrap().iter().any(|made| made.to == spoilt);
        assert_eq!(common_squares(&stops_there).unwrap()[0], spoilt);
        assert_eq!(common_squares(&|at, _| at % 5 == 0), None);
    });
}

#[test]
fn the_suite_exposes_every_slip() {
    on_the_classic_game(|catalogue, suite| {
        let right = program(catalogue, &[]);
        let is_hidden = |mistake: &Mistake| {
            let slipping = program(catalogue, &[*mistake]);
            suite.inputs.iter().all(|dice| slipping(dice) == right(dice))
        };
        let hidden: Vec<_> =
            catalogue.slips.iter().map(|suspect| suspect.mistake).filter(is_hidden).collect();
        assert_eq!(hidden, []);
    });
}
