//! What the server refuses, and what it stops.

use serde_json::json;

use super::server::Server;
use crate::support::assert_refused;

#[test]
fn it_listens_on_loopback_and_names_a_busy_port() {
    let server = Server::start();
    let port = server.address.strip_prefix("127.0.0.1:").unwrap();
    assert_refused(&["serve", "--port", port], &[port, "busy", "--port"]);
}

#[test]
fn only_its_own_host_names_are_answered() {
    let server = Server::start();
    for host in [server.address.as_str(), "localhost:8080", "LOCALHOST", "[::1]:5555"] {
        assert_eq!(server.send("GET /", &[&format!("Host: {host}")], b"").status, 200, "{host}");
    }
    for host in ["site.example", "localhost.site.example", "127.0.0.1.example:5555", "a@localhost", ""] {
        for request in ["GET /", "GET /api/about"] {
            server.send(request, &[&format!("Host: {host}")], b"").assert_refused(403, "Host");
        }
    }
    server.send("GET /", &[], b"").assert_refused(403, "Host");
}

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::start();
    let from = |origin: &str| {
        let headers =
            ["Host: localhost:5555", "Content-Type: application/json", &format!("Origin: {origin}")];
        server.send("POST /api/position", &headers, b"{}")
    };
    assert_eq!(from("http://localhost:5555").status, 200);
    for origin in ["http://site.example", "http://localhost:5556", "https://localhost:5555", "null"] {
        from(origin).assert_refused(403, "Origin");
    }
    let form = ["Host: localhost", "Content-Type: text/plain"];
    server.send("POST /api/position", &form, b"{}").assert_refused(415, "application/json");
}

#[test]
fn the_page_is_embedded_and_no_other_file_is_served() {
    let server = Server::start();
    let page = server.get("/");
    assert!(page.head.contains("content-security-policy: default-src 'self'"), "{}", page.head);
    assert!(page.body.contains("studio.js"));
    assert!(server.get("/studio.js").head.contains("javascript"));
    for path in ["/../package.json", "/%2e%2e/package.json", "/Cargo.toml", "/api/nothing"] {
        server.get(path).assert_refused(404, "no such page");
    }
}

#[test]
fn no_route_takes_a_program_a_file_or_a_greedy_player() {
    let server = Server::start();
    let game = json!({ "moves": "h8i9" });
    for (player, words) in [
        ("cmd=engine", "outside engine"),
        ("points, CMD =engine", "outside engine"),
        ("points,weights=mine", "reads no file"),
        ("points,book=folder/book", "plain word"),
        ("points,book=book.bin", "plain word"),
        ("pattern,hash=16000", "at most 256"),
        ("pattern,threads=64", "at most 4"),
    ] {
        let contender = json!({ "player": player });
        for (route, body) in [
            ("heat", json!({ "game": game, "evaluators": [contender] })),
            ("explain", json!({ "game": game, "evaluators": [contender] })),
            ("weights", json!({ "game": game, "evaluators": [contender] })),
            ("search", json!({ "game": game, "engine": contender, "time_ms": 10 })),
            ("trace", json!({ "game": game, "player": player })),
            ("review", json!({ "game": game, "player": player })),
            ("match", json!({ "game": game, "a": { "player": "easy" }, "b": contender, "games": 2 })),
        ] {
            server.post(route, body).assert_refused(400, words);
        }
    }
}

#[test]
fn bodies_and_limits_are_bounded() {
    let server = Server::start();
    for route in ["position", "open"] {
        server.post_bytes(route, &vec![b' '; (16 << 20) + 1]).assert_refused(413, "16 MB");
    }
    let easy = json!({ "player": "easy" });
    for (route, body, words) in [
        ("search", json!({ "game": {}, "engine": easy, "time_ms": 60_001 }), "1 to 60000"),
        ("search", json!({ "game": {}, "engine": easy, "time_ms": 1, "multipv": 9 }), "1 to 8"),
        ("solve", json!({ "game": {}, "mode": "vct", "time_ms": 0 }), "1 to 60000"),
        ("match", json!({ "game": {}, "a": easy, "b": easy, "games": 2002 }), "2 to 2000"),
        ("heat", json!({ "game": {}, "evaluators": vec![&easy; 17] }), "1 to 16"),
        ("trace", json!({ "player": "", "tree": "(".repeat(2001) }), "0 to 2000"),
    ] {
        server.post(route, body).assert_refused(400, words);
    }
    let endless = json!({ "game": { "moves": "h8i9" }, "engine": { "player": "lines:minimax,depth=50,time=1h" }, "time_ms": 20 });
    assert!(server.post("search", endless).job().1["move"].is_string());
}

#[test]
fn heat_maps_pass_running_jobs_which_end_when_their_clients_leave() {
    let server = Server::start();
    let (game, endless) = (json!({ "moves": "h8i9j8i8" }), "lines:minimax,depth=50");
    let contender = json!({ "player": endless });
    let jobs = [
        ("search", json!({ "game": game, "engine": contender, "time_ms": 60_000 })),
        ("review", json!({ "game": game, "player": endless })),
        ("match", json!({ "game": game, "a": contender, "b": contender, "games": 2000 })),
        ("search", json!({ "game": game, "engine": { "player": "pattern" }, "time_ms": 60_000 })),
    ];
    let clients = jobs.map(|(route, body)| server.begin_post(route, body.to_string().as_bytes()));
    server.await_jobs(clients.len());

    let heat = server.post("heat", json!({ "game": game, "evaluators": [{ "player": "lines" }] })).json();
    assert_eq!(heat["maps"][0]["cells"].as_array().unwrap().len(), 221);
    server.await_jobs(clients.len());

    drop(clients);
    server.await_jobs(0);
}
