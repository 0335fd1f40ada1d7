//! The scores as a bar chart, in SVG.

use super::Report;

const LEFT: f64 = 130.0;
/// Pixels for 100%.
const SCALE: f64 = 480.0;
const ROW: f64 = 22.0;

/// A bar for each model and method, with its interval and a diamond at the paper's figure.
pub(super) fn draw(report: &Report) -> String {
    let x = |share: f64| LEFT + share * SCALE;
    let (mut body, mut y) = (String::new(), ROW / 2.0);
    for rows in report.scores.chunk_by(|a, b| a.model == b.model) {
        y += ROW;
        body += &format!("<text x='10' y='{y}' font-weight='bold'>{}</text>\n", escaped(&rows[0].model));
        for row in rows {
            y += ROW;
            let (share, [low, high]) = (row.all.share(), row.all.interval_95.map(x));
            let color = if row.method == Default::default() { "#8e44ad" } else { "#a9b4c0" };
            body += &format!(
                "<g transform='translate(0 {y})'><text x='{}' text-anchor='end'>{}</text>\
                 <rect x='{LEFT}' y='-12' width='{:.1}' height='16' fill='{color}'/>\
                 <path d='M{low:.1} -8v8m0 -4H{high:.1}m0 -4v8' stroke='#222' fill='none'/>\
                 <path d='M{:.1} -10l5 6l-5 6l-5 -6z' fill='#e67e22'/>\
                 <text x='{}'>{:.0}%</text></g>\n",
                LEFT - 8.0,
                row.method,
                share * SCALE,
                x(f64::from(row.paper) / 100.0),
                x(1.0) + 8.0,
                share * 100.0,
            );
        }
    }
    let grid = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
        let (x, label, percent) = (x(share), y + ROW, share * 100.0);
        format!(
            "<path d='M{x} {}V{}' stroke='#ddd'/><text x='{x}' y='{label}' text-anchor='middle'>{percent}%</text>\n",
            ROW * 1.75,
            y + 8.0
        )
    });
    let (width, height) = (x(1.0) + 50.0, y + 2.6 * ROW);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height:.0}' font-family='sans-serif' \
         font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n{}{body}\
         <text x='{LEFT}' y='{}' fill='#555'>Right answers, with 95% intervals. Diamonds: text-davinci-003 in the paper.\
         </text>\n</svg>\n",
        grid.concat(),
        y + 2.0 * ROW,
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace(char::is_control, " ")
}
