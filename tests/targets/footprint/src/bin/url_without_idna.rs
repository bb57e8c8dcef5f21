//! A client that follows a link and adds to it, and meets no international domain.

#![no_std]
#![no_main]

use footprint::{keep, text};
use urlcodec::{Error, url::Url};

footprint::program! {
    keep(request());
}

fn request() -> Result<(), Error> {
    let mut url = Url::parse_without_idna(text())?.join_without_idna(text())?;
    url.push_segment(text())?;
    url.append_query_pair(text(), text())?;
    keep((url.host_str(), url.port_or_known_default(), url.request_target()));
    Ok(())
}
