//! Draws a simulated game as an SVG chart.

use anyhow::Result;
use bailiwick_core::balance::Report;
use bailiwick_core::content::Content;
use plotters::prelude::*;

const FONT: (&str, u32) = ("sans-serif", 15);

/// The pools falling and the purchases above, and the balance below, against time.
pub fn draw(report: &Report, content: &Content) -> Result<String> {
    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, (900, 520)).into_drawing_area();
    page.fill(&WHITE)?;
    let (upper, lower) = page.split_vertically(320);
    let minutes = 0.0..report
        .samples
        .last()
        .map_or(1.0, |sample| sample.seconds / 60.0);
    let frame = |area| {
        let mut builder = ChartBuilder::on(area);
        builder
            .margin(12)
            .x_label_area_size(36)
            .y_label_area_size(64);
        builder
    };

    let mut pools = frame(&upper).build_cartesian_2d(minutes.clone(), 0.0..105.0)?;
    pools
        .configure_mesh()
        .max_light_lines(0)
        .label_style(FONT)
        .y_desc("Water left (%); dots are purchases")
        .draw()?;
    for (index, pool) in content.pools.iter().enumerate() {
        let style = Palette99::pick(index * 3).stroke_width(2);
        let left = report
            .samples
            .iter()
            .map(|sample| (sample.seconds / 60.0, 100.0 * (1.0 - sample.drained[index])));
        pools
            .draw_series(LineSeries::new(left, style))?
            .label(content.say(&pool.name()))
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 16, y)], style));
    }
    pools.draw_series(
        report
            .purchases
            .iter()
            .map(|(seconds, _)| Circle::new((seconds / 60.0, 103.0), 2, BLACK.filled())),
    )?;
    pools
        .configure_series_labels()
        .label_font(FONT)
        .background_style(WHITE)
        .draw()?;

    let dollars = || {
        report
            .samples
            .iter()
            .map(|sample| (sample.seconds / 60.0, sample.money.dollars().max(1.0)))
    };
    let most = dollars().map(|(_, dollars)| dollars).fold(10.0, f64::max);
    let mut money = frame(&lower).build_cartesian_2d(minutes, (1.0..most).log_scale())?;
    let as_power = |dollars: &f64| format!("{dollars:.0e}");
    money
        .configure_mesh()
        .max_light_lines(0)
        .label_style(FONT)
        .y_label_formatter(&as_power)
        .x_desc("Minutes")
        .y_desc("Balance ($)")
        .draw()?;
    money.draw_series(LineSeries::new(dollars(), BLACK))?;

    page.present()?;
    drop((pools, money));
    drop((upper, lower, page));
    Ok(svg)
}
