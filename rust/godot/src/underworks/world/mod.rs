//! The 3D view of an area.

mod chunks;
mod cistern;
mod eye;
mod fittings;
mod glow;
pub mod meshes;
mod objects;
mod pool_above;
mod portal;
mod prop;
mod scenery;

use bailiwick_art::palette::{AMBER, AQUA, CREAM, MIST, WHITE};
use bailiwick_art::underworks::{Atlas, Model, Style, landmark_glow, props, water};
use bailiwick_core::content::underworks::area::{Area, Hazard, Waterway};
use bailiwick_core::content::underworks::cistern::PartKind;
use bailiwick_core::content::underworks::tileset::Look;
use bailiwick_core::event::{CisternEvent, UnderworksEvent};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::{Direction, Pose, Tile};
use bailiwick_core::underworks::Portal;
use godot::classes::{ArrayMesh, ShaderMaterial, TextureRect};
use godot::prelude::*;

pub use portal::tint as portal_tint;

use crate::drawing::{colour, texture};
use crate::spares;
use chunks::Chunks;
use cistern::CisternView;
use eye::Eye;
use fittings::{FLOOD_DEPTH, Fitting, Kind, TIDE_DEPTH};
use glow::Glow;
use meshes::{TEXEL, lay, mesh, standing};
use objects::{FIGURE_GLOW, Objects};
use pool_above::PoolAbove;
use portal::PortalView;
use prop::Prop;

/// How near a portal must be for its sign to show, in tiles.
const SIGN_REACH: u32 = 5;

/// Builds the area that the player is in and keeps it in step with the game.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct AreaView {
    /// The material of everything solid.
    #[export]
    stonework: OnEditor<Gd<ShaderMaterial>>,
    /// The material of water.
    #[export]
    water: OnEditor<Gd<ShaderMaterial>>,
    /// The material of the level water in a cistern.
    #[export]
    cistern_water: OnEditor<Gd<ShaderMaterial>>,
    /// The material of portals and whirlpools.
    #[export]
    swirl: OnEditor<Gd<ShaderMaterial>>,
    /// The same shader, brightened, for whatever the use key would act on.
    #[export]
    highlight: OnEditor<Gd<ShaderMaterial>>,
    /// What stands at each end of a maze.
    #[export]
    portal_scene: OnEditor<Gd<PackedScene>>,
    #[init(node = "Eye")]
    eye: OnReady<Gd<Eye>>,
    #[init(node = "Above/Pool")]
    pool_picture: OnReady<Gd<TextureRect>>,
    pool_above: PoolAbove,
    chunks: Chunks,
    cistern: Option<CisternView>,
    fittings: Vec<Fitting>,
    objects: Objects,
    portals: Vec<(Pose, Gd<PortalView>)>,
    base: Base<Node3D>,
}

impl AreaView {
    /// Builds `area` in place of the last.
    pub fn build(&mut self, game: &Game, area: &Area) {
        let children = self.node().get_children();
        let built = children.iter_shared().filter(|it| it.get_owner().is_none());
        built.for_each(spares::put_away);
        (self.fittings, self.portals, self.pool_above) = Default::default();
        self.eye.bind_mut().reset();
        let style = Style::of(&area.tileset);
        self.dress(style);
        let glow = light_up(game, area);
        let models = scenery::Builder::new(area, style).chunks().into_iter();
        let meshes = models.filter_map(|(chunk, model)| {
            Some((chunk, mesh(&model, &self.stonework, |it| glow.at(it))?))
        });
        self.chunks = Chunks::new(meshes.collect());
        self.add_hazards(area, &glow);
        self.add_water(area);
        self.add_portals(game, area, &glow);
        let materials = [&*self.stonework, &*self.water, &*self.cistern_water];
        self.cistern = (game.underworks().tank())
            .map(|tank| CisternView::new(tank, &mut self.node(), materials, &glow));
        self.objects = Objects::new(game, area, |model, tile, is_figure| {
            let light = if is_figure {
                Color::WHITE * FIGURE_GLOW
            } else {
                glow.on(tile)
            };
            self.solid(model, light)
        });
        if let Some(sluice) = area.sluice {
            let hub =
                standing(sluice).translated_local(Vector3::from_array(props::WHEEL_HUB) * TEXEL);
            let wheel = self.solid(&props::wheel(), glow.on(sluice.tile));
            let fall = Prop::new(self.node(), self.flowing(&water::fall(), 1.0));
            self.fittings.extend([
                Fitting::new(Kind::Wheel, sluice.tile, wheel, hub),
                Fitting::new(Kind::Fall, sluice.tile, fall, standing(sluice)),
            ]);
        }
        for pickup in game.underworks().pickups_left() {
            let facing_in = Pose::new(pickup.tile, area.facing_out(pickup.tile).facing.opposite());
            let find = self.solid(&props::find(pickup.find.id()), Color::WHITE * 0.75);
            (self.fittings).push(Fitting::new(
                Kind::Find,
                pickup.tile,
                find,
                standing(facing_in),
            ));
        }
    }

