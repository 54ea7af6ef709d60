//! The fixed vocabulary of mistakes.

use yut_text::Message;

macro_rules! kinds {
    ($($kind:ident $id:literal,)*) => {
        /// From the commonest in real programs to the rarest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($kind),*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The name that scripts rely on.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$kind => $id),*
                }
            }
        }
    };
}

kinds! {
    FinishedPieceMoves "finished-piece-moves",
    SplitSquare "split-square",
    LostTurn "lost-turn",
    FinishBlocks "finish-blocks",
    NoBlocking "no-blocking",
    FinishedPieceLingers "finished-piece-lingers",
    WrongArrow "wrong-arrow",
    WrongStep "wrong-step",
    WrongScore "wrong-score",
    FinishScores "finish-scores",
    FalseShortcut "false-shortcut",
    FirstFinishEnds "first-finish-ends",
    FinishIsASquare "finish-is-a-square",
    MissedShortcut "missed-shortcut",
    ConfusedSquares "confused-squares",
    NotRestored "not-restored",
    IncompleteSearch "incomplete-search",
    WrongCount "wrong-count",
    WrongDistance "wrong-distance",
    NeedsEveryDie "needs-every-die",
}

impl Kind {
    /// Its name for people. In English that is the id.
    pub fn title(self) -> Message {
        self.text("title")
    }

    /// A clause that completes "behaves as if".
    pub fn as_if(self) -> Message {
        self.text("as-if")
    }

    pub fn real_rule(self) -> Message {
        self.text("rule")
    }

    /// How it usually arises in code.
    pub fn cause(self) -> Message {
        self.text("cause")
    }

    pub fn look_for(self) -> Message {
        self.text("look")
    }

    fn text(self, part: &str) -> Message {
        Message::new(format!("mistake-{}-{part}", self.id()))
    }
}
