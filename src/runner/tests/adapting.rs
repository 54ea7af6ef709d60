//! Adapting a source never panics, however broken the source.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::runner::fixed_files::FixedFiles;
use crate::runner::java;
use crate::runner::language::Family;
use crate::runner::source::{Aliases, code_only};

const FRAGMENTS: &str =
    r#"(["'`\\{}#;.+ \n가]|//|/\*|\*/|"""|a\.txt|open\(|class |package |void main\(){0,40}"#;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17825), ..Default::default() })]

    #[test]
    fn any_text_can_be_adapted(mut text in FRAGMENTS) {
        java::adapt(&mut text, &mut Aliases::default(), &mut Vec::new());
        for family in [Family::Python, Family::C] {
            prop_assert_eq!(code_only(&text, family).len(), text.len());
            FixedFiles::redirect(&mut text, family, &mut Aliases::default());
        }
    }
}
