// Generated from the Rust structs: see docs/studio.md.

/**
 * The evaluators, levels, rules and sizes.
 */
export type About = {
/**
 * In the order of registration.
 */
evaluators: Array<EvaluatorEntry>,
/**
 * Those that are compared unless others are asked for.
 */
classics: Array<string>,
/**
 * The one that plays unless another is named.
 */
strongest: string,
/**
 * A player spec for each searcher that is not built in.
 */
own_searchers: Array<string>,
/**
 * Weakest first.
 */
levels: Array<LevelEntry>,
/**
 * Likewise.
 */
numbered_levels: Array<LevelEntry>,
/**
 * Every rule.
 */
rules: Array<Rule>,
/**
 * Every width of board.
 */
sizes: Array<number>,
/**
 * A heat map's colours, from an ordinary move to the best.
 */
ramp: Array<string>,
/**
 * How to read a term's line.
 */
legend: string,
/**
 * How to tell a win from an estimate.
 */
scores: ScoreBands, };

/**
 * How one evaluator's first choices, with no search, compare with the best moves.
 */
export type Agreement = {
/**
 * Its name.
 */
evaluator: string,
/**
 * The positions that it was asked about.
 */
positions: number,
/**
 * In how many it chose the best move.
 */
matches: number,
/**
 * Its costliest choices, worst first.
 */
worst: Array<Misjudgement>, };

/**
 * The tries at one exercise.
 */
export type Answered = {
/**
 * Oldest first.
 */
attempts: Array<Attempt>,
/**
 * What it asks for.
 */
kind: Kind,
/**
 * Its seed.
 */
number: number, };

export type Arm = { name: string,
/**
 * For the side that chooses among the children.
 */
wins: number, visits: number, };

/**
 * One try at a part of a problem.
 */
export type Attempt = {
/**
 * One of the problem's [`parts`](Problem::parts).
 */
part: string,
/**
 * What was written in each field.
 */
answers: { [key in string]: string }, };

/**
 * A node's children. An attempt gives each one's bound by its name, and the name of the `next`.
 */
export type Bandit = {
/**
 * The weight of exploration.
 */
c: number,
/**
 * The node's own.
 */
visits: number, children: Array<Arm>, };

/**
 * How a score relates to the true value of its node.
 */
export type Bound = "exact" | "lower" | "upper";

/**
 * A search window. An end that is missing is infinite.
 */
export type Bounds = {
/**
 * The lower end.
 */
alpha: number | null,
/**
 * The upper end.
 */
beta: number | null, };

/**
 * A file's contents, in base64.
 */
export type Bytes = string;

/**
 * A point of the board, such as `h8`. Columns count from the left and rows from the bottom.
 *
 * Cells are ordered row by row from `a1`.
 */
export type Cell = string;

/**
 * The centre, with a few stones of each side along one of its lines. Each part's attempt gives a `score`.
 */
export type CellScore = { game: Game, cell: Cell, };

export type Change = { score_before: number, score_after: number, move_before: Cell | null, move_after: Cell | null,
/**
 * Of a search.
 */
line_before: Array<Cell>, line_after: Array<Cell>,
/**
 * The term that is to blame, how far it moved, and the move whose term it is.
 */
term: string | null, term_shift: number, term_move: Cell | null,
/**
 * Its moves.
 */
position: string,
/**
 * Its name, or its moves again.
 */
name: string, evaluator: string, };

/**
 * What the checks found.
 */
export type Checked = { evaluator: string,
/**
 * Whether it is sound. An evaluator's suites grade it, and cannot fail it.
 */
passed: boolean, failures: Array<Failure>,
/**
 * Of a searcher, one for each property: the games on which it holds.
 */
suites: Array<Suite>, };

/**
 * One move's arithmetic.
 */
export type Choice = {
/**
 * The move.
 */
move: string,
/**
 * n: its visits so far.
 */
visits: number,
/**
 * Q: its mean value for the side that chooses, or under PUCT the first-play value.
 */
mean: number,
/**
 * P: its share of the policy.
 */
prior: number,
/**
 * The formula's second term. None is infinite: UCB1 of an untried move.
 */
bonus: number | null, };

/**
 * A side. `!color` is its opponent.
 */
export type Color = "black" | "white";

/**
 * A player spec, with the weights of the user's if it has any.
 */
export type Contender = { player: string,
/**
 * As TOML.
 */
weights?: string,
/**
 * What those weights go by.
 */
name?: string, };

/**
 * How the present snapshots differ from the stored ones. Each evaluator counts once for each position.
 */
export type Differences = { unchanged: number, changed: Array<Change>,
/**
 * Not stored, or not readable.
 */
missing: Array<Entry>,
/**
 * Stored, but no longer in the list.
 */
left_over: Array<Entry>, };

/**
 * One of the four lines through a cell.
 */
export type Direction = "row" | "column" | "rising" | "falling";

/**
 * What was found, which may be less than was asked for.
 */
