//! A diagnosis in words, and as text for a terminal.

use super::catalogue::{advice, card};
use super::layout::paragraph;
use super::scene::Scene;
use super::story::Story;
use super::terminal::{compact_moves, marked_board};
use crate::board::Board;
use crate::diagnose::{Diagnosis, Explanation, Fault, Lesson, Row, Status, Symptom};
use crate::game::Game;
use crate::text::{Lang, Message, message};

pub(crate) fn terminal(game: &Game, diagnosis: &Diagnosis, lang: Lang) -> String {
    let say = |lead: &str, message: Message| paragraph(lead, &message.text(lang));
    let together = |messages: &[Message]| paragraph("", &joined(messages, lang));
    let mut blocks = vec![together(&headline(diagnosis))];
    if let (Some(row), []) = (&diagnosis.counterexample, &diagnosis.lessons[..]) {
        blocks.push(say("", about_row("diagnose-counterexample", row)));
    }
    for mistake in diagnosis.explanations.iter().take(1).flat_map(Explanation::mistakes) {
        let kind = mistake.kind();
        blocks.push(card(kind, &mistake.sentence(&game.board), &advice(kind), lang));
        for lesson in diagnosis.lessons.iter().filter(|it| it.mistakes.last() == Some(&mistake)) {
            blocks.push(together(&moral(lesson, &game.board)));
            let scene = Scene::new(&game.board);
            let story =
                Story::new(game, lesson.row.dice.values(), lesson.play(), Some(lesson.turn));
            blocks
                .extend([marked_board(&scene, &story, lang), compact_moves(&scene, &story, lang)]);
        }
    }
    for symptom in &diagnosis.symptoms {
        blocks.push(paragraph("- ", &joined(&describe(symptom, &game.board), lang)));
    }
    if let [_, others @ ..] = &diagnosis.explanations[..]
        && !others.is_empty()
    {
        let item = |other| paragraph("- ", &joined(&sentences(other, &game.board), lang));
        blocks.push(
            say("", message!("diagnose-others")) + &others.iter().map(item).collect::<String>(),
        );
    }
    if !diagnosis.next_inputs.is_empty() {
        let inputs: String = diagnosis.next_inputs.iter().map(|dice| format!("{dice}\n")).collect();
        blocks.push(say("", message!("diagnose-next")) + &inputs);
    }
    blocks.join("\n")
}

pub(super) fn joined(sentences: &[Message], lang: Lang) -> String {
    sentences.iter().map(|sentence| sentence.text(lang)).collect::<Vec<_>>().join(" ")
}

pub(super) fn headline(diagnosis: &Diagnosis) -> Vec<Message> {
    let &Diagnosis { status, answered, wrong, .. } = diagnosis;
    let parts = diagnosis.explanations.first().map_or(0, |first| first.0.len());
    let finding = match status {
        Status::Correct => return vec![message!("diagnose-correct", answered = answered)],
        Status::Explained => message!("diagnose-explained", count = parts),
        Status::Ambiguous if diagnosis.kinds_agree() => message!("diagnose-ambiguous-form"),
        Status::Ambiguous => message!("diagnose-ambiguous"),
        Status::Unexplained => message!("diagnose-unexplained"),
    };
    vec![message!("diagnose-wrong", wrong = wrong, answered = answered), finding]
}

pub(super) fn sentences(explanation: &Explanation, board: &Board) -> Vec<Message> {
    explanation.mistakes().iter().map(|mistake| mistake.sentence(board)).collect()
}

fn about_row(id: &'static str, row: &Row) -> Message {
    message!(id, dice = &row.dice, got = row.got, right = i64::from(row.right))
}

/// The counterexample, and what goes wrong in it.
pub(super) fn moral(lesson: &Lesson, board: &Board) -> [Message; 2] {
    let name = |square| board.get(square).name();
    let (choice, die) = (lesson.play()[lesson.turn], lesson.row.dice.values()[lesson.turn]);
    let (from, to) = (name(choice.from), name(choice.to));
    let fault = match lesson.fault {
        Fault::MovesFinished => message!("fault-moves-finished"),
        Fault::LosesTurn { at, by } => {
            message!("fault-loses-turn", square = name(at), other = by + 1)
        }
        Fault::Shares { with } => message!("fault-shares", square = to, other = with + 1),
        Fault::Refuses => message!("fault-refuses", from = from, square = to),
        Fault::Lands { real, mistaken } => {
            message!(
                "fault-lands",
                from = from,
                die = die,
                real = name(real),
                mistaken = name(mistaken)
            )
        }
        Fault::Scores { real, mistaken } => {
            message!("fault-scores", square = to, real = real, mistaken = mistaken)
        }
    };
    let fault = fault.with("turn", lesson.turn + 1).with("piece", choice.piece + 1);
    [about_row("diagnose-lesson", &lesson.row), fault]
}

pub(super) fn describe(symptom: &Symptom, board: &Board) -> Vec<Message> {
    vec![match symptom {
        Symptom::NotDeterministic(conflict) => {
            let [first, second] = conflict.answers;
            message!(
                "symptom-not-deterministic",
                dice = &conflict.dice,
                first = first,
                second = second
            )
        }
        Symptom::Impossible(row) => about_row("symptom-impossible", row),
        Symptom::Constant(got) => message!("symptom-constant", got = *got),
        Symptom::Zeros(count) => message!("symptom-zeros", count = *count),
        Symptom::TooHigh => message!("symptom-too-high"),
        Symptom::TooLow => message!("symptom-too-low"),
        Symptom::HighAndLow => message!("symptom-high-and-low"),
        Symptom::Nearly { explanation, misses } => {
            return [
                vec![message!("symptom-nearly", misses = *misses)],
                sentences(explanation, board),
            ]
            .concat();
        }
    }]
}
