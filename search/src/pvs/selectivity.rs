//! How much is pruned, reduced and extended, in units that suit any evaluator.

use wuzi_board::Threat;
use wuzi_evaluators::{Evaluator, Score, score};

use super::frame::{CorrectedEval, Node};
use super::history;
use super::margins::Margins;
use super::tally::Tally;
use super::units::{Depth, E_FOLD, Odds, PLY};

/// How much a position's score is in doubt, as the depth that this earns or costs it, in 256ths of a ply.
pub(super) type Interest = i32;

/// Margins are in so many parts of one.
const ONE: i32 = 256;
/// A wider gap or deficit says no more.
const MOST_GAP: Odds = 8 * E_FOLD;
const MOST_DEFICIT: Odds = 3 * E_FOLD;
const MOST_SHORTFALL: Odds = 4 * E_FOLD;
/// One cutoff does not fill a move's history.
const MAX_BONUS: i32 = history::LIMIT / 3;
/// A move that is extended for one reason still costs depth.
pub(super) const MOST_EXTENSION: Depth = 10;

/// The margins for one evaluator.
#[derive(Clone, Copy)]
pub(super) struct Selectivity {
    margins: Margins,
    scale: i64,
    move_scale: i64,
    /// [`Odds`] for each point of score, and of move score, in 65,536ths.
    odds_per_point: [i64; 2],
}

impl Selectivity {
    pub(super) fn new(evaluator: &impl Evaluator, margins: Margins) -> Selectivity {
        let scales = [evaluator.scale(), evaluator.move_scale()].map(|scale| i64::from(scale.max(1)));
        let odds_per_point = scales.map(|scale| (i64::from(E_FOLD) << 16) / scale);
        Selectivity { margins, scale: scales[0], move_scale: scales[1], odds_per_point }
    }

    #[inline]
    fn in_points(&self, odds: Odds) -> Score {
        let most = i64::from(score::MAX_HEURISTIC / 8);
        (i64::from(odds) * self.scale / i64::from(E_FOLD)).clamp(-most, most) as Score
    }

    /// How far `score` lies below `goal`.
    #[inline]
    pub(super) fn deficit(&self, score: Score, goal: Score) -> Odds {
        let odds = ((i64::from(goal) - i64::from(score)) * self.odds_per_point[0]) >> 16;
        odds.clamp((-MOST_DEFICIT).into(), MOST_DEFICIT.into()) as Odds
    }

    /// How far the static eval lies below alpha, measured by how far it may rise.
    #[inline]
    fn shortfall(&self, node: Node, eval: CorrectedEval) -> Odds {
        eval.promise.as_usual(self.deficit(eval.score, node.alpha)).clamp(-MOST_SHORTFALL, MOST_SHORTFALL)
    }

    #[inline]
    pub(super) fn interest(&self, node: Node, eval: CorrectedEval) -> Interest {
        let (it, shortfall) = (&self.margins, self.shortfall(node, eval).max(0));
        let lead = self.deficit(node.beta, eval.score).max(0);
        eval.risk.times(it.interest_risk)
            + eval.promise.times(it.interest_promise)
            + only_if(eval.is_threatened, it.interest_threatened)
            - only_if(!node.on_pv(), (it.interest_shortfall * shortfall + it.interest_lead * lead) / E_FOLD)
    }

    /// What is added to a node's depth when its moves are searched.
    #[inline]
    pub(super) fn interest_extension(&self, interest: Interest) -> Depth {
        in_depth(interest).min(MOST_EXTENSION)
    }

    /// What is added to it in deciding whether they are.
    #[inline]
    pub(super) fn horizon_extension(&self, interest: Interest) -> Depth {
        in_depth(interest * self.margins.horizon_weight / ONE).min(3 * PLY)
    }

    /// What to add to a static eval whose like has been so far off.
    #[inline]
    pub(super) fn correction(&self, error: Odds) -> Score {
        self.in_points(error * self.margins.correction_weight / ONE + self.margins.tempo)
    }

    /// A move's place in the order.
    #[inline]
    pub(super) fn move_odds(&self, score: Score, history: i32, is_countermove: bool) -> Odds {
        let odds = ((i64::from(score) * self.odds_per_point[1]) >> 16).clamp(-(1 << 24), 1 << 24) as Odds;
        odds + history * self.margins.history_weight / ONE
            + only_if(is_countermove, self.margins.counter_bonus)
    }

    /// What a move's history gains by a cutoff at this depth, and what that of each move before it loses.
    #[inline]
    pub(super) fn bonus_and_malus(&self, depth: Depth) -> (i32, i32) {
        let bonus =
            (self.margins.reward_base + self.margins.reward_per_ply * depth / PLY).clamp(0, MAX_BONUS);
        (bonus, (bonus * self.margins.blame / ONE).clamp(0, history::LIMIT))
    }

    /// The move score that lies `gap` below `best`. The widest gap leaves nothing out.
    #[inline]
    pub(super) fn move_score_below(&self, best: Score, gap: Odds) -> Score {
        let points = Score::try_from(i64::from(gap) * self.move_scale / i64::from(E_FOLD)).ok();
        points.filter(|_| gap < Odds::MAX).map_or(Score::MIN, |points| best.saturating_sub(points))
    }

    pub(super) fn aspiration_margin(&self) -> Score {
        self.in_points(self.margins.window).max(1)
    }

    /// What the root's depth is reduced by, once it has failed high so many times in a row.
    pub(super) fn fail_high_reduction(&self, times: i32) -> Depth {
        in_depth(self.margins.reduce_fail_high * times)
    }