export type Disagreements = { positions: Array<Find>, };

/**
 * A change at the end of a line, whose moves are added if they are new.
 */
export type Edit = {
/**
 * As in [`Save`].
 */
part?: number,
/**
 * From the part's start.
 */
line: Array<Move>, } & ({ "kind": "add" } | { "kind": "promote" } | { "kind": "delete" } | { "kind": "comment",
/**
 * Empty for none.
 */
text: string, } | { "kind": "remark",
/**
 * The verdict in words.
 */
text: string,
/**
 * As in [`GameNode::sign`](crate::GameNode::sign).
 */
sign: string, });

/**
 * How the search was done with a node.
 */
export type Ending = "leaf" | "kill" | "hash" | "cutoff" | "searched" | "skipped";

export type Entry = {
/**
 * Its moves.
 */
position: string,
/**
 * Its name, or its moves again.
 */
name: string, evaluator: string, };

/**
 * An evaluator that can be chosen.
 */
export type EvaluatorEntry = {
/**
 * Its name in a player spec.
 */
name: string,
/**
 * Its idea in one line.
 */
summary: string, };

/**
 * Everyone who names the same kind and number gets the same problem.
 */
export type Exercise = {
/**
 * What it asks for.
 */
kind: Kind,
/**
 * Its seed.
 */
number: number, };

export type ExerciseNode = {
/**
 * A letter, or a leaf's value.
 */
name: string, side: Side, children: Array<ExerciseNode>, };

/**
 * An explanation with its largest terms first.
 */
export type Explained = { cell: Cell | null,
/**
 * Whose score it is.
 */
evaluator: string,
/**
 * The move that was scored, if not the position.
 */
move: Cell | null,
/**
 * For the side to move.
 */
score: number,
/**
 * How far a search is likely to find a position's score too high, as a multiple of the usual.
 */
risk: number,
/**
 * The same for how far it is likely to find it too low.
 */
promise: number,
/**
 * In the evaluator's own order.
 */
terms: Array<Term>, };

/**
 * A score and its reasons.
 */
export type Explanation = {
/**
 * Whose score it is.
 */
evaluator: string,
/**
 * The move that was scored, if not the position.
 */
move: Cell | null,
/**
 * For the side to move.
 */
score: number,
/**
 * How far a search is likely to find a position's score too high, as a multiple of the usual.
 */
risk: number,
/**
 * The same for how far it is likely to find it too low.
 */
promise: number,
/**
 * In the evaluator's own order.
 */
terms: Array<Term>, };

export type Failure = { property: string,
/**
 * Moves, stones, or a typed tree.
 */
position: string,
/**
 * The board, as a link holds it.
 */
game: Game, rule: Rule, size: number, detail: string, likely_cause: string, };

/**
 * The faults of one theme.
 */
export type Faults = {
/**
 * The theme, in words.
 */
name: string,
/**
 * How often the opponent was allowed it.
 */
allowed: number,
/**
 * How often the player missed it.
 */
missed: number,
/**
 * How many of those lost the game.
 */
games_lost: number, };

/**
 * The answer to a move.
 */
export type Feedback = {
/**
 * How it has done.
 */
result: GuessResult,
/**
 * The move, and then the reply or the refutation. Or the solution.
 */
line: Array<Cell>,
/**
 * All that in words.
 */
sentence: string, };

export type Find = { position: string, moves: { [key in string]: Cell }, wrong: Array<string>,
/**
 * Whether every wrong move is proved to lose.
 */
proven: boolean, right: Cell,
/**
 * For each that is wrong, the largest term of its move.
 */
misled_by: { [key in string]: Term }, verdict: Array<string>, };

/**
 * A cell that Black may not play.
 */
export type FoulCell = {
/**
 * The cell.
 */
cell: Cell,
/**
 * "double three, on the row and the column", with the stones.
 */
reason: string, };

/**
 * What a search found, or has so far.
 */
export type Found = {
/**
 * The mover's expected points with each variation, from 0 to 1. Empty if the searcher does not look ahead.
 */
win_rates: Array<number>, depth: number, nodes: number, time_ms: number, variations: Array<Variation>, move: Cell, score: number, win_in: number | null, proven: boolean, pv: Array<Cell>, };

/**
 * The student at one moment of its training.
 */
export type Frame = { game: Game, heat: HeatMap,
/**
 * Of the moves after the last epoch: on the games that are learned from, and on those that are held out.
 */
losses: [number, number] | null, };

/**
 * A game and a place in it. Its fields are checked when a board is made of it.
 */
export type Game = { rule: string, size: number,
/**
 * Stones that were set up before the first move.
 */
black: string, white: string,
/**
 * Who makes the first move.
 */
first: string, moves: string,
/**
 * How many of the moves are on the board, if not all.
 */
ply?: number | null, };

/**
 * A legal move or a remark.
 */
