//! The pictures of the two endings, staged from the game's own scenery and sprites.

use strum::{EnumCount, VariantArray};

use crate::atlas::Atlas;
use crate::backdrop;
use crate::dice::pick;
use crate::ground::{self, GroundStyle};
use crate::palette::*;
use crate::picture::{Area, Picture};

/// How many pictures make one loop of a tableau.
pub const FRAMES: usize = 4;
const WIDTH: i32 = 320;
const HEIGHT: i32 = 116;
/// The row that everything stands on.
const FLOOR: i32 = 104;

/// A moment of an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Tableau {
    /// The plug is out, and the tap has stopped.
    Plug,
    /// The Guest, out of its tank.
    Guest,
    /// The report is handed in.
    Report,
    /// Sunset over what was a pool.
    Credits,
    /// The artifact is whole.
    Key,
    /// The ship leaves.
    Launch,
    /// The desert on the Sluice Keeper's postcard.
    Postcard,
}

impl Tableau {
    /// Every one, in the order of the story.
    pub const ALL: [Self; Self::COUNT] = crate::variants::all();

    /// Its loop of pictures, with the character whose id is `hero` in them.
    pub fn paint(self, atlas: &Atlas, hero: &str) -> [Picture; FRAMES] {
        let set = match self {
            Self::Plug | Self::Guest | Self::Key => facility(),
            Self::Report => swamp(0.45, |_| 0),
            Self::Credits => swamp(0.745, |x| (9 - (x - 236).pow(2) / 560).max(0)),
            Self::Launch => swamp(0.93, |x| (9 - (x - 190).pow(2) / 900).max(0)),
            Self::Postcard => desert(),
        };
        std::array::from_fn(|frame| {
            let mut stage = Stage {
                picture: set.clone(),
                atlas,
                hero,
                frame,
            };
            self.play(&mut stage);
            framed(stage.picture)
        })
    }

    fn play(self, stage: &mut Stage) {
        let bob = [0, 1, 2, 1][stage.frame];
        match self {
            Self::Plug => {
                stage.stand(&[("decor/server", 24), ("decor/monitors", 66)]);
                stage.stand(&[("decor/specimen", 246)]);
                stage.tap(160);
                stage.pose("big_plug", 1, (160, FLOOR));
                stage.hero(124);
            }
            Self::Guest => {
                stage.stand(&[("decor/cell", 26), ("decor/cell", 58), ("decor/desk", 262)]);
                stage.stand(&[("decor/server", 300), ("decor/mud_puddle", 186)]);
                stage.put("guest", (186, FLOOR + 3 - bob));
                stage.hero(128);
            }
            Self::Report => {
                stage.stand(&[("tree/willow", 286), ("shop", 196), ("plant/flower", 84)]);
                stage.stand(&[("gator", 44), ("animal/heron", 262), ("plant/fern", 104)]);
                stage.hero(136);
            }
            Self::Credits => {
                stage.stand(&[("tree/willow", 44), ("tank", 106), ("plant/flower", 160)]);
                stage.pose("find/rowboat", 0, (228, FLOOR + 9));
                stage.put("animal/duck", (230, FLOOR - 3));
                stage.put("animal/heron", (290, FLOOR + 4));
                stage.hero(140);
            }
            Self::Key => {
                stage.stand(&[("decor/monitors", 40), ("decor/server", 292)]);
                stage.artifact(150, 58 - bob);
                stage.put("guest", (210, FLOOR + 3 - bob));
                stage.hero(112);
            }
            Self::Launch => {
                stage.put("moon", (44, 24));
                stage.beam(190, 48);
                stage.put("saucer", (190, 52 - bob));
                for (x, y) in [(168, 60), (214, 74), (186, 84)] {
                    stage.pose("animal/frog", 1, (x, y + 3 * stage.frame as i32));
                }
                stage.stand(&[("tree/dead", 296)]);
                stage.hero(84);
            }
            Self::Postcard => {
                stage.put("sun", (70, 30));
                stage.pose("find/rowboat", 0, (128, FLOOR - 2));
                stage.put("person/stranger", (172, FLOOR));
                stage.pose("find/skull", 0, (40, FLOOR + 4));
                stage.postage();
            }
        }
    }
}

