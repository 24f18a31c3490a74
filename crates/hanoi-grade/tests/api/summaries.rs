//! A batch's totals as a table, as CSV and as a picture.

use hanoi_grade::Options;
use hanoi_grade::batch::{self, Layout, Summary};
use serde_json::json;

const RIGHT: &str = "A -> B, A -> C, B -> C";

fn summary<'a>(rows: impl IntoIterator<Item = (&'a str, usize, &'a str)>) -> Summary {
    let row = |(model, disks, answer)| json!({"model": model, "disks": disks, "answer": answer});
    let rows: String = rows.into_iter().map(|fields| format!("{}\n", row(fields))).collect();
    let (layout, mut summary) = (Layout::custom([], ["model"]).unwrap(), Summary::by(["model"]));
    batch::grade_with(rows.as_bytes(), Options::new(), layout)
        .for_each(|row| summary.add(&row.unwrap()));
    summary
}

/// These are the examples of Newcombe (1998), "Two-sided confidence intervals for the single proportion".
#[test]
fn the_interval_is_wilsons() {
    for (solved, rows, published) in [
        (81, 263, ",0.2553,0.3662,"),
        (15, 148, ",0.0624,0.1605,"),
        (0, 20, ",0.0000,0.1611,"),
        (1, 29, ",0.0061,0.1718,"),
    ] {
        let csv =
            summary((0..rows).map(|row| ("m", 2, if row < solved { RIGHT } else { "" }))).csv();
        assert!(csv.contains(published), "{csv}");
    }
}

#[test]
fn the_table_and_the_sheet_hold_the_same_figures() {
    let answers = ["<think>Hm", "A -> C", "A -> C, A -> B", RIGHT];
    let summary = summary(answers.map(|answer| ("=a,\nb", 2, answer)));
    assert_eq!(
        summary.to_string(),
        "model   disks   rows  solved  optimal  truncated  rate  95% interval  median legal moves\n\
         =a,\\nb      2      4       1        1          1  0.25  0.05 to 0.70                 1.5"
    );
    assert_eq!(
        summary.csv(),
        "model,disks,rows,solved,optimal,truncated,rate,low,high,median_legal_moves\n\
         \"'=a,\nb\",2,4,1,1,1,0.2500,0.0456,0.6994,1.5\n"
    );
}

#[test]
fn the_plot_names_each_group_and_puts_each_rate_at_its_height() {
    let name = "</text>&\u{1}";
    let svg = summary([(name, 2, RIGHT), (name, 3, RIGHT), ("other", 2, "")]).svg();
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let place = |words: &str, axis| -> f64 {
        let text = picture.descendants().find(|node| node.text() == Some(words)).unwrap();
        text.attribute(axis).unwrap().parse().unwrap()
    };
    assert!(place("</text>&\\u{1}", "y") < place("other", "y"));
    let line = picture.descendants().find_map(|node| node.attribute("points")).unwrap();
    let drawn = line.split([' ', ',']).flat_map(str::parse::<f64>);
    let labels = [place("2", "x"), place("100%", "y"), place("3", "x"), place("0%", "y")];
    assert_eq!(drawn.zip(labels).filter(|(drawn, label)| (drawn - label).abs() < 8.0).count(), 4);
}

#[test]
fn a_pointer_that_finds_no_answer_is_a_failed_call() {
    let candidates = [
        json!({"content": {"role": "model", "parts": [{"text": RIGHT}]}}),
        json!({"content": {}}),
        json!({"content": {"role": "model"}}),
        json!({"finishReason": "SAFETY"}),
    ];
    let mut rows = String::from("{\"disks\": 2, \"reply\": null}\n");
    for candidate in candidates {
        rows += &format!("{}\n", json!({"disks": 2, "reply": [candidate]}));
    }
    for (pointer, solved, unanswered) in [
        ("/reply/0", 1, 1),
        ("/reply/0/content", 1, 2),
        ("/reply/0/content/parts/0/text", 1, 4),
        ("/rpely/0", 0, 5),
    ] {
        let layout = Layout::custom([("answer", pointer)], []).unwrap();
        let mut summary = Summary::default();
        for row in batch::grade_with(rows.as_bytes(), Options::new(), layout) {
            summary.add(&row.unwrap());
        }
        assert!(summary.csv().contains(&format!("\n2,5,{solved},")), "{pointer}: {summary}");
        assert!(summary.to_string().ends_with(&format!("failed calls: {unanswered}")), "{summary}");
        assert_eq!(summary.found_no_answer(), unanswered == 5, "{pointer}");
    }
}

#[test]
fn no_rows_make_an_empty_plot() {
    assert!(roxmltree::Document::parse(&summary([]).svg()).is_ok());
}
