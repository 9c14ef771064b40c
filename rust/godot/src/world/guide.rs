//! What is drawn over the darkness to guide the player: the tool at work, arrows and rising figures.

use bailiwick_art::Rgb;
use bailiwick_art::palette::{AMBER, AQUA, FOAM, GOLD, INK, SILVER, SLATE, WHITE};
use bailiwick_core::content::Works;
use bailiwick_core::event::{Event, SurfaceEvent};
use bailiwick_core::game::{Game, Prompt};
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::surface::{Hands, MOST_STREAK};
use bailiwick_core::units::{Money, Water};
use godot::prelude::*;

use super::tools::{draw_brackets, draw_tool};
use super::{Now, Pace, Piece, Signboard, piece_node};
use crate::drawing::{DrawList, Figure, colour, half_width};
use crate::events::Listener;
use crate::game_manager::{manager, with_game};
use crate::settings;
use crate::words::{say, text};

/// How far to either side of the player, or of a funnel, figures keep.
const CLEARANCE: i32 = 20;
/// The words over the bubbles hang above the pay that rises from a float.
const BUBBLE_WORDS: i32 = 46;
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
    /// The name of the tool just taken up, or how a beat was missed.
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
                Event::Scooped { clean: false, .. }
                    if game.surface().tool().technique.traits().keeps_a_beat =>
                {
                    let is_early = game.surface().was_early();
                    News::Tool(text(if is_early {
                        "guide.early"
                    } else {
                        "guide.late"
                    }))
                }
                // What is thrown shows as pay, a moment later.
                Event::Scooped { amount, clean, .. } if game.pools().carried() > Water::ZERO => {
                    let bubbling = game.surface().is_in_bubbles(game.surface().nearest_pool());
                    News::Water(
                        amount,
                        [SILVER, AQUA, FOAM][usize::from(clean) + usize::from(clean && bubbling)],
                    )
                }
                Event::OnSurface(SurfaceEvent::Caught { at, pay, .. }) => {
                    return self.raise(News::Pay(pay), at.offset(0, 28));
                }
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
                (News::Pay(sum), News::Pay(pay)) if fresh.feet.is_near(feet, 60, 60) => {
                    return *sum += *pay;
                }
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
    /// Water rises left of the player and pay right of the funnel, and a name above the player.
    fn draw_into(&self, board: &Signboard, list: &mut DrawList) {
        let (text, tint, side) = match &self.news {
            News::Pay(pay) if pay.dollars() < 1.0 => return,
            News::Water(amount, tint) => (format!("+{amount}"), *tint, -1),
            News::Pay(pay) => (format!("+{pay}"), GOLD, 1),
            News::Tool(name) => (name.clone(), WHITE, 0),
        };
        let across = side * (CLEARANCE + half_width(&text));
        let lift = if side == 0 { 52 } else { 28 };
        let alpha = ((1.0 - self.age / RISE_SECONDS) * 3.0).clamp(0.0, 1.0);
        let at = self
            .feet
            .offset(across, -lift - (self.age * rise_speed()) as i32);
        board.passing_label(&text, at, colour(tint).with_alpha(alpha), list);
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
        let board = &mut Signboard::new(self.base().clone(), now.view);
        board.keep_clear(Rect::at(now.feet.offset(-8, -24), 16, 24));
        if game.state().stroke.active {
            draw_tool(now, game, board, list);
        }
        if let Some((_, done)) = game.surface().job() {
            draw_job(now.feet, done, list);
        }
        if game.caves().current().is_none() {
            draw_marker(now, game, list);
            draw_offer(game, list);
            crate::surface::hang_signs(now, game, board, list);
            crate::surface::label_chance(now, game, board, list);
            crate::surface::label_works(game, board, list);
        }
        draw_streak(game, board, list);
        draw_bubble_bonus(game, board, list);
        self.rising.retain_mut(|rising| {
            rising.age += now.delta;
            rising.draw_into(board, list);
            rising.age < RISE_SECONDS
        });
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

/// Says what the bubbles are for, to a player who is working the pool somewhere else.
fn draw_bubble_bonus(game: &Game, board: &mut Signboard, list: &mut DrawList) {
    let surface = game.surface();
    let Some(pool) =
        (surface.pool_at_hand()).filter(|&it| game.state().purchases > 0 && surface.can_work(it))
    else {
        return;
    };
    // One thing to read at a time.
    if surface.task_prompt().is_some() {
        return;
    }
    let (key, tint) = match surface.is_in_bubbles(pool) {
        true => ("guide.in_bubbles", GOLD),
        false => ("prompt.bubbles", FOAM),
    };
    let bonus = Phrase::new(key).with("percent", ((surface.bubble_bonus() - 1.0) * 100.0).round());
    let (words, mut at) = (say(&bonus), surface.bubbles(pool).offset(0, -BUBBLE_WORDS));
    // The words keep to the side of the player, whom they would cover.
    let (player, room) = (game.state().body.feet.x, half_width(&words) + CLEARANCE);
    at.x = match at.x > player && !surface.is_in_bubbles(pool) {
        true => at.x.max(player + room),
        false => at.x.min(player - room),
    };
    board.label(&words, at, colour(tint), list);
}

/// Brackets what the handle button would take, whenever its prompt is up.
fn draw_offer(game: &Game, list: &mut DrawList) {
    let surface = game.surface();
    let offer = surface.offer().filter(|it| it.hindrance.is_none());
    if let Some(offer) = offer.filter(|_| surface.task_prompt().is_some()) {
        draw_brackets(offer.at.offset(0, -4), true, list);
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
    let is_across = now.sees(destination.x, -12);
    if is_across && destination.y >= y {
        return list.put(Figure::new("arrow"), Point::new(destination.x, y + bob));
    }
    // The tip of a triangle, and the way from there to its base.
    let (tip, inward) = if is_across {
        (Point::new(destination.x, y + bob), Point::new(0, 1))
    } else if destination.x < now.view.left + 12 {
        (Point::new(now.view.left + 8 + bob, y), Point::new(1, 0))
    } else {
        (Point::new(now.view.right - 9 + bob, y), Point::new(-1, 0))
    };
    for (grow, tint) in [(1, INK), (0, AMBER)] {
        for step in -grow..8 + grow {
            let half = step + 2 * grow;
            let (wide, tall) = (half * inward.y, half * inward.x.abs());
            let corner = tip.offset(step * inward.x - wide, step * inward.y - tall);
            list.fill(Rect::at(corner, 2 * wide + 1, 2 * tall + 1), colour(tint));
        }
    }
}

/// The streak's steps, under the funnel that it is being built on.
fn draw_streak(game: &Game, board: &mut Signboard, list: &mut DrawList) {
    let surface = game.surface();
    let Some(funnel) = surface.target().filter(|_| surface.streak() > 0) else {
        return;
    };
    for step in 0..MOST_STREAK {
        let at = funnel.foot.offset(step as i32 * 6 - 12, 9);
        let (size, tint) = if step < surface.streak() {
            (4, GOLD)
        } else {
            (2, SLATE)
        };
        list.blob(at, size + 2, colour(INK));
        list.blob(at, size, colour(tint));
    }
    let bonus = Phrase::new("guide.streak")
        .with("percent", ((surface.streak_bonus() - 1.0) * 100.0).round());
    board.label(&say(&bonus), funnel.foot.offset(0, 22), colour(GOLD), list);
}

/// Picks the player out from among pumps and floats.
fn draw_marker(now: &Now<'_>, game: &Game, list: &mut DrawList) {
    let (surface, head) = (game.surface(), now.feet.offset(0, -27));
    let mut works = surface
        .placed(Works::Pump)
        .chain(surface.placed(Works::Float));
    let is_crowded = works.any(|it| it.at.is_near(now.feet, 40, 40));
    for (grow, tint) in [(1, INK), (0, WHITE)]
        .into_iter()
        .filter(|_| is_crowded && surface.hands() == Hands::Free)
    {
        for row in 0..3 {
            list.fill(
                Rect::at(head.offset(row - 2, row), 5 - 2 * row, 1).grown(grow),
                colour(tint),
            );
        }
    }
}

fn draw_job(at: Point, done: f32, list: &mut DrawList) {
    let bar = Rect::at(at.offset(-CLEARANCE, -34), 2 * CLEARANCE, 4);
    list.fill(bar.grown(1), colour(INK));
    list.fill(bar, colour(SLATE));
    let right = bar.left + (done * 2.0 * CLEARANCE as f32) as i32;
    list.fill(Rect { right, ..bar }, colour(GOLD));
}
