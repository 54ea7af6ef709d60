use super::*;
use crate::mistake::Contrast;
use yut_engine::game::Game;

#[test]
#[ignore = "rewrites classic.txt when SNAPSHOTS=overwrite; see docs/design.md"]
fn remake_the_classic_suite() {
    let game = Game::classic();
    let suite = generate(&Catalogue::new(&game).unwrap(), &[Effort::THOROUGH], &|_, _| {});
    assert_eq!(suite.gaps, Gaps::default());
    let lines: Vec<_> = suite.inputs.iter().map(|dice| format!("{dice}\n")).collect();
    let text = lines[..suite.quick].concat() + "\n" + &lines[suite.quick..].concat();
    snapbox::assert_data_eq!(text, snapbox::file!["classic.txt"]);
}

/// Asserts that each mistake is exposed in its tier or changes no answer, and counts the latter.
fn harmless_mistakes(catalogue: &Catalogue, suite: &Suite) -> usize {
    let real = Baseline::new(catalogue, &catalogue.game.rules, 0);
    let is_harmless = |suspect: &&Suspect| {
        let rules = catalogue.compile(&[suspect.mistake]).unwrap().rules;
        let exposes = |dice| catalogue.disagree(real.rules, &rules, dice);
        let is_hidden = !suite.part(!suspect.is_typo).iter().any(exposes);
        assert!(!is_hidden || matches!(real.sweep(&rules), Contrast::Same), "{suspect:?}");
        is_hidden
    };
    catalogue.suspects().filter(is_harmless).count()
}

#[test]
fn a_custom_suite_is_complete_with_no_input_to_spare_and_its_progress_never_falls() {
    let game = Game::from_toml(include_str!("../../../../games/diagonals.toml")).unwrap();
    let catalogue = Catalogue::new(&game).unwrap();
    let latest = std::cell::Cell::new((0, 1));
    let suite = Suite::new(&catalogue, &|done, total| {
        assert!(latest.replace((done, total)).0 <= done && done <= total);
    });
    assert_eq!((&suite.gaps, latest.get().0), (&Gaps::default(), latest.get().1));
    harmless_mistakes(&catalogue, &suite);

    let sole_exposer = |suspect: &Suspect| {
        let rules = catalogue.compile(&[suspect.mistake])?.rules;
        let mut exposers =
            suite.inputs.iter().filter(|dice| catalogue.disagree(&game.rules, &rules, dice));
        exposers.next().filter(|_| exposers.next().is_none())
    };
    let needed: HashSet<_> = catalogue.typos.par_iter().filter_map(sole_exposer).collect();
    assert!(suite.inputs[suite.quick..].iter().all(|dice| needed.contains(dice)));
}

#[test]
fn the_classic_suite_exposes_every_mistake_that_changes_an_answer() {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    let suite = Suite::new(&catalogue, &|_, _| {});
    assert!(suite.quick <= 16 && suite.inputs.len() <= 200 && catalogue.typo_stride == 1);
    assert!(
        OFFICIAL_SAMPLES
            .iter()
            .all(|sample| suite.part(true).contains(&game.dice(sample).unwrap()))
    );

    let harmless = harmless_mistakes(&catalogue, &suite);
    // The figures in docs/check.md and docs/mistakes.md.
    let figures = (catalogue.concepts.len(), catalogue.typos.len(), harmless);
    assert_eq!((figures, suite.quick, suite.inputs.len()), ((190, 9555, 51), 16, 153));
}
