//! The report on one program.

use super::terms::{heading, quoted};
use super::{accepted, failing};
use crate::document::Block;
use crate::{diagnosis, warnings};
use yut_engine::board::Board;
use yut_judge::{Case, Checked, Judgement, Repair, Report};
use yut_text::message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// One mistake fits a screen of 80 by 24.
    Brief,
    /// With the plays, and the full account of each mistake.
    Full,
}

/// A repair's diff, if there is one, is the last block.
pub fn program<'a>(checked: &'a Checked, board: &Board, detail: Detail) -> Vec<Block<'a>> {
    let mut blocks = vec![heading(&checked.name, checked.verdict())];
    match &checked.judgement {
        Judgement::NotJudged(cause) => blocks.push(cause.clone().into()),
        Judgement::NotCompiled(cause, output) => blocks.extend(quoted(cause.clone(), output)),
        Judgement::Ran(report) => {
            match (&report.failure, detail) {
                (None, Detail::Brief) => blocks.push(accepted::brief(report)),
                (None, Detail::Full) => blocks.push(accepted::full(report)),
                (Some(case), _) => {
                    blocks = failing::failure(&checked.name, case, report.limits);
                    blocks.extend(findings(report, case, board, detail));
                }
            }
            let notes: Vec<_> =
                report.notes.iter().map(|it| vec![warnings::sentence(it)]).collect();
            blocks.extend((!notes.is_empty()).then_some(Block::List(notes)));
            blocks.extend(repair(&report.repair));
        }
    }
    blocks
}

/// Why it fails, and where.
fn findings<'a>(report: &'a Report, case: &Case, board: &Board, detail: Detail) -> Vec<Block<'a>> {
    let mut blocks = match (&report.diagnosis, detail) {
        (Some(found), Detail::Brief) if found.wrong > 0 => diagnosis::brief(found, board),
        (Some(found), Detail::Full) if found.wrong > 0 => diagnosis::full(found, board),
        (Some(found), _) if case.has_extra_output() => {
            vec![message!("check-only-extra-output", count = found.answered).into()]
        }
        _ => Vec::from_iter(failing::advice(case)),
    };
    if let Some(source) = report.source.as_ref().filter(|_| !report.places.is_empty()) {
        if detail == Detail::Brief {
            blocks.iter_mut().for_each(drop_what_to_look_for);
        }
        // The line matters more than the pictures, which are long.
        let pictures = blocks.iter().position(|block| matches!(block, Block::Plays(_)));
        blocks.insert(pictures.unwrap_or(blocks.len()), Block::Places(source, &report.places));
    }
    blocks.extend(failing::unanswered(report));
    if let Some(case) = failing::other_unanswered(report).filter(|_| detail == Detail::Full) {
        blocks.extend(failing::ending(case, report.limits));
    }
    blocks
}

/// It need not be looked for once it is found.
fn drop_what_to_look_for(block: &mut Block) {
    if let Block::Card(_, _, fields) = block {
        fields.clear();
    }
}

fn repair(repair: &Repair) -> Vec<Block<'_>> {
    match repair {
        Repair::NotSought => Vec::new(),
        Repair::NotFound { tried: 0 } => vec![message!("check-nothing-to-try").into()],
        Repair::NotFound { tried } => vec![message!("check-no-repair", count = *tried).into()],
        Repair::Proved { diff, text, cases_run, .. } => vec![
            message!("check-repair", count = *cases_run).into(),
            Block::Diff { text, bytes: diff },
        ],
    }
}