/// Some sprites in a row in the swamp, each in its last frame. Those too wide to fit overlap.
pub fn line_up(atlas: &Atlas, sprites: &[&str]) -> Picture {
    let mut stage = Stage {
        picture: swamp(0.45, |_| 0),
        atlas,
        hero: "",
        frame: 0,
    };
    let count = sprites.len() as i32;
    for (name, place) in sprites.iter().zip(0..) {
        let last = atlas.sprite(name).map_or(0, |it| it.frames.len() - 1);
        stage.pose(name, last, (WIDTH * (2 * place + 1) / (2 * count), FLOOR));
    }
    framed(stage.picture)
}

/// One frame in the making.
struct Stage<'a> {
    picture: Picture,
    atlas: &'a Atlas,
    hero: &'a str,
    frame: usize,
}

impl Stage<'_> {
    fn pose(&mut self, name: &str, frame: usize, (x, y): (i32, i32)) {
        if let Some(sprite) = self.atlas.sprite(name) {
            let figure = (self.atlas.picture).cropped(sprite.frames[frame % sprite.frames.len()]);
            self.picture
                .stamp(x - sprite.anchor.0, y - sprite.anchor.1, &figure);
        }
    }

    /// Plays a sprite if it is animated.
    fn put(&mut self, name: &str, at: (i32, i32)) {
        let moves = self.atlas.sprite(name).is_some_and(|it| it.fps > 0.0);
        self.pose(name, if moves { self.frame } else { 0 }, at);
    }

    fn stand(&mut self, sprites: &[(&str, i32)]) {
        for &(name, x) in sprites {
            self.put(name, (x, FLOOR));
        }
    }

    fn hero(&mut self, x: i32) {
        self.put(&format!("{}/idle", self.hero), (x, FLOOR));
    }

    /// A great tap in the ceiling, and its last drip.
    fn tap(&mut self, x: i32) {
        let (brass, mut tap) = ([MUD, CLAY, ORANGE, AMBER, GOLD], Picture::new(60, 40));
        tap.cylinder((3, 0, 11, 22), &brass);
        tap.block((3, 18, 42, 10), AMBER);
        tap.cylinder((35, 20, 11, 16), &brass);
        tap.cylinder((33, 34, 15, 3), &brass);
        tap.cylinder((25, 10, 4, 9), &brass);
        tap.block((19, 7, 16, 4), RUST);
        self.picture.stamp(x - 40, 0, &tap.outlined());
        let fallen = [0, 2, 9, 22][self.frame];
        (self.picture).draw(x - 2, 38 + fallen, "..s.. ..s.. .sts. .sts. ..r..");
    }

    /// The five pieces as one, in a ring of rays.
    fn artifact(&mut self, x: i32, y: i32) {
        for ray in 0..12 {
            let (sin, cos) =
                ((ray as f32 + self.frame as f32 / 4.0) * std::f32::consts::FRAC_PI_6).sin_cos();
            let at = |reach: f32| (x + (cos * reach) as i32, y + (sin * reach) as i32);
            self.picture.line(&[at(21.0), at(29.0)], GOLD);
        }
        let mut key = Picture::new(34, 34);
        let corners = [(17, 1), (33, 13), (27, 32), (7, 32), (1, 13), (17, 1)];
        for (edge, colour) in corners.windows(2).zip([AMBER, ORANGE, CLAY, AMBER, GOLD]) {
            key.polygon(&[(17, 18), edge[0], edge[1]], colour);
        }
        key.ball((12, 13, 11, 11), &[TEAL, WATER, AQUA, FOAM]);
        self.picture.stamp(x - 17, y - 17, &key.outlined());
    }

    /// A cone of light from a point down to the ground.
    fn beam(&mut self, middle: i32, top: i32) {
        let phase = 2 * self.frame as i32;
        self.picture.repaint(|x, y, colour| {
            let is_inside = y > top && (x - middle).abs() < 20 + (y - top) / 2;
            let strength = if (y + phase) % 8 < 2 { 0.45 } else { 0.28 };
            colour.mix(AQUA, if is_inside { strength } else { 0.0 })
        });
    }

    /// A stamp and its postmark.
    fn postage(&mut self) {
        self.picture.fill((276, 8, 35, 35), |x, y| {
            let is_notch = (x % 34 == 0 || y % 34 == 0) && (x + y) % 2 == 1;
            (!is_notch).then_some(WHITE)
        });
        self.picture.rect((280, 12, 27, 27), TEAL);
        self.put("icon/drop", (293, 25));
        self.picture.ring((256, 20, 30, 30), 1, WINE);
        for y in [28, 34, 40] {
            let wave = Vec::from_iter((0..7).map(|step| (218 + step * 6, y + step % 2 * 2)));
            self.picture.line(&wave, WINE);
        }
    }
}

