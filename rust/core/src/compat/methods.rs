//! Methods that have moved to a view, or become commands.

use crate::caves::{CaveState, Crack};
use crate::content::level::SpotKind;
use crate::content::underworks::area::{Area, MazeTool, Pickup};
use crate::content::underworks::people::Person;
use crate::content::underworks::placements::{Object, ObjectState, Placements, Setting};
use crate::content::underworks::rules::{Rules, ShardWare};
use crate::content::underworks::{AreaData, UnderworksData};
use crate::content::{ContentError, Tool};
use crate::economy::Listing;
use crate::event::Refusal;
use crate::game::{Command, Game, ScriptCommand};
use crate::geometry::Point;
use crate::geometry::grid::{Pose, Tile};
use crate::phrase::Phrase;
use crate::place::Panel;
use crate::underworks::area::sight::Explored;
use crate::underworks::area::step_rules::{Mechanisms, Tide};
use crate::underworks::combat::FightResolver;
use crate::underworks::hero::Hero;
use crate::underworks::state::{ActiveFight, MazeRecord, RpgState};
use crate::underworks::{Choice, HubEntry, Log, Portal, QuestEntry, Target, VisibleEnemy};
use crate::units::{Money, Water};
use crate::water::PoolState;

/// `old(arguments) -> Answer = view.new;`
macro_rules! forward {
    ($($old:ident($($argument:ident: $kind:ty),*) -> $answer:ty = $view:ident.$new:ident;)*) => {
        impl Game {$(
            #[doc(hidden)]
            #[deprecated = concat!("use `", stringify!($view), "().", stringify!($new), "`")]
            pub fn $old(&self, $($argument: $kind),*) -> $answer {
                self.$view().$new($($argument),*)
            }
        )*}
    };
}

forward! {
    pool(pool: usize) -> &PoolState = pools.state;
    remaining(pool: usize) -> Water = pools.remaining;
    is_dry(pool: usize) -> bool = pools.is_dry;
    first_wet_pool() -> Option<usize> = pools.first_wet;
    current_pool() -> usize = pools.current;
    drained_share(pool: usize) -> f64 = pools.drained_share;
    drained_percent(pool: usize) -> u32 = pools.drained_percent;
    water_level(pool: usize) -> f32 = pools.water_level;
    mooring(pool: usize) -> Point = pools.mooring;
    load() -> Water = pools.carried;
    pool_in_reach(feet: Point) -> Option<usize> = pools.in_reach;
    is_uncovered(pool: usize, find: usize, at: Point) -> bool = pools.is_uncovered;
    listings() -> Vec<Listing> = shop.listings;
    listing(ware: usize) -> Listing = shop.listing;
    is_issued_free(ware: usize) -> bool = shop.is_issued_free;
    price(ware: usize, count: u32) -> Option<Money> = shop.price;
    comparison(ware: usize, count: u32) -> Vec<Phrase> = shop.comparison;
    time_of_day() -> f32 = clock.time_of_day;
    is_night() -> bool = clock.is_night;
    day() -> u64 = clock.day;
    rain() -> f32 = clock.rain;
    tool() -> &Tool = surface.tool;
    pool_at_hand() -> Option<usize> = surface.pool_at_hand;
    can_work(pool: usize) -> bool = surface.can_work;
    is_full() -> bool = surface.is_full;
    is_bailing() -> bool = surface.is_bailing;
    aim_target() -> f32 = surface.aim_target;
    nozzle() -> f32 = surface.nozzle;
    is_in_bubbles(pool: usize) -> bool = surface.is_in_bubbles;
    nearest_pool() -> usize = surface.nearest_pool;
    bubbles(pool: usize) -> Point = surface.bubbles;
    sell_points() -> impl Iterator<Item = Point> = surface.sell_points;
    sells_at(feet: Point) -> bool = surface.sells_at;
    ride_stop(pool: usize) -> Option<Point> = surface.ride_stop;
    nearest_counter() -> Option<Point> = surface.nearest_counter;
    nearest_sell_point() -> Option<Point> = surface.nearest_sell_point;
    surface_position() -> Point = surface.position;
    cave(cave: usize) -> &CaveState = caves.state;
    current_cave() -> Option<usize> = caves.current;
    is_looted(cave: usize) -> bool = caves.is_looted;
    crack(cave: usize) -> Crack = caves.crack;
    is_spent(kind: SpotKind) -> bool = caves.is_spent;
    log() -> &Log = underworks.log;
    rules() -> &Rules = underworks.rules;
    area() -> Option<&Area> = underworks.area;
    current_maze() -> Option<u32> = underworks.current_maze;
    record() -> Option<&MazeRecord> = underworks.record;
    mechanisms() -> Mechanisms = underworks.mechanisms;
    pickups_left() -> impl Iterator<Item = Pickup> = underworks.pickups_left;
    explored() -> Option<&Explored> = underworks.explored;
    is_explored(tile: Tile) -> bool = underworks.is_explored;
    cave_above(number: u32) -> usize = underworks.cave_above;
    maze_below(cave: usize) -> Option<u32> = underworks.maze_below;
    has_story_below(cave: usize) -> bool = underworks.has_story_below;
    panel() -> Option<Panel> = underworks.panel;
    area_title() -> Option<Phrase> = underworks.area_title;
    portal_at(tile: Tile) -> Option<Portal> = underworks.portal_at;
    destinations() -> Vec<HubEntry> = underworks.hub_entries;
    flooded_portal_advice() -> Phrase = underworks.flooded_portal_advice;
    open_sluices() -> impl Iterator<Item = u32> = underworks.open_sluices;
    sluice_flow() -> Water = underworks.sluice_flow;
    perk(perk: ShardWare) -> u32 = underworks.perk;
    shard_price(ware: ShardWare) -> Option<u32> = underworks.shard_price;
    check_shard_purchase(ware: ShardWare) -> Result<u32, Refusal> = underworks.check_shard_purchase;
    has_artifact() -> bool = underworks.has_artifact;
    target() -> Option<Target> = underworks.target;
    full_charge(tool: MazeTool) -> u32 = underworks.full_charge;
    sight_bonus() -> u32 = underworks.sight_bonus;
    known_sluice() -> Option<Pose> = underworks.known_sluice;
    compass_bearing() -> Option<(i32, i32)> = underworks.compass_bearing;
    pose() -> Pose = underworks.pose;
    tide() -> Tide = underworks.tide;
    tide_in(ticks: u64) -> Tide = underworks.tide_in;
    tiles_in_sight() -> Vec<Tile> = underworks.tiles_in_sight;
    choices() -> Vec<Choice> = underworks.choices;
    scene_object() -> Option<&Object> = underworks.interaction_object;
    can_pick(index: usize) -> bool = underworks.can_pick;
    quick_slots() -> Vec<Choice> = underworks.quick_slots;
    targeted_tile() -> Option<Tile> = underworks.targeted_tile;
    lurkers() -> impl Iterator<Item = VisibleEnemy<'_>> = underworks.enemies;
    known_lurkers() -> impl Iterator<Item = VisibleEnemy<'_>> = underworks.known_enemies;
    lurker_at(tile: Tile) -> Option<VisibleEnemy<'_>> = underworks.enemy_at;
    dwellers() -> &RpgState = underworks.rpg;
    hero() -> &Hero = underworks.hero;
    almanac() -> &AreaData = underworks.data;
    fixtures() -> &Placements = underworks.placements;
    state_of(object: &Object) -> ObjectState = underworks.state_of;
    is_hidden(object: &Object) -> bool = underworks.is_hidden;
    has_loot(chest: &Object) -> bool = underworks.has_loot;
    present_object(tile: Tile) -> Option<&Object> = underworks.present_object;
    is_obstructed(tile: Tile) -> bool = underworks.is_obstructed;
    is_wired(door: &Object) -> bool = underworks.is_wired;
    quests() -> Vec<QuestEntry> = underworks.quests;
    skirmish() -> Option<&ActiveFight> = underworks.fight;
    strike() -> u32 = underworks.strike;
    cells_aimed_at() -> Vec<Tile> = underworks.cells_aimed_at;
    person_of(object: &Object) -> Option<(&str, &Person)> = underworks.person_of;
    name_of(object: &Object) -> Phrase = underworks.name_of;
    speech() -> Option<Phrase> = underworks.speech;
    variable(name: &str) -> &Setting = underworks.variable;
}

