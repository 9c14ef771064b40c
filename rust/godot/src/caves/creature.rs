//! What lives in a cave.

use bailiwick_art::palette::{ASH, BARK, CREAM, INK, MIST, RUST, SAND, STEEL, TAN};
use bailiwick_core::caves::Mood;
use bailiwick_core::content::level::Species;
use bailiwick_core::content::level::cavern::CREATURE_BEAT;
use bailiwick_core::content::level::pieces::{BOUNCE_HEIGHT, SPRINGBOARD_SIZE};
use bailiwick_core::event::Event;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::movement::{Aid, Impact};
use godot::classes::Texture2D;
use godot::prelude::*;

use super::badges::draw_switch_badge;
use super::played::{Entry, GUIDE, Track, reach, unflip};
use crate::drawing::{DrawList, Figure, along, colour, scatter, vector};
use crate::events::Listener;
use crate::settings;
use crate::world::{Now, Pace, Piece, UMBRELLA_HEIGHT, in_play, piece_node};

const DANGER: Color = Color::from_rgba(1.0, 0.7, 0.6, 0.8);
const CALM: Color = Color::from_rgba(0.8, 0.88, 0.75, 0.65);
const BLEACH: Color = Color::from_rgb(2.0, 1.9, 1.8);
const BEAM: Color = Color::from_rgba(1.0, 0.97, 0.8, 0.3);
/// How far a prop reaches below its position, and how wide a beam is at its foot.
const PROP_LENGTH: i32 = 26;
const BEAM_WIDTH: i32 = 26;
/// A preview does not know where the floor is.
const PREVIEW_BEAM: i32 = 96;
/// How far from its beat one may stray, or shine.
const ROAMING: i32 = 420;
/// What flies or swims is in front of the water.
const FREE_Z: i32 = 4;

/// A creature or a hazard. A hit from it spills the pail and dims the lantern.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Creature {
    /// What it is. Bats, moths, props and searchlights hang at its position, eels swim there, and
    /// the rest stand on it.
    #[export]
    #[var(hint = ENUM, hint_string = "bat,gator,eel,cart,prop,moth,staff,searchlight")]
    #[init(val = <&str>::from(Species::Bat).into())]
    species: GString,
    /// The other end of its beat, from here; for a gator, its other bed. A searchlight sweeps this
    /// far to each side. Bats, moths and props have no beat.
    #[export]
    #[var(hint = RANGE, hint_string = "-2000,2000,1,suffix:px")]
    #[init(val = vector(CREATURE_BEAT))]
    to: Vector2,
    /// How high a sleeping gator throws.
    #[export(range = (40.0, 400.0, 1.0, suffix = "px"))]
    #[init(val = BOUNCE_HEIGHT)]
    bounce_height: i32,
    /// The name of a switch that takes it away while it is on.
    #[export]
    switch: GString,
    entry: Entry,
    track: Track,
    /// Seconds left of being squashed and then startled.
    recoil: f32,
    /// A picture of your own, facing right, in place of its body. A prop and a searchlight keep theirs.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Creature);

#[godot_api]
impl Creature {
    /// It is a sleeping gator, and has thrown the player.
    #[signal]
    pub fn bounced();
}

#[godot_dyn]
impl Listener for Creature {
    fn hear(&mut self, event: &Event) {
        let is_under = |game: &Game| {
            let played =
                (self.entry).find(Some(game), &self.base(), |it| &it.creatures, |it| &it.node);
            let (_, index, _) = played.filter(|(_, _, it)| it.species == Species::Gator)?;
            let at = game.visit().state().creatures[index].at;
            Some(at.is_near(
                game.state().body.feet,
                SPRINGBOARD_SIZE.x,
                2 * SPRINGBOARD_SIZE.y,
            ))
        };
        if *event == Event::Moved(Impact::Bounced) && in_play(&self.base(), is_under) == Some(true)
        {
            self.recoil = 0.9;
            self.signals().bounced().emit();
        }
    }
}

/// A creature as it is to be drawn.
#[derive(Clone, Copy)]
struct Pose {
    at: Point,
    mood: Mood,
    faces_left: bool,
    /// Each has its own, so that no two move in step.
    clock: f32,
}

impl Pose {
    fn figure(self, name: &str) -> Figure {
        Figure::new(name)
            .flipped(self.faces_left)
            .playing(self.clock)
    }

    fn still(self, name: &str) -> Figure {
        Figure::new(name).flipped(self.faces_left)
    }
}

