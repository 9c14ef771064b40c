//! A buffer of pixels, and the operations on whole pictures.

use crate::palette::{self, Rgb};

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The left column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
}

/// An image. Drawing outside it does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Four bytes a pixel, row by row from the top; alpha is not premultiplied.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// A transparent picture.
    pub fn new(width: u32, height: u32) -> Self {
        let rgba = vec![0; width as usize * height as usize * 4];
        Self {
            width,
            height,
            rgba,
        }
    }

    /// Reads rows of palette letters separated by white space; `.` is transparent.
    ///
    /// # Panics
    /// On a letter that the palette lacks. Grids are part of the source, so that is a bug.
    pub fn grid(rows: &str) -> Self {
        let width = rows.split_whitespace().map(str::len).max().unwrap_or(0);
        let mut picture = Self::new(width as u32, rows.split_whitespace().count() as u32);
        for (y, row) in (0..).zip(rows.split_whitespace()) {
            for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
                let colour = palette::from_letter(letter)
                    .unwrap_or_else(|| panic!("no colour is written {letter:?}, in row {row}"));
                picture.set(x, y, colour);
            }
        }
        picture
    }

    /// Width and height, signed for arithmetic on positions.
    pub fn size(&self) -> (i32, i32) {
        (self.width as i32, self.height as i32)
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    #[inline]
    fn offset(&self, x: i32, y: i32) -> Option<usize> {
        ((x as u32) < self.width && (y as u32) < self.height)
            .then(|| (y as usize * self.width as usize + x as usize) * 4)
    }

    /// The colour at a position, unless it is transparent or outside.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<Rgb> {
        let pixel = &self.rgba[self.offset(x, y)?..][..4];
        (pixel[3] > 0).then(|| Rgb(pixel[0], pixel[1], pixel[2]))
    }

    /// Whether anything is drawn at a position.
    #[inline]
    pub fn has(&self, x: i32, y: i32) -> bool {
        self.get(x, y).is_some()
    }

    /// Makes one pixel opaque.
    #[inline]
    pub fn set(&mut self, x: i32, y: i32, colour: Rgb) {
        self.put(x, y, [colour.0, colour.1, colour.2, 255]);
    }

    #[inline]
    fn put(&mut self, x: i32, y: i32, pixel: [u8; 4]) {
        if let Some(offset) = self.offset(x, y) {
            let target = &mut self.rgba[offset..];
            [target[0], target[1], target[2], target[3]] = pixel;
        }
    }

    /// Draws `other` on top, with its top left corner at a position.
    pub fn stamp(&mut self, x: i32, y: i32, other: &Self) {
        let (width, height) = other.size();
        for dy in 0..height {
            for dx in 0..width {
                if let Some(colour) = other.get(dx, dy) {
                    self.set(x + dx, y + dy, colour);
                }
            }
        }
    }

    /// Draws a character grid on top; see [`Picture::grid`].
    pub fn draw(&mut self, x: i32, y: i32, rows: &str) {
        self.stamp(x, y, &Self::grid(rows));
    }

    /// Gives each drawn pixel the colour that `paint` makes of its position and colour.
    pub fn repaint(&mut self, mut paint: impl FnMut(i32, i32, Rgb) -> Rgb) {
        for (x, y) in self.positions() {
            if let Some(colour) = self.get(x, y) {
                self.set(x, y, paint(x, y, colour));
            }
        }
    }

    /// A copy of one part.
    pub fn cropped(&self, area: Area) -> Self {
        Self::sampled(area.width, area.height, |x, y| {
            self.get(area.x + x, area.y + y)
        })
    }

    /// A copy with each pixel `factor` times as wide and high.
    pub fn scaled(&self, factor: u32) -> Self {
        Self::sampled(self.width * factor, self.height * factor, |x, y| {
            self.get(x / factor as i32, y / factor as i32)
        })
    }

    /// A picture whose pixels `colour_at` chooses.
    pub fn sampled(width: u32, height: u32, colour_at: impl Fn(i32, i32) -> Option<Rgb>) -> Self {
        let mut picture = Self::new(width, height);
        for y in 0..height as i32 {
            for x in 0..width as i32 {
                if let Some(colour) = colour_at(x, y) {
                    picture.set(x, y, colour);
                }
            }
        }
        picture
    }

    /// A copy of the same size with each shape edged in a dark tone of its own hue.
    pub fn outlined(&self) -> Self {
        Self::sampled(self.width, self.height, |x, y| {
            self.get(x, y).or_else(|| {
                let beside = self.get(x, y + 1).or(self.get(x, y - 1));
                beside
                    .or(self.get(x - 1, y))
                    .or(self.get(x + 1, y))
                    .map(Rgb::outline)
            })
        })
    }

    /// A copy whose shapes catch the light on their top and left edges and lose it on the others.
    pub fn bevelled(&self) -> Self {
        let mut lit = self.clone();
        lit.repaint(|x, y, colour| {
            let open = |dx, dy| i32::from(!self.has(x + dx, y + dy));
            match 2 * (open(0, -1) - open(0, 1)) + open(-1, 0) - open(1, 0) {
                1.. => colour.lighter(),
                0 => colour,
                _ => colour.darker(),
            }
        });
        lit
    }

    /// The bytes of a PNG file.
    ///
    /// # Panics
    /// If the picture has no pixels, or `rgba` does not match its size.
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.rgba))
            .expect("a picture's buffer matches its size");
        bytes
    }
}
