//! The same messages, answered inside the page. `web/src/lib/workers.ts` is the other side.

use wasm_bindgen::prelude::*;
use wuzi_api::About;
use wuzi_search::{Registry, Stop};

use crate::messages::{self, Failure, ROUTES, Reply};

#[wasm_bindgen]
extern "C" {
    fn postMessage(progress: &str);
}

/// Takes what would follow `/api/` in a request to the server. The page stops work by ending its worker.
#[wasm_bindgen]
pub fn answer(address: &str, body: &str) -> Result<String, String> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let _language = messages::language(Some(query)).speak();
    let reply = reply(path, body).ok_or_else(|| format!("the studio has no route {path}"))?;
    reply.map_err(|(Failure::Malformed(message) | Failure::Refused(message))| message)
}

fn reply(path: &str, body: &str) -> Option<Reply> {
    let registry = Registry::built_in();
    if path == "about" {
        return Some(Ok(messages::json(&About::of(registry))));
    }
    let route = ROUTES.iter().find(|route| route.name == path)?;
    Some((route.answer)(body, registry, &Stop::default(), &mut |progress| postMessage(&progress)))
}
