//! What is wrong with a program. Each place stands under its own fault.

use super::terms::{Detail, values, verbatim};
use crate::diagnosis;
use crate::document::{Block, title};
use crate::draw::comparison::Comparison;
use yut_analysis::plays::{WrongMove, rule_on};
use yut_engine::game::Game;
use yut_judge::{Evidence, Fault, Report};
use yut_text::{Message, message};

/// As many more places as fit a screen under the only fault.
const BRIEF_PLACES: usize = 3;
/// As many faults as fit one.
const BRIEF_FAULTS: usize = 4;

pub(super) fn faults<'a>(report: &'a Report, game: &Game, detail: Detail) -> Vec<Block<'a>> {
    let faults = Vec::from_iter(report.faults.iter().filter(|fault| !is_told_by_verdict(fault)));
    let mut blocks = Vec::from_iter(summary(report));
    let most = if detail == Detail::Brief { BRIEF_FAULTS } else { faults.len() };
    for (rank, fault) in faults.iter().enumerate().take(most) {
        let source = report.source.as_ref();
        let mut sentences = vec![fault.sentence()];
        sentences.extend(fault.is_new.then(|| message!("check-fault-is-new")));
        let has_no_place = fault.places.is_empty() && report.is_editable();
        sentences.extend(has_no_place.then(|| message!("check-no-place")));
        if rank > 0 && detail == Detail::Brief {
            let label =
                message!("check-fault-number", number = rank + 1, title = title(fault.kind));
            sentences[0] = message!("labelled", label = label, text = fault.sentence());
            blocks.push(Block::Aside(sentences, source.zip(fault.places.first())));
            continue;
        }
        let number = (faults.len() > 1).then_some(rank + 1);
        blocks.push(Block::Card(fault.kind, number, sentences, fields(fault, game, detail)));
        let shown = if faults.len() > 1 && detail == Detail::Brief { 1 } else { BRIEF_PLACES };
        let places = &fault.places[..shown.min(fault.places.len())];
        blocks.extend(
            source.filter(|_| !places.is_empty()).map(|source| Block::Places(source, places)),
        );
        if detail == Detail::Full {
            blocks.extend(lesson(fault, game));
            blocks
                .extend(fault.moves().first().filter(|_| rank == 0).map(|wrong| play(wrong, game)));
        }
    }
    let more = faults.len().saturating_sub(most);
    blocks.extend(
        (more > 0).then(|| Block::Aside(vec![message!("check-more-faults", count = more)], None)),
    );
    for fault in report.faults.iter().filter(|fault| is_told_by_verdict(fault)) {
        let Some((source, first)) = report.source.as_ref().zip(fault.places.first()) else {
            continue;
        };
        blocks.push(match detail == Detail::Brief && !faults.is_empty() {
            true => Block::Aside(vec![fault.text.clone()], Some((source, first))),
            false => Block::Places(source, &fault.places),
        });
    }

    if let Some(diagnosis) = report.diagnosis.as_ref().filter(|_| !report.has_seen_faults()) {
        blocks.extend(diagnosis::grounds(diagnosis, &game.board, detail == Detail::Full));
    }
    // Only where a piece lands, and what it scores, can be drawn on a board.
    let is_drawn = |moves: &&[WrongMove]| {
        detail == Detail::Full && moves.iter().any(|wrong| wrong.ruling.bar.is_none())
    };
    let moves = report.faults.iter().map(Fault::moves).filter(is_drawn);
    blocks.extend(Comparison::new(&game.board, moves).map(Block::Boards));
    blocks
}

/// The counterexample has already said all that its sentence would.
fn is_told_by_verdict(fault: &Fault) -> bool {
    fault.kind.is_none() && matches!(fault.evidence, Evidence::Answers | Evidence::Output)
}

/// How the faults were found, and so how sure they are.
fn summary(report: &Report) -> Option<Block<'static>> {
    let seen = report.faults.iter().filter(|fault| fault.is_seen()).count();
    let diagnosis = report.diagnosis.as_ref().filter(|diagnosis| diagnosis.wrong > 0);
    let mut sentences = Vec::new();
    if report.has_right_board
        && !report.plays_rightly
        && report.faults.iter().all(|fault| fault.moves().is_empty())
    {
        sentences.push(message!("check-board-is-fine"));
    } else if seen > 0 {
        sentences.push(message!("check-seen", count = seen));
    } else if diagnosis.is_some() && report.is_editable() && !report.is_steered {
        sentences.push(message!("check-not-steered"));
    }
    let is_unmended = |fault: &Fault| fault.is_seen() && !fault.is_cured();
    sentences
        .extend(report.faults.iter().any(is_unmended).then(|| message!("check-may-hide-more")));
    sentences.extend(diagnosis.filter(|_| seen == 0).into_iter().flat_map(diagnosis::headline));
    (!sentences.is_empty()).then_some(Block::Text(sentences))
}

fn fields(fault: &Fault, game: &Game, detail: Detail) -> Vec<(Message, Message)> {
    let mut fields = Vec::new();
    if let Some(WrongMove { picks, .. }) = fault.moves().first() {
        let dice = Vec::from_iter(picks.iter().map(|pick| pick.die.to_string())).join(" ");
        let pieces =
            Vec::from_iter(picks.iter().map(|pick| (pick.piece + 1).to_string())).join(" ");
        let play = message!("check-shortest-play", dice = verbatim(dice), pieces = pieces);
        fields.push((message!("check-play"), play));
    }
    fields.extend(values(&fault.values));
    // What to look for need not be said once it is found.
    fields
        .extend(advice(fault, game).filter(|_| fault.places.is_empty() && detail == Detail::Brief));
    fields
}

fn advice(fault: &Fault, game: &Game) -> Option<(Message, Message)> {
    Some((message!("mistakes-look"), fault.mistakes.first()?.advice(&game.board)))
}

fn lesson(fault: &Fault, game: &Game) -> Option<Block<'static>> {
    let fields = [(message!("mistakes-rule"), fault.kind?.real_rule())]
        .into_iter()
        .chain(advice(fault, game));
    Some(Block::List(
        fields
            .map(|(label, text)| vec![message!("labelled", label = label, text = text)])
            .collect(),
    ))
}

fn play(wrong: &WrongMove, game: &Game) -> Block<'static> {
    let rulings = rule_on(game, &wrong.picks);
    let legal = rulings.iter().filter(|ruling| ruling.bar.is_none());
    Block::Play {
        dice: wrong.picks.iter().map(|pick| pick.die).collect(),
        moves: legal.map(|ruling| ruling.as_move()).collect(),
    }
}
