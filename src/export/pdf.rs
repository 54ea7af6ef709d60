//! A board as a one-page PDF, which TeX can include with no drawing package.

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};

use yut_engine::board::{FINISH, START, SquareId};
use yut_report::draw::colours;
use yut_report::draw::geometry::{Circle, Outline, Point};
use yut_report::draw::scene::{Arrow, Scene};
use yut_text::Lang;

const FONT: Name = Name(b"Label");

/// The board alone, in English: the fonts that every reader has know no Hangul.
pub(crate) fn board(scene: &Scene) -> Vec<u8> {
    let frame = scene.frame([], 44.0);
    let ([width, height], [left, top]) = (xy(frame.size), xy(frame.corner));
    let mut content = Content::new();
    content.transform([1.0, 0.0, 0.0, -1.0, -left, top + height]);
    scene.arrows.iter().for_each(|arrow| draw_arrow(&mut content, arrow));
    scene.board.ids().for_each(|square| draw_square(&mut content, scene, square));

    let [catalog, pages, page, font, drawing] = [1, 2, 3, 4, 5].map(Ref::new);
    let mut pdf = Pdf::new();
    // TeX warns of a version later than its own.
    pdf.set_version(1, 4);
    pdf.catalog(catalog).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    let mut page = pdf.page(page);
    page.parent(pages).media_box(Rect::new(0.0, 0.0, width, height)).contents(drawing);
    page.resources().fonts().pair(FONT, font);
    page.finish();
    pdf.type1_font(font).base_font(Name(b"Helvetica-Bold"));
    pdf.stream(drawing, &content.finish());
    pdf.finish()
}

fn draw_arrow(content: &mut Content, arrow: &Arrow) {
    let colour = if arrow.is_shortcut { "accent" } else { "arrow" };
    let Outline { shaft, head: [tip, wings @ ..] } = arrow.outline();
    set_pen(content, colour, colour, arrow.width() as f32);
    move_to(content, shaft.start);
    curve_to(content, [shaft.controls[0], shaft.controls[1], shaft.end]);
    content.stroke();
    move_to(content, tip);
    for [x, y] in wings.map(xy) {
        content.line_to(x, y);
    }
    content.fill_nonzero();
}

fn draw_square(content: &mut Content, scene: &Scene, square: SquareId) {
    let (fill, rim, rim_width, ink) = match square {
        START | FINISH => ("end", "end", 1.5, "reversed"),
        _ if scene.board.get(square).shortcut.is_some() => ("fork", "accent", 4.0, "ink"),
        _ => ("disc", "rim", 1.5, "ink"),
    };
    let circle = scene.circle(square);
    set_pen(content, fill, rim, rim_width);
    trace_circle(content, circle);
    content.close_fill_nonzero_and_stroke();

    let label = scene.label(square, Lang::En);
    let ems: f64 = label.chars().map(advance).sum();
    let size = (1.5 * circle.radius / ems).min(16.0).floor();
    write(content, &label, circle.centre + Point::new(-ems / 2.0, 0.36) * size, size, ink);
    if let Some(caption) = scene.caption(square, Lang::En).filter(|caption| caption.is_ascii()) {
        write(
            content,
            &caption,
            circle.centre + Point::new(0.7 * circle.radius, circle.radius + 7.0),
            11.0,
            "ink",
        );
    }
}

fn write(content: &mut Content, text: &str, start: Point, size: f64, ink: &str) {
    let [x, y] = xy(start);
    set_pen(content, ink, ink, 0.0);
    content.begin_text().set_font(FONT, size as f32).set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
    content.show(Str(text.as_bytes())).end_text();
}

/// The width in ems of a label's character in Helvetica Bold, near enough to centre it.
fn advance(character: char) -> f64 {
    match character {
        'i' | 'r' | 't' => 0.31,
        '0'..='9' => 0.556,
        _ => 0.61,
    }
}

fn trace_circle(content: &mut Content, Circle { centre, radius }: Circle) {
    /// Control points this far along the tangents make a quarter of a circle.
    const HANDLE: f64 = 0.5523;
    let mut spoke = Point::new(radius, 0.0);
    move_to(content, centre + spoke);
    for _ in 0..4 {
        let next = spoke.right();
        let points = [spoke + next * HANDLE, next + spoke * HANDLE, next];
        curve_to(content, points.map(|point| centre + point));
        spoke = next;
    }
}

/// Colours go by their names in the style sheet.
fn set_pen(content: &mut Content, fill: &str, stroke: &str, width: f32) {
    let rgb =
        |name| [16, 8, 0].map(|shift| f32::from((colours::light(name) >> shift) as u8) / 255.0);
    let [red, green, blue] = rgb(fill);
    content.set_fill_rgb(red, green, blue);
    let [red, green, blue] = rgb(stroke);
    content.set_stroke_rgb(red, green, blue).set_line_width(width);
}

fn move_to(content: &mut Content, point: Point) {
    let [x, y] = xy(point);
    content.move_to(x, y);
}

fn curve_to(content: &mut Content, points: [Point; 3]) {
    let [[x1, y1], [x2, y2], [x3, y3]] = points.map(xy);
    content.cubic_to(x1, y1, x2, y2, x3, y3);
}

/// To a tenth of a pixel, which hides the last bits in which machines differ.
fn xy(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|length| ((length * 10.0).round() / 10.0) as f32)
}
