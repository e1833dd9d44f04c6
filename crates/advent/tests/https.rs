//! Certificates and proxies, against a mock that speaks TLS.

use crate::mock::{AUTHORITY, Mock, http};
use crate::sandbox::{Ran, Sandbox};
use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::thread;

fn download(site: &Mock, sandbox: &Sandbox, trusted: &str) -> Command {
    sandbox.write("trusted.pem", trusted);
    let mut command = site.command(sandbox, "input -y 2016 -d 19");
    command.env("SSL_CERT_FILE", sandbox.path("trusted.pem"));
    command
}

#[test]
fn a_download_completes_only_if_the_authority_is_trusted() {
    let (sandbox, site) = (Sandbox::new(), Mock::secure(http(200, "5\n")));
    let no_authority = include_str!("fixtures/tls/mock.pem");
    Ran::of(&mut download(&site, &sandbox, no_authority)).exits(1).explains("certificate");
    Ran::of(&mut download(&site, &sandbox, "")).exits(1).explains("no certificate to trust");
    assert!(site.requests().is_empty());

    Ran::of(&mut download(&site, &sandbox, AUTHORITY)).exits(0);
    assert_eq!(site.traffic(), ["input"]);
    assert_eq!(sandbox.read("inputs/2016/day19.txt"), "5\n");
}

#[test]
fn a_socks_proxy_is_not_bypassed() {
    let (sandbox, site) = (Sandbox::new(), Mock::secure(http(200, "5\n")));
    let through =
        |proxy: &str| Ran::of(download(&site, &sandbox, AUTHORITY).env("ALL_PROXY", proxy));
    through("socks9://127.0.0.1:1").exits(1).explains("ALL_PROXY is not");
    assert!(site.requests().is_empty());

    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("socks5://{}", proxy.local_addr().unwrap());
    let target = site.url.trim_start_matches("https://").to_owned();
    let (relayed, was_relayed) = std::sync::mpsc::channel();
    thread::spawn(move || {
        let (mut client, _) = proxy.accept().unwrap();
        socks_handshake(&mut client).unwrap();
        relayed.send(()).unwrap();
        let mut server = TcpStream::connect(target).unwrap();
        let (mut from, mut to) = (server.try_clone().unwrap(), client.try_clone().unwrap());
        thread::spawn(move || io::copy(&mut from, &mut to));
        io::copy(&mut client, &mut server)
    });
    through(&url).exits(0);
    assert_eq!(was_relayed.try_recv(), Ok(()));
    assert_eq!(site.traffic(), ["input"]);
}

/// Grants a SOCKS 5 request for an IPv4 address, with no password.
fn socks_handshake(client: &mut TcpStream) -> io::Result<()> {
    let mut version_and_count = [0; 2];
    client.read_exact(&mut version_and_count)?;
    client.read_exact(&mut vec![0; version_and_count[1].into()])?;
    client.write_all(&[5, 0])?;
    client.read_exact(&mut [0; 10])?;
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])
}
