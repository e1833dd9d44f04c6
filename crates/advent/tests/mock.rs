//! A stand-in for the site, on loopback.

use crate::sandbox::{Ran, Sandbox};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Instant;

pub const TOKEN: &str = "53616c7465645f5fc0ffee";
/// It signed the mock's certificate, which is for 127.0.0.1 only. Its own key was thrown away.
pub const AUTHORITY: &str = include_str!("fixtures/tls/authority.pem");

pub struct Mock {
    pub url: String,
    requests: Receiver<Request>,
}

#[derive(Clone)]
pub struct Request {
    /// The request line and headers, in lower case.
    pub head: String,
    pub body: String,
    pub arrived: Instant,
}

impl Mock {
    /// Sends these bytes to each request, and hangs up.
    pub fn replying(reply: String) -> Self {
        Self::with(move |_| reply.clone())
    }

    /// Sends what `reply` makes of each request, and hangs up.
    pub fn with(mut reply: impl FnMut(&Request) -> String + Send + 'static) -> Self {
        Self::listen("http", move |stream, log| drop(serve(stream, log, &mut reply)))
    }

    /// The same, but with no reply the connection stays open for as long as a clone of it is kept.
    pub fn on_streams(
        mut reply: impl FnMut(&Request, &TcpStream) -> Option<String> + Send + 'static,
    ) -> Self {
        Self::listen("http", move |stream, log| {
            drop(serve(&stream, log, |request| reply(request, &stream).unwrap_or_default()));
        })
    }

    /// As `replying`, over HTTPS.
    pub fn secure(reply: String) -> Self {
        let certificate = CertificateDer::from_pem_slice(include_bytes!("fixtures/tls/mock.pem"));
        let key = PrivateKeyDer::from_pem_slice(include_bytes!("fixtures/tls/mock-key.pem"));
        #[allow(deprecated, reason = "ring is the only provider that is built")]
        let config = ServerConfig::builder().with_no_client_auth();
        let config =
            Arc::new(config.with_single_cert(vec![certificate.unwrap()], key.unwrap()).unwrap());
        Self::listen("https", move |stream, log| {
            let stream = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream);
            // A client that does not trust us hangs up.
            drop(serve(stream, log, |_| reply.clone()));
        })
    }

    fn listen(
        scheme: &str,
        mut on_stream: impl FnMut(TcpStream, &Sender<Request>) + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("{scheme}://{}", listener.local_addr().unwrap());
        let (log, requests) = channel();
        thread::spawn(move || listener.incoming().flatten().for_each(|s| on_stream(s, &log)));
        Self { url, requests }
    }

    /// `advent` with a token, set to talk to this mock.
    pub fn command(&self, sandbox: &Sandbox, line: &str) -> Command {
        self.aim(sandbox.command(line))
    }

    /// Any command, with a token and set to talk to this mock.
    pub fn aim(&self, mut command: Command) -> Command {
        command.env("AOC_BASE_URL", &self.url).env("AOC_SESSION", TOKEN);
        command.env("AOC_CONTACT", "a contact").env("ADVENT_MOCK_PAUSE", "0");
        for name in ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY", "SSL_CERT_DIR"] {
            command.env_remove(name).env_remove(name.to_lowercase());
        }
        command
    }

    pub fn run(&self, sandbox: &Sandbox, line: &str) -> Ran {
        Ran::of(&mut self.command(sandbox, line)).never_says(TOKEN)
    }

    /// The requests since the last call.
    pub fn requests(&self) -> Vec<Request> {
        self.requests.try_iter().collect()
    }

    /// The same in short: `input`, `page`, or the form that was posted.
    pub fn traffic(&self) -> Vec<String> {
        self.requests().iter().map(|request| request.in_short().to_owned()).collect()
    }
}

impl Request {
    pub fn in_short(&self) -> &str {
        match self.head.split(' ').collect::<Vec<_>>()[..] {
            ["post", path, ..] if path.ends_with("/answer") => &self.body,
            ["get", path, ..] if path.ends_with("/input") => "input",
            ["get", path, ..] if path.ends_with(|c: char| c.is_ascii_digit()) => "page",
            _ => &self.head,
        }
    }
}

