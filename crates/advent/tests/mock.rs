//! A stand-in for the site, on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Instant;

pub struct Mock {
    pub url: String,
    requests: Receiver<Request>,
}

pub struct Request {
    /// The request line and headers, in lower case.
    pub head: String,
    pub arrived: Instant,
}

impl Mock {
    /// Sends these bytes to each request, and hangs up.
    pub fn replying(reply: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (sender, requests) = channel();
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head = lines
                    .take_while(|line| !line.is_empty())
                    .map(|line| line.to_lowercase() + "\n");
                sender.send(Request { head: head.collect(), arrived: Instant::now() }).unwrap();
                // The client may hang up first, on a reply that is too large.
                let _ = stream.write_all(reply.as_bytes());
            }
        });
        Self { url, requests }
    }

    /// The requests since the last call.
    pub fn requests(&self) -> Vec<Request> {
        self.requests.try_iter().collect()
    }
}

/// A whole reply.
pub fn http(status: u16, body: &str) -> String {
    format!(
        "HTTP/1.1 {status} Mock\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}",
        body.len()
    )
}
