//! Does at build time what would otherwise slow every start of the program.

use std::path::Path;

use toml::de::DeTable;

const SOURCE: &str = "games/classic.toml";

fn main() {
    write_classic_game();
    link_unwinder();
}

/// Loading `libgcc_s` takes longer than all that `yut` itself does for one game.
fn link_unwinder() {
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux"
        && target("ENV") == "gnu"
        && !target("FEATURE").contains("crt-static")
    {
        println!(
            "cargo::rustc-link-arg-bins=-Wl,--push-state,--whole-archive,-lgcc_eh,--pop-state"
        );
    }
}

/// Turns the classic game's file into Rust, since parsing it would take a hundred times as long as
/// solving a game. A test checks the result against the real reader.
fn write_classic_game() {
    println!("cargo::rerun-if-changed={SOURCE}");
    let text = std::fs::read_to_string(SOURCE).unwrap();
    let file = DeTable::parse(&text).unwrap().into_inner();
    // Numbers, strings and arrays are written the same way in both languages.
    let literal = |table: &DeTable, key: &str| table.get(key).map(|value| &text[value.span()]);

    let mut squares = Vec::from_iter(file["squares"].get_ref().as_table().unwrap());
    squares.sort_by_key(|(name, _)| name.span().start);
    let squares_code = squares.iter().map(|(name, square)| {
        let square = square.get_ref().as_table().unwrap();
        let arrow = |key: &str| {
            let target = square.get(key)?.get_ref().as_str()?;
            squares.iter().position(|(name, _)| name.get_ref() == target)
        };
        format!(
            "Square {{ name: {:?}.into(), score: {}, next: {}, shortcut: {:?}, at: Some({}) }},\n",
            name.get_ref(),
            literal(square, "score").unwrap_or("0"),
            arrow("next").map_or("FINISH".into(), |next| next.to_string()),
            arrow("shortcut"),
            literal(square, "at").unwrap(),
        )
    });
    let [name, pieces, turns, faces] =
        ["name", "pieces", "turns", "faces"].map(|key| literal(&file, key).unwrap());
    let code = format!(
        "GameFile {{ name: Some({name}.into()), pieces: {pieces}, \
         shape: Shape {{ turns: {turns}, faces: {faces} }}, board: Board {{ squares: vec![\n{}] }} }}",
        squares_code.collect::<String>(),
    );
    std::fs::write(Path::new(&std::env::var_os("OUT_DIR").unwrap()).join("classic.rs"), code)
        .unwrap();
}