export type GameNode = {
/**
 * The place of the node before it.
 */
parent: number | null,
/**
 * The move, if it has one.
 */
cell: Move | null,
/**
 * Empty if there is none.
 */
comment: string,
/**
 * What the file thinks of the move: `!`, `!!`, `!?`, `?!`, `?` or `??`.
 */
sign?: string,
/**
 * The texts and the marks that it puts on cells.
 */
labels?: Array<[Cell, string]>, };

/**
 * A stretch of a game between two set-ups.
 */
export type GamePart = {
/**
 * Its main line.
 */
game: Game,
/**
 * As in a [`GameTree`].
 */
nodes: Array<GameNode>, };

/**
 * One game of a file.
 */
export type GameTree = {
/**
 * The main line.
 */
game: Game,
/**
 * Black's name.
 */
black: string | null,
/**
 * White's name.
 */
white: string | null,
/**
 * The root comes first, and every other node after its parent.
 */
nodes: Array<GameNode>,
/**
 * What was guessed, and where a line breaks off.
 */
warnings: Array<string>,
/**
 * How many games the file holds.
 */
games: number,
/**
 * Whether neither the file nor the request named the rule.
 */
rule_assumed: boolean,
/**
 * How many moves of the main line the players were given.
 */
prescribed?: number,
/**
 * The occasion, the round and the date, as far as the file gives them.
 */
event: Array<string>,
/**
 * The result as the file words it.
 */
result: string | null,
/**
 * Where stones are set up in the middle of a game, `game` and `nodes` start there. These are the parts before.
 */
earlier: Array<GamePart>, };

/**
 * Many games, and whose they are.
 */
export type Games = {
/**
 * Each with its name.
 */
files: Array<[string, Bytes]>,
/**
 * Games against wuzi, each with its title and the user's colour.
 */
played: Array<[string, Game, Color]>, name?: string,
/**
 * For the files that name none.
 */
rule?: Rule, };

/**
 * Asks whether a move is right.
 */
export type Guess = {
/**
 * The puzzle's position, and the moves since.
 */
game: Game,
/**
 * The puzzle's.
 */
theme: Theme,
/**
 * With none, it asks for the solution.
 */
move: Cell | null, };

/**
 * How a move has done.
 */
export type GuessResult = "solved" | "right" | "unproved" | "wrong" | "shown";

export type HeatMap = { evaluator: string, score: number, move: Cell | null, cells: Array<ShadedCell>, };

export type HeatMaps = { maps: Array<HeatMap>, verdict: Array<string>, };

export type Judged = { rulings: Array<Ruling>, sentences: Array<string>, };

/**
 * What an exercise asks for.
 */
export type Kind = "tree" | "score" | "missed" | "ucb";

/**
 * With its 95% interval, which a clean sweep leaves open at one end.
 */
export type Lead = { value: number, error: number, low: number | null, high: number | null, };

/**
 * A level that can be chosen.
 */
export type LevelEntry = {
/**
 * Its name in a player spec.
 */
name: string,
/**
 * The player that it stands for.
 */
player: string,
/**
 * The level to offer after a win.
 */
above: string | null,
/**
 * After a loss.
 */
below: string | null, };

/**
 * Puzzles that were made.
 */
export type Made = {
/**
 * No two are the same.
 */
puzzles: Array<Puzzle>,
/**
 * The games that gave none.
 */
skipped: Array<Skipped>, };

/**
 * A fault in a move. The better move is [`MoveReview::best`].
 */
export type Mark = {
/**
 * How grave it is.
 */
kind: MarkKind,
/**
 * Whether this is the move after which the game was lost.
 */
loses_game: boolean,
/**
 * Whether the reason is proved. That the better move holds is an estimate, unless it wins.
 */
proved: boolean,
/**
 * What the move does, in the game's words: "allows a four-three at j9". Empty if there is nothing to tell.
 */
reason: string,
/**
 * The play that shows it: in place of the move for a missed win, and otherwise after it.
 */
line: Array<Cell>,
/**
 * The better move, and the play that is expected after it.
 */
better_line: Array<Cell>,
/**
 * The kind of win that was missed, or else allowed, if that is proved.
 */
theme: Theme | null, };

/**
 * The kinds of fault, lightest first.
 */
export type MarkKind = "inaccuracy" | "mistake" | "blunder" | "missed-win";

/**
 * The verdict on an attempt.
 */
export type Marked = {
/**
 * Whether all of it is right.
 */
right: boolean,
/**
 * The fields that are not.
 */
wrong: Array<string>,
/**
 * Why.
 */
reasons: Array<string>,
/**
 * The terms of a score that was missed.
 */
explanation: Explanation | null, };

/**
 * A match so far, from the first player's side.
 */
export type MatchScore = { wins: number, draws: number, losses: number, elo: Lead | null, };

/**
 * A node, and those below it.
 */
