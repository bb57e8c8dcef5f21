//! `file:` URLs against the file system of Windows, which is the judge of what a path names.

#![cfg(all(windows, feature = "std"))]

use std::fs;

use urlcodec::url::Url;

#[test]
fn a_path_comes_back_as_the_same_file_or_is_refused() {
    let folder = std::env::temp_dir().join(format!("urlcodec-paths-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    // Behind this prefix every name is taken literally, so each of these is a file of its own.
    let folder = fs::canonicalize(folder).unwrap();
    assert!(folder.to_str().unwrap().starts_with(r"\\?\"));
    let ordinary = ["a", " a", ".a", "é #%41", "NULL", "COM10"];
    let special = ["a.", "a ", "a. .", "NUL", "con.txt", "LPT1"];

    for name in ordinary {
        let path = folder.join(name);
        fs::write(&path, name).unwrap();
        let back = Url::from_file_path(&path).unwrap().to_file_path().unwrap();
        assert_eq!(fs::read_to_string(back).unwrap(), name);
    }
    for name in special {
        assert!(Url::from_file_path(folder.join(name)).is_err(), "{name}");
        assert!(Url::from_directory_path(folder.join(name)).is_err(), "{name}");
    }

    // The reason to refuse them: without the prefix, this name opens the file `a`.
    let plain = Url::from_file_path(&folder).unwrap().to_file_path().unwrap();
    assert_eq!(fs::read_to_string(plain.join("a.")).unwrap(), "a");
    fs::remove_dir_all(folder).unwrap();
}
