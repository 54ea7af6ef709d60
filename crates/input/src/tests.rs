use std::io::{self, Read};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use yut_engine::dice::{Dice, Shape};
use yut_engine::game::Game;

const SHAPE: Shape = Shape { turns: 10, faces: 5 };
const SAMPLE: [u8; 10] = [1, 2, 3, 4, 1, 2, 3, 4, 1, 2];

/// Delivers a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn describe(error: ReadError) -> String {
    match error {
        ReadError::Io(error) => panic!("{error}"),
        ReadError::Content(error) => error.to_string(),
    }
}

fn games_from(source: impl Read) -> Result<Vec<u8>, String> {
    let mut reader = DiceReader::new(source, SHAPE).map_err(describe)?;
    let mut games = Vec::new();
    while reader.read(&mut games).map_err(describe)? {}
    Ok(games)
}

fn games(bytes: impl AsRef<[u8]>) -> Result<Vec<u8>, String> {
    let whole = games_from(bytes.as_ref());
    for size in [1, 7, 20, 21] {
        assert_eq!(games_from(Trickle(bytes.as_ref(), size)), whole);
    }
    whole
}

fn recording(text: impl AsRef<[u8]>) -> Result<Vec<(Vec<u8>, i64)>, String> {
    let rows = read_answers(text.as_ref(), &Game::classic(), &mut Vec::new()).map_err(describe)?;
    Ok(rows.into_iter().map(|(dice, answer)| (dice.values().to_vec(), answer)).collect())
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    let mut all =
        vec![text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    if let (cp949, _, false) = encoding_rs::EUC_KR.encode(text) {
        all.push(cp949.into());
    }
    all
}

#[test]
fn every_form_of_a_game_reads_the_same() {
    for form in [
        "1 2 3 4 1 2 3 4 1 2",
        "1,2,3,4,1,2,3,4,1,2",
        "1\t\t2\t3\t4\t1\t\t2\t3\t4\t1\t2",
        "1\t2;3, 4 1 2 3 4 1 2,,",
        "[1, 2, 3, 4, 1, 2, 3, 4, 1, 2]",
        "\"1\",\"2\",'3',4,1,2,3,4,1,2.0",
        "1.000e+00 2E+00 3 4 1 2 3 4 1 2",
        "1234123412 # 첫 번째",
        "１２３４１２３４１２",
        "１\u{a0}２\u{3000}3，4 1 2 3 4 1 2",
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let lines = [
                "예제 입력 1",
                "d1,d2,d3,d4,d5,d6,d7,d8,d9,d10",
                form,
                form,
                ",,,",
                "",
                "# x",
                form,
            ];
            for bytes in encodings(&lines.join(ending)) {
                assert_eq!(games(bytes), Ok(SAMPLE.repeat(3)), "{form:?} {ending:?}");
            }
            let rows =
                [form.replace(" # 첫 번째", "") + " -> 190", "1 2 3 4 1 2 3 4 1 2,-7".into()];
            for bytes in encodings(&format!("주사위,답{ending}{}", rows.join(ending))) {
                assert_eq!(recording(bytes), Ok(vec![(SAMPLE.into(), 190), (SAMPLE.into(), -7)]));
            }
        }
    }
    let sorted_by_name =
        "d1,d10,d2,d3,d4,d5,d6,d7,d8,d9\n".to_owned() + &"1,2,2,3,4,1,2,3,4,1\n".repeat(3);
    assert_eq!(games(sorted_by_name), Ok(SAMPLE.repeat(3)));
    assert_eq!(games("1\n2 3 4\n\n1 2 3 4 1\n2\n"), Ok(SAMPLE.into()));
}

