//! What is drawn over the darkness to guide the player: the tool's gauge, arrows and rising figures.

use bailiwick_art::Rgb;
use bailiwick_art::palette::{
    AMBER, AQUA, FOAM, GOLD, INK, LEAF, LIME, RUST, SILVER, SLATE, WHITE,
};
use bailiwick_core::event::Event;
use bailiwick_core::game::{Game, Prompt};
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::surface::technique::{FULL_STREAK, sweet_zone};
use bailiwick_core::units::{Money, Water};
use godot::prelude::*;

use super::{Now, Pace, Piece, piece_node};
use crate::drawing::{DrawList, Figure, colour, half_width};
use crate::events::Listener;
use crate::game_manager::{manager, with_game};
use crate::settings;
use crate::words::say;

const GAUGE_WIDTH: i32 = 48;
const RISE_SECONDS: f32 = 0.9;
/// By this age a figure has risen by its own height.
const MERGE_SECONDS: f32 = 0.42;
/// How often the goal is looked up.
const GOAL_SECONDS: f32 = 0.2;

/// In pixels a second.
fn rise_speed() -> f32 {
    if settings::current().large_text {
        33.0
    } else {
        26.0
    }
}

enum News {
    Water(Water, Rgb),
    Pay(Money),
    /// The name of the tool just taken up.
    Tool(String),
}

struct Rising {
    news: News,
    feet: Point,
    age: f32,
}

/// Draws the hints that belong in the level rather than on the HUD.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Guide {
    rising: Vec<Rising>,
    destination: Option<Point>,
    destination_age: f32,
    base: Base<Node2D>,
}

piece_node!(Guide);

#[godot_dyn]
impl Listener for Guide {
    fn hear(&mut self, event: &Event) {
        with_game(|game| {
            let news = match *event {
                Event::Scooped { amount, clean, .. } => {
                    let bubbling = game.surface().is_in_bubbles(game.surface().nearest_pool());
                    News::Water(
                        amount,
                        [SILVER, AQUA, FOAM][usize::from(clean) + usize::from(clean && bubbling)],
                    )
                }
                Event::Sold { pay, .. } => News::Pay(pay),
                Event::ToolChanged(tool) => News::Tool(say(&game.content().wares[tool].name)),
                _ => return,
            };
            self.raise(news, game.state().body.feet);
        });
    }
}

impl Guide {
    /// A figure that comes hard on the last of its kind is added to it, so that the two never overlap.
    fn raise(&mut self, news: News, feet: Point) {
        self.rising
            .retain(|old| !matches!((&old.news, &news), (News::Tool(_), News::Tool(_))));
        for fresh in self.rising.iter_mut().filter(|it| it.age < MERGE_SECONDS) {
            match (&mut fresh.news, &news) {
                (News::Water(sum, _), News::Water(amount, _)) => return *sum += *amount,
                (News::Pay(sum), News::Pay(pay)) => return *sum += *pay,
                _ => {}
            }
        }
        self.rising.push(Rising {
            news,
            feet,
            age: 0.0,
        });
    }
}

impl Rising {
    /// Water rises left of the gauge and pay right of it, and a name above it.
    fn draw_into(&self, list: &mut DrawList) {
        let (text, tint, side) = match &self.news {
            News::Water(amount, tint) => (format!("+{amount}"), *tint, -1),
            News::Pay(pay) => (format!("+{pay}"), GOLD, 1),
            News::Tool(name) => (name.clone(), WHITE, 0),
        };
        let across = side * (GAUGE_WIDTH / 2 + 4 + half_width(&text));
        let lift = if side == 0 { 52 } else { 28 };
        let alpha = ((1.0 - self.age / RISE_SECONDS) * 3.0).clamp(0.0, 1.0);
        let at = self
            .feet
            .offset(across, -lift - (self.age * rise_speed()) as i32);
        list.label(&text, at, colour(tint).with_alpha(alpha));
    }
}

