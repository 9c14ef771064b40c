//! The sheet over the panels: the hub, the shard shop, a flooded portal's advice, or a lore page.

use bailiwick_core::content::underworks::area::Find;
use bailiwick_core::content::underworks::rules::ShardWare;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::place::Panel;
use bailiwick_core::underworks::{HubEntry, QuestNews, UnderworksCommand, clock};
use godot::classes::{Control, IControl, Label};
use godot::prelude::*;

use super::{SLUICE_ICON, assign, line_height, show_icons};
use crate::spares;
use crate::ui::{CommandButton, clear};
use crate::words::{say, text};

/// The lines of text that the sheet needs beside its list, which scrolls if it is too long.
const OTHER_LINES: i32 = 8;
/// The width kept for what is left in a maze, so that the times line up.
const FINDS_WIDTH: f32 = 84.0;

struct Row {
    command: Command,
    before: Vec<&'static str>,
    name: Phrase,
    /// The marks of the people there and their quests.
    people: Vec<&'static str>,
    figure: String,
    after: Vec<&'static str>,
    /// Shown under the list while the row has focus.
    detail: String,
    is_available: bool,
}

/// The root of `menu.tscn`.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct MazeMenu {
    #[init(load = "res://underworks/menu_row.tscn")]
    row_scene: OnReady<Gd<PackedScene>>,
    #[init(node = "%Rows")]
    rows: OnReady<Gd<Control>>,
    #[init(node = "%Body")]
    body: OnReady<Gd<Label>>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for MazeMenu {
    fn ready(&mut self) {
        assign(&self.base(), "%ClimbOut", UnderworksCommand::ClimbOut);
    }
}

impl MazeMenu {
    /// Fills in the sheet for the panel that is open, or hides it.
    pub fn show(&mut self, game: &Game) {
        let progress = &game.state().underworks;
        let (title, body, rows) = match game.underworks().panel() {
            None | Some(Panel::Inventory | Panel::Map) => {
                clear(&mut self.rows);
                return self.base().clone().hide();
            }
            Some(Panel::Hub) => (
                Phrase::new("hub.title"),
                None,
                game.underworks()
                    .hub_entries()
                    .iter()
                    .map(|maze| destination_row(game, maze))
                    .collect(),
            ),
            Some(Panel::ShardShop) => (
                Phrase::new("shard_shop.title").with("shards", progress.shards),
                None,
                ShardWare::ALL.map(|ware| ware_row(game, ware)).into(),
            ),
            Some(Panel::Flooded) => (
                Phrase::new("target.flooded_portal"),
                Some(game.underworks().flooded_portal_advice()),
                Vec::new(),
            ),
            Some(Panel::Page(number)) => (
                Phrase::new(format!("page.{number}")),
                Some(Phrase::new(format!("page.{number}.text"))),
                Vec::new(),
            ),
        };
        let is_page = matches!(game.underworks().panel(), Some(Panel::Page(_)));
        let styles = if is_page {
            ["Paper", "InkHeading", "Ink"]
        } else {
            ["Card", "Heading", ""]
        };
        for (path, style) in ["%Sheet", "%Title", "%Body"].into_iter().zip(styles) {
            self.control(path).set_theme_type_variation(style);
        }
        self.base()
            .get_node_as::<Label>("%Title")
            .set_text(&say(&title));
        self.body
            .set_text(&body.as_ref().map(say).unwrap_or_default());
        self.control("%ClimbOut").set_visible(matches!(
            game.underworks().panel(),
            Some(Panel::Hub | Panel::Flooded)
        ));
        self.base().clone().show();
        let here = rows
            .iter()
            .position(|row| row.command == UnderworksCommand::Warp(progress.maze).into());
        self.list(rows, here);
    }

    fn control(&self, path: &str) -> Gd<Control> {
        self.base().get_node_as(path)
    }

    /// Replaces the rows. Focus stays at its place in the list, or else starts at `first`.
    fn list(&mut self, rows: Vec<Row>, first: Option<usize>) {
        let focused = self
            .rows
            .get_children()
            .iter_shared()
            .position(|row| row.cast::<Control>().has_focus());
        clear(&mut self.rows);
        let buttons: Vec<_> = rows.into_iter().map(|row| self.add_row(row)).collect();
        let room =
            self.base().get_size().y as i32 - 8 - OTHER_LINES * (line_height(&self.base()) + 1);
        let most_rows = buttons
            .first()
            .map_or(0, |row| room / row.get_custom_minimum_size().y as i32);
        let height = buttons
            .first()
            .map_or(0.0, |row| row.get_custom_minimum_size().y)
            * buttons.len().min(most_rows.max(2) as usize) as f32;
        self.control("%Scroll")
            .set_custom_minimum_size(Vector2::new(0.0, height));
        if let Some(button) = buttons.get(focused.or(first).unwrap_or(0)) {
            button.clone().grab_focus();
            // The list has not been laid out yet, so it cannot follow the focus until later.
            let (mut scroll, button) = (
                self.base().get_node_as::<Control>("%Scroll"),
                button.clone(),
            );
            let top =
                button.get_index() * button.get_custom_minimum_size().y as i32 - height as i32 / 2;
            scroll.set_deferred("scroll_vertical", &top.to_variant());
        }
    }

