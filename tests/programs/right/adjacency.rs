use std::io;

const END: usize = 32;
const NEXT: [usize; 33] = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
    22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32,
];
const SCORE: [u32; 33] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0,
];

fn dfs(dice: &[usize], horses: [usize; 4]) -> u32 {
    if dice.is_empty() {
        return 0;
    }
    let mut best = 0;
    for i in 0..4 {
        let mut pos = match horses[i] {
            END => continue,
            5 => 21,
            10 => 24,
            15 => 26,
            other => NEXT[other],
        };
        for _ in 1..dice[0] {
            pos = NEXT[pos];
        }
        if pos != END && horses.contains(&pos) {
            continue;
        }
        let mut moved = horses;
        moved[i] = pos;
        best = best.max(SCORE[pos] + dfs(&dice[1..], moved));
    }
    best
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let dice: Vec<usize> = line.split_whitespace().map(|x| x.parse().unwrap()).collect();
    println!("{}", dfs(&dice, [0; 4]));
}
