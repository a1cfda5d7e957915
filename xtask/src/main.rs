//! `cargo xtask page` writes the whole studio as one file.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = "dist/wuzi-studio.html";

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match env::args().nth(1).as_deref() {
        Some("page") => page(),
        _ => bail!("the one task is `cargo xtask page`, which writes {PAGE}"),
    }
}

fn page() -> Result<()> {
    let mut bound = Bindgen::new().input_path(build_engine()?).no_modules(true)?.generate_output()?;
    let engine = BASE64_STANDARD.encode(bound.wasm_mut().emit_wasm());
    let part = |name| fs::read_to_string(Path::new("studio/web/dist").join(name));
    let script = |attributes: &str, code: &str| {
        format!(
            "<script {attributes}>{}</script>",
            code.replace("</script", "<\\/script").replace("<!--", "\\x3C!--")
        )
    };
    let scripts = [
        script(r#"type="text/plain" id="engine""#, &engine),
        script(r#"type="text/plain" id="bindings""#, bound.js()),
        script(r#"type="module""#, &part("studio.js")?),
    ];
    let icon = BASE64_STANDARD.encode(part("icon.svg")?);
    let mut page = part("index.html")?;
    for (link, contents) in [
        ("/icon.svg", format!("data:image/svg+xml;base64,{icon}")),
        (
            r#"<link rel="stylesheet" crossorigin href="/studio.css">"#,
            format!("<style>{}</style>", part("studio.css")?),
        ),
        (r#"<script type="module" crossorigin src="/studio.js"></script>"#, scripts.concat()),
    ] {
        ensure!(page.contains(link), "studio/web/dist/index.html no longer holds {link}");
        page = page.replacen(link, &contents, 1);
    }
    fs::create_dir_all("dist").and_then(|()| fs::write(PAGE, &page)).context(PAGE)?;
    println!("{PAGE}: {:.1} MB", page.len() as f64 / 1e6);
    Ok(())
}

fn build_engine() -> Result<PathBuf> {
    let folder = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let built = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args([
            "rustc",
            "--locked",
            "--package=wuzi-studio",
            "--crate-type=cdylib",
            "--profile=page",
            "--target",
            TARGET,
        ])
        .arg("--target-dir")
        .arg(&folder)
        .status()?;
    ensure!(
        built.success(),
        "the engine did not build. If its target is missing: rustup target add {TARGET}"
    );
    Ok(folder.join(TARGET).join("page/wuzi_studio.wasm"))
}
