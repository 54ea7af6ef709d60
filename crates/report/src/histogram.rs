//! The summary of a sweep, with its histogram.

use anstyle::AnsiColor;

use crate::draw::layout::Align::{Left, Right};
use crate::draw::layout::table;
use yut_engine::sweep::Histogram;
use yut_text::{Lang, grouped, say};

const MOST_BARS: u32 = 24;
const BAR_COLUMNS: u64 = 44;

pub fn summary(histogram: &Histogram, lang: Lang) -> String {
    let mean = histogram.total() as f64 / histogram.inputs() as f64;
    let figures = [
        ("sweep-lowest", grouped(histogram.min().into())),
        ("sweep-highest", grouped(histogram.max().into())),
        ("sweep-mean", format!("{mean:.2}")),
        ("sweep-distinct", grouped(histogram.0.len() as u64)),
        ("sweep-total", grouped(histogram.total())),
    ];
    let figures = table(&[Left, Right], &figures.map(|(id, figure)| [say!(lang, id), figure]));
    let solved = say!(lang, "sweep-solved", inputs = histogram.inputs());
    format!("{solved}\n\n{figures}\n{}", bars(histogram, lang))
}

fn bars(histogram: &Histogram, lang: Lang) -> String {
    let (min, max) = (histogram.min(), histogram.max());
    let mut round_spans = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let span = round_spans.find(|span| max / span - min / span < MOST_BARS).unwrap_or(max);
    let lows = (min / span..=max / span).map(|bin| bin * span);
    let count = |low: u32| histogram.0.range(low..low + span).map(|(_, count)| count).sum::<u64>();
    let tallest = lows.clone().map(count).max().unwrap_or(1);
    let mut rows =
        vec![[say!(lang, "sweep-score-column"), say!(lang, "sweep-inputs-column"), String::new()]];
    rows.extend(lows.map(|low| {
        let range = if span == 1 { low.to_string() } else { format!("{low}-{}", low + span - 1) };
        [range, grouped(count(low)), bar((count(low) * BAR_COLUMNS * 8).div_ceil(tallest))]
    }));
    table(&[Right, Right, Left], &rows)
}

fn bar(eighths: u64) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let style = AnsiColor::Blue.on_default();
    match eighths as usize {
        0 => String::new(),
        eighths => format!("{style}{}{}{style:#}", "█".repeat(eighths / 8), PARTS[eighths % 8]),
    }
}
