//! Points and rectangles.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn pt(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        pt(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        pt(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        pt(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub(crate) fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w: w.max(0.0), h: h.max(0.0) }
    }

    pub(crate) fn around(centre: Point, w: f32, h: f32) -> Rect {
        Rect::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.w
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub(crate) fn centre(self) -> Point {
        pt(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// Smaller by `x` at the left and right, and by `y` at the top and bottom.
    pub(crate) fn inset(self, x: f32, y: f32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    /// Takes a strip off the top and returns it.
    pub(crate) fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect::new(self.x, self.y, self.w, height.min(self.h));
        *self = Rect::new(self.x, strip.bottom(), self.w, self.h - strip.h);
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Rect {
        let rest = self.cut_top(self.h - height);
        std::mem::replace(self, rest)
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect::new(self.x, self.y, width.min(self.w), self.h);
        *self = Rect::new(strip.right(), self.y, self.w - strip.w, self.h);
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Rect {
        let rest = self.cut_left(self.w - width);
        std::mem::replace(self, rest)
    }
}
