//! A diagnosis in words.

use super::catalogue::advice;
use super::document::Block;
use crate::analysis::diagnose::{Diagnosis, Explanation, Fault, Lesson, Row, Status, Symptom};
use crate::engine::board::Board;
use crate::text::{Message, message};

/// What fits one screen below the counterexample, which the caller has shown.
pub fn brief<'a>(diagnosis: &'a Diagnosis, board: &Board) -> Vec<Block<'a>> {
    let mut blocks = vec![Block::Text(headline(diagnosis))];
    for mistake in diagnosis.parts() {
        let look = (message!("mistakes-look"), mistake.kind().look_for());
        blocks.push(Block::Card(mistake.kind(), mistake.sentence(board), vec![look]));
    }
    blocks.extend(diagnosis.lessons.first().map(|lesson| Block::Text(moral(lesson, board))));
    blocks.extend(diagnosis.symptoms.first().map(|first| Block::Text(describe(first, board))));
    blocks
}

pub use self::full as blocks;

/// The whole account, with the plays.
pub fn full<'a>(diagnosis: &'a Diagnosis, board: &Board) -> Vec<Block<'a>> {
    let mut blocks = vec![Block::Text(headline(diagnosis))];
    if let (Some(row), []) = (&diagnosis.counterexample, &diagnosis.lessons[..]) {
        blocks.push(about_row("diagnose-counterexample", row).into());
    }
    for mistake in diagnosis.explanations.iter().take(1).flat_map(Explanation::mistakes) {
        blocks.push(Block::Card(mistake.kind(), mistake.sentence(board), advice(mistake.kind())));
        for lesson in diagnosis.lessons.iter().filter(|it| it.mistakes.last() == Some(&mistake)) {
            blocks.extend([Block::Text(moral(lesson, board)), Block::Plays(lesson)]);
        }
    }
    if !diagnosis.symptoms.is_empty() {
        blocks.push(Block::List(diagnosis.symptoms.iter().map(|it| describe(it, board)).collect()));
    }
    if let Some(others @ [_, ..]) = diagnosis.explanations.get(1..) {
        let others = others.iter().map(|other| sentences(other, board)).collect();
        blocks.extend([message!("diagnose-others").into(), Block::List(others)]);
    }
    if !diagnosis.next_inputs.is_empty() {
        blocks.extend([message!("diagnose-next").into(), Block::Inputs(&diagnosis.next_inputs)]);
    }
    blocks
}

fn headline(diagnosis: &Diagnosis) -> Vec<Message> {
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

fn sentences(explanation: &Explanation, board: &Board) -> Vec<Message> {
    explanation.mistakes().iter().map(|mistake| mistake.sentence(board)).collect()
}

fn about_row(id: &'static str, row: &Row) -> Message {
    message!(id, dice = &row.dice, got = row.got, right = i64::from(row.right))
}

/// The counterexample, and what goes wrong in it.
fn moral(lesson: &Lesson, board: &Board) -> Vec<Message> {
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
    vec![about_row("diagnose-lesson", &lesson.row), fault]
}

fn describe(symptom: &Symptom, board: &Board) -> Vec<Message> {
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
