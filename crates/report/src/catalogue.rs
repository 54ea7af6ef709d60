//! The catalogue of mistakes, as a document or as a Markdown page.

use super::document::{Block, Field};
use yut_analysis::mistake::{Catalogue, Example, Kind};
use yut_text::{Lang, Message, message, say};

/// What there is to know about any mistake of this kind.
fn advice(kind: Kind) -> Vec<Field> {
    vec![
        (message!("mistakes-rule"), kind.real_rule()),
        (message!("mistakes-cause"), kind.cause()),
        (message!("mistakes-look"), kind.look_for()),
    ]
}

pub fn blocks(catalogue: &Catalogue, kinds: &[(Kind, Option<Example>)]) -> Vec<Block<'static>> {
    let card = |(kind, example): &(Kind, _)| {
        Block::Card(Some(*kind), None, vec![sentence(*kind)], fields(catalogue, *kind, example))
    };
    kinds.iter().map(card).chain((kinds.len() > 1).then(|| count(catalogue).into())).collect()
}

pub fn markdown(catalogue: &Catalogue, kinds: &[(Kind, Option<Example>)], lang: Lang) -> String {
    let mut page = format!(
        "# {}\n\n{}\n",
        say!(lang, "mistakes-title"),
        say!(lang, "mistakes-intro", count = count(catalogue))
    );
    for (kind, example) in kinds {
        let title = Some(kind.title().text(lang)).filter(|title| title != kind.id());
        let title = title.map_or(String::new(), |title| title + " ");
        page += &format!("\n## {title}`{}`\n\n{}\n\n", kind.id(), sentence(*kind).text(lang));
        for (label, text) in fields(catalogue, *kind, example) {
            let mut text = text.text(lang);
            // Only an example holds names from the game file.
            if label == message!("mistakes-example") {
                text = text
                    .chars()
                    .flat_map(|c| {
                        "\\`*_[]<>&!|~".contains(c).then_some('\\').into_iter().chain([c])
                    })
                    .collect();
            }
            page += &format!("- **{}:** {text}\n", label.text(lang));
        }
    }
    page
}

fn sentence(kind: Kind) -> Message {
    message!("behaves-as-if", clause = kind.as_if())
}

fn count(catalogue: &Catalogue) -> Message {
    let (concepts, typos) = (catalogue.concepts.len(), catalogue.typos.len());
    message!(
        "mistakes-count",
        kinds = Kind::ALL.len(),
        concepts = concepts,
        typos = typos,
        slips = catalogue.slips.len()
    )
}

fn fields(catalogue: &Catalogue, kind: Kind, example: &Option<Example>) -> Vec<Field> {
    let mut fields = advice(kind);
    let Some(Example { mistake, dice, right, wrong, changed, tried, exact }) = example else {
        fields.push((message!("mistakes-example"), message!("mistakes-no-example")));
        return fields;
    };
    let clause = mistake.describe(&catalogue.game.board);
    let example = message!(
        "mistakes-example-text",
        clause = clause,
        dice = dice,
        wrong = *wrong,
        right = *right
    );
    let percent = 100.0 * *changed as f64 / *tried as f64;
    let two_digits = (1.0 - percent.log10().floor()).max(0.0) as usize;
    let id = if *exact { "mistakes-share-exact" } else { "mistakes-share-sampled" };
    let share = message!(
        id,
        changed = *changed,
        tried = *tried,
        percent = format!("{percent:.two_digits$}")
    );
    fields.extend([(message!("mistakes-example"), example), (message!("mistakes-share"), share)]);
    fields
}
