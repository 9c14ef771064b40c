//! The plaque of a room with something to work out.

use bailiwick_art::palette::{BARK, CREAM, LIME};
use bailiwick_core::content::level::SpotKind;
use bailiwick_core::content::level::cavern::PUZZLE_ROOM;
use bailiwick_core::geometry::Rect;
use godot::classes::Texture2D;
use godot::prelude::*;

use super::badges::draw_own_badge;
use super::played::{Entry, GUIDE};
use crate::drawing::{DrawList, Figure, colour, point, vector};
use crate::world::{Now, Piece, piece_node};

const POST_HEIGHT: i32 = 11;

/// A room that is solved once some switches are all on, and stays so. Its position is the foot of its
/// plaque, which gives a hint and puts the room back as it was.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Puzzle {
    /// Its id in saves and text keys. Without one its path serves, and renaming it makes it new.
    #[export]
    puzzle_id: GString,
    /// Its aim, shown as the goal while the player is in the room.
    #[export]
    title: GString,
    /// The hint on its plaque.
    #[export(multiline)]
    text: GString,
    /// The top left corner of its room, from here.
    #[export]
    #[var(hint = RANGE, hint_string = "-2000,2000,1,suffix:px")]
    #[init(val = vector(PUZZLE_ROOM[0]))]
    corner: Vector2,
    /// The width and height of its room.
    #[export]
    #[var(hint = RANGE, hint_string = "8,4000,1,suffix:px")]
    #[init(val = vector(PUZZLE_ROOM[1]))]
    size: Vector2,
    /// The names of the switches that must be on at once, with commas between.
    #[export]
    goal: GString,
    /// The name of a switch that solving it turns on for good. Without one its path serves.
    #[export]
    switch: GString,
    /// The moves that it takes. A player who lacks one is told where it lies.
    #[export]
    #[var(hint = FLAGS, hint_string = "Spade,Hook,Helmet,Jet,Umbrella")]
    needs: i32,
    /// How much of the cave's pool must have gone.
    #[export(range = (0.0, 100.0, 1.0, suffix = "%"))]
    needs_drained: i32,
    /// One way to solve it, for the checks and the bots. Each line is `fill A`, `throw B`,
    /// `pour A B TIMES`, `shed A B`, `use A`, `drag A` or `go A`, where A and B are names of nodes.
    #[export(multiline)]
    solution: GString,
    /// A picture of your own, in place of its plaque.
    #[export]
    texture: Option<Gd<Texture2D>>,
    pub(super) entry: Entry,
    base: Base<Node2D>,
}

piece_node!(Puzzle);

#[godot_api]
impl Puzzle {
    /// The player has solved it.
    #[signal]
    pub fn solved();
}

#[godot_dyn]
impl Piece for Puzzle {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let played = (self.entry).find(now.game, &self.base(), |it| &it.puzzles, |it| &it.node);
        let is_solved =
            played.is_some_and(|(game, index, _)| game.caves().is_spent(SpotKind::Plaque(index)));
        let plaque = Figure::new("puzzle_plaque").replaced_by(&self.texture);
        let top = now.at.offset(0, -POST_HEIGHT - plaque.size().y);
        list.fill(
            Rect::standing_on(now.at.offset(0, 1), 2, POST_HEIGHT + 2),
            colour(BARK),
        );
        list.put(
            plaque.frame(is_solved.into()),
            now.at.offset(0, -POST_HEIGHT),
        );
        let light = colour(if is_solved { LIME } else { CREAM }).lightened(0.4);
        list.glow(top.offset(0, 8), 46.0, light.with_alpha(0.8));
        if !is_solved {
            list.put(Figure::new("sparkle").playing(now.clock), top.offset(7, 2));
        }
        let switch = played.map(|(_, _, it)| it.switch);
        draw_own_badge(now, switch, &self.switch, top.offset(0, -7), list);
        if now.game.is_none() {
            let corner = vector(now.at) + self.corner;
            list.frame(
                Rect::around(&[point(corner), point(corner + self.size)]),
                1,
                GUIDE,
            );
        }
    }
}
