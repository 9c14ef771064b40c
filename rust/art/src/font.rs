//! The pixel fonts, written out in the BMFont text format.
//!
//! A line of a font's sheet holds a character, the row its top sits on (0 is the top of a
//! capital), and its rows of `#` and `.`.

use crate::picture::Picture;

/// A pixel font. Its size in the engine is its line height.
pub struct Font {
    /// The stem of its file names.
    pub name: &'static str,
    sheet: &'static str,
    line_height: i32,
    /// Rows between the top of a line and the top of a capital.
    headroom: i32,
    cap_height: i32,
    space: i32,
    /// Whether the sheet's glyphs are redrawn at a larger size.
    enlarged: bool,
}

/// The font of the 640×360 screen, the font of the 384×216 one, and the font for large text.
pub const FONTS: [Font; 3] = [
    Font {
        name: "font",
        sheet: include_str!("../sheets/font.txt"),
        line_height: 11,
        headroom: 2,
        cap_height: 7,
        space: 4,
        enlarged: false,
    },
    Font {
        name: "font_small",
        sheet: include_str!("../sheets/font_small.txt"),
        line_height: 7,
        headroom: 1,
        cap_height: 5,
        space: 3,
        enlarged: false,
    },
    Font {
        name: "font_large",
        sheet: include_str!("../sheets/font.txt"),
        line_height: 14,
        headroom: 1,
        cap_height: 10,
        space: 4,
        enlarged: true,
    },
];

/// Marks that go above a letter: the mark, the letters it makes, and what they are made from.
const MARKS_ABOVE: [(&str, &str, &str); 12] = [
    ("#.. .#.", "ÀÈÌÒÙàèìòù", "AEIOUaeıou"),
    (
        "..# .#.",
        "ÁĆÉÍĹŃÓŔŚÚÝŹáćéíĺńóŕśúýź",
        "ACEILNORSUYZaceılnorsuyz",
    ),
    (
        ".#. #.#",
        "ÂĈÊĜĤÎĴÔŜÛŴŶâĉêĝĥîĵôŝûŵŷ",
        "ACEGHIJOSUWYaceghıȷosuwy",
    ),
    (".#.# #.#.", "ÃĨÑÕŨãĩñõũ", "AINOUaınou"),
    ("#.#", "ÄËÏÖÜŸäëïöüÿ", "AEIOUYaeıouy"),
    ("## ##", "ÅŮåů", "AUau"),
    ("###", "ĀĒĪŌŪāēīōū", "AEIOUaeıou"),
    ("#..# .##.", "ĂĔĞĬŎŬăĕğĭŏŭ", "AEGIOUaegıou"),
    ("#", "ĊĖĠİŻċėġż", "CEGIZcegz"),
    ("#.# .#.", "ČĎĚŇŘŠŤŽčěňřšž", "CDENRSTZcenrsz"),
    ("#.# #.#", "ŐŰőű", "OUou"),
    ("#. ##", "ģ", "g"),
];
/// The same for marks that hang below: the cedilla, the comma and the ogonek.
const MARKS_BELOW: [(&str, &str, &str); 3] = [
    (".# #.", "ÇŞŢçşţ", "CSTcst"),
    (".. .# #.", "ĢĶĻŅŖȘȚķļņŗșț", "GKLNRSTklnrst"),
    (".#. .##", "ĄĘĮŲąęįų", "AEIUaeiu"),
];
/// Characters that look like another: D with a stroke, and the soft and the non-breaking hyphen.
const TWINS: [(char, char); 3] = [('Đ', 'Ð'), ('\u{ad}', '-'), ('\u{2011}', '-')];
/// The space, and the wide and the narrow one that do not break.
const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];
const CELL: i32 = 16;
const COLUMNS: i32 = 32;

struct Glyph {
    character: char,
    top: i32,
    picture: Picture,
}

fn white(rows: &str) -> Picture {
    Picture::grid(&rows.replace('#', "8"))
}

impl Glyph {
    fn parse(line: &str) -> Option<Self> {
        let (character, rest) = line.split_once(' ')?;
        let (top, rows) = rest.split_once(' ')?;
        Some(Self {
            character: character.parse().ok()?,
            top: top.parse().ok()?,
            picture: white(rows),
        })
    }

