//! `wuzi snapshot`.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use wuzi_api::draw::words::listed;
use wuzi_api::{Differences, Snapshot};
use wuzi_board::text::Encoding;
use wuzi_board::{DEFAULT_SIZE, Rule};
use wuzi_search::{Player, Registry, SearcherKind};

use crate::args::{read_list, with_options};
use crate::failure::bad_input;
use crate::output;
use crate::saving::OutputGuard;

#[derive(clap::Args)]
pub struct Args {
    /// A position on each line, as in: split five: f8f10g8g10i8h10j8e6 renju
    file: PathBuf,
    /// An evaluator, a weights file, or a whole player such as points:alphabeta,depth=4, whose move, score and line
    /// are recorded. Repeat it for more [default: lines, rays, points]
    #[arg(long = "eval", visible_alias = "player", value_name = "EVAL")]
    evaluators: Vec<Player>,
    /// Record a search with this searcher
    #[arg(long)]
    search: Option<SearcherKind>,
    /// Record a search of so many plies
    #[arg(long, value_name = "N")]
    depth: Option<String>,
    /// Record a search of so many nodes
    #[arg(long, value_name = "N")]
    nodes: Option<String>,
    /// The folder with a snapshot for each evaluator [default: FILE.snapshots, without FILE's own ending]
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Accept what differs, and record it
    #[arg(long)]
    update: bool,
    /// Accept this position alone, by its name or its moves. Repeat it for more
    #[arg(long, value_name = "POSITION", requires = "update")]
    only: Vec<String>,
    /// freestyle, standard or renju [default: each line's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// The board's width, for the lines that name none
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SIZE)]
    size: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let mut request = Snapshot::new(read_list(&args.file, args.rule, args.size)?, args.evaluators);
    let search = args.search.into_iter().fold(Player::default(), Player::with_searcher);
    let search = with_options(search, &[("depth", &args.depth), ("nodes", &args.nodes)]);
    request.players.iter_mut().for_each(|player| *player = player.clone().or(&search));
    let recorded = if args.only.is_empty() {
        "Recorded".into()
    } else {
        format!("Recorded only {}", listed(&args.only))
    };
    request.only = args.only;
    let mut guard = OutputGuard::new(true)
        .reading([&args.file])
        .reading(request.players.iter().flat_map(|it| it.files()));
    let folder = args.dir.unwrap_or_else(|| args.file.with_extension("snapshots"));
    let stored =
        texts_in(&folder).map_err(|error| bad_input(format!("cannot read {}: {error}", folder.display())))?;
    let mut targets = HashMap::new();
    if args.update {
        fs::create_dir_all(&folder)
            .map_err(|error| bad_input(format!("cannot make {}: {error}", folder.display())))?;
        for name in BTreeSet::from_iter(request.players.iter().map(Snapshot::file_name)) {
            targets.insert(name.clone(), guard.file(&folder.join(name))?);
        }
    }
    request.stored = stored.clone();
    let differences = request.ask(registry)?;

    let is_asked_for = |name: &String| differences.files.iter().any(|(asked, _)| asked == name);
    for (name, _) in stored.iter().filter(|(name, text)| Snapshot::is_one(text) && !is_asked_for(name)) {
        output::warn(format_args!("{} is left over: no --eval asks for it", folder.join(name).display()));
    }
    let mut changed =
        differences.files.iter().filter(|(name, text)| args.update && stored.get(name) != Some(text));
    let saved = changed.try_for_each(|(name, text)| targets[name].save(text));
    saved.and(output::answer(&differences, args.json, Differences::text))?;
    if args.update {
        output::note(format_args!("{recorded} in {}.", folder.display()));
    }
    anyhow::ensure!(
        args.update || differences.is_empty(),
        "the snapshots differ: if that is meant, add --update"
    );
    Ok(())
}

fn texts_in(folder: &Path) -> std::io::Result<HashMap<String, String>> {
    let mut texts = HashMap::new();
    for entry in folder.exists().then(|| fs::read_dir(folder)).transpose()?.into_iter().flatten() {
        let path = entry?.path();
        if path.is_file() && path.extension().is_some_and(|ending| ending == "txt") {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            texts.insert(name, Encoding::UTF_8.decode(&fs::read(&path)?));
        }
    }
    Ok(texts)
}
