//! `coc detect` and `coc teach`, on real frames and on drawn ones.

use std::{fs, path::Path, process::Output};

use coc_arm::world::pictures;
use serde_json::{Value, json};

use crate::it::{cli, needs::outside_data, server::Server};

const UNKNOWN: &str = "unknown object";

/// The flags for one of the real frames.
fn frame(folder: &Path, letter: &str) -> Vec<String> {
    let file = |name: &str| folder.join(name).display().to_string();
    let files = [format!("{letter}-color.png"), format!("{letter}-depth.png"), "camera_info.yaml".into()];
    let flags = ["--color", "--depth", "--camera-info"];
    flags.iter().zip(files).flat_map(|(flag, name)| [flag.to_string(), file(&name)]).collect()
}

fn run(frame: &[String], arguments: &[&str]) -> Output {
    cli::run(&[arguments, &frame.iter().map(String::as_str).collect::<Vec<_>>()].concat(), &[])
}

fn detect(frame: &[String], flags: &[&str]) -> Vec<Value> {
    let output = run(frame, &[&["detect", "--json"], flags].concat());
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["objects"].as_array().unwrap().clone()
}

fn names(objects: &[Value]) -> Vec<&str> {
    objects.iter().map(|object| object["name"].as_str().unwrap()).collect()
}

/// The index of the smallest box around a pixel.
fn around(objects: &[Value], [x, y]: [u64; 2]) -> Option<usize> {
    let boxes = objects.iter().map(|it| serde_json::from_value::<[u64; 4]>(it["box_xyxy"].clone()).unwrap());
    let around =
        boxes.enumerate().filter(|(_, it)| (it[0]..it[2]).contains(&x) && (it[1]..it[3]).contains(&y));
    around.min_by_key(|(_, it)| (it[2] - it[0]) * (it[3] - it[1])).map(|(index, _)| index)
}

#[test]
fn every_object_of_a_real_frame_has_a_segment_of_its_own() {
    for (set, letter) in [("tabletop", "a"), ("clutter", "a"), ("clutter", "b"), ("clutter", "c")] {
        let Some(folder) = outside_data(&format!("rgbd/{set}")) else { return };
        let objects = detect(&frame(&folder, letter), &["--detector", "none"]);
        let labels: Vec<Value> =
            serde_json::from_slice(&fs::read(folder.join(format!("{letter}-objects.json"))).unwrap())
                .unwrap();
        let pixel = |label: &Value| serde_json::from_value(label["pixel"].clone()).unwrap();
        let mut found: Vec<usize> =
            labels.iter().filter_map(|label| around(&objects, pixel(label))).collect();
        found.sort();
        found.dedup();
        assert_eq!(found.len(), labels.len(), "{set} {letter}");
        assert!(objects.len() <= labels.len() + 1, "{set} {letter}: {} segments", objects.len());
        assert!(names(&objects).iter().all(|name| *name == UNKNOWN));
    }
}

#[cfg(feature = "local-detector")]
#[test]
fn the_local_detector_names_real_objects_and_does_not_guess() {
    let Some(folder) = outside_data("rgbd/tabletop") else { return };
    let frame = frame(&folder, "a");
    let objects = detect(&frame, &[]);
    assert!(names(&objects)[around(&objects, [233, 370]).unwrap()].contains("bowl"), "{:?}", names(&objects));

    let scratch = tempfile::tempdir().unwrap();
    let animals = scratch.path().join("animals.txt");
    fs::write(&animals, "giraffe\noctopus\n").unwrap();
    let objects = detect(&frame, &["--vocabulary", animals.to_str().unwrap()]);
    assert!(names(&objects).iter().all(|name| *name == UNKNOWN), "{:?}", names(&objects));
}

#[test]
fn a_vision_model_names_the_segments_that_it_is_sure_of() {
    let Some(folder) = outside_data("rgbd/tabletop") else { return };
    let server = Server::new(|_| {
        let answers = [(1, "tin\nopener", 0.9), (2, "whisk", 0.01), (3, "table", 0.9), (99, "ladle", 0.9)];
        let answers = answers.map(|(n, name, sure)| json!({"number": n, "name": name, "confidence": sure}));
        format!("Here they are:\n```json\n{}\n```", json!(answers))
    });
    let objects = detect(&frame(&folder, "a"), &["--detector", &server.url, "--detector-name", "eyes"]);
    assert_eq!(
        names(&objects).into_iter().filter(|name| *name != UNKNOWN).collect::<Vec<_>>(),
        ["tin opener"]
    );
    let [request] = &server.received()[..] else { panic!("one request names every segment") };
    assert!(request.body["messages"].to_string().contains("data:image/png;base64,"));
}

#[test]
fn a_taught_look_is_named_until_it_is_forgotten() {
    let Some(folder) = outside_data("rgbd/tabletop") else { return };
    let (frame, scratch) = (frame(&folder, "a"), tempfile::tempdir().unwrap());
    let looks = scratch.path().join("looks.yaml").display().to_string();
    let flags = ["--detector", "none", "--looks", &looks];
    let which = around(&detect(&frame, &flags), [284, 106]).unwrap();

    let unclear = run(&frame, &["teach", "sauce", "--looks", &looks]);
    assert!(String::from_utf8_lossy(&unclear.stderr).contains("--object"), "{unclear:?}");

    let number = (which + 1).to_string();
    assert!(run(&frame, &["teach", "sauce", "--object", &number, "--looks", &looks]).status.success());
    assert!(fs::read_to_string(&looks).unwrap().contains("version: 1"));
    let objects = detect(&frame, &flags);
    assert_eq!(names(&objects)[which], "sauce");
    assert_eq!(names(&objects).iter().filter(|name| **name != UNKNOWN).count(), 1);

    assert!(run(&[], &["teach", "sauce", "--forget", "--looks", &looks]).status.success());
    assert_eq!(names(&detect(&frame, &flags))[which], UNKNOWN);
}

