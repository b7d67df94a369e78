//! Compression, for PNG and PDF.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

/// `parts`, end to end, as one zlib stream.
pub(super) fn zlib<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(5));
    parts
        .into_iter()
        .try_for_each(|part| encoder.write_all(part))
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
}