    /// From this lead on, a forced win is likely.
    pub(super) fn commanding_lead(&self) -> Score {
        self.in_points(3 * E_FOLD / 2).max(1)
    }

    /// How far above beta a static eval must be for the node to be cut. A search to some depth may have `confirmed` it.
    #[inline]
    pub(super) fn reverse_futility_margin(
        &self,
        depth: Depth,
        confirmed: Depth,
        eval: CorrectedEval,
    ) -> Score {
        let it = &self.margins;
        let depth = (depth - confirmed * it.futility_confirmed / ONE).max(1);
        let odds = it.futility_per_ply * depth / PLY + it.futility_base
            - only_if(eval.is_improving, it.futility_improving)
            + only_if(eval.is_threatened, it.futility_threatened);
        self.in_points(eval.risk.stretched(odds)).max(1)
    }

    /// A score above beta, moved towards it: the highest of several estimates is likely to be too high.
    ///
    /// `searched` is the depth behind the score, if it is more than a static eval.
    #[inline]
    pub(super) fn blended(&self, score: Score, beta: Score, searched: Option<Depth>) -> Score {
        if score <= beta || score::is_decided(score) || score::is_decided(beta) {
            return score;
        }
        let it = &self.margins;
        let share =
            searched.map_or(it.blend_static, |depth| it.blend_searched * 2 * PLY / (depth.max(0) + 2 * PLY));
        score - (i64::from(score - beta) * i64::from(share.clamp(0, ONE)) / i64::from(ONE)) as Score
    }

    /// How far below the best the next move may score and still be tried, unless enough have been.
    #[inline]
    pub(super) fn late_move_pruning_gap(&self, tally: &Tally) -> Option<Odds> {
        let (it, eval) = (&self.margins, tally.eval);
        let depth = tally.node.depth.max(0) + in_depth(only_if(tally.node.on_pv(), it.pv_grace));
        let per_ply = it.moves_per_ply + only_if(eval.is_improving, it.moves_improving);
        let deficit = self.shortfall(tally.node, eval).max(0);
        let moves = it.moves_base + per_ply * depth / PLY
            - only_if(eval.is_threatened, it.moves_threatened)
            - it.moves_per_deficit * deficit / E_FOLD;
        ((tally.tried as i32 + 1) * ONE <= moves)
            .then(|| it.gap_base + it.gap_per_ply * depth / PLY - it.gap_per_deficit * deficit / E_FOLD)
    }

    /// How much less deeply the next move, which makes this threat, is searched at first.
    #[inline]
    pub(super) fn late_move_reduction(
        &self,
        tally: &Tally,
        gap: Odds,
        threat: Threat,
        is_aloof: bool,
    ) -> Depth {
        let (it, Tally { node, eval, .. }) = (&self.margins, tally);
        let doublings = log2(node.depth.max(0) / PLY + 1);
        let per_gap = it.reduce_unlikely + it.reduce_unlikely_deep * doublings / 16;
        let reduced = it.reduce_late * doublings * log2(tally.tried as i32 + 1) / (16 * 16)
            + per_gap * gap.min(MOST_GAP) / E_FOLD
            + it.reduce_deficit * self.shortfall(*node, *eval) / E_FOLD
            + only_if(node.expects_cut, it.reduce_cut)
            + only_if(!eval.is_improving, it.reduce_stagnant)
            + only_if(tally.has_raised_alpha(), it.reduce_outdone)
            + only_if(is_aloof, it.reduce_aloof)
            + only_if(threat.is_four(), it.reduce_four);
        let spared = only_if(node.on_pv(), it.spare_pv)
            + only_if(eval.was_pv, it.spare_former_pv)
            + only_if(threat >= Threat::OpenThree && !threat.is_four(), it.spare_three)
            + only_if(eval.is_threatened, it.spare_threatened);
        in_depth(reduced - spared).max(0)
    }

    /// What is added to the depth at which a reduced move is searched again, by how far its score beats alpha and the best so far.
    #[inline]
    pub(super) fn second_search_extension(&self, score: Score, tally: &Tally) -> Depth {
        let surprise = self.in_points(self.margins.surprise);
        if score - surprise > tally.best.score.max(tally.node.alpha) {
            PLY
        } else {
            -only_if(score - surprise / 4 < tally.best.score, in_depth(self.margins.reduce_narrow))
        }
    }

    /// What a node gives up for want of a hash move. The next pass will have one.
    #[inline]
    pub(super) fn internal_iterative_reduction(&self, node: Node) -> Depth {
        let applies =
            node.depth >= in_depth(self.margins.unguided_depth) && (node.on_pv() || node.expects_cut);
        only_if(applies, in_depth(self.margins.reduce_unguided)).min(node.depth - 1).max(0)
    }

    #[inline]
    pub(super) fn defence_extension(&self) -> Depth {
        in_depth(self.margins.extend_defence).min(PLY - 1)
    }

    /// For the best-scored move, which leads the next by so much.
    #[inline]
    pub(super) fn clear_extension(&self, lead: Odds) -> Depth {
        in_depth(self.margins.extend_clear * lead / E_FOLD).clamp(0, MOST_EXTENSION)
    }
}

#[inline]
fn only_if(applies: bool, term: i32) -> i32 {
    i32::from(applies) * term
}

#[inline]
fn in_depth(margin: i32) -> Depth {
    margin / (ONE / PLY)
}

/// Sixteen times the binary logarithm, in whole numbers so that every machine agrees.
#[inline]
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
