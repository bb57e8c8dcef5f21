//! Runs the reqwest program against a server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Command;
use std::thread;

/// Answers one request, and returns its lines.
fn serve(listener: &TcpListener, status_and_headers: &str, body: &str) -> Vec<String> {
    let (mut stream, _) = listener.accept().unwrap();
    let lines = BufReader::new(&stream).lines().map(Result::unwrap);
    let request = lines.take_while(|line| !line.is_empty()).collect();
    let framing = format!("Content-Length: {}\r\nConnection: close", body.len());
    write!(stream, "HTTP/1.1 {status_and_headers}\r\n{framing}\r\n\r\n{body}").unwrap();
    request
}

#[test]
fn reqwest_sends_a_query_and_follows_a_redirect() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let server = thread::spawn(move || {
        let first = serve(&listener, "302 Found\r\nLocation: ../new/caf%C3%A9?page=2", "");
        (first, serve(&listener, "200 OK", "found"))
    });

    let url = format!("http://me:p%40ss@{address}/old/a b?lang=fr");
    let output = Command::new(env!("CARGO_BIN_EXE_urlcodec-compat-checks"))
        .args([&url, "crème & c++"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(printed, format!("http://{address}/new/caf%C3%A9?page=2\nfound\n"));

    let (first, second) = server.join().unwrap();
    assert_eq!(first[0], "GET /old/a%20b?lang=fr&q=cr%C3%A8me+%26+c%2B%2B HTTP/1.1");
    // `me:p@ss` in Base64.
    assert!(first.contains(&"authorization: Basic bWU6cEBzcw==".into()), "{first:?}");
    assert_eq!(second[0], "GET /new/caf%C3%A9?page=2 HTTP/1.1");
}
