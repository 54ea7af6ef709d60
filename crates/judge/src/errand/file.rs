//! The one Java file.

use std::collections::BTreeSet;

use yut_analysis::plays::{Pick, easy_plays};
use yut_engine::board::FINISH;
use yut_engine::set::Numbered;
use yut_source::adapt::Adapted;
use yut_source::changes::literals;
use yut_source::instrument::Wrapped;
use yut_source::syntax::Role;
use yut_source::{Edit, Language};

use super::Errand;
use crate::budgets;
use crate::steer::{Choice, candidates};

/// It stands in for our `Main` until the copy has been adapted, lest that be taken for the program.
const LAUNCHER: &str = "/*launcher*/";

fn listed<T: ToString>(items: impl IntoIterator<Item = T>, gap: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(gap)
}

fn written(plays: &[Vec<Pick>]) -> String {
    listed(
        plays
            .iter()
            .map(|play| listed(play.iter().map(|pick| format!("{}{}", pick.die, pick.piece)), "")),
        " ",
    )
}

impl Errand<'_> {
    /// To be saved as `Main.java`. The program's lines keep their numbers.
    pub fn file(&self) -> String {
        let copy = Adapted::new(
            &Wrapped::new(self.syntax.source, &self.instruments.wraps, &self.making_room()).source,
        );
        let files = listed(copy.fixed_files.names().map(|name| format!("\"{name}\"")), ", ");
        let blanks = self.blanks().into_iter().chain([("FILES", files), ("DIGEST", self.digest())]);
        let errand = blanks.fold(include_str!("Errand.java").to_owned(), |text, (blank, value)| {
            text.replace(&format!("@{blank}@"), &value)
        });
        // An IDE's encoding is unknown, and Java reads these escapes anywhere.
        let escaped = |unit: u16| {
            if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") }
        };
        let launcher = "public class Main { public static void main(String[] words) throws Exception { YutErrand.run(); } }";
        format!("{}\n{errand}", copy.text.replacen(LAUNCHER, launcher, 1))
            .encode_utf16()
            .map(escaped)
            .collect()
    }

    /// It tells the printout of this file from that of another program, game or version.
    pub(super) fn digest(&self) -> String {
        let blanks = listed(self.blanks().into_iter().map(|(_, value)| value), " ");
        format!(
            "{:08x}",
            crc32fast::hash(
                [&self.syntax.source.text, &blanks, include_str!("Errand.java")]
                    .concat()
                    .as_bytes()
            )
        )
    }

    /// Our `Main` must be the first class and the only public one, in no package.
    fn making_room(&self) -> Vec<Edit> {
        let (mut edits, mut is_first) = (Vec::new(), true);
        for part in self.syntax.root().children() {
            let start = part.span().start;
            if part.text().starts_with("package") {
                edits.push(Edit { span: part.span(), replacement: String::new() });
            } else if !part.text().starts_with("import") {
                edits.extend(
                    std::mem::take(&mut is_first)
                        .then(|| Edit { span: start..start, replacement: LAUNCHER.into() }),
                );
                let public = part.text().split('{').next().and_then(|head| head.find("public "));
                edits.extend(public.map(|at| Edit {
                    span: start + at..start + at + "public".len(),
                    replacement: String::new(),
                }));
            }
        }
        let named = self
            .syntax
            .root()
            .descendants()
            .filter(|node| node.text() == "Main" && node.children().len() == 0);
        edits.extend(named.map(|name| Edit { span: name.span(), replacement: "YourMain".into() }));
        edits
    }

    fn blanks(&self) -> Vec<(&'static str, String)> {
        let game = self.plan.catalogue.game;
        let (board, gates, conditions) =
            (&game.board, &self.instruments.gates, &self.instruments.conditions);
        let ways = candidates(gates, game, Language::Java).into_iter().flat_map(|way| {
            let choosings: &[_] = match way.choice {
                Choice::Counter { first_is_lowest: true } => &["2 1 0 0", "2 1 1 0"],
                Choice::Counter { .. } => &["2 0 0 0", "2 0 1 0"],
                _ if way.recurses => &["0 0 0 0", "0 0 1 0", "0 0 0 1", "0 0 1 1", "1 0 0 0"],
                _ => &["0 0 0 0"],
            };
            choosings.iter().map(move |choosing| format!("{choosing} {}", listed(&way.gates, " ")))
        });
        let at_conditions =
            |kind| conditions.iter().map(move |condition| format!("{kind} {}", condition.start));
        let at_loops = gates.iter().map(|gate| format!("2 {}", gate.span.start));
        let stops = ["0 0".into()]
            .into_iter()
            .chain(at_conditions(1))
            .chain(at_loops)
            .chain(at_conditions(3));
        let steps = board.ids().flat_map(|from| {
            (1..=game.faces())
                .map(move |die| game.rules.step(from.into(), die).to.on_board().index())
        });
        let scores = || board.squares.iter().map(|square| i64::from(square.score));
        let mut numbers = literals(&self.syntax);
        numbers.retain(|literal| {
            literal.value.abs() < 1 << 20 && literal.node.within(Role::Constant).is_none()
        });
        let values =
            BTreeSet::from_iter(numbers.iter().map(|literal| literal.value).chain(scores()));
        let cases = self.inputs().filter_map(|dice| {
            Some(format!("{}={}", listed(dice.values(), ""), game.best_score(dice).ok()?))
        });
        vec![
            ("PIECES", game.pieces().to_string()),
            ("TURNS", game.turns().to_string()),
            ("FACES", game.faces().to_string()),
            ("FINISH", FINISH.index().to_string()),
            ("FUEL", budgets::COMPILED_FUEL.to_string()),
            ("QUICK", self.plan.suite.part(true).len().to_string()),
            ("SCORES", listed(scores(), ",")),
            ("STEPS", listed(steps, ",")),
            (
                "NUMBERS",
                listed(
                    numbers
                        .iter()
                        .map(|literal| format!("{},{}", literal.node.span().start, literal.value)),
                    ",",
                ),
            ),
            ("VALUES", listed(values, ",")),
            ("WAYS", listed(ways, ",")),
            ("STOPS", listed(stops, ",")),
            ("EASY", written(&easy_plays(game))),
            ("PLAYS", written(&self.plays)),
            ("CASES", listed(cases, ",")),
        ]
    }
}
