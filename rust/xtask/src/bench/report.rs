//! The speed targets, and the Markdown table that sets measurements against them.

use super::{Measured, Sample};

/// The fade that a scene change has to hide behind.
const FADE_MS: f64 = 400.0;

/// One row of the table.
struct Target {
    name: &'static str,
    limit: f64,
    unit: &'static str,
    decimals: usize,
    /// The figure, from a scene and the empty project.
    figure: fn(&Measured, &Measured) -> Option<f64>,
}

const TARGETS: [Target; 7] = [
    Target {
        name: "Median frame, against empty",
        limit: 3.5,
        unit: "x",
        decimals: 2,
        figure: |scene, empty| Some(scene.drawn.median_ms / empty.drawn.median_ms),
    },
    Target {
        name: "99th percentile, against median",
        limit: 2.0,
        unit: "x",
        decimals: 2,
        figure: |scene, _| Some(scene.drawn.p99_ms / scene.drawn.median_ms),
    },
    Target {
        name: "Own work a frame, headless",
        limit: 0.15,
        unit: " ms",
        decimals: 3,
        figure: |scene, empty| Some(scene.headless.median_ms - empty.headless.median_ms),
    },
    Target {
        name: "Most draw calls",
        limit: 60.0,
        unit: "",
        decimals: 0,
        figure: |scene, _| Some(scene.drawn.draw_calls),
    },
    Target {
        name: "Most nodes",
        limit: 450.0,
        unit: "",
        decimals: 0,
        figure: |scene, _| Some(scene.drawn.nodes),
    },
    Target {
        name: "Memory above empty",
        limit: 70.0,
        unit: " MiB",
        decimals: 0,
        figure: |scene, empty| Some(scene.drawn.resident_mib? - empty.drawn.resident_mib?),
    },
    Target {
        name: "First frame, against empty",
        limit: 2.0,
        unit: "x",
        decimals: 2,
        figure: |scene, empty| Some(scene.drawn.first_frame_ms / empty.drawn.first_frame_ms),
    },
];

impl Target {
    fn cell(&self, scene: &Measured, empty: &Measured) -> String {
        (self.figure)(scene, empty).map_or("not measured".to_owned(), |figure| {
            format!(
                "{figure:.*}{}{}",
                self.decimals,
                self.unit,
                verdict(figure, self.limit)
            )
        })
    }
}

fn verdict(figure: f64, limit: f64) -> &'static str {
    if figure <= limit { "" } else { " MISSED" }
}

/// The whole report.
pub fn render(empty: &Measured, scenes: &[(&str, Measured)], changes: &[(&str, Sample)]) -> String {
    let row = |name: &str, target: &str, cell: &dyn Fn(&str, &Measured) -> String| {
        let cells = scenes
            .iter()
            .map(|(scene, measured)| format!(" {:<15} |", cell(scene, measured)));
        format!("| {name:<31} | {target:<7} |{}", cells.collect::<String>())
    };
    let mut lines = vec![
        row("Measure", "At most", &|name, _| name.to_owned()),
        row("---", "---", &|_, _| "---".to_owned()),
        row("Median frame", "", &|_, scene| {
            format!("{:.1} ms", scene.drawn.median_ms)
        }),
    ];
    lines.extend(TARGETS.iter().map(|target| {
        let limit = format!("{}{}", target.limit, target.unit);
        row(target.name, &limit, &|_, scene| target.cell(scene, empty))
    }));
    let Sample {
        median_ms,
        p99_ms,
        first_frame_ms,
        ..
    } = empty.drawn;
    lines.push(format!(
        "\nEmpty project: median {median_ms:.1} ms, 99th percentile {p99_ms:.1} ms, first frame {first_frame_ms:.0} ms."
    ));
    lines.extend(changes.iter().map(|&(name, Sample { longest_ms, .. })| {
        let verdict = verdict(longest_ms, FADE_MS);
        format!("Longest frame of a {name}, headless: {longest_ms:.0} ms{verdict} (a fade lasts {FADE_MS} ms).")
    }));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_relative_to_the_empty_project_and_misses_are_marked() {
        let base = Sample {
            first_frame_ms: 400.0,
            median_ms: 4.0,
            p99_ms: 5.0,
            longest_ms: 6.0,
            draw_calls: 0.0,
            nodes: 2.0,
            resident_mib: Some(200.0),
        };
        let empty = Measured {
            drawn: base,
            headless: Sample {
                median_ms: 0.01,
                ..base
            },
        };
        let scene = Measured {
            drawn: Sample {
                first_frame_ms: 1200.0,
                median_ms: 14.0,
                p99_ms: 21.0,
                draw_calls: 61.0,
                nodes: 450.0,
                resident_mib: None,
                ..base
            },
            headless: Sample {
                median_ms: 0.11,
                ..base
            },
        };
        assert_eq!(
            TARGETS.map(|target| target.cell(&scene, &empty)),
            [
                "3.50x",
                "1.50x",
                "0.100 ms",
                "61 MISSED",
                "450",
                "not measured",
                "3.00x MISSED"
            ]
        );
    }
}