export type MctsNode = {
/**
 * In the order in which they were first tried.
 */
children: Array<MctsNode>,
/**
 * The move that leads there; empty at the root.
 */
move: string,
/**
 * The simulations that came through it.
 */
visits: number,
/**
 * Their mean value, from 0 to 1.
 */
mean: number,
/**
 * That move's share of the policy.
 */
prior: number,
/**
 * Plies from that move to the winning stone, once the game is decided: negative if it loses.
 */
win_in: number | null, };

/**
 * A Monte Carlo tree search. A move is a cell, or in a typed tree a letter for the child's place.
 */
export type MctsTrace = {
/**
 * The mean of the move that it would play, as a score. In a typed tree that is MAX's.
 */
value: number,
/**
 * How many simulations it ran. Each evaluates one leaf.
 */
leaves: number,
/**
 * PUCT if true, UCB1 if false.
 */
priors: boolean,
/**
 * The formula's weight on exploration.
 */
c: number,
/**
 * The move that it would play, and the line that it expects.
 */
pv: Array<string>,
/**
 * The most visited part of the tree, at the end.
 */
tree: MctsNode,
/**
 * The first so many, in order.
 */
simulations: Array<Simulation>, };

/**
 * A position in which an evaluator went wrong.
 */
export type Misjudgement = {
/**
 * The move that was about to be played.
 */
number: number,
/**
 * The evaluator's first choice.
 */
choice: Cell,
/**
 * The best move found.
 */
best: Move,
/**
 * The win rate that the choice gives away, as estimated.
 */
cost: number, };

export type Miss = { position: string, move: Cell, answers: Array<Cell>, };

/**
 * The position that `wuzi disagree` finds first with this seed. An attempt gives a `move`.
 */
export type MissedMove = { game: Game, evaluator: string,
/**
 * Its mistake.
 */
choice: Cell, };

/**
 * Which moves the attacker may use.
 */
export type Mode = "vcf" | "vct" | "quiet";

/**
 * What a side does with its turn. It prints as `h8` or `pass`.
 */
export type Move = string;

/**
 * One move, judged.
 */
export type MoveReview = {
/**
 * Its place in the game.
 */
number: number,
/**
 * Who played it.
 */
color: Color,
/**
 * A cell, or a pass.
 */
move: Move,
/**
 * The best move found, which may be the one played.
 */
best: Move,
/**
 * The mover's win rate with the best move.
 */
best_win_rate: number,
/**
 * The mover's win rate with the move played. It is never the higher of the two.
 */
played_win_rate: number,
/**
 * Black's win rate after the move: the graph.
 */
black_win_rate: number,
/**
 * Whether the result after the move is proved, and no estimate.
 */
proved: boolean,
/**
 * What was wrong with it, if anything.
 */
mark: Mark | null, };

/**
 * Where an opening stands.
 */
export type Opened = { steps: string, moves: Array<Cell>, offers: Array<Cell>,
/**
 * None once it is over.
 */
actor: Color | null, prompt: string | null,
/**
 * The next steps that are no cells.
 */
choices: Array<string>,
/**
 * Whether the player who started now holds White.
 */
swapped: boolean,
/**
 * The cells that the next step may name.
 */
cells: Array<Cell>,
/**
 * The steps so far.
 */
told: Array<Told>, };

/**
 * What Renju players call the first three stones.
 */
export type OpeningName = {
/**
 * `D1` to `D13` for the direct openings, and `I1` to `I13` for the indirect ones.
 */
code: string,
/**
 * Such as `Kagetsu`.
 */
name: string, };

export type Opinions = { game: Game, evaluators: Array<Contender>,
/**
 * The move to explain; with none, the position.
 */
cell?: Cell, };

/**
 * One of the board's eight symmetries: a mirror, and then quarter turns.
 */
export type Orientation = {
/**
 * Whether left and right are exchanged.
 */
mirrored: boolean,
/**
 * Clockwise.
 */
turns: number, };

/**
 * How a game ended. In JSON it is `black`, `white` or `draw`.
 */
export type Outcome = "draw" | Color;

/**
 * What a command has shown and written so far.
 */
export type Output = { text: string,
/**
 * How much of its work is done, where that is known.
 */
share: number | null, svg: string | null,
/**
 * Of `train`: the student before each epoch, and at the end.
 */
frames: Array<Frame>,
/**
 * The files that it has written since its last report.
 */
files: { [key in string]: Bytes }, };

/**
 * The part of a weight that counts.
 */
export type Percentage = {
/**
 * From 0 to 100.
 */
percent: number,
/**
 * The whole weight.
 */
of: number, };

export type Practised = { rating: number,
/**
 * How many will come back.
 */
failed: number, next: Puzzle | null, task: string | null, };

/**
 * What a student is shown. Its JSON holds no answer.
 */
export type Problem = { "kind": "tree" } & TreeValues | { "kind": "score" } & CellScore | { "kind": "missed" } & MissedMove | { "kind": "ucb" } & Bandit;

/**
 * A position in which the side to move wins by force, or can stop the opponent from doing so.
 */
