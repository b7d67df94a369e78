//! A plotters backend that draws into a [`Canvas`], with our fonts.

use std::convert::Infallible;

use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
    FontStyle,
};

use super::font::CAP_HEIGHT;
use super::text::{Align, Style};
use super::{Canvas, Color, Ink, Point, Rect, pt};

/// Plotters counts in whole pixels, so it is given this many to a unit, and its lines stay smooth.
pub(crate) const FINE: f32 = 4.0;

type Drawn<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

/// Each length that plotters is given, font sizes included, is in units times [`FINE`].
/// Text is never rotated, and colours are opaque or invisible.
pub(crate) struct ChartBackend<'a> {
    pub canvas: &'a mut Canvas,
    pub area: Rect,
}

fn color(color: BackendColor) -> Option<Color> {
    (color.alpha > 0.0).then_some(Color(color.rgb.0, color.rgb.1, color.rgb.2))
}

fn ink(style: &impl BackendStyle, fill: bool) -> Option<(Ink, Color)> {
    let stroke = Ink::Stroke { width: style.stroke_width() as f32 / FINE };
    Some((if fill { Ink::Fill } else { stroke }, color(style.color())?))
}

fn text_style(style: &impl BackendTextStyle) -> Option<Style> {
    let align = match style.anchor().h_pos {
        HPos::Left => Align::Left,
        HPos::Center => Align::Centre,
        HPos::Right => Align::Right,
    };
    let plain = Style { align, ..Style::new(style.size() as f32 / FINE, color(style.color())?) };
    Some(if matches!(style.style(), FontStyle::Bold) { plain.bold() } else { plain })
}

impl ChartBackend<'_> {
    fn point(&self, (x, y): BackendCoord) -> Point {
        pt(self.area.x + x as f32 / FINE, self.area.y + y as f32 / FINE)
    }

    fn points(&self, coords: impl IntoIterator<Item = BackendCoord>) -> Vec<Point> {
        coords.into_iter().map(|coord| self.point(coord)).collect()
    }
}

impl DrawingBackend for ChartBackend<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        ((self.area.w * FINE) as u32, (self.area.h * FINE) as u32)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, color: BackendColor) -> Drawn {
        self.draw_rect((x, y), (x + 1, y + 1), &color, true)
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
    ) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
        fill: bool,
    ) -> Drawn {
        if let Some((ink, color)) = ink(style, fill) {
            let (from, to) = (self.point(from), self.point(to));
            self.canvas.rect(
                Rect::new(from.x, from.y, to.x - from.x, to.y - from.y),
                0.0,
                ink,
                color,
            );
        }
        Ok(())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        if let Some((ink, color)) = ink(style, false) {
            self.canvas.polyline(&self.points(path), ink, color);
        }
        Ok(())
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        centre: BackendCoord,
        radius: u32,
        style: &S,
        fill: bool,
    ) -> Drawn {
        if let Some((ink, color)) = ink(style, fill) {
            self.canvas.circle(self.point(centre), radius as f32 / FINE, ink, color);
        }
        Ok(())
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Drawn {
        if let Some((ink, color)) = ink(style, true) {
            self.canvas.polygon(&self.points(corners), ink, color);
        }
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        if let Some(ours) = text_style(style) {
            let down = match style.anchor().v_pos {
                VPos::Top => ours.size * CAP_HEIGHT / 2.0,
                VPos::Center => 0.0,
                VPos::Bottom => -ours.size / 2.0,
            };
            self.canvas.text(self.point(at) + pt(0.0, down), text, ours);
        }
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(&self, text: &str, style: &S) -> Drawn<(u32, u32)> {
        let width = text_style(style).map_or(0.0, |style| style.width(text));
        Ok(((width * FINE).ceil() as u32, style.size() as u32))
    }
}
