//! However Godot places a node, it is played there or warned of.
//! `tests/gut/test_placement.gd` holds the same reader to the engine itself.

use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};

use crate::fixture::{Fixture, node};

const PLANK: &str = "[gd_scene format=3 uid=\"uid://plank\"]\n\
    [node name=\"Plank\" type=\"Node2D\" unique_id=1]\n\
    [node name=\"NewName\" type=\"Ledge\" parent=\".\" unique_id=2]\nposition = Vector2(10, 0)\n";

fn ledges(game: &Game) -> Vec<(i32, i32, i32)> {
    let areas = game.layout().ledges.iter().map(|ledge| ledge.area);
    Vec::from_iter(areas.map(|area| (area.left, area.right, area.top)))
}

fn is_solid(game: &Game, x: i32, y: i32) -> bool {
    (game.layout().solids).block(Rect::at(Point::new(x, y), 1, 1))
}

fn with_plank(reference: &str, more: &str) -> Fixture {
    let resources = format!("[ext_resource type=\"PackedScene\" {reference} id=\"p\"]");
    let instance = "[node name=\"P\" parent=\".\" unique_id=9 instance=ExtResource(\"p\")]\n\
                    position = Vector2(200, 270)\n";
    Fixture::new(&resources, &format!("{instance}{more}")).with("prefabs/plank.tscn", PLANK)
}

#[test]
fn a_prefab_is_found_in_any_folder_by_path_or_by_uid() {
    for reference in [
        "path=\"res://prefabs/plank.tscn\"",
        "path=\"../prefabs/plank.tscn\"",
        "uid=\"uid://plank\" path=\"res://where/it/was.tscn\"",
    ] {
        assert_eq!(ledges(&with_plank(reference, "").play()), [(210, 258, 270)]);
    }
}

#[test]
fn an_override_and_a_child_follow_a_node_that_was_renamed() {
    let more = "[node name=\"OldName\" parent=\"P\" index=\"0\" unique_id=2]\nwidth = 20\n\
        [node name=\"Gone\" parent=\"P\" unique_id=3]\nwidth = 30\n\
        [node name=\"L\" type=\"Ledge\" parent=\"P/Older\" parent_id_path=PackedInt32Array(9, 2)]\n";
    let game = with_plank("path=\"res://prefabs/plank.tscn\"", more).play();
    assert_eq!(ledges(&game), [(210, 230, 270), (210, 258, 270)]);
}

#[test]
fn a_flip_mirrors_a_ledge_and_a_current() {
    let game = Fixture::of(&[
        node("G", "Node2D", (300, 0), "scale = Vector2(-1, 1)"),
        node("G/L", "Ledge", (20, 270), ""),
        node("G/C", "Current", (0, 200), "push = Vector2(50, -10)"),
    ])
    .play();
    assert_eq!(ledges(&game), [(232, 280, 270)]);
    let (current, push) = game.layout().currents[0];
    assert_eq!((current.area.right, push), (300, Point::new(-50, -10)));
}

#[test]
fn a_plain_node_or_top_level_starts_again_at_the_origin() {
    let game = Fixture::of(&[
        node("G", "Node2D", (100, 100), ""),
        node("G/Top", "Ledge", (200, 270), "top_level = true"),
        "[node name=\"N\" type=\"Node\" parent=\"G\"]\n".to_owned(),
        node("G/N/L", "Ledge", (300, 260), ""),
    ])
    .play();
    assert_eq!(ledges(&game), [(200, 248, 270), (300, 348, 260)]);
}