    /// This glyph with 5×7 capitals grown to 7×10. Its pixels move apart and are joined up again,
    /// so strokes stay one pixel thick, which scaling by a fraction would not leave them.
    fn enlarged(&self) -> Self {
        let (width, height) = self.picture.size();
        let spread =
            |at: i32, gaps: &[i32]| at + gaps.iter().filter(|&&gap| at >= gap).count() as i32;
        let columns: &[i32] = match width {
            ..=3 => &[],
            4 => &[2],
            _ => &[1, 4],
        };
        let rows = if self.character.is_lowercase() {
            [2, 4, 5, 7]
        } else {
            [1, 4, 6, 7]
        };
        let row = |y: i32| spread(self.top + y, &rows);
        let place = |x: i32, y: i32| (spread(x, columns), row(y) - row(0));
        let inked = |x: i32, y: i32| self.picture.has(x, y);
        let (right, bottom) = place(width - 1, height - 1);
        let mut picture = Picture::new(right as u32 + 1, bottom as u32 + 1);
        let dot = white("#");
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            for (across, down) in [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)] {
                let cuts_corner = across * down != 0 && (inked(x + across, y) || inked(x, y + 1));
                if inked(x, y) && inked(x + across, y + down) && !cuts_corner {
                    let (from, to) = (place(x, y), place(x + across, y + down));
                    // Halfway along, rounded towards the middle so that corners stay round.
                    let inward = i32::from(from.0 + to.0 <= right);
                    picture.stamp((from.0 + to.0 + inward) / 2, (from.1 + to.1) / 2, &dot);
                }
            }
        }
        Self {
            character: self.character,
            top: row(0),
            picture,
        }
    }

    /// This glyph with a mark whose top is `row` rows below its own.
    fn marked(&self, character: char, mark: &Picture, row: i32) -> Self {
        let (top, bottom) = (row.min(0), self.picture.size().1.max(row + mark.size().1));
        let width = self.picture.width.max(mark.width);
        let mut picture = Picture::new(width, (bottom - top) as u32);
        picture.stamp(0, -top, &self.picture);
        picture.stamp((width - mark.width).div_ceil(2) as i32, row - top, mark);
        Self {
            character,
            top: self.top + top,
            picture,
        }
    }
}

impl Font {
    fn glyphs(&self) -> Vec<Glyph> {
        let mut glyphs: Vec<Glyph> = (self.sheet.lines())
            .map(|line| Glyph::parse(line).unwrap_or_else(|| panic!("not a glyph: {line}")))
            .map(|glyph| {
                if self.enlarged {
                    glyph.enlarged()
                } else {
                    glyph
                }
            })
            .collect();
        let plain = |letter| glyphs.iter().find(|glyph| glyph.character == letter);
        let mut marked = Vec::new();
        for (mark, letters, bases) in MARKS_ABOVE {
            let mark = white(mark);
            for (letter, base) in letters.chars().zip(bases.chars()) {
                marked
                    .extend(plain(base).map(|base| base.marked(letter, &mark, -1 - mark.size().1)));
            }
        }
        for (mark, letters, bases) in MARKS_BELOW {
            let mark = white(mark);
            for (letter, base) in letters.chars().zip(bases.chars()) {
                marked.extend(
                    plain(base).map(|base| base.marked(letter, &mark, base.picture.size().1)),
                );
            }
        }
        for (character, twin) in TWINS {
            marked.extend(plain(twin).map(|twin| Glyph {
                character,
                top: twin.top,
                picture: twin.picture.clone(),
            }));
        }
        glyphs.append(&mut marked);
        for character in SPACES {
            glyphs.push(Glyph {
                character,
                top: 0,
                picture: Picture::new(self.space as u32 - 1, 1),
            });
        }
        glyphs
    }

    /// Every character that it can show.
    pub(crate) fn characters(&self) -> Vec<char> {
        self.glyphs().iter().map(|glyph| glyph.character).collect()
    }

    /// The text of the `.fnt` file, and the page of white glyphs that it refers to.
    pub fn bake(&self) -> (String, Picture) {
        let glyphs = self.glyphs();
        let across = (CELL * COLUMNS) as u32;
        let down = CELL as u32 * (glyphs.len() as u32).div_ceil(COLUMNS as u32);
        let mut page = Picture::new(across, down);
        let Self {
            name, line_height, ..
        } = self;
        let mut text = format!(
            "info face=\"{name}\" size={line_height} bold=0 italic=0 charset=\"\" unicode=1 \
             stretchH=100 smooth=0 aa=1 padding=0,0,0,0 spacing=1,1 outline=0\n\
             common lineHeight={line_height} base={} scaleW={across} scaleH={down} pages=1 packed=0 \
             alphaChnl=0 redChnl=4 greenChnl=4 blueChnl=4\n\
             page id=0 file=\"{name}.png\"\n\
             chars count={}\n",
            self.headroom + self.cap_height,
            glyphs.len(),
        );
        for (index, glyph) in (0..).zip(&glyphs) {
            let (x, y) = (index % COLUMNS * CELL + 1, index / COLUMNS * CELL + 1);
            let (width, height) = glyph.picture.size();
            page.stamp(x, y, &glyph.picture);
            text += &format!(
                "char id={} x={x} y={y} width={width} height={height} xoffset=0 yoffset={} \
                 xadvance={} page=0 chnl=15\n",
                u32::from(glyph.character),
                self.headroom + glyph.top,
                width + 1,
            );
        }
        (text, page)
    }
}
