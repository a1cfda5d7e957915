//! Trains each shape of network on the same games, and plays it against the first at equal nodes.
//!
//! ```sh
//! cargo run --release -p wuzi-lab --example shapes -- data 4 400 [nnue.weights]
//! ```
//!
//! The arguments are the games of `wuzi selfplay`, the epochs, and the games of each match. With a network that
//! has no branch, each shape's is added to it. Without one, each shape starts from nothing.

use std::error::Error;
use std::ops::ControlFlow;
use std::time::Instant;

use wuzi_lab::arena::{Entrant, Match};
use wuzi_lab::learn::{Corpus, Shape, Student, Training, Trial};
use wuzi_search::{Player, Registry, Stop};

const PLAYER: &str = "trial:pvs,nodes=300,hash=1";
const DRAW_AT: usize = 120;

fn main() -> Result<(), Box<dyn Error>> {
    let [folder, epochs, games, start @ ..] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("give a folder of games, the epochs, and the games of a match".into());
    };
    let (corpus, start) = (Corpus::read(&[folder])?, start.first().map(std::fs::read).transpose()?);
    let (mut registry, mut first) = (Registry::default(), None);
    registry.register("trial", "is a network of any shape", Trial::new);

    println!("{} positions\nshape     value   moves  seconds  Elo", corpus.positions());
    for &shape in Shape::ALL {
        let mut training = match &start {
            Some(weights) => Training::extending(weights, shape)?,
            None => Training::new(Student::Nnue),
        };
        (training.shape, training.epochs) = (shape, epochs.parse()?);
        training.threads = std::thread::available_parallelism()?;
        let began = Instant::now();
        let trained =
            training.in_memory(&corpus, &mut |_, _| ControlFlow::Continue(()))?.ok_or("it stopped")?;
        let (loss, seconds) =
            (trained.epochs.last().ok_or("no epoch")?.validation, began.elapsed().as_secs());

        let entrant =
            Entrant::from(PLAYER.parse::<Player>()?.with_weights(trained.weights)).with_name(shape.name());
        let mut elo = None;
        if let Some(first) = first.clone() {
            let mut plan = Match::new([entrant, first]).with_games(games.parse()?);
            (plan.concurrency, plan.conditions.draw_at) = (training.threads.get(), Some(DRAW_AT));
            elo = plan.run(&registry, &Stop::default(), |_| {})?.score(0, 1).elo();
        } else {
            first = Some(entrant);
        }
        let elo = elo.map_or_else(String::new, |elo| elo.to_string());
        println!("{:<8} {:.4}  {:.4}  {seconds:>7}  {elo}", shape.name(), loss.value, loss.moves);
    }
    Ok(())
}