#[godot_dyn]
impl Piece for Guide {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let Some(game) = now.game.filter(|_| manager().bind().is_playing()) else {
            return;
        };
        self.destination_age += now.delta;
        if self.destination_age > GOAL_SECONDS {
            self.destination_age = 0.0;
            self.destination = match game.prompt() {
                _ if game.state().screen.is_some() => None,
                Some(Prompt::Use(..)) => None,
                Some(Prompt::Blocked(_, Some(remedy))) => Some(remedy),
                _ => game.goal().at,
            };
        }
        if let Some(destination) = self.destination {
            draw_arrow(now, destination, list);
        }
        if !game.state().stroke.has_rested()
            && game
                .surface()
                .pool_at_hand()
                .is_some_and(|pool| game.surface().can_work(pool))
        {
            draw_gauge(game, now.feet, list);
        }
        draw_bubble_bonus(game, list);
        self.rising.retain_mut(|rising| {
            rising.age += now.delta;
            rising.draw_into(list);
            rising.age < RISE_SECONDS
        });
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

/// Says what the bubbles are for, to a player who is working the pool somewhere else.
fn draw_bubble_bonus(game: &Game, list: &mut DrawList) {
    if let Some(pool) = game
        .surface()
        .pool_at_hand()
        .filter(|&pool| game.surface().can_work(pool) && !game.surface().is_in_bubbles(pool))
        .filter(|&pool| {
            (game.surface().bubbles(pool).x - game.state().body.feet.x).abs() > GAUGE_WIDTH / 2 + 12
        })
    {
        let bonus = (game.content().tuning.bubble_bonus - 1.0) * 100.0;
        list.label(
            &say(&Phrase::new("prompt.bubbles").with("percent", bonus.round())),
            game.surface().bubbles(pool).offset(0, -10),
            colour(FOAM),
        );
    }
}

/// Hangs over the destination, or waits at the edge of the screen on the way to it.
fn draw_arrow(now: &Now<'_>, destination: Point, list: &mut DrawList) {
    let reach = if settings::current().reduced_motion {
        0.0
    } else {
        2.5
    };
    let bob = ((now.clock * 5.0).sin() * reach) as i32;
    let y = (destination.y - 50).clamp(now.view.top + 70, now.view.bottom - 20);
    if now.sees(destination.x, -12) {
        return list.put(Figure::new("arrow"), Point::new(destination.x, y + bob));
    }
    let (tip, inward) = if destination.x < now.view.left + 12 {
        (now.view.left + 8, 1)
    } else {
        (now.view.right - 9, -1)
    };
    for (grow, tint) in [(1, INK), (0, AMBER)] {
        for step in -grow..8 + grow {
            let half = step + 2 * grow;
            list.fill(
                Rect::at(
                    Point::new(tip + bob + step * inward, y - half),
                    1,
                    2 * half + 1,
                ),
                colour(tint),
            );
        }
    }
}

fn draw_gauge(game: &Game, feet: Point, list: &mut DrawList) {
    let (tool, stroke) = (game.surface().tool(), game.state().stroke);
    if tool.technique.traits().cannot_miss {
        return;
    }
    let corner = feet.offset(-GAUGE_WIDTH / 2, -42);
    let x = |share: f32| corner.x + (share.clamp(0.0, 1.0) * GAUGE_WIDTH as f32) as i32;
    let band = |from: f32, to: f32| Rect {
        left: x(from),
        right: x(to),
        top: corner.y,
        bottom: corner.y + 5,
    };
    let zone = sweet_zone(tool, game.surface().aim_target());
    list.fill(
        Rect::at(corner.offset(-1, -1), GAUGE_WIDTH + 2, 7),
        colour(INK),
    );
    list.fill(band(0.0, 1.0), colour(SLATE));
    if tool.technique.traits().holds_pressure {
        list.fill(band(*zone.end(), 1.0), colour(RUST));
    }
    // The good zone is taller as well as green, so that it does not rest on colour.
    let good = band(*zone.start(), *zone.end());
    list.fill(
        Rect {
            top: good.top - 2,
            bottom: good.bottom + 2,
            ..good
        },
        colour(INK),
    );
    list.fill(
        Rect {
            top: good.top - 1,
            bottom: good.bottom + 1,
            ..good
        },
        colour(if zone.contains(&stroke.needle) {
            LIME
        } else {
            LEAF
        }),
    );
    list.fill(
        Rect::at(Point::new(x(stroke.needle) - 2, corner.y - 4), 4, 13),
        colour(INK),
    );
    list.fill(
        Rect::at(Point::new(x(stroke.needle) - 1, corner.y - 3), 2, 11),
        colour(WHITE),
    );
    if tool.technique.traits().keeps_a_beat {
        for beat in 0..FULL_STREAK {
            let at = corner.offset(beat as i32 * 6, 8);
            list.dot(at.offset(-1, -1), 5, colour(INK));
            list.dot(
                at,
                3,
                colour(if beat < stroke.streak { GOLD } else { SLATE }),
            );
        }
    }
}