export type Puzzle = {
/**
 * The same for the same stones, however they came there, and however they are turned.
 */
id: string,
/**
 * As a move list.
 */
position: string,
/**
 * The rule.
 */
rule: Rule,
/**
 * The board's width.
 */
size: number,
/**
 * The right first moves, the quickest first. Only [`Puzzles::lists_solutions`] makes it more than one.
 */
solutions: Array<Cell>,
/**
 * That of the first solution.
 */
theme: Theme,
/**
 * On the scale of a solver's [rating](Practice::rating).
 */
difficulty: number,
/**
 * The position, with any stones that were set up.
 */
game: Game,
/**
 * The game that it comes from, and the move.
 */
source: string | null, };

/**
 * What an evaluator read, looking one way from the move.
 */
export type RayReading = {
/**
 * Rightwards along a row, or upwards along any other line.
 */
forwards: boolean,
/**
 * The run counters of `points`: own stones, empty cells, own stones and empty cells.
 */
counters: [number, number, number, number] | null,
/**
 * The ray's class in `rays`.
 */
class: string | null, };

/**
 * A recorded search of any kind. It serialises as the JSON of `wuzi trace`.
 */
export type Recording = Trace | MctsTrace;

/**
 * How some games went.
 */
export type Results = {
/**
 * A colour, or an opening and a colour.
 */
name: string,
/**
 * How many there are.
 */
games: number,
/**
 * By the board or the file; failing those, by who is winning at the end.
 */
wins: number,
/**
 * Likewise.
 */
losses: number,
/**
 * Marked moves, of any kind.
 */
faults: number,
/**
 * The median of the moves that lost them.
 */
lost_at: number | null, };

/**
 * A reviewed game. Moves count from 1, and a win rate is expected points, from 0 to 1.
 */
export type Review = {
/**
 * The rule that the game was judged by.
 */
rule: Rule,
/**
 * The board's width.
 */
size: number,
/**
 * Who searched.
 */
player: string,
/**
 * The first move that was to be reviewed.
 */
from: number,
/**
 * False if it was stopped. The earlier moves are then missing.
 */
complete: boolean,
/**
 * Who won on the board, or is winning where the game breaks off.
 */
winner: Color | null,
/**
 * The move after which the loser never had a real chance again. None if that was so from the start.
 */
lost_at: number | null,
/**
 * The loser's move from which on each one left a proved win, and the winner kept it.
 */
proved_at: number | null,
/**
 * The foul trap that ends the game, if one does: "Black needs k3, which is a foul (double three)".
 */
trap: string | null,
/**
 * The moves, in the order of play.
 */
moves: Array<MoveReview>,
/**
 * How each evaluator did, if that was asked.
 */
comparison?: Array<Agreement>, };

/**
 * One more move has been reviewed.
 */
export type ReviewStep = { done: number, total: number, latest: MoveReview,
/**
 * If it has a fault: the better move, and the play that is expected after it.
 */
better: Array<Cell>, };

/**
 * Why a shape counts towards a move's score.
 */
export type Role = "attack" | "defence";

/**
 * What wins.
 */
export type Rule = "freestyle" | "standard" | "renju";

/**
 * What a move leads to.
 */
export type Ruling = {
/**
 * The move.
 */
move: Cell,
/**
 * The mover's expected points after it, from 0 to 1.
 */
win_rate: number,
/**
 * Whether that is a proved win or loss.
 */
proven: boolean,
/**
 * Whether another of the moves that were judged is provably or clearly better.
 */
wrong: boolean, };

export type SavedFile = { file: Bytes,
/**
 * What the format cannot hold, in English.
 */
losses: Array<string>, };

/**
 * A score beyond `most_heuristic` is a win, as many plies away as it falls short of `win`.
 */
export type ScoreBands = {
/**
 * A game that is already won.
 */
win: number,
/**
 * The furthest that an estimate lies from zero.
 */
most_heuristic: number, };

/**
 * The choice at one node.
 */
export type Selection = {
/**
 * N: the node's visits so far.
 */
visits: number,
/**
 * The one that is taken, and then the highest few of the others.
 */
choices: Array<Choice>,
/**
 * Whether that move is taken because its epoch has not ended, whatever the formula says.
 */
in_epoch: boolean, };

export type ShadedCell = { cell: Cell, score: number, shade: number, color: string, };

/**
 * A student's tries.
 */
export type Sheet = {
/**
 * The student's.
 */
name: string,
/**
 * Those that were tried.
 */
exercises: Array<Answered>, };

export type Shift = { name: string, before: number, after: number, };

/**
 * The reason for a kill shortcut.
 */
export type Shortcut = {
/**
 * 3 for a five; 2 for an open four, two fours or a four-three; 1 for two open threes.
 */
level: number,
/**
 * Where the side to move would make it.
 */
move: Cell | null, };

/**
 * The referee's view of the position that a link names.
 */
