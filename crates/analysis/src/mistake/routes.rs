//! A board as many programs store it: one list of squares for each route.

use super::draft::Node;
use super::mistakes::Route;
use yut_engine::board::{Board, FINISH, START, SquareId};
use yut_engine::position::TableSquare;
use yut_engine::set::{MAX_TABLE_SQUARES, Numbered, set_of};

/// Each route, with its squares in order up to the finish.
pub(super) fn routes(board: &Board) -> Vec<(Route, Vec<SquareId>)> {
    let along_red = |first| board.road(first).take_while(|&square| square != FINISH).collect();
    // A blue arrow from the start is always taken, so it makes no second route.
    let opening = board.walk(START).next().unwrap_or(FINISH);
    let shortcuts = board.scoring_ids().filter_map(|fork| Some((fork, board.get(fork).shortcut?)));
    let firsts = [(START, opening)].into_iter().chain(shortcuts);
    firsts.map(|(route, first)| (route, along_red(first))).collect()
}

/// One node for each square.
pub(super) fn plain_nodes(board: &Board) -> Vec<Node> {
    board.ids().map(|id| Node::new(id, board.get(id))).collect()
}

/// One node for each square and route through it, if a rule table can hold them. A square's own
/// id goes to the first route that reaches it.
pub(super) fn unrolled_nodes(board: &Board) -> Option<Vec<Node>> {
    let mut nodes = plain_nodes(board);
    let mut claimed = vec![false; nodes.len()];
    let mut entrances = Vec::new();
    for (route, squares) in routes(board) {
        let mut next = TableSquare::FINISH;
        for &square in squares.iter().rev() {
            let mut id = square.index();
            if std::mem::replace(&mut claimed[id], true) {
                id = nodes.len();
                nodes.push(Node::new(square, board.get(square)));
            }
            (nodes[id].route, nodes[id].next) = (route, next);
            next = TableSquare::at(id);
        }
        entrances.push((route, next));
    }
    for node in nodes.iter_mut().filter(|node| node.shortcut.is_some()) {
        let entrance = entrances.iter().find(|(route, _)| *route == node.origin);
        node.shortcut = entrance.map(|&(_, first)| first);
    }
    let copies = |origin| {
        (0..).map(TableSquare::at).zip(&nodes).filter(move |(_, node)| node.origin == origin)
    };
    if nodes.len() > MAX_TABLE_SQUARES {
        return None;
    }
    let blockers: Vec<_> =
        board.ids().map(|origin| set_of(copies(origin).map(|(id, _)| id))).collect();
    for node in nodes.iter_mut().filter(|node| !node.blockers.is_empty()) {
        node.blockers = blockers[node.origin.index()];
    }
    Some(nodes)
}
