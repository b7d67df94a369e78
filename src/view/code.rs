//! The code panel: pseudocode or a student's source, with the running line lit.

use super::Setting;
use super::chrome::card;
use crate::scene::text::{SMALLEST, Style, drawable};
use crate::scene::{Canvas, Color, Ink, Rect};

const LEADING: f32 = 20.0;
const MOST_LINES: usize = 12;

/// Only so many lines of a long source decide its size.
const MEASURED: usize = 500;

/// The height that a card needs for code of so many lines.
pub(super) fn height(lines: usize) -> f32 {
    lines.clamp(3, MOST_LINES) as f32 * LEADING + 20.0
}

/// The width that a card needs for the longest line, within reason.
pub(super) fn width(lines: &[String]) -> f32 {
    let style = Style::new(SMALLEST, Color(0, 0, 0)).mono();
    let longest =
        lines.iter().take(MEASURED).map(|line| style.width(&shown(line))).fold(0.0, f32::max);
    (longest.clamp(200.0, 440.0) + gutter(lines) + 27.0).ceil()
}

fn gutter(lines: &[String]) -> f32 {
    lines.len().to_string().len() as f32 * 8.0 + 12.0
}

pub(super) struct CodePanel<'a> {
    setting: Setting<'a>,
    lines: &'a [String],
    area: Rect,
    leading: f32,
    /// How many lines are in view.
    window: usize,
    style: Style,
    gutter: f32,
}

fn shown(line: &str) -> String {
    drawable(&line.chars().take(400).collect::<String>().replace('\t', "    "))
}

impl<'a> CodePanel<'a> {
    pub(super) fn new(setting: Setting<'a>, rect: Rect, backdrop: &mut Canvas) -> CodePanel<'a> {
        let lines = &setting.header.wording(setting.lang).code[..];
        let area = card(backdrop, rect, "", setting.palette).content;
        let tight = area.h / lines.len().max(1) as f32;
        let leading = if tight >= 17.0 { tight.min(28.0).floor() } else { LEADING };
        let window = ((area.h / leading) as usize).min(lines.len());
        let gutter = gutter(lines);
        let full =
            Style::new((leading * 0.72).clamp(SMALLEST, 18.0).round(), setting.palette.ink).mono();
        let size = lines
            .iter()
            .take(MEASURED)
            .map(|line| full.shrunk(&shown(line), area.w - gutter).size)
            .fold(full.size, f32::min);
        if lines.is_empty() {
            let none =
                setting.lang.pick("this trace has no code", "이 트레이스에는 코드가 없습니다");
            backdrop.label(area, none, Style::new(15.0, setting.palette.muted).centred());
        }
        CodePanel { setting, lines, area, leading, window, style: Style { size, ..full }, gutter }
    }

    /// Lights `line`, from 1. Longer code is scrolled to it, or to `near` where no line is lit.
    pub(super) fn draw(&self, canvas: &mut Canvas, line: u32, near: u32, color: Color) {
        let palette = self.setting.palette;
        // Scrolling by half a window keeps the text still through most steps.
        let half = (self.window / 2).max(1);
        let centre = (if line == 0 { near } else { line } as usize).saturating_sub(1 + half / 2);
        let top = (centre / half * half).min(self.lines.len() - self.window);
        let texts: Vec<String> =
            self.lines[top..top + self.window].iter().map(|line| shown(line)).collect();
        let indent = |text: &String| text.len() - text.trim_start_matches(' ').len();
        let margin =
            texts.iter().filter(|text| !text.trim().is_empty()).map(indent).min().unwrap_or(0);
        let mut rows = self.area;
        rows.cut_top(((rows.h - self.window as f32 * self.leading) / 2.0).floor().min(12.0));
        for (number, text) in (top + 1..).zip(&texts) {
            let mut row = rows.cut_top(self.leading);
            let lit = number == line as usize;
            if lit {
                let band = row.inset(-8.0, 0.0);
                // A ground under the text would make a GIF store two lines anew in each frame.
                canvas.rect(band.inset(1.0, 1.0), 4.0, Ink::Stroke { width: 2.0 }, color);
            }
            let gutter = row.cut_left(self.gutter);
            let style =
                Style::new(SMALLEST, if lit { palette.ink } else { palette.past }).mono().right();
            canvas.text(
                crate::scene::pt(gutter.right() - 12.0, row.centre().y),
                &number.to_string(),
                style,
            );
            canvas.label(
                Rect { w: row.w + 6.0, ..row },
                text.get(margin..).unwrap_or(""),
                self.style,
            );
        }
    }
}