#[godot_dyn]
impl Piece for Creature {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        self.recoil -= now.delta;
        let played = (self.entry).find(now.game, &self.base(), |it| &it.creatures, |it| &it.node);
        let named = || self.species.to_string().parse().unwrap_or(Species::Bat);
        let species = played.map_or_else(named, |(_, _, it)| it.species);
        let (home, far) = (now.at, reach(&self.base(), now.at, self.to));
        let mut pose = Pose {
            at: home.offset(0, PREVIEW_BEAM * i32::from(species == Species::Searchlight)),
            mood: Mood::Resting,
            faces_left: far.x < home.x,
            clock: now.clock + scatter(home.x, home.y) * 9.0,
        };
        let mut is_there = true;
        if let Some((game, index, it)) = played {
            let state = game.visit().state().creatures[index];
            (pose.at, pose.mood, pose.faces_left) =
                (self.track.follow(state.at), state.mood, state.faces_left);
            is_there = it.switch & game.surroundings().switches == 0;
            if matches!(species, Species::Bat | Species::Moth | Species::Eel) {
                self.base_mut().set_z_index(FREE_Z);
            }
        } else {
            draw_beat(species, home, far, list);
        }
        draw_haunt(now, species, [home, far], is_there, list);
        if is_there {
            self.draw_body(now, species, pose, list);
        }
        if matches!(species, Species::Searchlight | Species::Cart) || now.game.is_none() {
            let beside = if species == Species::Searchlight {
                home.offset(16, 2)
            } else {
                home.offset(0, -26)
            };
            draw_switch_badge(now, &self.switch, beside, list);
        }
        unflip(&self.base(), now, list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.to.length() as i32 + ROAMING)
    }
}

impl Creature {
    fn draw_body(&self, now: &Now<'_>, species: Species, pose: Pose, list: &mut DrawList) {
        let Pose {
            at, mood, clock, ..
        } = pose;
        let (figure, light) = match (species, mood) {
            (Species::Searchlight, Mood::Resting) if now.game.is_some() => return,
            (Species::Searchlight, _) => return draw_beam(now, at, list),
            (Species::Prop, _) => return draw_prop(now, pose, list),
            (Species::Bat, Mood::Resting) => (pose.figure("creature/bat_asleep"), CALM),
            (Species::Bat, Mood::Hunting) => (pose.figure("creature/bat"), DANGER),
            (Species::Bat, _) => (pose.figure("creature/bat"), CALM),
            (Species::Gator, Mood::Resting) => {
                draw_snores(
                    at.offset(if pose.faces_left { -16 } else { 12 }, -14),
                    clock,
                    list,
                );
                let frame = usize::from(self.recoil > 0.0)
                    + usize::from((0.0..0.78).contains(&self.recoil));
                (pose.still("gator").frame(frame), CALM)
            }
            (Species::Gator, _) => (pose.figure("creature/gator_awake"), DANGER),
            (Species::Eel, Mood::Stunned) => {
                let limp = pose.still("creature/eel").playing(clock * 0.2);
                (limp.glowing(false).tinted(colour(ASH)), CALM)
            }
            (Species::Eel, _) => (pose.figure("creature/eel"), CALM),
            (Species::Cart, Mood::Resting) => (pose.still("creature/cart"), CALM),
            (Species::Cart, _) => (pose.figure("creature/cart"), DANGER),
            (Species::Moth, Mood::Hunting | Mood::Going) => {
                (pose.figure("creature/moth"), Color::TRANSPARENT_WHITE)
            }
            (Species::Moth, _) => (
                pose.still("creature/moth").playing(clock * 0.2),
                Color::TRANSPARENT_WHITE,
            ),
            (_, Mood::Stunned) => (pose.figure("creature/staff_down"), CALM),
            (_, Mood::Resting) => (pose.still("creature/staff").frame(1), DANGER),
            _ => (pose.figure("creature/staff"), DANGER),
        };
        // A bat is as dark as the wall behind it.
        let is_dark = species == Species::Bat;
        let figure = figure.replaced_by(&self.texture);
        list.put(
            if is_dark {
                figure.tinted(BLEACH)
            } else {
                figure
            },
            at,
        );
        if is_dark {
            list.glow(at, 40.0, Color::WHITE.with_alpha(0.95));
        }
        list.glow(at.offset(0, -4), 22.0 + figure.size().x as f32 * 0.6, light);
        if mood == Mood::Hunting && matches!(species, Species::Gator | Species::Bat) {
            draw_alarm(at.offset(0, -figure.size().y - 10), list);
        }
    }
}

fn draw_beat(species: Species, home: Point, far: Point, list: &mut DrawList) {
    let (from, to) = match species {
        Species::Bat | Species::Moth | Species::Prop => return,
        Species::Searchlight => {
            let foot = |x| Point::new(x, home.y + PREVIEW_BEAM);
            (foot(2 * home.x - far.x), foot(far.x))
        }
        _ => (home, far),
    };
    list.dashes(from, to, GUIDE);
    list.line(to.offset(0, -6), to.offset(0, 2), 1, GUIDE);
}