    /// Notes where all that walks is after a tick.
    pub fn tick(&mut self, game: &Game) {
        self.eye.bind_mut().tick(game);
        self.objects.tick(game);
    }

    /// Brings everything up to date with the game.
    pub fn follow(&mut self, game: &Game, delta: f32) {
        self.eye.bind_mut().follow(game, delta);
        let Some(area) = game.underworks().area() else {
            return;
        };
        let mut node = self.node();
        self.chunks.follow(area, self.eye.get_position(), &mut node);
        for fitting in &mut self.fittings {
            fitting.animate(game, &self.chunks, delta);
        }
        if let Some(cistern) = &mut self.cistern {
            cistern.animate(game, delta);
        }
        self.pool_above.follow(game, &mut self.pool_picture, delta);
        let view = self.eye.get_basis();
        (self.objects).animate(game, &self.chunks, view, &self.highlight, delta);
        for (pose, view) in &mut self.portals {
            let approach =
                std::iter::successors(Some(pose.tile), |tile| Some(tile.step(pose.facing)));
            let mut clear = approach
                .take_while(|&tile| area.square(tile).terrain.look != Look::Wall)
                .take(SIGN_REACH as usize);
            let is_read = game.underworks().panel().is_none()
                && clear.any(|tile| tile == game.underworks().pose().tile);
            if let Some(portal) = game.underworks().portal_at(pose.tile) {
                view.bind_mut().show(game, portal, &self.swirl, is_read);
            }
        }
    }

    /// Shows what has just happened.
    pub fn react(&mut self, event: &UnderworksEvent) {
        match event {
            UnderworksEvent::Bumped(_) => self.eye.bind_mut().bump(),
            UnderworksEvent::PickedUp(_) | UnderworksEvent::SluiceOpened => {
                self.eye.bind_mut().sparkle()
            }
            UnderworksEvent::InCistern(CisternEvent::DrainOpened { pool: Some(pool) }) => {
                self.pool_above.begin(*pool)
            }
            _ => {}
        }
    }

    /// A solid model, lit by `light` as well as by the lantern.
    fn solid(&self, model: &Model, light: Color) -> Prop {
        Prop::new(self.node(), mesh(model, &self.stonework, |_| light))
    }

    fn flowing(&self, model: &Model, speed: f32) -> Option<Gd<ArrayMesh>> {
        mesh(model, &self.water, |_| Color::RED * speed)
    }

    fn node(&self) -> Gd<Node3D> {
        self.base().clone()
    }

    fn dress(&mut self, style: Style) {
        let (atlas, (deep, foam)) = (Atlas::new(style), style.water());
        for (name, picture) in [("atlas", &atlas.colour), ("glow", &atlas.glow)] {
            let texture = texture(picture).to_variant();
            self.stonework.set_shader_parameter(name, &texture);
            self.highlight.set_shader_parameter(name, &texture);
        }
        for material in [&mut self.water, &mut self.cistern_water] {
            material.set_shader_parameter("deep", &colour(deep).to_variant());
            material.set_shader_parameter("foam", &colour(foam).to_variant());
        }
        if let Some(mut environment) = self.eye.get_environment() {
            environment.set_bg_color(colour(style.fog()));
            environment.set_fog_light_color(colour(style.fog()));
            environment.set_ambient_light_color(colour(style.ambient()));
        }
    }

    fn add_hazards(&mut self, area: &Area, glow: &Glow) {
        for (tile, hazard) in area.hazards() {
            let across = area.facing_out(tile).facing;
            let (kind, model, facing) = match hazard {
                Hazard::OneWayDoor(way) => (Kind::OneWayDoor, props::one_way_door(), way),
                Hazard::Plate { gate } => (Kind::Plate, props::plate(gate), across),
                Hazard::Gate { gate, .. } => (Kind::Gate(gate), props::gate(gate), across),
                Hazard::LockedDoor { lock } => {
                    (Kind::LockedDoor(lock), props::locked_door(), across)
                }
            };
            let (prop, rest) = (
                self.solid(&model, glow.on(tile)),
                standing(Pose::new(tile, facing)),
            );
            self.fittings.push(Fitting::new(kind, tile, prop, rest));
        }
    }

