//! What `pattern` has a weight for.

use wuzi_board::{Board, Cell, Color, Combination, Rule, Shape, Threat};

const THREATS: usize = Threat::ALL.len();
const COMBINATIONS: usize = Combination::COUNT;

/// A side under a rule. Each perspective has its own weights, and only under Renju do the colours differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Perspective {
    /// Either side in freestyle.
    Freestyle,
    /// Either side under the standard rule.
    Standard,
    /// Black under Renju.
    RenjuBlack,
    /// White under Renju.
    RenjuWhite,
}

impl Perspective {
    /// Every perspective, in the order of `perspective as usize`.
    pub const ALL: &[Perspective] =
        &[Perspective::Freestyle, Perspective::Standard, Perspective::RenjuBlack, Perspective::RenjuWhite];

    /// The perspective of `color` under `rule`.
    pub fn of(rule: Rule, color: Color) -> Perspective {
        match (rule, color) {
            (Rule::Standard, _) => Perspective::Standard,
            (Rule::Renju, Color::Black) => Perspective::RenjuBlack,
            (Rule::Renju, Color::White) => Perspective::RenjuWhite,
            _ => Perspective::Freestyle,
        }
    }

    pub(super) fn name(self) -> &'static str {
        ["freestyle", "standard", "renju-black", "renju-white"][self as usize]
    }
}

/// How hard the mover is pressed, which changes what a good move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pressure {
    /// The opponent threatens no win.
    Calm,
    /// The opponent can make a double three or a four-three.
    Pressed,
    /// The opponent can make a double four or better.
    Forced,
}

impl Pressure {
    pub(super) const ALL: [Pressure; 3] = [Pressure::Calm, Pressure::Pressed, Pressure::Forced];

    #[inline]
    pub(super) fn on_mover(board: &Board) -> Pressure {
        let opponent = !board.to_move();
        match board.strongest_threat(opponent) {
            threat if threat >= Threat::DoubleFour => Pressure::Forced,
            Threat::FourThree => Pressure::Pressed,
            _ if board.threat_count(opponent, Threat::DoubleThree) > 0 => Pressure::Pressed,
            _ => Pressure::Calm,
        }
    }

    pub(super) fn name(self) -> &'static str {
        ["calm", "pressed", "forced"][self as usize]
    }
}

/// Something that is counted in a position or a move. A score is the sum of its features' weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// In a position: an empty cell on which the mover has these shapes.
    Own(Combination),
    /// In a position: an empty cell on which the opponent has them.
    Opposing(Combination),
    /// In a position: the mover's strongest major threat, and the opponent's.
    Initiative(Threat, Threat),
    /// In a move: the shapes that it makes.
    Attack(Combination),
    /// In a move: the opposing shapes that it spoils.
    Defence(Combination),
    /// In a move: the threat that it makes and the one that it stops, under this pressure.
    Timing(Pressure, Threat, Threat),
}

impl Feature {
    /// How many features a perspective has.
    pub const COUNT: usize = 4 * COMBINATIONS + (1 + Pressure::ALL.len()) * THREATS * THREATS;

    /// Every feature, in the order of [`index`](Feature::index).
    pub fn all() -> impl Iterator<Item = Feature> {
        let pairs =
            || Threat::ALL.iter().flat_map(|&own| Threat::ALL.iter().map(move |&opposing| (own, opposing)));
        let timings =
            move |pressure| pairs().map(move |(makes, stops)| Feature::Timing(pressure, makes, stops));
        [Feature::Own, Feature::Opposing, Feature::Attack, Feature::Defence]
            .into_iter()
            .flat_map(|feature| Combination::all().map(feature))
            .chain(pairs().map(|(own, opposing)| Feature::Initiative(own, opposing)))
            .chain(Pressure::ALL.into_iter().flat_map(timings))
    }

    /// A number below [`COUNT`](Feature::COUNT).
    #[inline]
    pub fn index(self) -> usize {
        let of_pair = |table: usize, own: Threat, opposing: Threat| {
            4 * COMBINATIONS + (table * THREATS + own as usize) * THREATS + opposing as usize
        };
        match self {
            Feature::Own(shapes) => shapes.index(),
            Feature::Opposing(shapes) => COMBINATIONS + shapes.index(),
            Feature::Attack(shapes) => 2 * COMBINATIONS + shapes.index(),
            Feature::Defence(shapes) => 3 * COMBINATIONS + shapes.index(),
            Feature::Initiative(own, opposing) => of_pair(0, own, opposing),
            Feature::Timing(pressure, makes, stops) => of_pair(1 + pressure as usize, makes, stops),
        }
    }

    /// A position's features, each with the cell that it is on.
    pub fn of_position(board: &Board) -> impl Iterator<Item = (Feature, Option<Cell>)> {
        let mover = board.to_move();
        let of_cell = move |cell| {
            let shapes = |color| board.prospect(cell).combination(color);
            [(Feature::Own(shapes(mover)), Some(cell)), (Feature::Opposing(shapes(!mover)), Some(cell))]
        };
        board.empty_cells().iter().flat_map(of_cell).chain([(Feature::initiative(board), None)])
    }

    /// Each move's features.
    #[inline]
    pub fn of_moves(
        board: &Board,
        cells: impl IntoIterator<Item = Cell>,
    ) -> impl Iterator<Item = [Feature; 3]> {
        let pressure = Pressure::on_mover(board);
        cells.into_iter().map(move |cell| Feature::of_move_under(pressure, board, cell))
    }

    #[inline]
    pub(super) fn of_move_under(pressure: Pressure, board: &Board, cell: Cell) -> [Feature; 3] {
        let (prospect, mover) = (board.prospect(cell), board.to_move());
        [
            Feature::Attack(prospect.combination(mover)),
            Feature::Defence(prospect.combination(!mover)),
            Feature::Timing(pressure, prospect.threat(mover), prospect.threat(!mover)),
        ]
    }

    /// The same feature of a move far from everything. Only differences between moves matter.
    pub(super) fn baseline(self) -> Option<Feature> {
        let room = Combination::of([Shape::OpenOne; 4]);
        match self {
            Feature::Attack(_) => Some(Feature::Attack(room)),
            Feature::Defence(_) => Some(Feature::Defence(room)),
            Feature::Timing(pressure, ..) => Some(Feature::Timing(pressure, Threat::None, Threat::None)),
            Feature::Own(_) | Feature::Opposing(_) | Feature::Initiative(..) => None,
        }
    }

    #[inline]
    pub(super) fn initiative(board: &Board) -> Feature {
        Feature::Initiative(board.strongest_threat(board.to_move()), board.strongest_threat(!board.to_move()))
    }
}
