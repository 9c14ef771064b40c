//! Faults in the pieces that stand in a pool are named at the node.

use super::site::*;
use crate::fixture::{Fixture, node};

#[test]
fn each_fault_is_named_at_its_node_and_property() {
    for (class, x, properties, fault) in [
        ("MudBank", 100, "", "position: must be on the bed"),
        ("MudBank", 320, "", "position: overlaps another bank"),
        ("MudBank", 600, "height = 0", "height: must be from 1"),
        (
            "MudBank",
            600,
            "rotation = 1.0",
            "rotation: this piece cannot be turned",
        ),
        ("Pipe", 900, "", "position: must be on the bed"),
        ("Pipe", 750, "", "to: must be on the bed"),
        (
            "Pipe",
            700,
            "to = Vector2(400, 0)",
            "to: both ends must be in one pool",
        ),
        ("Pipe", 600, "", "to: both ends are in one pocket"),
        ("Weed", 900, "", "position: is in no pool"),
        (
            "Plot",
            600,
            "pool = \"lake\"",
            "pool: \"lake\" is not in assets/",
        ),
        (
            "Plot",
            1100,
            "pool = \"near\"",
            "position: is outside its pool",
        ),
        ("Pump", 600, "pool = \"lake\"", "pool: there is no pool"),
        (
            "Pump",
            100,
            "pool = \"near\"",
            "position: is outside its pool",
        ),
    ] {
        let site = Site::new(BOWL).with("TestBank", "MudBank", 300, "");
        let found = site.with("Test", class, x, properties).faults();
        assert!(
            found.len() == 1 && found[0].starts_with(&format!("Test.{fault}")),
            "{fault}: {found:?}"
        );
    }
}

#[test]
fn pieces_that_are_well_placed_give_no_warning() {
    let site = Site::new(BOWL)
        .with("TestBank", "MudBank", 500, "")
        .with("TestPipe", "Pipe", 450, "")
        .with("TestWeed", "Weed", 300, "")
        .with("TestPlot", "Plot", 600, "pool = \"near\"")
        .with("TestPump", "Pump", 300, "pool = \"near\"");
    assert_eq!(site.faults(), [""; 0]);
}

#[test]
fn a_thirty_third_valve_is_one_too_many() {
    let with_pipe = |site: Site, nth| site.with(&format!("Test{nth}"), "Pipe", 450, "");
    let found = (1..=33).fold(Site::new(LIPPED), with_pipe).faults();
    assert!(
        found.len() == 1 && found[0].starts_with("Test33.type"),
        "{found:?}"
    );
}

#[test]
fn a_cave_cannot_hold_weed_or_a_plot() {
    for class in ["Weed", "Plot"] {
        Fixture::of(&[node("Stray", class, (200, 300), "")]).warns(&["Stray.type: only a pool"]);
    }
}
