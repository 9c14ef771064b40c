//! The finds and caves of a pool, drawn along its bar where the water will uncover them.

use bailiwick_art::palette::{GOLD, INK};
use bailiwick_core::game::Game;
use godot::classes::{Control, IControl, Texture2D};
use godot::prelude::*;

use crate::drawing::texture;
use crate::settings;
use crate::ui::pictures::{edged, silhouette, thumbnail};

const SIDE: u32 = 10;
/// The least distance between the middles of two marks.
const SPACING: f32 = 13.0;
const BOB_SECONDS: f64 = 0.35;
const BOB_HEIGHT: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Hidden,
    Waiting,
    Had,
}

#[derive(PartialEq)]
struct Mark {
    sprite: String,
    share: f32,
    look: Look,
}

/// Lies over the pool's bar.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct PoolMarks {
    /// From left to right.
    marks: Vec<Mark>,
    textures: Vec<Option<Gd<Texture2D>>>,
    seconds: f64,
    is_bobbed: bool,
    base: Base<Control>,
}

#[godot_api]
impl IControl for PoolMarks {
    fn process(&mut self, delta: f64) {
        self.seconds = (self.seconds + delta) % (2.0 * BOB_SECONDS);
        let is_bobbed = self.seconds > BOB_SECONDS
            && self.marks.iter().any(|mark| mark.look == Look::Waiting)
            && !settings::current().reduced_motion;
        if std::mem::replace(&mut self.is_bobbed, is_bobbed) != is_bobbed {
            self.base_mut().queue_redraw();
        }
    }

    fn draw(&mut self) {
        let size = self.base().get_size();
        let middles = spread(self.marks.iter().map(|mark| mark.share), size.x);
        let pictures = self.marks.iter().zip(&self.textures).zip(middles);
        let placed = Vec::from_iter(pictures.filter_map(|((mark, picture), x)| {
            let picture = picture.clone()?;
            let lift = f32::from(self.is_bobbed && mark.look == Look::Waiting) * BOB_HEIGHT;
            let corner = Vector2::new(x, size.y / 2.0 - lift) - picture.get_size() / 2.0;
            Some((picture, corner.floor()))
        }));
        for (picture, corner) in placed {
            self.base_mut().draw_texture(&picture, corner);
        }
    }
}

impl PoolMarks {
    pub fn follow(&mut self, game: &Game, pool: usize) {
        let marks = marks_of(game, pool);
        if marks != self.marks {
            self.textures = marks.iter().map(paint).collect();
            self.marks = marks;
            self.base_mut().queue_redraw();
        }
    }
}

fn marks_of(game: &Game, pool: usize) -> Vec<Mark> {
    let look = |is_waiting, is_had| match (is_waiting, is_had) {
        (_, true) => Look::Had,
        (true, _) => Look::Waiting,
        _ => Look::Hidden,
    };
    let finds = game.surface().find_marks(pool).map(|it| Mark {
        sprite: it.find.sprite.clone(),
        share: it.share,
        look: look(it.is_waiting, it.is_taken),
    });
    let content = game.content();
    let caves = (0..content.caves.len()).filter(|&cave| content.pool_of(cave) == pool);
    let caves = caves.map(|cave| {
        let state = game.caves().state(cave);
        Mark {
            sprite: "icon/cave".to_owned(),
            share: content.caves[cave].opens_at.percent as f32 / 100.0,
            // A black arch would read as one more find, so a cave always has its colours.
            look: look(state.unlocked, state.entered || !state.unlocked),
        }
    });
    let mut marks = Vec::from_iter(finds.chain(caves));
    marks.sort_by(|a, b| a.share.total_cmp(&b.share));
    marks
}

fn paint(mark: &Mark) -> Option<Gd<Texture2D>> {
    let picture = thumbnail(&mark.sprite, SIDE)?;
    Some(texture(&match mark.look {
        Look::Hidden => silhouette(picture, INK),
        Look::Waiting => edged(&picture, GOLD),
        Look::Had => edged(&picture, INK),
    }))
}

/// The middle of each mark on a bar, moved aside where two would overlap or one would overhang.
fn spread(shares: impl Iterator<Item = f32>, width: f32) -> Vec<f32> {
    let mut middles = Vec::from_iter(shares.map(|share| share * width));
    let spacing = SPACING.min(width / middles.len().max(1) as f32);
    let mut least = spacing / 2.0;
    for x in &mut middles {
        *x = x.max(least);
        least = *x + spacing;
    }
    let mut most = width - spacing / 2.0;
    for x in middles.iter_mut().rev() {
        *x = x.min(most);
        most = *x - spacing;
    }
    middles
}
