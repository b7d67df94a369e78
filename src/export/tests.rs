//! The exporters on a made-up film that has every kind of shape.

use std::sync::Arc;

use super::*;
use crate::scene::text::Style;
use crate::scene::{Bitmap, Canvas, Color, Facts, Frame, FrameSink, Ink, Rect, Scene, pt};

const COLORS: [Color; 5] = [
    Color::hex(0xF3F4F8),
    Color::hex(0x1C2230),
    Color::hex(0x0072B2),
    Color::hex(0xD55E00),
    Color::hex(0xDCC7A0),
];

struct Sampler {
    size: (u32, u32),
    backdrop: Arc<[crate::scene::Shape]>,
}

impl Sampler {
    fn new(size: (u32, u32)) -> Sampler {
        let mut canvas = Canvas::default();
        canvas.rect(
            Rect::new(10.0, 10.0, 620.0, 340.0),
            9.0,
            Ink::Stroke { width: 1.0 },
            COLORS[4],
        );
        canvas.text(
            pt(24.0, 30.0),
            "가지치기 <&> \"pruning\" 😀",
            Style::new(20.0, COLORS[1]).bold(),
        );
        canvas.text(pt(24.0, 330.0), "  if 공격: prune", Style::new(13.0, COLORS[1]).mono());
        Sampler { size, backdrop: canvas.shapes.into() }
    }

    /// Neighbouring scenes share most of their shapes, some of which hang over the edge.
    fn scene(&self, index: usize) -> Scene {
        let mut canvas = Canvas::default();
        for seed in index..index + 24 {
            let mut random = fastrand::Rng::with_seed(seed as u64);
            let at = pt(random.f32() * 700.0 - 30.0, random.f32() * 400.0 - 20.0);
            let (reach, color) = (random.f32() * 40.0, COLORS[random.usize(1..5)]);
            let inks =
                [Ink::Fill, Ink::Stroke { width: 1.5 }, Ink::Dashed { width: 2.0, dash: 6.0 }];
            let (ink, rect) = (inks[random.usize(..3)], Rect::around(at, reach * 2.0, reach));
            match seed % 7 {
                0 => canvas.rect(rect, 0.0, ink, color),
                1 => canvas.rect(rect, 5.0, ink, color),
                2 => canvas.circle(at, reach, ink, color),
                3 => canvas.line(at, at + pt(reach * 30.0, reach), ink, color),
                4 => canvas.cross(at, reach / 4.0, 2.0, color),
                5 => drop(canvas.text(at, &format!("step {seed}"), Style::new(14.0, color))),
                _ => {
                    canvas.image(rect, Bitmap { width: 2, height: 2, pixels: COLORS[1..].to_vec() })
                }
            }
        }
        let backdrop = if index % 9 == 8 { Arc::default() } else { Arc::clone(&self.backdrop) };
        Scene {
            width: 640.0,
            height: 360.0,
            background: COLORS[0],
            backdrop,
            shapes: canvas.shapes,
        }
    }
}

impl Film for Sampler {
    fn title(&self) -> String {
        "sampler".to_owned()
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn colors(&self) -> Vec<Color> {
        COLORS.to_vec()
    }

    fn facts(&self) -> Facts {
        Facts::new()
    }

    fn len(&self, most: usize) -> usize {
        most
    }

    fn shoot(&self, most: usize, sink: FrameSink<'_>) -> Result<()> {
        (0..most).try_for_each(|index| {
            let (caption, facts) = (format!("frame {index}"), Facts::new());
            sink(Frame { scene: self.scene(index), caption, duration_ms: 1000, facts })
        })
    }
}

#[test]
fn a_png_is_the_same_whatever_was_painted_before() {
    let film = Sampler::new((853, 481));
    let mut reused = png::Encoder::new(film.size);
    for index in (0..20).chain([3, 90, 3, 3]) {
        let fresh = png::Encoder::new(film.size).encode(&film.scene(index)).unwrap();
        assert!(fresh == reused.encode(&film.scene(index)).unwrap(), "scene {index}");
    }
}