/// Lays a floor that sinks by `dip` in each column.
fn lay_floor(picture: &mut Picture, style: GroundStyle, dip: impl Fn(i32) -> i32) {
    let area = Area {
        x: 0,
        y: 0,
        width: WIDTH as u32,
        height: HEIGHT as u32,
    };
    let solid = |x| vec![(FLOOR + dip(x), 4 * HEIGHT)];
    picture.stamp(0, 0, &ground::paint(area, &solid, style, 1));
}

fn sky([zenith, middle, low]: [Rgb; 3]) -> Picture {
    Picture::sampled(WIDTH as u32, HEIGHT as u32, |_, y| {
        Some(match (y / 4 * 4) as f32 / 36.0 {
            share @ ..1.0 => zenith.mix(middle, share),
            share => middle.mix(low, share - 1.0),
        })
    })
}

fn facility() -> Picture {
    let wall = ground::back_wall(GroundStyle::Facility);
    let mut room = Picture::sampled(WIDTH as u32, HEIGHT as u32, |x, y| {
        let glow = 1.0 - ((x - WIDTH / 2) as f32 / 190.0).hypot((y - 70) as f32 / 120.0);
        Some(
            wall.get(x % wall.size().0, y)?
                .mix(WATER, (glow * 6.0).floor() / 22.0),
        )
    });
    lay_floor(&mut room, GroundStyle::Facility, |_| 0);
    room
}

fn swamp(time_of_day: f32, dip: impl Fn(i32) -> i32) -> Picture {
    let colours = backdrop::sky_colours(time_of_day);
    let (mut scene, is_night) = (sky(colours), time_of_day > 0.85);
    scene.repaint(|x, y, colour| match pick(x, y, 7, 260) {
        0 if is_night => MIST,
        _ => colour,
    });
    let gloom = ((time_of_day - 0.6) * 2.4).max(0.0);
    for (mut layer, lower) in backdrop::layers(1).into_iter().zip([64, 66, 80, 2]) {
        layer.repaint(|_, _, colour| colour.mix(colours[usize::from(lower == 64)], gloom));
        scene.stamp(0, HEIGHT - 10 + lower - layer.size().1, &layer);
    }
    lay_floor(&mut scene, GroundStyle::Soil, dip);
    scene
}

fn desert() -> Picture {
    let mut scene = sky([SKY, SILVER, GOLD]);
    for (top, pitch, lit, shaded) in [
        (70, 37.0, SAND, TAN),
        (84, 53.0, AMBER, ORANGE),
        (98, 90.0, SAND, TAN),
    ] {
        scene.fill((0, top - 8, WIDTH, HEIGHT), |x, y| {
            let (rise, slope) = ((x + 3 * top) as f32 / pitch).sin_cos();
            let depth = y - 8 - (rise * 6.0) as i32;
            let is_shaded = (depth as f32) < slope * 9.0 || pick(x / 3, y, 2, 40) == 0;
            (depth >= 0).then_some(if is_shaded { shaded } else { lit })
        });
    }
    let mut cactus = Picture::new(30, 50);
    for limb in [
        [(15, 48), (15, 20), (15, 5)],
        [(14, 30), (5, 28), (5, 16)],
        [(16, 24), (25, 22), (25, 11)],
    ] {
        cactus.stroke(&limb, 6, MOSS);
    }
    scene.stamp(222, FLOOR - 47, &cactus.bevelled().outlined());
    scene
}

fn framed(mut picture: Picture) -> Picture {
    picture.repaint(|x, y, colour| {
        let is_edge = x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1;
        if is_edge { UMBER } else { colour }
    });
    picture
}
