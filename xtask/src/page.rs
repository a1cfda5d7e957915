//! The whole studio as one file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = "dist/wuzi-studio.html";

pub fn write() -> Result<()> {
    let flags = ["rustc", "--package=wuzi-studio", "--crate-type=cdylib", "--profile=dist"];
    let engine = crate::build(&flags, TARGET)?.join("dist/wuzi_studio.wasm");
    let mut bound = Bindgen::new().input_path(engine).no_modules(true)?.generate_output()?;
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
