//! The root of every side-view scene.

use std::collections::HashMap;
use std::rc::Rc;

use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::node::ProcessMode;
use godot::prelude::*;

use super::camera::FollowCamera;
use super::fixed::{self, Fixed};
use super::lighting::Lighting;
use super::player::{give_body, pictured_feet};
use super::{Driven, Driver, Now, Pace, Piece};
use crate::drawing::{Between, DrawList, allow_for_lights, point, vector};
use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::transition_manager::transitions;
use crate::{screen, settings};

/// A calm piece is drawn in one frame out of this many.
const CALM_FRAMES: usize = 6;
const FAR_FRAMES: usize = 60;

/// The root of the level that a node is in, in the editor too.
pub fn root_of_level(node: &Node) -> Option<Gd<Node>> {
    std::iter::successors(node.get_parent(), |node| node.get_parent())
        .find(|node| node.is_class("Level"))
}

/// A node's path from the root of its level, which is how the core knows it.
pub fn path_in_level(node: &Node) -> String {
    let holders = std::iter::successors(node.get_parent(), |node| node.get_parent());
    let holders = holders.take_while(|holder| !holder.is_class("Level"));
    holders.fold(node.get_name().to_string(), |path, holder| {
        format!("{}/{path}", holder.get_name())
    })
}

/// Asks the game a question, if the player is in the level that holds a node.
pub fn in_play<R>(node: &Node, ask: impl FnOnce(&Game) -> Option<R>) -> Option<R> {
    let scene = root_of_level(node)?.get_scene_file_path();
    with_game(|game| (scene == game.scene()).then(|| ask(game))).flatten()?
}

/// The draw list that the level round a piece last made for it.
pub(super) fn latest_list(piece: &Gd<Node2D>) -> Option<Rc<DrawList>> {
    let level = root_of_level(piece)?.try_cast::<Level>().ok()?;
    let level = level.bind();
    let member = level
        .members
        .get(*level.index_of.get(&piece.instance_id())?)?;
    member.drawn_at.map(|_| member.list.clone())
}

struct Member {
    piece: DynGd<Node2D, dyn Piece>,
    at: Point,
    /// Whether a script or an animation may move it.
    is_scenery: bool,
    pace: Pace,
    list: Rc<DrawList>,
    drawn_at: Option<f32>,
}

impl Member {
    fn is_near(&self, view: Rect) -> bool {
        let (Pace::Calm(reach) | Pace::Lively(reach)) = self.pace;
        Rect::at(self.at.offset(-reach, -reach), 2 * reach, 2 * reach).overlaps(view)
    }

    fn refresh(&mut self, now: Now<'_>) {
        if !self.piece.is_instance_valid() {
            return self.list = Rc::default();
        }
        let delta = self
            .drawn_at
            .replace(now.clock)
            .map_or(0.0, |then| now.clock - then);
        let mut list = DrawList::default();
        let placing = self.piece.get_global_transform();
        if self.is_scenery {
            self.at = point(placing.origin);
        }
        self.piece.dyn_bind_mut().draw_into(
            &Now {
                at: self.at,
                delta,
                ..now
            },
            &mut list,
        );
        // The node mirrors its picture, but not its light. A rock's is in the level already.
        if placing.a.x < 0.0 && !self.piece.is_class("Rock") {
            (list.glows.iter_mut()).for_each(|glow| glow.at.x = 2 * self.at.x - glow.at.x);
        }
        let changed = delta == 0.0 || !list.looks_like(&self.list);
        self.list = Rc::new(list);
        if changed {
            self.piece.queue_redraw();
        }
    }
}

/// Keeps the camera, the pieces and the light of a level in step with the game.
#[derive(GodotClass)]
#[class(base = Node2D)]
pub struct Level {
    scene: String,
    members: Vec<Member>,
    fixed: Fixed,
    index_of: HashMap<InstanceId, usize>,
    body: Between<Vector2>,
    feet: Between<Vector2>,
    clock: f32,
    frame: usize,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Level {
    fn init(base: Base<Node2D>) -> Self {
        Driver::add_to(&mut base.to_init_gd(), ProcessMode::INHERIT);
        Self {
            scene: String::new(),
            members: Vec::new(),
            fixed: Fixed::default(),
            index_of: HashMap::new(),
            body: Between::default(),
            feet: Between::default(),
            clock: 0.0,
            frame: 0,
            base,
        }
    }
}

#[godot_dyn]
impl Driven for Level {
    /// The game comes here before any node is ready, so that a script's `_ready` can act on it.
    fn on_enter(&mut self) {
        self.scene = self.base().get_scene_file_path().to_string();
        // Behind the title, or inside a test, a level is only scenery.
        if self.base().get_tree().get_current_scene() == Some(self.to_gd().upcast()) {
            let scene = self.scene.clone();
            let follow = move || manager().bind_mut().follow_to(&scene);
            match manager().upcast::<Node>() {
                manager if manager.is_node_ready() => follow(),
                manager => drop(manager.signals().ready().connect(follow)),
            }
        }
    }