fn serve(
    stream: impl Read + Write,
    log: &Sender<Request>,
    reply: impl FnOnce(&Request) -> String,
) -> std::io::Result<()> {
    let (mut stream, mut head) = (BufReader::new(stream), String::new());
    while stream.read_line(&mut head)? > "\r\n".len() {}
    let head = head.to_lowercase().replace('\r', "");
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let body = std::io::read_to_string(stream.by_ref().take(length.unwrap_or(0)))?;
    let request = Request { head, body, arrived: Instant::now() };
    log.send(request.clone()).map_err(std::io::Error::other)?;
    stream.get_mut().write_all(reply(&request).as_bytes())?;
    stream.get_mut().flush()
}

/// A whole reply.
pub fn http(status: u16, body: &str) -> String {
    format!(
        "HTTP/1.1 {status} Mock\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}",
        body.len()
    )
}

/// The reply to an answer.
pub fn message(text: &str) -> String {
    html(&format!("<article><p>{text} <a href=\"/\">[Return]</a></p></article>"))
}

/// A made-up puzzle's page, for someone who has had these answers accepted.
pub fn page(accepted: &[&str]) -> String {
    page_of(PARTS, accepted)
}

/// Neither part marks an answer, so neither suggests an example.
const PARTS: [&str; 2] = [
    "<h2>--- Day 1: Mock Sums ---</h2><p>Add up the numbers, <em>all of them</em>, of which \
         there may be a great many, each on a line of its own, as in <code>1</code>.</p>\
         <pre><code>a -&gt; b</code></pre><ul><li>Blank lines do not count.</li></ul>\
         <pre><code>  2\n\n<em>5</em>\n</code></pre>",
    "<h2 id=\"part2\">--- Part Two ---</h2><p>Now multiply them.</p><pre><code>4\n</code></pre>",
];

const PARTS_WITH_EXAMPLES: [&str; 2] = [
    "<h2>--- Day 1: Mock Sums ---</h2><p>For example:</p><pre><code>2\n5\n</code></pre>\
     <p>These add up to <code><em>7</em></code>.</p><p>What do yours add up to?</p>",
    "<h2>--- Part Two ---</h2><p>Multiplied, they make <code><em>10</em></code>.</p><p>And yours?</p>",
];

fn page_of(parts: [&str; 2], accepted: &[&str]) -> String {
    let part = |(index, text): (usize, &&str)| {
        let answer =
            accepted.get(index).map(|a| format!("<p>Your puzzle answer was <code>{a}</code>.</p>"));
        format!("<article class=\"day-desc\">{text}</article>\n{}", answer.unwrap_or_default())
    };
    html(&parts.iter().enumerate().take(accepted.len() + 1).map(part).collect::<String>())
}

/// What a stranger gets, or a dead token.
pub fn logged_out() -> String {
    html("<article class=\"day-desc\"><p>A puzzle</p></article><a href=\"/auth\">[Log In]</a>")
}

fn html(main: &str) -> String {
    http(200, &format!("<!DOCTYPE html>\n<html><body><main>\n{main}\n</main></body></html>\n"))
}

/// A site that judges: its puzzle has this input, and these answers.
pub fn site(input: &'static str, answers: [&'static str; 2]) -> Mock {
    site_of(PARTS, input, answers)
}

/// The same, with a page that suggests an example for each part.
pub fn site_with_examples(input: &'static str, answers: [&'static str; 2]) -> Mock {
    site_of(PARTS_WITH_EXAMPLES, input, answers)
}

fn site_of(parts: [&'static str; 2], input: &'static str, answers: [&'static str; 2]) -> Mock {
    let mut stars = 0;
    Mock::with(move |request| match request.in_short() {
        "input" => http(200, input),
        "page" => page_of(parts, &answers[..stars]),
        form => match form.strip_prefix(&format!("level={}&answer=", stars + 1)) {
            None => message("You don't seem to be solving the right level."),
            Some(answer) if answer == answers[stars] => {
                stars += 1;
                message("That's the right answer!")
            }
            Some(answer) => {
                let is_low = answer.parse::<i64>().ok() < answers[stars].parse().ok();
                let hint = if is_low { "too low" } else { "too high" };
                message(&format!(
                    "That's not the right answer; it is {hint}. Please wait one minute."
                ))
            }
        },
    })
}
