use std::fmt;

/// A kind of game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, which holds all of a record.
    Sgf,
    /// Piskvork's and Gomocup's games.
    Psq,
    /// Two names, then moves counted from 0. Read only.
    Rec,
    /// Moves such as `h8i9j10`.
    MoveList,
    /// Openings as steps from the centre, one a line. Read only.
    Offsets,
    /// A board drawn as text. Read only.
    Diagram,
    /// RenLib's libraries: a tree of Renju moves, with comments and labels.
    RenLib,
    /// RenLib's single positions, a byte a move. Read only.
    Pos,
    /// Yixin-Board's saved games. Read only.
    Sav,
    /// RenjuNet's database of games. Read only.
    Rif,
    /// PlayOK's games. Read only.
    PlayOk,
    /// The record of China's university computer-games contests. Read only.
    C5,
    /// A game a line, each after its winner. Read only.
    DataSet,
}

impl Format {
    /// The format that a file name's ending asks for, in either case.
    pub fn from_extension(extension: &str) -> Option<Format> {
        match extension.to_ascii_lowercase().as_str() {
            "sgf" => Some(Format::Sgf),
            "psq" => Some(Format::Psq),
            "rec" => Some(Format::Rec),
            "lib" => Some(Format::RenLib),
            "sav" => Some(Format::Sav),
            "rif" => Some(Format::Rif),
            "txt" | "pos" => Some(Format::MoveList),
            _ => None,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Format::Sgf => "SGF",
            Format::Psq => "psq",
            Format::Rec => "rec",
            Format::MoveList => "a move list",
            Format::Offsets => "a list of offsets",
            Format::Diagram => "a diagram",
            Format::RenLib => "RenLib",
            Format::Pos => "pos",
            Format::Sav => "sav",
            Format::Rif => "rif",
            Format::PlayOk => "PlayOK",
            Format::C5 => "C5",
            Format::DataSet => "a data set",
        })
    }
}
