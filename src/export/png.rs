//! A picture as a PNG file.

use std::io;

use super::raster::Raster;
use crate::scene::{Bitmap, Color};

pub(super) fn encode(raster: &Raster) -> io::Result<Vec<u8>> {
    let area = raster.area();
    let mut data = Vec::with_capacity(area.width() * area.height() * 3);
    for y in area.rows() {
        for pixel in raster.row(y) {
            data.extend_from_slice(&pixel.to_le_bytes()[..3]);
        }
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, area.right as u32, area.bottom as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&data)?;
    Ok(bytes)
}

/// A bitmap at its own size, compressed well, to embed in a document.
pub(super) fn of_bitmap(bitmap: &Bitmap) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, bitmap.width as u32, bitmap.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Only a bitmap with no pixels is refused, and then there is nothing to show.
    drop(encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb(bitmap))));
    bytes
}

pub(super) fn rgb(bitmap: &Bitmap) -> Vec<u8> {
    bitmap.pixels.iter().flat_map(|&Color(r, g, b)| [r, g, b]).collect()
}