/// What stays put: a cart's rails, a gator's beds and a searchlight's lamp.
fn draw_haunt(
    now: &Now<'_>,
    species: Species,
    ends: [Point; 2],
    is_there: bool,
    list: &mut DrawList,
) {
    match species {
        Species::Cart => {
            for at in along(ends[0], ends[1])
                .step_by(10)
                .filter(|it| now.sees(it.x, 12))
            {
                list.fill(Rect::at(at.offset(-5, -2), 10, 1), colour(ASH));
                list.fill(Rect::at(at.offset(-2, -1), 4, 2), colour(BARK));
            }
            for end in ends {
                let outward = (2 * end.x - ends[0].x - ends[1].x).signum() * 14;
                list.fill(
                    Rect::standing_on(end.offset(outward, 1), 3, 9),
                    colour(RUST),
                );
            }
        }
        Species::Gator => {
            for end in ends {
                let floor = now.game.map_or(end.y, |game| {
                    game.layout().solids.floor_below(end.offset(0, -12))
                });
                for straw in 0..14 {
                    let height = 2 + (scatter(straw, end.x) * 3.0) as i32;
                    let foot = Point::new(end.x - 20 + straw * 3, floor);
                    list.fill(
                        Rect::standing_on(foot, 2, height),
                        colour([TAN, SAND][straw as usize % 2]),
                    );
                }
                list.glow(Point::new(end.x, floor), 30.0, CALM.with_alpha(0.45));
            }
        }
        Species::Searchlight => {
            let lamp = Figure::new("creature/searchlight");
            let dead = lamp.glowing(false).tinted(colour(STEEL));
            list.put(
                if is_there {
                    lamp.playing(now.clock)
                } else {
                    dead
                },
                ends[0],
            );
        }
        _ => {}
    }
}

fn draw_snores(from: Point, clock: f32, list: &mut DrawList) {
    for nth in 0..3 {
        let age = (clock * 0.4 + nth as f32 / 3.0).fract();
        let (at, size) = (
            from.offset((age * 8.0) as i32, -(age * 18.0) as i32),
            2 + (age * 2.5) as i32,
        );
        let tint = colour(MIST).with_alpha((3.0 - 3.0 * age).min(1.0));
        let corners = [
            at,
            at.offset(size, 0),
            at.offset(0, size),
            at.offset(size, size),
        ];
        corners
            .windows(2)
            .for_each(|pair| list.line(pair[0], pair[1], 1, tint));
    }
}

fn draw_alarm(top: Point, list: &mut DrawList) {
    list.fill(Rect::at(top.offset(-2, -1), 4, 10), colour(INK));
    list.fill(Rect::at(top.offset(-1, 0), 2, 5), colour(RUST));
    list.dot(top.offset(-1, 6), 2, colour(RUST));
}

fn draw_prop(now: &Now<'_>, pose: Pose, list: &mut DrawList) {
    let (foot, prop) = (pose.at.offset(0, PROP_LENGTH), Figure::new("creature/prop"));
    let is_creaking = pose.mood == Mood::Hunting;
    match pose.mood {
        Mood::Hunting => list.put(
            prop.playing(pose.clock),
            foot.offset((pose.clock * 30.0) as i32 % 3 - 1, 0),
        ),
        Mood::Stunned => list.put(prop.leaning(3).tinted(colour(ASH)), foot),
        _ => list.put(prop, foot),
    }
    let is_a_threat = is_creaking || pose.mood == Mood::Going;
    list.glow(
        foot.offset(0, -10),
        38.0,
        if is_a_threat { DANGER } else { CALM },
    );
    let grains = match pose.mood {
        Mood::Hunting => settings::current().particles(16).max(4),
        Mood::Resting => 1,
        _ => 0,
    };
    for grain in 0..grains as i32 {
        let age = (pose.clock * if is_creaking { 2.2 } else { 0.6 } + scatter(grain, 0)).fract();
        let at = now.at.offset(
            (scatter(grain, 1) * 18.0) as i32 - 9,
            (age * age * 110.0) as i32,
        );
        list.dot(at, 1 + grain % 2, colour(SAND).with_alpha(1.0 - age * age));
    }
}

fn draw_beam(now: &Now<'_>, foot: Point, list: &mut DrawList) {
    let from = now.at.offset(0, 4);
    let is_shaded = (now.game).is_some_and(|game| game.state().body.aid == Aid::Gliding)
        && now.feet.is_near(foot, BEAM_WIDTH / 2, 60);
    let end = if is_shaded {
        now.feet.y - UMBRELLA_HEIGHT + 4
    } else {
        foot.y
    };
    let length = (foot.y - from.y).max(1);
    for down in (0..end - from.y).step_by(2) {
        let at = from.offset((foot.x - from.x) * down / length, down);
        let width = 8 + (BEAM_WIDTH - 8) * down / length;
        list.fill(Rect::at(at.offset(-width / 2, 0), width, 2), BEAM);
        if down % 20 == 0 {
            list.glow(at, 16.0 + width as f32, colour(CREAM).with_alpha(0.85));
        }
    }
    if !is_shaded {
        list.fill(Rect::standing_on(foot, BEAM_WIDTH, 2), colour(CREAM));
        list.glow(foot.offset(0, -8), 46.0, Color::WHITE.with_alpha(0.95));
    }
}