#[cfg(feature = "local-detector")]
#[test]
fn two_things_of_one_size_and_colour_are_told_apart_by_their_pictures() {
    let Some(folder) = outside_data("rgbd/tabletop") else { return };
    let scratch = tempfile::tempdir().unwrap();
    let looks = scratch.path().join("looks.yaml").display().to_string();
    // The white bowl, with a grey pattern in it that has as many pixels either way.
    let marked = |name: &str, is_grey: fn(usize, usize) -> bool| {
        let mut photo = pictures::read_photo(&folder.join("a-color.png")).unwrap();
        for (x, y) in (0..64).flat_map(|x| (0..64).map(move |y| (x, y))).filter(|(x, y)| is_grey(*x, *y)) {
            photo.color[(341 + y) * photo.intrinsics.width + 388 + x] = [110; 3];
        }
        let mut flags = frame(&folder, "a");
        flags[1] = scratch.path().join(format!("{name}.png")).display().to_string();
        fs::write(&flags[1], pictures::encode_color(&photo.intrinsics, &photo.color).unwrap()).unwrap();
        flags
    };
    let bowls = [
        ("barred", marked("a", |x, _| x / 8 % 2 == 0)),
        ("chequered", marked("b", |x, y| (x / 16 + y / 16) % 2 == 0)),
    ];
    let which = around(&detect(&bowls[0].1, &["--detector", "none"]), [420, 373]).unwrap();
    for (name, frame) in &bowls {
        assert!(
            run(frame, &["teach", name, "--object", &(which + 1).to_string(), "--looks", &looks])
                .status
                .success()
        );
    }
    let shifted = marked("c", |x, _| (x + 4) / 8 % 2 == 0);
    assert_eq!(names(&detect(&shifted, &["--looks", &looks]))[which], "barred");
    assert_eq!(names(&detect(&bowls[1].1, &["--looks", &looks]))[which], "chequered");
    assert_eq!(names(&detect(&shifted, &["--looks", &looks, "--detector", "none"]))[which], UNKNOWN);
}

#[test]
fn a_tag_names_its_object_however_it_is_turned() {
    let Some(folder) = outside_data("rgbd/tabletop") else { return };
    let scratch = tempfile::tempdir().unwrap();
    let looks = scratch.path().join("looks.yaml").display().to_string();
    let tagged = |[x, y]: [usize; 2], cell: fn(usize, usize) -> (usize, usize)| {
        const ROWS: [&[u8]; 8] = [
            b"11111111",
            b"10000001",
            b"10101101",
            b"10010101",
            b"10001101",
            b"10001001",
            b"10000001",
            b"11111111",
        ];
        let mut photo = pictures::read_photo(&folder.join("a-color.png")).unwrap();
        for (across, down) in (0..48).flat_map(|across| (0..48).map(move |down| (across, down))) {
            let (row, column) = cell(down / 6, across / 6);
            let shade = if ROWS[row][column] == b'1' { 240 } else { 15 };
            photo.color[(y - 24 + down) * photo.intrinsics.width + x - 24 + across] = [shade; 3];
        }
        let path = scratch.path().join(format!("{x}.png"));
        fs::write(&path, pictures::encode_color(&photo.intrinsics, &photo.color).unwrap()).unwrap();
        let mut flags = frame(&folder, "a");
        flags[1] = path.display().to_string();
        flags
    };
    let flags = ["--detector", "none", "--looks", &looks];

    let upright = tagged([499, 249], |row, column| (row, column));
    let number = (around(&detect(&upright, &flags), [499, 249]).unwrap() + 1).to_string();
    let taught = run(&upright, &["teach", "sample", "--object", &number, "--looks", &looks]);
    assert!(String::from_utf8_lossy(&taught.stdout).contains("by its tag"), "{taught:?}");

    let objects = detect(&tagged([420, 373], |row, column| (column, 7 - row)), &flags);
    assert_eq!(names(&objects)[around(&objects, [420, 373]).unwrap()], "sample");
    assert_eq!(names(&objects)[around(&objects, [499, 249]).unwrap()], UNKNOWN);
}

#[test]
fn depth_of_another_scene_is_remarked_on() {
    let Some(folder) = outside_data("rgbd/tabletop") else { return };
    for (depth, is_remarked) in [("a", false), ("b", true), ("c", true)] {
        let mut flags = frame(&folder, "a");
        flags[3] = frame(&folder, depth).swap_remove(3);
        let output = run(&flags, &["detect", "--json", "--detector", "none"]);
        assert_eq!(
            String::from_utf8_lossy(&output.stderr).contains("align"),
            is_remarked,
            "{depth}: {output:?}"
        );
    }
}

#[test]
fn the_simulated_table_is_listed_and_drawn() {
    let (mut command, folder) = cli::coc(&["detect"], &[]);
    let output = command.output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("banana peel"), "{output:?}");
    assert!(pictures::read_photo(&folder.path().join("detections.png")).is_ok());
}