export type Shown = { game: Game,
/**
 * The game's moves, those still ahead included.
 */
line: Array<Move>, ply: number,
/**
 * The opening's code and name, in the language that is spoken.
 */
opening_name: string | null,
/**
 * The board's width.
 */
size: number,
/**
 * The rule's name, which may be one that wuzi does not play.
 */
rule: string,
/**
 * The moves that led here.
 */
moves: Array<Move>,
/**
 * Whose turn it is.
 */
to_move: Color,
/**
 * The board's verdict, or else the file's.
 */
result: Outcome | null,
/**
 * Black's fouls, whoever is to move.
 */
forbidden: Array<Cell>,
/**
 * Black's name.
 */
black: string | null,
/**
 * White's name.
 */
white: string | null,
/**
 * "Black to move", or the result with its cause.
 */
status: string,
/**
 * The five, if there is one.
 */
winning_row: Array<Cell>,
/**
 * Why each cell is forbidden, while the game goes on.
 */
fouls: Array<FoulCell>,
/**
 * Every stone, whether played or set up.
 */
stones: Array<Stone>,
/**
 * Which of Renju's 26 openings began the game.
 */
opening: OpeningName | null, };

/**
 * Who is to move at a node. On a board, MAX is the side to move at the root.
 */
export type Side = "max" | "min";

/**
 * The four steps, once.
 */
export type Simulation = {
/**
 * One for each node on the way down.
 */
selections: Array<Selection>,
/**
 * The random moves from the leaf, if a playout gave its value.
 */
playout: Array<string>,
/**
 * The leaf's value for the side that moves at the root.
 */
value: number,
/**
 * The nodes on its way, below the root, once that value is backed up.
 */
path: Array<Tally>, };

/**
 * A file, or a game of one, that was left out.
 */
export type Skipped = {
/**
 * Its path.
 */
file: string,
/**
 * What is wrong with it.
 */
reason: string, };

/**
 * From nothing to four times a weight, within what its evaluator allows.
 */
export type Slider = { name: string, min: number, max: number, };

/**
 * A solver's answer. It serialises as the JSON of `wuzi solve`.
 */
export type Solution = { result: Verdict, mode: Mode, line: Array<Cell>, nodes: number, time_ms: number, time_us: number, };

/**
 * A file, and how to read it. See [`Open`].
 */
export type Source = { file: Bytes, number: number, size: number, rule?: string, encoding?: string, orientation?: Orientation, };

export type Steps = {
/**
 * Only its rule and size count.
 */
game: Game,
/**
 * The opening rule, and the steps so far.
 */
steps: string, };

/**
 * A stone on the board.
 */
export type Stone = {
/**
 * Where it stands.
 */
cell: Cell,
/**
 * Whose it is.
 */
color: Color,
/**
 * Its place in the game, unless it was set up.
 */
number: number | null, };

export type Suite = { name: string, solved: number, total: number, missed: Array<Miss>, };

export type Summarised = { notes: Array<string>,
/**
 * Black, and then White.
 */
by_colour: Array<Results>,
/**
 * The most played first.
 */
by_opening: Array<Results>,
/**
 * The commonest first.
 */
by_theme: Array<Faults>, };

/**
 * What a node knows, for the player who moved there.
 */
export type Tally = {
/**
 * The move that leads there; empty at the root.
 */
move: string,
/**
 * The simulations that came through it.
 */
visits: number,
/**
 * Their mean value, from 0 to 1.
 */
mean: number,
/**
 * That move's share of the policy.
 */
prior: number,
/**
 * Plies from that move to the winning stone, once the game is decided: negative if it loses.
 */
win_in: number | null, };

/**
 * One reason for a score. A score's terms add up to it exactly.
 */
export type Term = {
/**
 * What is counted, in the game's words.
 */
name: string,
/**
 * Its share of the score.
 */
value: number,
/**
 * The cells that it is about.
 */
cells: Array<Cell>,
/**
 * How often it occurs, where the value is a count times a weight.
 */
count?: number | null,
/**
 * What each occurrence is worth.
 */
weight?: number | null,
/**
 * The win lines or rays behind it, each as its cells from one end to the other.
 */
lines?: Array<Array<Cell>>,
/**
 * Its line as in `· X X * · O`: see [`Term::LEGEND`]. A double threat has two, and a count shows its first.
 */
drawings?: Array<string>,
/**
 * How the value came about, where the name does not say.
 */
working?: string | null, } & ({ "kind": "other" } | { "kind": "win_lines", side: Color, stones: number, } | { "kind": "win_line_pairs", side: Color, stones: number, } | { "kind": "single_win_line", side: Color, stones: number, } | { "kind": "win_lines_change", side: Color, stones: number, from: number, to: number, single: number, pair: number | null, } | { "kind": "can_make", side: Color, shape: string, kill_level: number | null, } | { "kind": "shape", role: Role, side: Color, shape: string, kill_level: number | null, direction: Direction | null, rays: Array<RayReading>, percentage: Percentage | null, } | { "kind": "cap", role: Role, } | { "kind": "rounding", role: Role, } | { "kind": "spelt", side: Color, string: string, role: Role | null, is_made: boolean, } | { "kind": "discount", side: Color, percent: number, } | { "kind": "out_of_range" } | { "kind": "cells", side: Color, shapes: Array<string>, } | { "kind": "room", side: Color, } | { "kind": "initiative", own: string, opposing: string, } | { "kind": "makes", shapes: Array<string>, } | { "kind": "takes", side: Color, shapes: Array<string>, } | { "kind": "timing", pressure: string, makes: string, stops: string, } | { "kind": "cell", cell: Cell, side: Color | null, threat: string, } | { "kind": "correction" } | { "kind": "remainder" });

