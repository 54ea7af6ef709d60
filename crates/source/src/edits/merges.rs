//! Gives one value to what a program was seen to have several for.

use std::collections::{BTreeMap, BTreeSet};

use super::edit::{Edit, Family};
use crate::Span;
use crate::syntax::{Node, Role, Style, Syntax};

/// A variable, where it was last assigned, and its value.
pub type Name<'a> = (&'a str, Span, String);

/// What the variables held each time that the program came to one thing. The first is the one to keep.
pub type Sightings<'a> = Vec<Vec<Name<'a>>>;

/// No thing has more than `most_values`.
pub fn merges(syntax: &Syntax, things: &[Sightings], most_values: usize) -> Vec<Edit> {
    let (style, copies) = (Style::new(syntax), || things.iter().flatten());
    let everywhere = |name: &&str| copies().all(|copy| value_in(copy, name).is_some());
    let names = Vec::from_iter(copies().take(1).flatten().map(|name| name.0).filter(everywhere));
    let tells_things_apart = |(used, _): &(Vec<&str>, String)| {
        let key = |copy| Vec::from_iter(used.iter().map(|name| value_in(copy, name)));
        let mut keys =
            things.iter().map(|thing| BTreeSet::from_iter(thing.iter().map(|copy| key(copy))));
        let mut taken = BTreeSet::new();
        keys.all(|keys| keys.len() <= most_values && keys.into_iter().all(|key| taken.insert(key)))
    };
    let singles =
        names.iter().filter_map(|&name| Some((vec![name], by_value(name, things, &style)?)));
    let pairs = names.iter().flat_map(|&road| names.iter().map(move |&index| (road, index)));
    let pairs = pairs.filter_map(|(road, index)| {
        Some((vec![road, index], by_offset(road, index, things, &style)?))
    });

    let mut edits = Vec::new();
    for (used, code) in pairs.chain(singles).filter(tells_things_apart) {
        let assigned =
            copies().flatten().filter(|name| used.contains(&name.0)).map(|name| name.1.clone());
        let nodes = Vec::from_iter(
            assigned
                .filter_map(|span| syntax.root().descendants().find(|node| node.span() == span)),
        );
        let Some(&last) = nodes.iter().max_by_key(|node| node.span().start) else { continue };
        // It goes after the last assignment on any path, where all the variables can be seen.
        let around =
            last.ancestors().take_while(|outer| !outer.is(Role::Function) && !outer.recurses());
        let statements = around.filter(|outer| {
            outer.is_in_block() && nodes.iter().all(|node| node.scope() == last.scope())
        });
        let is_stored = |name: &&str| name.contains(['[', '.']);
        let cost = 2 + u32::from(used.iter().any(is_stored));
        let after = |statement: Node| {
            Edit::statements(Family::Merge, statement, vec![style.after(statement, &code)], cost)
        };
        edits.extend(Vec::from_iter(statements.map(after)).into_iter().rev());
    }
    edits
}

fn value_in<'n>(copy: &'n [Name], name: &str) -> Option<&'n str> {
    copy.iter().find(|own| own.0 == name).map(|own| &*own.2)
}

/// Each other copy, with the one that is kept.
fn doubles<'t, 'a>(things: &'t [Sightings<'a>]) -> impl Iterator<Item = [&'t [Name<'a>]; 2]> {
    things.iter().flat_map(|copies| copies[1..].iter().map(|copy| [&copy[..], &copies[0][..]]))
}

/// `if (road == 2 && index >= 3) { road = 1; index += 1; }`, for each road that shares its end.
fn by_offset(road: &str, index: &str, things: &[Sightings], style: &Style) -> Option<String> {
    let mut roads = BTreeMap::new();
    for copies in doubles(things) {
        let [own, kept] = copies
            .map(|copy| Some((value_in(copy, road)?, value_in(copy, index)?.parse::<i64>().ok()?)));
        let ((own_road, at), (kept_road, kept_at)) = (own?, kept?);
        if (own_road, at) != (kept_road, kept_at) {
            let (first, change) = roads.entry(own_road).or_insert((at, (kept_road, kept_at - at)));
            *first = at.min(*first);
            if *change != (kept_road, kept_at - at) || own_road == kept_road || road == index {
                return None;
            }
        }
    }
    let joins = roads.iter().map(|(own_road, &(first, (kept_road, offset)))| {
        let test = style.binary(
            &style.binary(road, "==", own_road),
            "&&",
            &style.binary(index, ">=", &first.to_string()),
        );
        let shift =
            style.binary(index, if offset < 0 { "-=" } else { "+=" }, &offset.abs().to_string());
        let steps = [style.store(road, kept_road)]
            .into_iter()
            .chain((offset != 0).then(|| style.statement(&shift)));
        style.if_then(&test, &Vec::from_iter(steps))
    });
    (!roads.is_empty()).then(|| Vec::from_iter(joins).join("\n"))
}

/// `if (square == 27) square = 24;`, for each.
fn by_value(name: &str, things: &[Sightings], style: &Style) -> Option<String> {
    let pairs =
        doubles(things).filter_map(|[own, kept]| value_in(own, name).zip(value_in(kept, name)));
    let pairs = BTreeSet::from_iter(pairs.filter(|(own, kept)| own != kept));
    let is_list = pairs.first()?.0.starts_with('[');
    if style.is_python() && !is_list && pairs.len() > 1 {
        let entries =
            Vec::from_iter(pairs.iter().map(|(own, kept)| format!("    {own}: {kept},\n")));
        return Some(style.store(name, &format!("{{\n{}}}.get({name}, {name})", entries.concat())));
    }
    let joins = pairs.iter().map(|(own, kept)| {
        style.if_then(&style.binary(name, "==", own), &[style.store(name, kept)])
    });
    (style.is_python() || !is_list).then(|| Vec::from_iter(joins).join("\n"))
}
