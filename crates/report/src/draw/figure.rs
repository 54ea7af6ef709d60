//! A play as part of a page. The moves are a real table, so that they stay legible on a phone.

use askama::Template;

use super::scene::Scene;
use super::story::{Story, Turn};
use super::svg::{Arcs, MAX_MOVES};
use yut_text::{Lang, say};

#[derive(Template)]
#[template(path = "figure.html", config = "src/draw/web/askama.toml")]
struct Figure<'a> {
    arcs: Arcs<'a>,
    scene: &'a Scene<'a>,
    turns: &'a [Turn],
    notes: Vec<String>,
    lang: Lang,
}

/// The board with an arc for each move, the moves, and a key.
pub fn figure(scene: &Scene, story: &Story, lang: Lang) -> String {
    let turns = story.excerpt(MAX_MOVES);
    let mut notes = Vec::from_iter(story.omission(turns).map(|note| note.text(lang)));
    if story.marked().is_some() {
        notes.extend([say!(lang, "figure-key-mark"), say!(lang, "figure-key")]);
        notes.extend(scene.key_to_names().map(|key| key.text(lang)));
    }
    Figure { arcs: Arcs::new(scene, turns, lang), scene, turns, notes, lang }.to_string()
}

impl Figure<'_> {
    fn say(&self, id: &'static str) -> String {
        say!(self.lang, id)
    }
}
