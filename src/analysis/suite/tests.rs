use super::*;
use crate::analysis::mistake::Contrast;
use crate::engine::game::Game;

#[test]
fn the_classic_suite_is_what_the_generator_makes() {
    let game = Game::classic();
    let suite = Suite::generate(&Catalogue::new(&game).unwrap(), &|_, _| {});
    assert_eq!(suite.gaps, Gaps::default());
    let lines: Vec<_> = suite.inputs.iter().map(|dice| format!("{dice}\n")).collect();
    let text = lines[..suite.quick].concat() + "\n" + &lines[suite.quick..].concat();
    snapbox::assert_data_eq!(text, snapbox::file!["classic.txt"]);
}

#[test]
fn the_classic_suite_exposes_every_mistake_that_changes_an_answer() {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    let suite = Suite::new(&catalogue, &|_, _| {});
    assert!(suite.quick <= 16 && suite.inputs.len() <= 200 && catalogue.typo_stride == 1);
    assert!(OFFICIAL_SAMPLES.iter().all(|it| suite.part(true).contains(&game.dice(it).unwrap())));

    let real = Baseline::new(&catalogue, &game.rules, 0);
    let mut harmless = 0;
    for entry in catalogue.entries() {
        let rules = catalogue.compile(&[entry.mistake]).unwrap().rules;
        if !suite.part(!entry.is_typo).iter().any(|it| catalogue.disagree(&game.rules, &rules, it))
        {
            assert!(matches!(real.sweep(&rules), Contrast::Same), "{entry:?}");
            harmless += 1;
        }
    }
    // The figures in docs/diagnosis.md and docs/mistakes.md.
    let figures = (catalogue.concepts.len(), catalogue.typos.len(), harmless);
    assert_eq!((figures, suite.quick, suite.inputs.len()), ((137, 9494, 50), 16, 140));
}
