//! Data as text that a page can hold.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

/// JSON, deflated, in base64: nothing in it can end the element that holds it.
pub(super) fn pack(data: &impl Serialize) -> String {
    let json = serde_json::to_vec(data).expect("a page's data is plain");
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(7));
    let deflated = encoder.write_all(&json).and_then(|()| encoder.finish());
    BASE64_STANDARD.encode(deflated.expect("writing to memory cannot fail"))
}
