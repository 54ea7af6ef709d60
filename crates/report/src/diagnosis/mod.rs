//! A diagnosis in words. Every sentence and picture is about its counterexample.

#[cfg(test)]
mod tests;

use super::document::Block;
use yut_analysis::diagnose::{Departure, Diagnosis, Explanation, Lesson, Row, Status, Symptom};
use yut_analysis::mistake::Mistake;
use yut_engine::board::{Board, FINISH};
use yut_text::{Message, message};

/// With more mistakes than this, one screen has no room for what to look for.
const MAX_ADVISED: usize = 2;
const MAX_BRIEF_SYMPTOMS: usize = 2;

/// What the answers show beside the mistakes: the faulty move, and if `is_full`, the plays and the rivals.
pub fn grounds<'a>(diagnosis: &'a Diagnosis, board: &Board, is_full: bool) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    match &diagnosis.lesson {
        Some(lesson) if is_full => {
            let sentences = [faulty_move(lesson, board), about_plays(lesson)].concat();
            blocks.extend([Block::Text(sentences), Block::Plays(lesson)]);
        }
        Some(lesson) => blocks.push(Block::Text(faulty_move(lesson, board))),
        None => {}
    }
    blocks.extend(symptoms(
        diagnosis,
        board,
        if is_full { usize::MAX } else { MAX_BRIEF_SYMPTOMS },
    ));
    if let (Some(others @ [_, ..]), true) =
        (diagnosis.explanations.get(1..), is_full && !diagnosis.rests_on_chance())
    {
        let others = others.iter().map(|other| sentences(other, board)).collect();
        blocks.extend([message!("diagnose-others").into(), Block::List(others)]);
    }
    blocks
}

/// The report on a recording: the counterexample, the diagnosis, and what to do next.
pub fn of_recording<'a>(diagnosis: &'a Diagnosis, board: &Board, verbose: bool) -> Vec<Block<'a>> {
    let counterexample = diagnosis.counterexample.iter();
    let mut blocks: Vec<Block> =
        counterexample.map(|row| about_row("diagnose-counterexample", row).into()).collect();
    let mistakes = diagnosis.mistakes();
    let card = |mistake: &Mistake| {
        let rule = verbose.then(|| (message!("mistakes-rule"), mistake.kind().real_rule()));
        let look = (verbose || mistakes.len() <= MAX_ADVISED)
            .then(|| (message!("mistakes-look"), mistake.advice(board)));
        Block::Card(
            Some(mistake.kind()),
            None,
            vec![mistake.sentence(board)],
            rule.into_iter().chain(look).collect(),
        )
    };
    blocks.push(Block::Text(headline(diagnosis)));
    blocks.extend(mistakes.iter().map(card).chain(grounds(diagnosis, board, verbose)));
    if !diagnosis.next_inputs.is_empty() {
        blocks.extend([message!("diagnose-next").into(), Block::Inputs(&diagnosis.next_inputs)]);
    } else if !verbose && diagnosis.lesson.is_some() {
        blocks.push(message!("diagnose-more").into());
    }
    blocks
}

pub(crate) fn headline(diagnosis: &Diagnosis) -> Vec<Message> {
    let &Diagnosis { status, answered, wrong, .. } = diagnosis;
    let parts = diagnosis.mistakes().len();
    let finding = match status {
        Status::Correct => return vec![message!("diagnose-correct", answered = answered)],
        Status::Explained => message!("diagnose-explained", count = parts),
        Status::Ambiguous if parts == 0 => message!("diagnose-too-few"),
        Status::Ambiguous if diagnosis.rests_on_chance() => message!("diagnose-in-part"),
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

/// The marked move of the play that is shown, and what is wrong with it.
fn faulty_move(lesson: &Lesson, board: &Board) -> Vec<Message> {
    let made = lesson.play()[lesson.turn];
    let fault = match lesson.fault {
        Departure::MovesFinished if made.to == FINISH => message!("fault-skips-finished"),
        Departure::MovesFinished => message!("fault-moves-finished"),
        Departure::ExtraPiece => message!("fault-extra-piece"),
        Departure::Displaced { real } => message!("fault-displaced", real = board.label(real)),
        Departure::IgnoresBlock { at, by } => {
            let id = match made.to {
                to if to == at => "fault-shares",
                to if to == made.from => "fault-loses-turn",
                _ => "fault-evades",
            };
            message!(id, at = board.label(at), other = by + 1)
        }
        Departure::Strays { real } if made.to == made.from => {
            message!("fault-stays", real = board.label(real))
        }
        Departure::Strays { real } => message!("fault-strays", real = board.label(real)),
        Departure::Overscores { real } => message!("fault-overscores", real = real),
        Departure::Refuses => message!("fault-refuses"),
        Departure::LacksPiece => message!("fault-lacks-piece"),
        Departure::Misdirects { to } => message!("fault-misdirects", mistaken = board.label(to)),
        Departure::Underscores { gain } => message!("fault-underscores", mistaken = gain),
        Departure::SkipsDie => message!("fault-skips-die"),
        Departure::Overlooks => message!("fault-overlooks"),
    };
    let about_the_move = |sentence: Message| {
        sentence
            .with("turn", lesson.turn + 1)
            .with("die", lesson.row.dice.values()[lesson.turn])
            .with("piece", made.piece + 1)
            .with("from", board.label(made.from))
            .with("to", board.label(made.to))
            .with("gain", made.gain)
    };
    match lesson.is_too_high() {
        true => vec![about_the_move(fault)],
        false => vec![about_the_move(message!("fault-best-move")), fault],
    }
}

fn about_plays(lesson: &Lesson) -> Vec<Message> {
    let why = if lesson.is_too_high() { "diagnose-prepares" } else { "diagnose-avoids" };
    [message!("diagnose-marked")]
        .into_iter()
        .chain(lesson.parts_early().then(|| message!(why)))
        .collect()
}

fn symptoms<'a>(diagnosis: &Diagnosis, board: &Board, limit: usize) -> Option<Block<'a>> {
    let items: Vec<_> =
        diagnosis.symptoms.iter().take(limit).map(|symptom| describe(symptom, board)).collect();
    (!items.is_empty()).then_some(Block::List(items))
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
        Symptom::Nearly { explanation, misses } => {
            let nearly = message!("symptom-nearly", misses = *misses);
            return [vec![nearly], sentences(explanation, board)].concat();
        }
        Symptom::CommonSquares(squares) => {
            let squares: Vec<_> = squares.iter().map(|&square| board.label(square)).collect();
            message!("symptom-common-squares", squares = squares)
        }
        Symptom::Zeros(count) => message!("symptom-zeros", count = *count),
        Symptom::TooHigh => message!("symptom-too-high"),
        Symptom::TooLow => message!("symptom-too-low"),
        Symptom::HighAndLow => message!("symptom-high-and-low"),
    }]
}
