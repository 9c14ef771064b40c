//! Shows the core's rows in a `Tree`, and turns what is done there into edits.

use bailiwick_core::underworks::area::editing::{Edit, Row};
use godot::classes::tree_item::TreeCellMode;
use godot::classes::{Tree, TreeItem};
use godot::prelude::*;

const VALUE: i32 = 1;

pub struct Form {
    tree: Gd<Tree>,
    rows: Vec<(Row, Gd<TreeItem>)>,
}

impl Form {
    pub fn new(tree: Gd<Tree>) -> Self {
        let rows = Vec::new();
        // By itself a tree edits a cell only when it is clicked a second time.
        let edit = tree.callable("edit_selected").unbind(2);
        crate::editor::wire(tree.clone(), "item_mouse_selected", &edit);
        Self { tree, rows }
    }

    pub fn show(&mut self, rows: Vec<Row>) {
        // With the same fields the items are kept, and so is the place in the list.
        let targets = self.rows.iter().map(|(row, _)| &row.target);
        let items = if targets.eq(rows.iter().map(|row| &row.target)) {
            self.rows.drain(..).map(|(_, item)| item).collect()
        } else {
            self.make_items(&rows)
        };
        self.rows = rows.into_iter().zip(items).collect();
        self.rows.iter_mut().for_each(|(row, item)| fill(item, row));
    }

    fn make_items(&mut self, rows: &[Row]) -> Vec<Gd<TreeItem>> {
        self.tree.clear();
        let mut parents = Vec::from_iter(self.tree.create_item());
        let mut make = |row: &Row| {
            parents.truncate(row.depth + 1);
            let item = parents.last_mut()?.create_child()?;
            parents.push(item.clone());
            Some(item)
        };
        rows.iter().filter_map(&mut make).collect()
    }

    fn row(&self, item: &Gd<TreeItem>) -> Option<&Row> {
        self.rows
            .iter()
            .find(|(_, shown)| shown == item)
            .map(|(row, _)| row)
    }

    /// The edit for the cell that was last changed.
    pub fn edited(&self) -> Option<Edit> {
        let item = self.tree.get_edited()?;
        let row = self.row(&item)?;
        let chosen = row.choices.get(item.get_range(VALUE) as usize).cloned();
        Some(row.set(&chosen.unwrap_or_else(|| item.get_text(VALUE).to_string())))
    }

    /// The edit for a click on a row's bin.
    pub fn removal(&self, item: &Gd<TreeItem>) -> Option<Edit> {
        self.row(item).map(|row| Edit::Remove(row.target.clone()))
    }
}

fn fill(item: &mut TreeItem, row: &Row) {
    item.set_text(0, &row.label);
    item.set_editable(VALUE, row.value.is_some());
    item.clear_buttons();
    if let Some(bin) = super::icon("Remove").filter(|_| row.removable) {
        item.add_button_ex(VALUE, &bin)
            .tooltip_text("Remove")
            .done();
    }
    let value = row.value.as_deref().unwrap_or_default();
    match row.choices.iter().position(|choice| choice == value) {
        None => {
            item.set_cell_mode(VALUE, TreeCellMode::STRING);
            item.set_text(VALUE, value);
        }
        Some(index) => {
            // A tree splits its choices at commas, and reads what follows a colon as a number.
            let labels = row
                .choices
                .iter()
                .map(|choice| choice.replace([',', ':'], " "));
            item.set_cell_mode(VALUE, TreeCellMode::RANGE);
            item.set_text(VALUE, &Vec::from_iter(labels).join(","));
            item.set_range(VALUE, index as f64);
        }
    }
}
