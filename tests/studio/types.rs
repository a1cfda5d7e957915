const TYPES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../studio/web/src/lib/types.ts");

#[test]
fn the_page_has_the_types_of_the_present_structs() {
    let current = wuzi_studio::declarations();
    if std::env::var("WUZI_BLESS").is_ok_and(|value| value == "1") {
        std::fs::write(TYPES, &current).unwrap();
    }
    let committed = std::fs::read_to_string(TYPES).unwrap().replace("\r\n", "\n");
    assert!(
        committed == current,
        "types.ts is stale: WUZI_BLESS=1 cargo test -p wuzi --test end_to_end types::"
    );
}