    fn add_row(&mut self, row: Row) -> Gd<CommandButton> {
        let mut button = spares::take::<CommandButton>(&self.row_scene);
        button
            .get_node_as::<Label>("%Name")
            .set_text(&say(&row.name));
        button.get_node_as::<Label>("%Figure").set_text(&row.figure);
        show_icons(&mut button.get_node_as::<Node>("%Before"), &row.before);
        show_icons(&mut button.get_node_as::<Node>("%People"), &row.people);
        button.set_disabled(false);
        button.set_accessibility_name(&say(&row.name));
        let mut after = button.get_node_as::<Control>("%After");
        show_icons(&mut after, &row.after);
        after.set_custom_minimum_size(Vector2::new(
            if row.before.is_empty() {
                FINDS_WIDTH
            } else {
                0.0
            },
            0.0,
        ));
        button
            .get_node_as::<Control>("Line")
            .set_modulate(Color::WHITE.with_alpha(if row.is_available { 1.0 } else { 0.5 }));
        button.bind_mut().command = row.command;
        let mut body = self.body.clone();
        button
            .clone()
            .upcast::<Control>()
            .signals()
            .focus_entered()
            .connect(move || body.set_text(&row.detail));
        self.rows.add_child(&button);
        button
    }
}

fn destination_row(game: &Game, maze: &HubEntry) -> Row {
    let sluice = (!maze.sluice_open).then_some(SLUICE_ICON);
    let after: Vec<_> = sluice
        .into_iter()
        .chain(maze.left_to_find.iter().map(|find| find.id()))
        .collect();
    let residents = game.underworks().residents_of(maze.number);
    let mut lines = vec![match after[..] {
        [] => say(&game.underworks().what_else_is_in(maze.number)),
        _ => text("hub.left"),
    }];
    lines.extend(residents.iter().map(|person| {
        let key = format!("hub.person.{}", person.news.map_or("idle", QuestNews::id));
        say(&Phrase::new(key).with_phrase("name", person.name.clone()))
    }));
    // Each row says as many lines as the fullest, so that the list holds still.
    lines.resize(lines.len().max(3), " ".into());
    let marks = residents.iter().map(|person| match person.news {
        None => "person",
        Some(QuestNews::Offered) => "quest_offered",
        Some(QuestNews::Underway) => "quest_underway",
        Some(QuestNews::Ready) => "quest_ready",
    });
    Row {
        people: marks.collect(),
        command: UnderworksCommand::Warp(maze.number).into(),
        before: Vec::new(),
        name: Phrase::new("hub.maze").with("number", maze.number),
        figure: maze.ticks_taken.map_or_else(
            || {
                text(if maze.done {
                    "hub.solved"
                } else {
                    "hub.unsolved"
                })
            },
            clock,
        ),
        detail: lines.join("\n"),
        after,
        is_available: true,
    }
}

fn ware_row(game: &Game, ware: ShardWare) -> Row {
    let (key, offer) = (
        format!("shard_ware.{}", ware.id()),
        game.underworks().rules().offer(ware),
    );
    let name = match offer.prices.len() {
        1 => Phrase::new(&key),
        levels => Phrase::new("shard_shop.levels")
            .with_phrase("ware", Phrase::new(&key))
            .with("level", game.state().underworks.level(ware))
            .with("levels", levels),
    };
    let refusal = game
        .underworks()
        .check_shard_purchase(ware)
        .err()
        .map(|refusal| say(&game.explain(&refusal)));
    let about = say(&Phrase::new(format!("{key}.text")).with("amount", offer.amount));
    let price = game.underworks().shard_price(ware);
    Row {
        command: UnderworksCommand::Buy(ware).into(),
        before: vec![ware.id()],
        people: Vec::new(),
        name,
        figure: price.map_or_else(|| text("shard_shop.owned"), |price| price.to_string()),
        after: price.map(|_| Find::MazeShard.id()).into_iter().collect(),
        is_available: refusal.is_none(),
        detail: format!(
            "{about}\n{}",
            refusal.unwrap_or_else(|| text("shard_shop.buy"))
        ),
    }
}