/**
 * What a position asks of the player.
 */
export type Theme = "four-three" | "vcf" | "vct" | "foul-trap" | "only-defence";

export type ToBound = Contender;

export type ToCheck = Contender;

export type ToCompare = Opinions;

export type ToDisagree = {
/**
 * Only its rule and size count.
 */
game: Game, evaluators: Array<Contender>, count: number, seed: number, };

export type ToEdit = Opinions;

export type ToExplain = Opinions;

export type ToJudge = { game: Game, evaluators: Array<Contender>, guess?: Cell, };

export type ToMake = {
/**
 * With none, wuzi plays its own, under the rule and size of `game`.
 */
games?: Games, game: Game, seed: number, theme?: Theme, };

export type ToMark = { exercise: Exercise, attempt: Attempt, };

export type ToMatch = {
/**
 * Only its rule and size count: the games start from level openings.
 */
game: Game, a: Contender, b: Contender, games: number, };

/**
 * Asks the engine for one more step.
 */
export type ToOpen = { opening: Steps, engine: Contender, seed: number, };

export type ToPractise = { tries: Array<Try>,
/**
 * In place of the built-in ones.
 */
own?: Array<Puzzle>,
/**
 * Of the built-in ones.
 */
rule: Rule, theme?: Theme, };

export type ToRead = { file: Bytes, };

export type ToReview = { game: Game, player: string,
/**
 * How many of its moves the players were given.
 */
prescribed?: number, };

export type ToRun = { line: string,
/**
 * By name, those that it may read.
 */
files: { [key in string]: Bytes }, };

/**
 * See [`Save`].
 */
export type ToSave = { game: Game, source?: Source, edits: Array<Edit>, part?: number, opening?: string, black?: string, white?: string, format: string, code_page?: string, };

export type ToSearch = { game: Game, engine: Contender, time_ms: number, multipv?: number,
/**
 * Varies the choice among equal moves, unless the player has a seed of its own.
 */
seed?: number, };

/**
 * Asks what two versions of a table say differently.
 */
export type ToSnapshot = {
/**
 * One on each line.
 */
positions: string, before: Contender, after: Contender, };

export type ToSolve = { game: Game, mode?: Mode, time_ms: number, };

export type ToTrace = { game?: Game, player: string,
/**
 * A typed tree, to search in place of the game.
 */
tree?: string, root?: Side, view?: View, };

export type ToTune = {
/**
 * Only its rule and size count.
 */
game: Game, evaluator: Contender, seconds: number, };

export type Told = {
/**
 * The colour that its player held when the game began.
 */
by: Color, sentence: string, };

/**
 * One search. The counts are of all of it; the tree and the events are of the plies that are shown.
 */
export type Trace = {
/**
 * The root's value.
 */
value: number,
/**
 * How many leaves were visited.
 */
leaves: number,
/**
 * How many nodes were visited, leaves included.
 */
nodes: number,
/**
 * How many times moves were skipped.
 */
cutoffs: number,
/**
 * How many nodes the transposition table settled.
 */
hash_hits: number,
/**
 * How many nodes a kill shortcut settled.
 */
kills: number,
/**
 * Whose numbers these are.
 */
view: View,
/**
 * Alpha-beta if true, minimax if false.
 */
pruning: boolean,
/**
 * The depth that was searched, in plies.
 */
depth: number,
/**
 * How many plies below the root the tree goes.
 */
plies_shown: number,
/**
 * Whether deeper plies were left out, to bound the size.
 */
truncated: boolean,
/**
 * The line of best play; empty for a typed tree.
 */
pv: Array<Cell>,
/**
 * The root.
 */
tree: TraceNode,
/**
 * Every step, in order.
 */
events: Array<TraceEvent>, };

/**
 * One step of the search, at the node with the id `node`.
 */
