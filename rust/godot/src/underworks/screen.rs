//! The root of the five panels.

use bailiwick_art::palette::{GOLD, MIST};
use bailiwick_core::content::underworks::SCENE;
use bailiwick_core::content::underworks::area::{Area, AreaId};
use bailiwick_core::event::Event;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::geometry::grid::Pose;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::place::Panel;
use bailiwick_core::underworks::{UnderworksCommand, clock};
use godot::classes::camera_3d::KeepAspect;
use godot::classes::{Control, IControl, InputEvent, Label, SubViewport};
use godot::prelude::*;

use super::chart::MapScreen;
use super::compass::CompassDial;
use super::inventory::MazeInventory;
use super::log::MessageLog;
use super::map::AreaMap;
use super::menu::MazeMenu;
use super::quick_bar::QuickBar;
use super::status::StatusPanel;
use super::tool_slot::ToolSlot;
use super::world::AreaView;
use crate::drawing::colour;
use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::ui::on_press;
use crate::words::{say, text};
use crate::{controls, settings};

/// The top panel's figures are refreshed in one frame out of this many.
const FIGURE_FRAMES: u32 = 10;

/// The pose, the log's revision, each enemy's pose and whether it is chasing, and the minimap's size.
type Shown = (Pose, u64, Vec<(Pose, bool)>, Vector2);

/// What lies over the panels.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    None,
    /// A fight that has faded in.
    Fight,
    /// The inventory or the map.
    Page,
}

impl Cover {
    fn of(game: &Game) -> Self {
        match (game.underworks().panel(), game.underworks().fight()) {
            (Some(Panel::Inventory | Panel::Map), _) => Self::Page,
            (_, Some(active)) if active.fight.round > 0 => Self::Fight,
            _ => Self::None,
        }
    }
}

/// Shows the area that the player is in. The same scene serves each in turn, so a node in it that
/// remembers anything forgets it in `enter_tree`.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct UnderworksScreen {
    #[init(node = "%World")]
    world: OnReady<Gd<AreaView>>,
    #[init(node = "%Minimap")]
    minimap: OnReady<Gd<AreaMap>>,
    #[init(node = "%QuickBar")]
    quick_bar: OnReady<Gd<QuickBar>>,
    #[init(node = "%Chart")]
    chart: OnReady<Gd<MapScreen>>,
    #[init(node = "%Compass")]
    compass: OnReady<Gd<CompassDial>>,
    #[init(node = "%Log")]
    log: OnReady<Gd<MessageLog>>,
    #[init(node = "%Status")]
    status: OnReady<Gd<StatusPanel>>,
    #[init(node = "%ToolSlot")]
    tool_slot: OnReady<Gd<ToolSlot>>,
    #[init(node = "%Menu")]
    menu: OnReady<Gd<MazeMenu>>,
    #[init(node = "%Inventory")]
    inventory: OnReady<Gd<MazeInventory>>,
    /// The area on show. Once the player has left it, the screen holds still until it has faded.
    area: Option<AreaId>,
    /// What the panels were last filled in for.
    shown: Option<Shown>,
    cover: Option<Cover>,
    frames: u32,
    /// Whether it has looked for an area since it entered the tree.
    is_open: bool,
    base: Base<Control>,
}

#[godot_api]
impl IControl for UnderworksScreen {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
        on_press(self, "%ToolSlot", |this| {
            with_game(|game| this.inventory.bind_mut().offer_swap(game));
            (manager().bind_mut()).choose(UnderworksCommand::OpenInventory.into());
        });
        settings::watch(self, |this| {
            this.shown = None;
            this.frames = 0;
            this.process(0.0);
        });
        self.process(0.0);
    }

    fn exit_tree(&mut self) {
        (self.area, self.shown, self.frames, self.is_open) = Default::default();
    }

    fn physics_process(&mut self, _delta: f32) {
        with_game(|game| self.area_in(game).map(|_| self.world.bind_mut().tick(game)));
    }

    fn process(&mut self, delta: f32) {
        if !std::mem::replace(&mut self.is_open, true) {
            self.open();
        }
        with_game(|game| {
            self.area_in(game)
                .map(|area| self.follow(game, area, delta))
        });
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        let panel = with_game(|game| game.underworks().panel()).flatten();
        let pressed = |action| controls::pressed(&event, action);
        // In a fight that button takes back a step.
        let is_walking = with_game(|game| game.underworks().fight().is_none()) == Some(true);
        let (wanted, opening) = match () {
            _ if pressed(controls::MAP) => (Panel::Map, UnderworksCommand::OpenMap),
            _ if pressed(controls::INVENTORY) || (pressed(controls::PACK) && is_walking) => {
                (Panel::Inventory, UnderworksCommand::OpenInventory)
            }
            _ => return,
        };
        // Either of the two gives way to the other.
        if matches!(panel, Some(Panel::Map | Panel::Inventory)) {
            manager().bind_mut().choose(Command::Close);
        } else if panel.is_some() {
            return;
        }
        if panel != Some(wanted) {
            manager().bind_mut().choose(opening.into());
        }
    }
}