#[test]
fn bad_dice_are_named_at_their_line() {
    for (input, expected) in [
        ("", "no game found"),
        ("예제 입력\n", "no game found"),
        ("1 2 3 4 1 2 3 4 1\n2 1 2 3 4 1 2 3 4 1 2", "line 1: found 9 dice"),
        ("1 2 3 4 1\n2 3 4 1", "line 1: found 9 dice"),
        ("1234123412\r\n1 2 3 4 1 2 3 4 1 2\r\n\r\n1 2\r\n", "line 4: found 2 dice"),
        ("1 2 3 4 1 2 3 4 1 2 3", "line 1: found 11 dice"),
        ("123412341", "line 1: found 9 dice"),
        ("1234123412\n12341", "line 2: found 5 dice"),
        ("1234123412\ninput: 1 2 3 and so on", "line 2: found 3 dice"),
        ("Case 1: 1 2 3 4 1 2 3 4 1", "line 1: found 9 dice"),
        ("1 2 3 4 1 2 3 4 1 -> 2", "line 1: found 9 dice"),
        ("case 1 2 3 x 1 2 3 4 1 2 | want 190", "line 1: `x` is not a die"),
        ("1\n2\n3\n6\n1\n2\n3\n4\n1\n2", "line 4: `6` is not a die"),
        (&"1\n".repeat(11), "line 1: found 11 dice"),
        ("3\n1234123412\n1234123412", "line 1: found 1 die"),
        ("190\n1234123412", "line 1: `190` is not a die"),
        ("1234123412\n6 7 8 9 6 7 8 9 6 7", "line 2: `6` is not a die"),
        ("1 2 3 4 1 2 3 4 1 .5", "line 1: `.5` is not a die"),
        // An empty cell never shifts a row.
        ("1,1,2,,4,1,2,3,4,1,2", "line 1: a cell among the dice is empty"),
        ("1\t2\t\t4\t1\t2\t3\t4\t1\t2", "line 1: a cell among the dice is empty"),
        ("id,a,b,c,d,e,f,g,h,i,j\n1,1,2,3,4,1,2,3,4,1", "line 2: the cell in column `j`"),
        (
            "d1;d2;d3;d4;d5;d6;d7;d8;d9;d10;답\n;2;3;4;1;2;3;4;1;2;3",
            "line 2: the cell in column `d1`",
        ),
        ("id,a,b,c,d,e,f,g,h,i,j\n1,n/a,2,3,4,1,2,3,4,1,2", "line 2: `n/a` is not a die"),
        ("no,dice\n1,1 2 3 4 1 2 3 4 1", "line 2: found 9 dice"),
        ("1 2 3 4 1 2 3 4 1 6", "line 1: `6` is not a die"),
        ("1 2 3 4 1 2 3 4 1 2.5", "line 1: `2.5` is not a die"),
        ("1 2 3 4 1 2 3 4 1 257", "line 1: `257` is not a die"),
        ("#DIV/0!,2,3,4,1,2,3,4,1,2\n1234123412", "line 1: `#DIV/0!` is not a die"),
        // A typo is never a heading.
        ("l 2 3 4 1 2 3 4 1 2\n1234123412", "line 1: `l` is not a die"),
        ("a b c d e 2 3 4 1 2\n1234123412", "line 1: `a` is not a die"),
        ("1234l23412\n1234123412", "line 1: `l` is not a die"),
        ("l234123412\n1234123412", "line 1: `l234123412` is not a die"),
        ("1.2.3.4.1.2.3.4.1.2\n1234123412", "line 1: `.` is not a die"),
    ] {
        let error = games(input).unwrap_err();
        assert!(error.starts_with(expected), "{input:?}: {error}");
    }
}

#[test]
fn a_bad_byte_in_a_long_batch_is_named_at_its_line() {
    for line in ["1 2 3 4 1 2 3 4 1 2\n", "1,2,3,4,1,2,3,4,1,2\r\n"] {
        let batch = line.repeat(40).into_bytes();
        assert_eq!(games(&batch), Ok(SAMPLE.repeat(40)));
        for at in (line.len()..batch.len()).filter(|&at| !b"\r\n".contains(&batch[at])) {
            for bad in *b"06x\n" {
                let mut spoiled = batch.clone();
                spoiled[at] = bad;
                let error = games_from(&spoiled[..]).unwrap_err();
                // A newline for the first die leaves a blank line above the short one.
                let number =
                    at / line.len() + 1 + usize::from(bad == b'\n' && at % line.len() == 0);
                assert!(error.starts_with(&format!("line {number}:")), "{at} {bad}: {error}");
            }
        }
    }
}

#[test]
fn bad_recordings_are_named_at_their_line() {
    for (input, expected) in [
        ("# nothing", "no answers found"),
        ("1 2 3 4 1 2 3 4 1 2", "line 1: no answer follows"),
        ("1 2 3 4 1 2 3 4 1 -> 2 190", "line 1: found 9 dice"),
        ("1234123412 ->", "line 1: no answer follows"),
        ("1234123412 -> oops\n1234123412 1", "line 1: no answer follows"),
        ("Case 1\n1234123412\nCase 2\n1111111111\n133", "line 2: no answer follows"),
        ("1234123412 191 192", "line 1: cannot tell which of 191, 192"),
        ("1234123412\n190\nit ends on 40", "line 1: cannot tell which of 190, 40"),
        ("1234123412 190\n1111111111 133\ngot 134", "line 2: the numbers after these dice"),
        ("dice,want,got\n1234123412,190,\n1111111111,,134", "line 3: the numbers after"),
    ] {
        let error = recording(input).unwrap_err();
        assert!(error.starts_with(expected), "{input:?}: {error}");
    }
}

