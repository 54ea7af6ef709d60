//! Blocks as text for a terminal of 80 columns.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};

use super::block::{Block, Field, RosterRow, Showing, joined, title_and_id};
use super::excerpt::{Line, excerpt, line_numbers, reason};
use crate::draw::layout::{Align, WIDTH, abridged, paragraph, table, width};
use crate::draw::scene::Scene;
use crate::draw::story::Story;
use crate::draw::terminal::{compact_moves, marked_board, their_board};
use yut_engine::game::Game;
use yut_judge::Place;
use yut_source::Source;
use yut_text::{Lang, Message, printable, say, shortened};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// What a place's heading leaves for the file's name.
const NAME_COLUMNS: usize = 32;

pub fn terminal(blocks: &[Block], game: &Game, lang: Lang) -> String {
    let mut text = String::new();
    for (index, block) in blocks.iter().enumerate() {
        if index > 0 && !belong_together(&blocks[index - 1], block) {
            text.push('\n');
        }
        text += &draw(block, game, lang);
    }
    text
}

/// Whether no blank line comes between them.
fn belong_together(first: &Block, second: &Block) -> bool {
    matches!(
        (first, second),
        (Block::Heading { .. }, _)
            | (Block::Facts(_), Block::Text(_))
            | (Block::Card(..), Block::Places(..))
            | (Block::Aside(..), Block::Aside(..))
            | (Block::Text(_), Block::Quote(_) | Block::Command(_))
    )
}

fn draw(block: &Block, game: &Game, lang: Lang) -> String {
    match block {
        Block::Heading { title, is_good } => {
            styled(verdict_colour(*is_good).bold(), &title.text(lang)) + "\n"
        }
        Block::Text(sentences) => paragraph("", &joined(sentences, lang)),
        Block::List(items) => {
            items.iter().map(|item| paragraph("- ", &joined(item, lang))).collect()
        }
        Block::Facts(facts) => in_one_line(facts, lang).unwrap_or_else(|| aligned(facts, lang)),
        Block::Card(kind, number, sentences, fields) => {
            let (title, id) = title_and_id(*kind, *number, lang);
            let id = id.map(|id| styled(DIM, &format!(" ({id})"))).unwrap_or_default();
            styled(BOLD, &title)
                + &id
                + "\n"
                + &paragraph("  ", &joined(sentences, lang))
                + &aligned(fields, lang)
        }
        Block::Aside(sentences, place) => {
            let place = place.map(|(source, place)| place_in_one_line(source, place, lang));
            paragraph("- ", &joined(sentences, lang)) + &place.unwrap_or_default()
        }
        Block::Play { dice, moves } => {
            let (scene, story) =
                (Scene::new(&game.board), Story::new(game, dice, moves, Some(dice.len() - 1)));
            [marked_board(&scene, &story, lang), compact_moves(&scene, &story, lang)].join("\n")
        }
        Block::Boards(comparison) => {
            let caption = styled(BOLD, &say!(lang, "boards-yours")) + "\n";
            let board = their_board(comparison, lang).map(|board| caption + "\n" + &board + "\n");
            board.unwrap_or_default() + &draw(&Block::Table(comparison.rows.clone()), game, lang)
        }
        Block::Quote(text) => {
            text.lines().map(|line| format!("  │ {}\n", printable(line))).collect()
        }
        Block::Inputs(inputs) => inputs.iter().map(|dice| format!("{dice}\n")).collect(),
        Block::Command(command) => format!("  {}\n", styled(BOLD, &printable(command))),
        Block::Plays(lesson) => {
            let scene = Scene::new(&game.board);
            let Showing { caption, story, .. } = Showing::new(lesson, !lesson.is_too_high(), game);
            let caption = styled(BOLD, &caption.text(lang)) + "\n";
            [caption, marked_board(&scene, &story, lang), compact_moves(&scene, &story, lang)]
                .join("\n")
        }
        Block::Places(source, places) => {
            let draw = |(rank, place)| draw_place(source, place, rank == 0, lang);
            places.iter().enumerate().map(draw).collect()
        }
        Block::Diff(diff) => diff.text.lines().map(diff_line).collect(),
        Block::Table(rows) => {
            let cells = |row: &Vec<Message>| row.iter().map(|cell| cell.text(lang)).collect();
            fitted_table(rows.iter().map(cells).collect())
        }
        Block::Roster(headings, programs) => {
            let headings = headings.map(|id| say!(lang, id)).to_vec();
            let rows = programs.iter().flat_map(|program| roster_lines(program, lang));
            fitted_table([headings].into_iter().chain(rows).collect())
        }
    }
}

fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

fn verdict_colour(is_good: bool) -> Style {
    if is_good { AnsiColor::Green } else { AnsiColor::Red }.on_default()
}

