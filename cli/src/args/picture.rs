//! `--svg`.

use std::path::PathBuf;

use wuzi_search::Player;

use super::PositionArgs;
use crate::saving::{OutputGuard, Target};

#[derive(clap::Args)]
pub struct PictureArgs {
    /// Also draw it to this file, which may be a picture that wuzi drew
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Replace that file whatever it holds
    #[arg(long, requires = "svg")]
    force: bool,
}

impl PictureArgs {
    /// Where to draw, if anywhere, for a command that reads this position and these players' weights.
    pub fn target<'a>(
        &self,
        position: impl Into<Option<&'a PositionArgs>>,
        players: impl IntoIterator<Item = &'a Player>,
    ) -> anyhow::Result<Picture> {
        let mut guard = OutputGuard::new(self.force)
            .reading(position.into().and_then(PositionArgs::file))
            .reading(players.into_iter().flat_map(|it| it.files()));
        self.svg.as_deref().map(|path| guard.picture(path)).transpose().map(Picture)
    }
}

/// The file to draw to, if one was asked for.
pub struct Picture(Option<Target>);

impl Picture {
    pub fn is_wanted(&self) -> bool {
        self.0.is_some()
    }

    pub fn draw(self, svg: impl FnOnce() -> String) -> anyhow::Result<()> {
        self.0.map_or(Ok(()), |target| target.save(svg()))
    }
}
