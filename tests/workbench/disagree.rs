use crate::support::{assert_refused, json, stdout};

#[test]
fn each_find_is_small_is_what_greedy_plays_and_holds_up() {
    for evaluators in [&["lines", "points"][..], &["rays"]] {
        let args = [&["disagree", "--count", "2", "--seed", "5"], evaluators].concat();
        let finds = json(&args)["positions"].as_array().unwrap().clone();
        assert_eq!(finds.len(), 2);
        for find in &finds {
            let position = find["position"].as_str().unwrap();
            assert!(json(&["show", position])["moves"].as_array().unwrap().len() <= 16, "{position}");
            for &name in evaluators {
                let cell = json(&["best", position, "--eval", name, "--search", "greedy"])["move"].clone();
                let is_wrong = find["wrong"].as_array().unwrap().contains(&name.into());
                assert_eq!((&find["moves"][name], is_wrong), (&cell, cell != find["right"]));
                assert_eq!(find["misled_by"].get(name).is_some(), is_wrong);
                if is_wrong && find["proven"] == true {
                    let after = format!("{position}{}", cell.as_str().unwrap());
                    assert_eq!(
                        json(&["solve", &after, "--rule", "freestyle", "--nodes", "1000000"])["result"],
                        "win"
                    );
                }
            }
        }
        assert_eq!(json(&args)["positions"], serde_json::json!(finds), "a seed repeats them");
    }
}

#[test]
fn evaluators_that_never_differ_give_nothing() {
    assert!(
        stdout(&["disagree", "rays", "rays,classes=20", "--count", "1", "--size", "7"])
            .contains("Found 0 of 1")
    );
    assert_refused(&["disagree", "rays", "rays"], &["a name of its own"]);
}

#[test]
fn compare_says_who_is_right() {
    let answer = json(&["compare", "h8g8i8h9j8i10k8", "--eval", "lines", "--eval", "points", "--judge"]);
    let fields = |index: usize| ["move", "wrong"].map(|field| answer["rulings"][index][field].clone());
    assert_eq!(serde_json::json!([fields(0), fields(1)]), serde_json::json!([["f7", true], ["l8", false]]));
    assert!(
        answer["verdict"]
            .as_array()
            .unwrap()
            .contains(&"Wrong: lines with f7. It loses, which is proved.".into())
    );
}