    fn on_ready(&mut self) {
        if let Some(mut player) = self.base().get_node_or_null("Player") {
            give_body(&mut player);
        }
        let warn = self.base().callable("warn_of_latecomer");
        self.base().get_tree().connect("node_added", &warn);
        for node in self
            .base()
            .find_children_ex("*")
            .type_("Node2D")
            .owned(false)
            .done()
            .iter_shared()
        {
            self.fixed.watch(&node);
            allow_for_lights(&node);
            if let Ok(mut listener) = node.clone().try_dynify::<dyn Listener>() {
                listen(&mut listener);
            }
            if let Ok(piece) = node.cast::<Node2D>().try_dynify::<dyn Piece>() {
                let (id, at, pace) = (
                    piece.instance_id(),
                    point(piece.get_global_position()),
                    piece.dyn_bind().pace(),
                );
                self.index_of.insert(id, self.members.len());
                self.members.push(Member {
                    is_scenery: super::kind_of(&piece).is_some_and(|it| it.traits().is_scenery),
                    piece,
                    at,
                    pace,
                    list: Rc::default(),
                    drawn_at: None,
                });
            }
        }
        // A paused level still shows what a setting does to it.
        settings::watch(self, |this| {
            this.members
                .iter_mut()
                .for_each(|member| member.drawn_at = None);
            this.on_frame(0.0);
        });
        self.on_frame(0.0);
    }

    fn on_tick(&mut self) {
        with_game(|game| {
            (game.scene() == self.scene).then(|| {
                self.body.record(vector(game.state().body.feet));
                self.feet.record(pictured_feet(game));
            })
        });
    }

    fn on_frame(&mut self, delta: f32) {
        if let Some(mut window) = self.base().get_window() {
            screen::fit(&mut window, screen::SIDE_VIEW);
        }
        self.fixed.hold();
        // While the screen fades out the game is already elsewhere, and this level holds still.
        if self.frame == 0 || !transitions().bind().is_leaving() {
            with_game(|game| (game.scene() == self.scene).then(|| self.show(game, delta)));
        }
    }
}

#[godot_api]
impl Level {
    #[func(gd_self)]
    fn warn_of_latecomer(this: Gd<Self>, node: Gd<Node>) {
        allow_for_lights(&node);
        // A level that is used again brings its own nodes back, and those have been ready before.
        if !node.is_node_ready() && root_of_level(&node) == Some(this.upcast()) {
            fixed::warn_if_played(&node);
        }
    }
}

impl Level {
    fn show(&mut self, game: &Game, delta: f32) {
        let camera = self.base().try_get_node_as::<FollowCamera>("Camera");
        let lighting = self.base().try_get_node_as::<Lighting>("Lighting");
        let Some((mut camera, mut lighting)) = camera.zip(lighting) else {
            return godot_error!("{} must inherit levels/level.tscn", self.scene);
        };
        self.clock += delta;
        self.frame += 1;
        let feet = point(self.feet.shown().unwrap_or_else(|| pictured_feet(game)));
        let view = camera.bind_mut().follow(game, feet, delta);
        let ambient = lighting.bind().ambient(game);
        let now = Now {
            game: Some(game),
            clock: self.clock,
            delta,
            at: Point::default(),
            body: self.body.shown().map_or(game.state().body.feet, point),
            feet,
            view,
            ambient,
        };
        let mut glows = Vec::new();
        for (index, member) in self.members.iter_mut().enumerate() {
            let near = member.is_near(view);
            let due = matches!(member.pace, Pace::Lively(_))
                || (index + self.frame).is_multiple_of(CALM_FRAMES);
            // Scenery that was far away may have been moved nearer.
            let may_have_come =
                member.is_scenery && (index + self.frame).is_multiple_of(FAR_FRAMES);
            if near && due || may_have_come || member.drawn_at.is_none() {
                member.refresh(now);
            }
            if near {
                glows.extend(&member.list.glows);
            }
        }
        lighting.bind_mut().light(game, view, glows);
    }
}
