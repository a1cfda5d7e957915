//! Game files: what each reader makes of clean, untidy and broken input, and what survives writing.

mod encodings;
mod fuzz;
mod limits;
mod move_lists;
mod passes;
mod plain_formats;
mod players_formats;
mod positions;
mod round_trips;
mod sgf;
mod students_formats;

use wuzi_board::notation::write_moves;
use wuzi_board::record::{self, Overrides, Record};

#[track_caller]
fn games(file: impl AsRef<[u8]>) -> Vec<Record> {
    record::read(file.as_ref(), Overrides::default()).unwrap().into_games()
}

#[track_caller]
fn game(file: impl AsRef<[u8]>) -> Record {
    let [game] = games(file).try_into().expect("one game");
    game
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    record::read(file.as_ref(), Overrides::default()).map(|_| ()).unwrap_err().to_string()
}

/// The main line, and after a bar why it breaks off.
fn played(game: &Record) -> String {
    let line = game.main_line();
    write_moves(&line.board().turns()) + &line.fault().map(|fault| format!(" | {fault}")).unwrap_or_default()
}

/// One file of each format.
const SAMPLES: [&str; 10] = [
    "(;GM[4]SZ[15]RU[Renju]PB[[队]黑方]PW[乚]RE[白胜]AB[aa:bb]PL[B]\n;B[hh]C[a\\]b]\n(;W[ab]LB[aa:A][bb:B])\n(;W[ic];B[]))\n",
    "Piskvorky 20x20, 11:11, 0\n10,10,0\n3,19,250\n11,10,31\n甲\n乙\n-1\n0,Standard1\n",
    "甲\n乙\n7,7\n0,1\n",
    "1. h8 a14\n2. j10\n",
    "0,0, -7,-6, 2,-2\n1,1, 0,-3\n",
    "renju 5x5, White to move\n 5 . . . . .\n 4 . . O . .\n 3 . X(X). .\n 2 . . . . .\n 1 . . . . .\n   a b c d e\n",
    "{[C5][甲][乙][后手胜][2026][赛];B(H,8)MARK[1];W(A,14)}",
    "[[0, 0, 0, 0, 0],\n [0, 1, 0, 0, 0],\n [0, 2, 1, 0, 0],\n [0, 0, 0, 0, 0],\n [0, 0, 0, 0, 0]]",
    "black h8 -- h9\ndraw a1 b2\n",
    "id,m1,m2,size\nthree: h8i9 renju = j10\ta note\n7,a1,b2,20\n",
];