#[test]
fn a_header_says_which_column_has_the_answers() {
    for table in [
        "입력,출력,배점\n1 2 3 4 1 2 3 4 1 2,190,10\n1 2 3 4 1 2 3 4 1 2,190,20",
        "dice,weight,answer\n1234123412,10,190\n1234123412,20,190",
        "answer,dice\n190,1234123412\n190,1 2 3 4 1 2 3 4 1 2",
        "answer,d10,d9,d8,d7,d6,d5,d4,d3,d2,d1,id\n190,2,1,4,3,2,1,4,3,2,1,1\n190,2,1,4,3,2,1,4,3,2,1,2",
    ] {
        assert_eq!(recording(table), Ok(vec![(SAMPLE.into(), 190); 2]), "{table}");
    }
}

#[test]
fn dice_that_a_spreadsheet_rewrote_are_never_skipped() {
    for cell in ["5.55556E+9", "5.55556E+09,180", "1.234123412e+09"] {
        let error = games(format!("1234512345,100\n{cell}\n1111111111,133")).unwrap_err();
        assert!(error.starts_with("line 2: a spreadsheet has rewritten"), "{error}");
    }
}

#[test]
fn in_a_short_game_an_answer_is_not_taken_for_dice() {
    let game =
        Game::from_toml(&yut_engine::game::CLASSIC.replace("turns = 10", "turns = 4")).unwrap();
    let read = |text: &str| read_answers(text.as_bytes(), &game, &mut Vec::new()).map_err(describe);
    let answers = read("1 2 3 4\n2211\n5 5 5 5\n1111\n").unwrap();
    assert_eq!(Vec::from_iter(answers.iter().map(|(_, answer)| *answer)), [2211, 1111]);
    assert!(read("1234\n2211\n").unwrap_err().contains("can look like dice"));
}

