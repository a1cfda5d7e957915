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
pub fn answer(address: &str, body: &[u8]) -> Result<String, String> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let _language = messages::language(Some(query)).speak();
    let reply = reply(path, body).ok_or_else(|| format!("the studio has no route {path}"))?;
    reply.map_err(|(Failure::Malformed(message) | Failure::Refused(message))| message)
}

fn reply(path: &str, body: &[u8]) -> Option<Reply> {
    let registry = Registry::built_in();
    Some(match Vec::from_iter(path.split('/'))[..] {
        ["about"] => Ok(messages::json(&About::of(registry))),
        ["open", number, rule, size] => messages::open(body, number.parse().ok()?, rule, size.parse().ok()?),
        _ => {
            let (route, text) = (ROUTES.iter().find(|route| route.name == path)?, str::from_utf8(body).ok()?);
            (route.answer)(text, registry, &Stop::default(), &mut |progress| postMessage(&progress))
        }
    })
}
