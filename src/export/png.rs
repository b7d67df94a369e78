//! A picture as a PNG file.

use std::io;

use super::raster::Raster;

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