#[test]
fn a_game_file_s_quotes_are_asked_for_or_away() {
    for (text, advice) in [
        ("format = 1\n[squares]\n출발 = {}", "must be in quotes"),
        ("format = 1\nname = 중간고사", "must be in quotes"),
        ("format = \"1\"", "remove the quotes"),
        ("format = 1\npieces = '4'\nturns = 1\nfaces = 1\n[squares]", "remove the quotes"),
    ] {
        let error = describe(read_game_file(text.as_bytes()).unwrap_err());
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn a_game_file_may_have_no_break_spaces() {
    let pasted = yut_engine::game::CLASSIC.replace(' ', "\u{a0}");
    assert!(read_game_file(pasted.as_bytes()).unwrap().0.is_classic());
}

#[test]
fn endless_junk_is_refused() {
    assert!(games_from(io::repeat(b'1')).unwrap_err().starts_with("line 1: the line is longer"));
    assert!(games("y\n".repeat(2000)).unwrap_err().contains("no game in the last"));
}

#[test]
fn a_file_has_one_encoding() {
    // In CP949, the title alone is also valid UTF-8.
    let table = "표 1\n번호,주사위,답\n1,１ ２ ３ ４ １ ２ ３ ４ １ ２,190\n";
    for bytes in encodings(table) {
        assert_eq!(recording(bytes), Ok(vec![(SAMPLE.into(), 190)]));
    }
    let late = "1 2 3 4 1 2 3 4 1 2\n".repeat(20_000) + "첫 번째: １２３４１２３４１２\n";
    let unmarked = Vec::from_iter(late.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in encodings(&late).into_iter().chain([unmarked]) {
        assert_eq!(games_from(&bytes[..]), Ok(SAMPLE.repeat(20_001)));
    }
}

#[test]
fn a_play_may_have_fewer_dice_than_a_game() {
    let read = |typed| read_short_input(typed, SHAPE).map_err(|error| error.to_string());
    for typed in ["5 1 2 3", "5123", "[5, 1, 2, 3]", "５ １ ２ ３\r\n"] {
        assert_eq!(read(typed).unwrap().values(), [5, 1, 2, 3], "{typed}");
    }
    assert_eq!(read("4").unwrap().values(), [4]);
    assert_eq!(read("1234123412 -> 190").unwrap().values(), SAMPLE);
    for (typed, expected) in [
        (" ", "no dice found: expected 1 to 10"),
        ("5 1 x", "line 1: `x` is not a die"),
        ("5 12", "line 1: `12` is not a die"),
        ("5163", "line 1: `5163` is not a die"),
        ("5 1 → 2", "line 1: `→` is not a die"),
        ("5,1,,2", "line 1: a cell among the dice is empty"),
        ("12341234123", "line 1: found 11 dice"),
    ] {
        let error = read(typed).unwrap_err();
        assert!(error.starts_with(expected), "{typed:?}: {error}");
    }
}

#[test]
fn only_a_file_gets_advice_about_headers() {
    let (eleven, plain) = ("1 2 3 4 1 2 3 4 1 2 3", "line 1: found 11 dice, but a game has 10");
    let typed = read_one_input(eleven.as_bytes(), SHAPE, &mut Vec::new());
    assert_eq!(describe(typed.unwrap_err()), plain);
    assert_eq!(read_short_input(eleven, SHAPE).unwrap_err().to_string(), plain);
    assert!(games(eleven).unwrap_err().contains("in a header"));
}

fn all(die: u8) -> Dice {
    Dice([die; 10].into())
}

fn pasted(text: &str) -> Result<Pasted, String> {
    read_pasted(text, &[1, 2, 3].map(all), &Game::classic()).map_err(describe)
}

#[test]
fn a_pasted_line_with_no_number_is_no_answer() {
    for (text, crashed) in [
        ("\n7\n8", 1),
        ("\r\n7\r\n8\r\n", 1),
        ("\n7\n\n8\n\n", 2),
        ("7\n8\n", 3),
        ("7\n8\n\n", 3),
        ("7\n-\n8", 2),
        ("7\nIndexError at line 12\n8", 2),
        ("1 1 1 1 1 1 1 1 1 1 -\n2222222222 7\n3333333333 8", 1),
        ("1111111111 7\n2222222222 error 11\n3333333333 8", 2),
        ("1111111111 7\n2222222222 8\n3333333333 -", 3),
    ] {
        let answered = [1, 2, 3].into_iter().filter(|&die| die != crashed).map(all);
        let (answers, unanswered) = (answered.zip([7, 8]).collect(), vec![all(crashed)]);
        assert_eq!(
            pasted(text),
            Ok(Pasted { answers, unanswered, misprinted: vec![] }),
            "{text:?}"
        );
    }
    assert_eq!(pasted("-\n-\n-").unwrap().unanswered, [1, 2, 3].map(all));
    assert_eq!(pasted("\n7\n\n8\n\n9\n").unwrap().answers.len(), 3);
    for (text, lines) in [("", 0), ("7\n8", 2), ("6\n7\n8\n9\n", 4)] {
        assert!(pasted(text).unwrap_err().ends_with(&format!("Lines pasted: {lines}.")));
    }
}

#[test]
fn a_pasted_answer_keeps_its_value_in_a_form_that_a_judge_rejects() {
    let read = pasted("answer: 191\n 192 \n193.0").unwrap();
    assert_eq!(read.answers, [(all(1), 191), (all(2), 192), (all(3), 193)]);
    assert_eq!(read.misprinted, [(all(1), "answer: 191".into()), (all(3), "193.0".into())]);
    let read = pasted("1111111111 -> mine 191\n2222222222 -> mine 192.0").unwrap();
    assert_eq!(read.misprinted, [(all(2), "192.0".into())]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_bytes_make_a_reader_panic(
        bytes in prop_oneof![any::<Vec<u8>>(), "[1-6 1-5,.#>\n\r１→x:\"답\\\\-]{0,60}".prop_map(String::into_bytes)]
    ) {
        if let Ok(games) = games(&bytes) {
            prop_assert!(games.chunks(SHAPE.turns).all(|dice| SHAPE.fits(dice)));
        }
        if let Ok(rows) = recording(&bytes) {
            prop_assert!(rows.iter().all(|(dice, _)| SHAPE.fits(dice)));
        }
        let text = String::from_utf8_lossy(&bytes);
        if let Ok(dice) = read_short_input(&text, SHAPE) {
            prop_assert!((1..=SHAPE.turns).contains(&dice.values().len()));
        }
        if let Ok(read) = pasted(&text) {
            prop_assert!(read.answers.iter().all(|(dice, _)| SHAPE.fits(dice.values())));
        }
    }
}