impl Game {
    #[doc(hidden)]
    #[deprecated = "use `underworks().imagine_fight`"]
    pub fn imagine_fight<T>(&self, ask: impl FnOnce(&mut FightResolver) -> T) -> Option<T> {
        self.underworks().imagine_fight(ask)
    }

    #[doc(hidden)]
    #[deprecated = "use `started_at`"]
    pub fn start_at(&mut self, place: &str) -> Result<(), String> {
        *self = self.clone().started_at(place)?;
        Ok(())
    }

    #[doc(hidden)]
    #[deprecated = "use `started_in_cave`"]
    pub fn start_in_cave(&mut self, cave: usize) {
        *self = self.clone().started_in_cave(cave);
    }

    #[doc(hidden)]
    #[deprecated = "apply `Command::AwaitRelease`"]
    pub fn await_release(&mut self) {
        _ = self.apply(Command::AwaitRelease);
    }

    #[doc(hidden)]
    #[deprecated = "apply `ScriptCommand::DrainPool`"]
    pub fn drain_and_sell(&mut self, pool: usize, wanted: Water) {
        _ = self.apply(ScriptCommand::DrainPool(pool, wanted).into());
    }

    #[doc(hidden)]
    #[deprecated = "apply `ScriptCommand::EnterCave`"]
    pub fn enter_cave(&mut self, cave: usize) {
        _ = self.apply(ScriptCommand::EnterCave(cave).into());
    }

    #[doc(hidden)]
    #[deprecated = "apply `ScriptCommand::ReturnToSurface`"]
    pub fn return_to_surface(&mut self) {
        _ = self.apply(ScriptCommand::ReturnToSurface.into());
    }

    #[doc(hidden)]
    #[deprecated = "apply `ScriptCommand::SetReturnPosition`"]
    pub fn set_return_position(&mut self, position: Point) {
        _ = self.apply(ScriptCommand::SetReturnPosition(position).into());
    }

    #[doc(hidden)]
    #[deprecated = "apply `ScriptCommand::SkipTicks`"]
    pub fn skip_to_time_of_day(&mut self, time_of_day: f32) {
        _ = self.apply(ScriptCommand::SkipTicks(self.clock().ticks_until(time_of_day)).into());
    }
}

impl UnderworksData {
    #[doc(hidden)]
    #[deprecated = "`lint::all` reports it"]
    pub fn unbuildable_maze(&self) -> Option<ContentError> {
        crate::lint::mazes::unbuildable_maze(&self.rules)
    }
}