#[test]
fn static_bodies_are_solid_by_their_shapes() {
    let shapes = "[sub_resource type=\"RectangleShape2D\" id=\"box\"]\nsize = Vector2(40, 10)\n\
                  [ext_resource type=\"Shape2D\" path=\"res://ball.tres\" id=\"ball\"]";
    let shape = |name: &str, x, more: &str| {
        let properties = format!("shape = SubResource(\"box\")\n{more}");
        node(
            &format!("B/{name}"),
            "CollisionShape2D",
            (x, 0),
            &properties,
        )
    };
    let nodes = [
        node("B", "StaticBody2D", (0, 200), ""),
        shape("Turned", 100, "rotation = 1.5707964"),
        shape("Off", 200, "disabled = true"),
        shape("OneWay", 300, "one_way_collision = true"),
        node(
            "B/Ball",
            "CollisionShape2D",
            (400, 0),
            "shape = ExtResource(\"ball\")",
        ),
    ];
    let ball = "[gd_resource type=\"CircleShape2D\" format=3]\n[resource]\nradius = 20.0\n";
    let game = Fixture::new(shapes, &nodes.concat())
        .with("ball.tres", ball)
        .play();
    let probes = [
        (100, 218),
        (110, 200),
        (200, 200),
        (300, 200),
        (418, 200),
        (418, 218),
    ];
    let solid = probes.map(|(x, y)| is_solid(&game, x, y));
    assert_eq!(solid, [true, false, false, false, true, false]);
    assert_eq!(ledges(&game), [(280, 320, 195)]);
}

#[test]
fn tiles_are_solid_where_their_set_says_and_flip_with_their_cell() {
    let set = "[sub_resource type=\"TileSetAtlasSource\" id=\"atlas\"]\n0:0/0 = 0\n\
        0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 0, -8, 0, 8, -8, 8)\n\
        [sub_resource type=\"TileSet\" id=\"set\"]\nphysics_layer_0/collision_layer = 1\n\
        sources/0 = SubResource(\"atlas\")\n";
    // The left half of cell (0, 0), and the right half of cell (-2, 0).
    let cells = "0,0, 0,0,0,0,0,0,0,0,0,0,0,0, 254,255,0,0,0,0,0,0,0,0,0,16";
    for data in [cells, "\"AAAAAAAAAAAAAAAAAAD+/wAAAAAAAAAAABA=\""] {
        let map =
            format!("tile_map_data = PackedByteArray({data})\ntile_set = SubResource(\"set\")");
        let game = Fixture::new(set, &node("T", "TileMapLayer", (300, 200), &map)).play();
        let solid = [302, 312, 270, 280].map(|x| is_solid(&game, x, 208));
        assert_eq!(solid, [true, false, false, true]);
    }
}

#[test]
fn what_cannot_be_played_is_warned_of_with_the_piece_to_use() {
    let animation = "[sub_resource type=\"Animation\" id=\"a\"]\n\
        tracks/0/path = NodePath(\"Moved:position:y\")\ntracks/1/path = NodePath(\"Moved:modulate\")\n\
        [sub_resource type=\"AnimationLibrary\" id=\"l\"]\n_data = {&\"a\": SubResource(\"a\")}\n\
        [sub_resource type=\"WorldBoundaryShape2D\" id=\"w\"]\n\
        [ext_resource type=\"PackedScene\" path=\"res://binary.scn\" id=\"b\"]\n";
    let nodes = [
        node("Layer", "CanvasLayer", (0, 0), ""),
        node("Layer/L", "Ledge", (200, 270), ""),
        node("Hidden", "Ledge", (300, 270), "visible = false"),
        node("Moved", "Ledge", (400, 270), ""),
        node(
            "A",
            "AnimationPlayer",
            (0, 0),
            "libraries/ = SubResource(\"l\")",
        ),
        node("Body", "AnimatableBody2D", (0, 0), ""),
        "[node name=\"Binary\" parent=\".\" instance=ExtResource(\"b\")]\n".to_owned(),
        node("S", "StaticBody2D", (0, 0), ""),
        node(
            "S/W",
            "CollisionShape2D",
            (0, 0),
            "shape = SubResource(\"w\")",
        ),
    ];
    Fixture::new(animation, &nodes.concat()).warns(&[
        "Layer.type: pieces inside a CanvasLayer",
        "Hidden.visible: is hidden",
        "Moved.position: A changes only the picture; use a Lift",
        "Body.type: the player walks through a AnimatableBody2D; use a Lift",
        "Binary.scene: only a .tscn",
        "S/W.shape: a WorldBoundaryShape2D has no inside",
    ]);
}

#[test]
fn a_branch_saved_among_the_caves_is_no_broken_cave() {
    use bailiwick_core::{content::Files, lint};
    let files = Files::built_in().with("godot-project/levels/caves/plank.tscn", PLANK);
    let faults = lint::level(
        &files,
        "res://levels/caves/plank.tscn",
        &lint::Sprites::new(),
    );
    assert_eq!(faults, []);
}