#[godot_dyn]
impl Listener for UnderworksScreen {
    fn hear(&mut self, event: &Event) {
        match event {
            Event::Travelled => self.area = None,
            Event::ScreenChanged => {
                self.shown = None;
                with_game(|game| self.show_menus(game));
            }
            Event::InUnderworks(event) => {
                self.world.bind_mut().react(event);
                self.shown = None;
                with_game(|game| game.underworks().panel().map(|_| self.show_menus(game)));
            }
            _ => {}
        }
    }
}

impl UnderworksScreen {
    fn open(&mut self) {
        manager().bind_mut().follow_to(SCENE);
        with_game(|game| {
            let area = game.underworks().area()?;
            self.area = Some(area.id.clone());
            self.world.bind_mut().build(game, area);
            self.show_menus(game);
            Some(())
        });
    }

    fn label(&self, path: &str) -> Gd<Label> {
        self.base().get_node_as(path)
    }

    /// The game's area, if it is the one on show.
    fn area_in<'g>(&self, game: &'g Game) -> Option<&'g Area> {
        game.underworks()
            .area()
            .filter(|area| Some(&area.id) == self.area.as_ref())
    }

    fn follow(&mut self, game: &Game, area: &Area, delta: f32) {
        let cover = Cover::of(game);
        self.hide_behind(cover);
        if cover != Cover::Fight {
            self.world.bind_mut().follow(game, delta);
        }
        self.tool_slot.bind_mut().show(game);
        let enemies = game
            .underworks()
            .enemies()
            .map(|enemy| (Pose::new(enemy.tile, enemy.facing), enemy.is_chasing))
            .collect();
        let now = Some((
            game.underworks().pose(),
            game.underworks().log().revision,
            enemies,
            self.minimap.get_size(),
        ));
        if self.shown != now {
            self.shown = now;
            self.fill_panels(game, area);
        }
        if self.frames.is_multiple_of(FIGURE_FRAMES) {
            self.show_figures(game);
        }
        self.frames = self.frames.wrapping_add(1);
    }

    fn fill_panels(&mut self, game: &Game, area: &Area) {
        let title = game.underworks().area_title();
        self.label("%Place")
            .set_text(&title.as_ref().map(say).unwrap_or_default());
        self.label("%MapTitle").set_text(&text("map.title"));
        let facing = format!("map.facing.{}", game.underworks().pose().facing.id());
        self.label("%Facing").set_text(&text(&facing));
        self.widen_narrow_view();
        self.minimap.bind_mut().show(game, area, None);
        self.quick_bar.bind_mut().show(game);
        self.compass.bind_mut().show(game);
        self.log.bind_mut().show(game.underworks().log());
        let target = game.underworks().target();
        let is_usable = target
            .as_ref()
            .is_some_and(|target| target.action.is_some());
        let tint = if game.underworks().rpg().scene.is_some() {
            Color::TRANSPARENT_WHITE
        } else if is_usable {
            colour(GOLD)
        } else {
            colour(MIST).with_alpha(0.55)
        };
        self.base()
            .get_node_as::<Control>("%Crosshair")
            .set_modulate(tint);
        self.status.bind_mut().show(game, target);
    }

    /// In a tall window the camera's angle goes across, so that the corridor's sides still show.
    fn widen_narrow_view(&self) {
        let viewport = self.base().get_node_as::<SubViewport>("%Viewport");
        let size = viewport.get_size();
        if let Some(mut camera) = viewport.get_camera_3d() {
            camera.set_keep_aspect_mode(match size.x < size.y {
                true => KeepAspect::WIDTH,
                false => KeepAspect::HEIGHT,
            });
        }
    }

    /// What is going on above, and the time. A newcomer sees neither until the first sluice is open.
    fn show_figures(&self, game: &Game) {
        let above = match game.pools().first_wet() {
            Some(pool) => Phrase::new("maze.above")
                .with_phrase("pool", game.content().pools[pool].name())
                .with("percent", game.pools().drained_percent(pool)),
            None => Phrase::new("maze.above_dry"),
        };
        let above = above.with("money", game.state().money);
        // The place's name comes first when large text leaves no room for everything.
        let above = match settings::current().large_text {
            true => Phrase::new("maze.above_short").with("money", game.state().money),
            false => above,
        };
        self.label("%Above").set_text(&say(&above));
        let progress = &game.state().underworks;
        let has_sluice = progress.mazes.values().any(|it| it.mechanisms.sluice_open);
        self.label("%Above").set_visible(has_sluice);
        let mut timer = self.label("%Clock");
        timer.set_visible(has_sluice || game.underworks().current_maze() != Some(1));
        timer.set_text(&clock(game.underworks().area_time()));
    }

    /// What is covered need not be drawn.
    fn hide_behind(&mut self, cover: Cover) {
        if self.cover.replace(cover) == Some(cover) {
            return;
        }
        for (path, is_shown) in [
            ("%MapPanel", cover != Cover::Page),
            ("%LogPanel", cover != Cover::Page),
            ("%View", cover != Cover::Fight),
            ("%MinimapPanel", cover == Cover::None),
            ("%InfoPanel", cover == Cover::None),
        ] {
            (self.base().get_node_as::<Control>(path)).set_visible(is_shown);
        }
    }

    fn show_menus(&mut self, game: &Game) {
        self.hide_behind(Cover::of(game));
        self.chart.bind_mut().show(game);
        self.menu.bind_mut().show(game);
        self.inventory.bind_mut().show(game);
    }
}