    fn add_water(&mut self, area: &Area) {
        let [mut still, mut rills, mut currents, mut floods, mut tides]: [Model; 5] =
            Default::default();
        for (tile, square) in area.squares.iter() {
            let facing = |way| Pose::new(tile, way);
            match square.water {
                Some(Waterway::Rill(way)) => lay(&mut rills, &water::rill(), facing(way), 0),
                Some(Waterway::Current(way)) => lay_deep(&mut currents, area, facing(way), 2.5),
                Some(Waterway::Tide(way)) => lay_deep(&mut tides, area, facing(way), TIDE_DEPTH),
                Some(Waterway::Flood) => {
                    lay_deep(&mut floods, area, facing(Direction::North), FLOOD_DEPTH)
                }
                Some(Waterway::Whirlpool(_)) => {
                    let tint = colour(whirlpool_tint(area, tile)).with_alpha(0.5);
                    let mesh = mesh(&water::surface(0.8), &self.swirl, |_| tint);
                    let (prop, rest) = (
                        Prop::new(self.node(), mesh),
                        standing(facing(Direction::North)),
                    );
                    self.fittings
                        .push(Fitting::new(Kind::Still, tile, prop, rest));
                }
                None if square.terrain.look == Look::Puddle => lay(
                    &mut still,
                    &water::surface(0.6),
                    facing(Direction::North),
                    0,
                ),
                None => {}
            }
        }
        let kinds = [
            (still, 0.0, None),
            (rills, 0.3, None),
            (currents, 1.0, None),
            (floods, 0.0, Some(Kind::Flood)),
            (tides, 0.35, Some(Kind::Tide)),
        ];
        for (model, speed, kind) in kinds.into_iter().filter(|it| !it.0.quads.is_empty()) {
            let mut prop = Prop::new(self.node(), self.flowing(&model, speed));
            let rest = standing(Pose::default());
            prop.put(Some(rest));
            (self.fittings)
                .extend(kind.map(|kind| Fitting::new(kind, Tile::default(), prop, rest)));
        }
    }

    fn add_portals(&mut self, game: &Game, area: &Area, glow: &Glow) {
        for pose in area.ends() {
            let Some(portal) = game.underworks().portal_at(pose.tile) else {
                continue;
            };
            let against_wall = standing(Pose::new(pose.tile, pose.facing.opposite()));
            // A ladder has an arch too, because the Stone can turn it into the hub on the spot.
            let ladder = (portal == Portal::Ladder).then(props::ladder);
            for model in std::iter::once(props::portal_arch()).chain(ladder) {
                let prop = self.solid(&model, glow.on(pose.tile));
                self.fittings
                    .push(Fitting::new(Kind::Still, pose.tile, prop, against_wall));
            }
            let mut view = spares::take::<PortalView>(&self.portal_scene);
            view.bind_mut().reset();
            view.set_transform(against_wall);
            self.node().add_child(&view);
            self.portals.push((pose, view));
        }
    }
}

/// Lays a tile of deep water, with a face towards each dry neighbour.
fn lay_deep(whole: &mut Model, area: &Area, pose: Pose, depth: f32) {
    lay(whole, &water::surface(depth), pose, 0);
    for side in Direction::ALL.map(|way| Pose::new(pose.tile, way)) {
        let beside = area.square(side.ahead());
        if beside.water.is_none() && beside.terrain.look != Look::Wall {
            lay(whole, &water::edge(depth), side, 0);
        }
    }
}

fn whirlpool_tint(area: &Area, tile: Tile) -> bailiwick_art::Rgb {
    super::map_symbols::whirlpool(area.whirlpool_pair(tile).unwrap_or(0)).colour
}

fn light_up(game: &Game, area: &Area) -> Glow {
    let mut glow = Glow::dark(area);
    for landmark in &area.landmarks {
        glow.shine(landmark.pose.tile, landmark_glow(landmark.design), 0.6);
    }
    for pose in area.ends() {
        if let Some(portal) = game.underworks().portal_at(pose.tile) {
            glow.shine(pose.tile, portal_tint(portal), 0.85);
        }
    }
    if let Some(sluice) = area.sluice {
        glow.shine(sluice.tile, AQUA.mix(WHITE, 0.4), 0.6);
    }
    for (tile, square) in area.squares.iter() {
        // Whoever brought furniture brought a lamp.
        if let Look::Furniture(_) = square.terrain.look {
            glow.shine(tile, CREAM, 0.22);
        }
        if let Some(Waterway::Whirlpool(_)) = square.water {
            glow.shine(tile, whirlpool_tint(area, tile), 0.7);
        }
    }
    // A puzzle must be seen whole, so a cistern is lit all over, and most where it is worked.
    if let Some(cistern) = &area.cistern {
        glow.fill(MIST, 0.3);
        for part in &cistern.parts {
            match part.kind {
                PartKind::Wheel => glow.shine(part.pose.tile, AMBER, 0.45),
                PartKind::Drain => glow.shine(part.pose.tile, AQUA, 0.7),
                _ => {}
            }
        }
    }
    glow
}