export type TraceEvent = { "event": "enter", node: number,
/**
 * The lower end.
 */
alpha: number | null,
/**
 * The upper end.
 */
beta: number | null, } | { "event": "leaf", node: number, value: number, } | { "event": "kill", node: number, value: number,
/**
 * 3 for a five; 2 for an open four, two fours or a four-three; 1 for two open threes.
 */
level: number,
/**
 * Where the side to move would make it.
 */
move: Cell | null, } | { "event": "hash", node: number, value: number, bound: Bound, } | { "event": "improve", node: number, value: number,
/**
 * The lower end.
 */
alpha: number | null,
/**
 * The upper end.
 */
beta: number | null, } | { "event": "cutoff", node: number, skipped: Array<number>,
/**
 * The lower end.
 */
alpha: number | null,
/**
 * The upper end.
 */
beta: number | null, } | { "event": "value", node: number, value: number, bound: Bound, };

/**
 * A position in the searched tree.
 */
export type TraceNode = {
/**
 * Its number in a walk of the tree, parents first, from 0. Events name it so.
 */
id: number,
/**
 * The move that leads here; none at the root or in a typed tree.
 */
move: Cell | null,
/**
 * Who is to move.
 */
side: Side,
/**
 * False if it was cut off.
 */
visited: boolean,
/**
 * What it returned. Of the skipped nodes, only a typed tree's leaves have a value.
 */
value: number | null,
/**
 * What that says of its true value.
 */
bound: Bound,
/**
 * How the search was done with it.
 */
ending: Ending,
/**
 * The window that closed, if the ending is a cutoff.
 */
cutoff?: Bounds | null,
/**
 * The threat, if the ending is a kill.
 */
kill?: Shortcut | null,
/**
 * The nodes visited from here down, itself included, whether the trace shows them or not.
 */
nodes: number,
/**
 * Whether it lies on the line of best play.
 */
on_pv: boolean,
/**
 * In the order of the search, with the skipped ones last.
 */
children: Array<TraceNode>,
/**
 * The lower end.
 */
alpha: number | null,
/**
 * The upper end.
 */
beta: number | null, };

/**
 * Three plies and twelve different leaves, with at least one cutoff.
 *
 * An attempt gives each inner node's value by its name, and `skipped` for each such leaf.
 */
export type TreeValues = {
/**
 * As `wuzi trace --tree` takes it.
 */
text: string, root: ExerciseNode, };

/**
 * One go at a puzzle.
 */
export type Try = {
/**
 * All of it, so that it can return without its file.
 */
puzzle: Puzzle,
/**
 * With no wrong move, and no look at the solution.
 */
solved: boolean, };

export type Tuning = { toml: string, player: string, games: number, weights: Array<Shift>, wins: number, draws: number, losses: number, elo: number | null, elo_error: number | null, };

/**
 * A root move, its score, and the play that the search expects after it.
 */
export type Variation = { move: Cell, score: number, win_in: number | null, proven: boolean, pv: Array<Cell>, };

/**
 * Whether the side to move has a forced win. In JSON it is `win`, `no-win` or `unknown`.
 */
export type Verdict = "win" | "no-win" | "unknown";

/**
 * Whose numbers a trace shows. The search is the same.
 */
export type View = "minimax" | "negamax";

/**
 * A weights file, and the evaluator that it is for.
 */
export type WeightsFile = { evaluator: string, text: string, };

export type Routes = {
  position: { request: Game, answer: Shown, progress: null },
  heat: { request: ToCompare, answer: HeatMaps, progress: null },
  explain: { request: ToExplain, answer: Array<Explained>, progress: null },
  weights: { request: ToEdit, answer: Array<string | null>, progress: null },
  open: { request: Source, answer: GameTree, progress: null },
  save: { request: ToSave, answer: SavedFile, progress: null },
  steps: { request: Steps, answer: Opened, progress: null },
  opening: { request: ToOpen, answer: string, progress: null },
  search: { request: ToSearch, answer: Found, progress: Found },
  trace: { request: ToTrace, answer: Recording, progress: null },
  match: { request: ToMatch, answer: MatchScore, progress: MatchScore },
  solve: { request: ToSolve, answer: Solution, progress: null },
  review: { request: ToReview, answer: Review, progress: ReviewStep },
  reviews: { request: Games, answer: Summarised, progress: number },
  puzzles: { request: ToMake, answer: Made, progress: number },
  practise: { request: ToPractise, answer: Practised, progress: null },
  guess: { request: Guess, answer: Feedback, progress: null },
  read: { request: ToRead, answer: WeightsFile, progress: null },
  sliders: { request: ToBound, answer: Array<Slider>, progress: null },
  check: { request: ToCheck, answer: Checked, progress: null },
  disagree: { request: ToDisagree, answer: Disagreements, progress: number },
  judge: { request: ToJudge, answer: Judged, progress: null },
  tune: { request: ToTune, answer: Tuning, progress: number },
  snapshot: { request: ToSnapshot, answer: Differences, progress: null },
  command: { request: ToRun, answer: Output, progress: Output },
  exercise: { request: Exercise, answer: Problem, progress: null },
  mark: { request: ToMark, answer: Marked, progress: null },
  sheet: { request: Sheet, answer: string, progress: null },
};
