//! Adapting a source never panics, however broken the source.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::lexing::code_only;
use super::{Aliases, FixedFiles, java};
use crate::source::Language;

const FRAGMENTS: &str =
    r#"(["'`\\{}#;.+ \n가]|//|/\*|\*/|"""|a\.txt|open\(|class |package |void main\(){0,40}"#;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17825), ..Default::default() })]

    #[test]
    fn any_text_can_be_adapted(mut text in FRAGMENTS) {
        java::adapt(&mut text, &mut Aliases::default(), &mut Vec::new());
        for language in [Language::Python, Language::C] {
            prop_assert_eq!(code_only(&text, language).len(), text.len());
            FixedFiles::redirect(&mut text, language, &mut Aliases::default());
        }
    }
}
