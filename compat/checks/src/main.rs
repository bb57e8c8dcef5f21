//! A small reqwest program, which knows nothing of urlcodec: `PROGRAM URL WORDS` searches for the
//! words, and prints where the answer came from and what it was.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, url, words] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give a URL and the words to search for".into());
    };
    let client = reqwest::blocking::Client::builder().no_proxy().build()?;
    let response = client.get(url).query(&[("q", words)]).send()?;
    println!("{}", response.url());
    println!("{}", response.text()?);
    Ok(())
}
