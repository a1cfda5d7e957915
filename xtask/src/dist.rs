//! The archives that a user downloads.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const MOST_GOMOCUP_BYTES: u64 = 8_000_000;
const MANUAL: [&str; 6] = ["README.md", "README.zh.md", "ARCHITECTURE.md", "CHANGELOG.md", "LICENSE", "docs"];

/// A file's name in the archive, where it comes from, and its permissions.
type Member = (String, PathBuf, u32);

pub fn write(target: Option<String>) -> Result<()> {
    let target = target.map_or_else(host, Ok)?;
    let built = crate::build(&["build", "--profile=dist", "--package=wuzi", "--bins"], &target)?.join("dist");
    let (name, is_windows) =
        (format!("wuzi-{}-{target}", env!("CARGO_PKG_VERSION")), target.contains("windows"));
    let programs =
        ["wuzi", "pbrain-wuzi"].map(|program| format!("{program}{}", if is_windows { ".exe" } else { "" }));

    let mut members = Vec::from_iter(
        programs.iter().map(|program| (format!("{name}/{program}"), built.join(program), 0o755)),
    );
    for entry in MANUAL.into_iter().flat_map(|path| WalkDir::new(path).sort_by_file_name()) {
        let path = entry?.into_path();
        if path.is_file() {
            members.push((format!("{name}/{}", path.display()).replace('\\', "/"), path, 0o644));
        }
    }
    archive(&name, &members)?;
    if is_windows && target.starts_with("x86_64") {
        // Gomocup tells a 64-bit engine by its name.
        let bytes =
            archive("wuzi-gomocup", &[("pbrain-wuzi64.exe".into(), built.join(&programs[1]), 0o755)])?;
        ensure!(bytes < MOST_GOMOCUP_BYTES, "a Gomocup entry is under {MOST_GOMOCUP_BYTES} bytes");
    }
    Ok(())
}

fn host() -> Result<String> {
    let output = Command::new("rustc").args(["--print", "host-tuple"]).output().context("rustc")?;
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

/// Gives its size.
fn archive(name: &str, members: &[Member]) -> Result<u64> {
    let path = Path::new("dist").join(format!("{name}.zip"));
    fs::create_dir_all("dist")?;
    let mut zip = ZipWriter::new(File::create(&path)?);
    for (name, source, permissions) in members {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(*permissions))?;
        zip.write_all(&fs::read(source).with_context(|| source.display().to_string())?)?;
    }
    let bytes = zip.finish()?.metadata()?.len();
    println!("{}: {:.1} MB", path.display(), bytes as f64 / 1e6);
    Ok(bytes)
}