fn in_one_line(facts: &[Field], lang: Lang) -> Option<String> {
    let fact = |(label, value): &Field| styled(DIM, &label.text(lang)) + " " + &value.text(lang);
    let line = format!("  {}", facts.iter().map(fact).collect::<Vec<_>>().join("    "));
    (width(&line) <= WIDTH).then(|| line + "\n")
}

fn aligned(fields: &[Field], lang: Lang) -> String {
    let widest = fields.iter().map(|(label, _)| width(&label.text(lang))).max().unwrap_or(0);
    let line = |(label, text): &Field| {
        let label = label.text(lang);
        let padding = " ".repeat(widest - width(&label));
        paragraph(&format!("  {}{padding}  ", styled(DIM, &label)), &text.text(lang))
    };
    fields.iter().map(line).collect()
}

/// A tested place is shown as a compiler shows an error, and a lead as its lines with no mark. Only
/// the likeliest is shown in full, to save lines.
fn draw_place(source: &Source, place: &Place, is_likeliest: bool, lang: Lang) -> String {
    let location = styled(BOLD, &location(source, place, NAME_COLUMNS));
    let mut text = paragraph("  ", &format!("{location} {}", reason(place).text(lang)));
    let lines =
        excerpt(source, place, 0).into_iter().take(if is_likeliest { usize::MAX } else { 1 });
    let digits = place.end_line.to_string().len();
    for Line { number, before, marked, after, .. } in lines {
        if !place.is_tested {
            let margin = styled(DIM, &format!("{number:digits$} :"));
            text += format!("  {margin} {}", abridged(&before, WIDTH - digits - 5)).trim_end();
            text += "\n";
            continue;
        }
        let annotation = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
        let snippet = Snippet::source(before + &marked + &after).line_start(number);
        let group = Group::with_level(Level::ERROR).element(snippet.annotation(annotation));
        let drawn = Renderer::styled().term_width(WIDTH - 2).render(&[group]);
        // The first line that is drawn holds only the margin.
        let lines = drawn.lines().skip(1).take(if is_likeliest { 2 } else { 1 });
        text.extend(lines.map(|line| format!("  {line}\n")));
    }
    text
}

fn location(source: &Source, place: &Place, columns: usize) -> String {
    format!("{}:{}:", abridged(&printable(&source.name), columns), line_numbers(place))
}

/// A tested place's code, with the very part between marks that show with no colour. That part is
/// never cut, so what stands around it gives way.
fn place_in_one_line(source: &Source, place: &Place, lang: Lang) -> String {
    let location = location(source, place, NAME_COLUMNS / 2);
    let Some(Line { before, marked, after, .. }) =
        excerpt(source, place, 0).into_iter().next().filter(|_| place.is_tested)
    else {
        return paragraph(
            "  ",
            &format!("{} {}", styled(BOLD, &location), reason(place).text(lang)),
        );
    };
    let room = WIDTH.saturating_sub(width(&location) + width(&marked) + 7);
    let after = shortened(&after, room / 3);
    let starts = before.char_indices().map(|(at, _)| at).chain([before.len()]);
    let cut = starts
        .into_iter()
        .find(|&at| width(&before[at..]) + width(&after) <= room)
        .unwrap_or(before.len());
    let (dots, marked) = (if cut > 0 { "…" } else { "" }, styled(BOLD, &format!("»{marked}«")));
    format!("  {} {dots}{}{marked}{after}\n", styled(BOLD, &location), &before[cut..])
}

/// Tabs stay, so that the line can be copied.
fn diff_line(line: &str) -> String {
    let style = match line.chars().next() {
        Some('+') => AnsiColor::Green.on_default(),
        Some('-') => AnsiColor::Red.on_default(),
        Some('@') => AnsiColor::Cyan.on_default(),
        _ => Style::new(),
    };
    styled(style, &line.split('\t').map(printable).collect::<Vec<_>>().join("\t")) + "\n"
}

/// A line for the program, and one more for each mistake after its first.
fn roster_lines(program: &RosterRow, lang: Lang) -> Vec<Vec<String>> {
    let mut mistakes = program.mistakes.iter().map(|mistake| mistake.text(lang));
    let figure = program.figure.as_ref().map(|figure| figure.text(lang));
    let mut lines = vec![vec![
        printable(&program.name),
        program.verdict.text(lang),
        mistakes.next().unwrap_or_default(),
        figure.unwrap_or_default(),
    ]];
    lines
        .extend(mistakes.map(|mistake| vec![String::new(), String::new(), mistake, String::new()]));
    lines
}

/// The first column gives way if the others leave it too little room.
fn fitted_table(mut rows: Vec<Vec<String>>) -> String {
    let columns = rows.first().map_or(1, Vec::len);
    let widest = |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
    let room = WIDTH.saturating_sub((1..columns).map(|column| widest(column) + 2).sum());
    rows.iter_mut().for_each(|row| row[0] = abridged(&row[0], room));
    let mut aligns = vec![Align::Left; columns - 1];
    aligns.push(Align::Right);
    table(&aligns, &rows)
}
