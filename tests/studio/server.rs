//! A server of the test's own, and a client that can send what no browser would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

/// Longer than anything takes on a busy machine, and shorter than the searches that must be cancelled.
const PATIENCE: Duration = Duration::from_secs(40);

pub struct Server {
    process: Child,
    /// `127.0.0.1:PORT`.
    pub address: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    pub fn start() -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi"));
        command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Server { process: command.spawn().unwrap(), address: String::new() };
        let mut greeting = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        server.address = greeting.split('/').nth(2).expect("the greeting holds a URL").to_owned();
        server
    }

    /// Sends a request and leaves its answer unread. HTTP/1.0 keeps that free of chunks.
    pub fn begin(&self, request: &str, headers: &[&str], body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let head = format!("{request} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    pub fn send(&self, request: &str, headers: &[&str], body: &[u8]) -> Reply {
        Reply::read(self.begin(request, headers, body))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &["Host: localhost"], b"")
    }

    pub fn begin_post(&self, route: &str, body: &[u8]) -> TcpStream {
        self.begin(
            &format!("POST /api/{route}"),
            &["Host: localhost", "Content-Type: application/json"],
            body,
        )
    }

    pub fn post_bytes(&self, route: &str, body: &[u8]) -> Reply {
        Reply::read(self.begin_post(route, body))
    }

    pub fn post(&self, route: &str, body: Value) -> Reply {
        self.post_bytes(route, body.to_string().as_bytes())
    }

    #[track_caller]
    pub fn await_jobs(&self, count: usize) {
        let started = Instant::now();
        while self.get("/api/about").json()["jobs"] != count {
            assert!(started.elapsed() < PATIENCE, "there never were {count} jobs");
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Reply {
    fn read(mut stream: TcpStream) -> Reply {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            head: head.into(),
            body: body.into(),
        }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    /// A job's reports of progress, and its answer.
    #[track_caller]
    pub fn job(&self) -> (Vec<Value>, Value) {
        assert_eq!(self.status, 200, "{}", self.body);
        let mut events: Vec<Value> =
            self.body.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let done = events.pop().unwrap().get("done").expect("a job ends with its answer").clone();
        (events.into_iter().map(|event| event["progress"].clone()).collect(), done)
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        let error = serde_json::from_str::<Value>(&self.body).unwrap()["error"].take();
        assert!(error.as_str().unwrap().contains(words), "'{words}' is not in: {error}");
    }
}
