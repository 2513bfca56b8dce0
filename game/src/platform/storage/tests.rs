//! What both forms of storage must do alike.

use super::*;

/// Runs a test on the disk and on a page's form of storage, in an empty folder.
fn on_both(test: impl Fn(Arc<dyn Storage>, &Path)) {
    test(open(), tempfile::tempdir().unwrap().path());
    test(Arc::new(KeyValueStorage::new(MemoryStore::default())), Path::new("/levels"));
}

#[test]
fn any_bytes_come_back_and_folders_are_listed_in_order() {
    on_both(|storage, home| {
        let bytes: Vec<u8> = (0..=255).collect();
        for name in ["b/deep/é.png", "b.tmx", "a"] {
            storage.write(&home.join(name), &bytes).unwrap();
        }
        assert_eq!(storage.read(&home.join("b/../b/deep/é.png")).unwrap(), bytes);
        assert_eq!(storage.list(home).unwrap(), ["a", "b", "b.tmx"].map(|name| home.join(name)));
        let facts = ["a", "b", "c"]
            .map(|name| home.join(name))
            .map(|path| [storage.exists(&path), storage.is_file(&path)]);
        assert_eq!(facts, [[true, true], [true, false], [false, false]]);
        assert_eq!(storage.read(&home.join("c")).unwrap_err().kind(), io::ErrorKind::NotFound);
        assert!(storage.read(&home.join("b")).unwrap_err().to_string().contains("folder"));
        assert!(storage.write(&home.join("b"), b"").is_err());
    });
}

#[test]
fn a_staged_file_changes_nothing_until_it_is_placed() {
    on_both(|storage, home| {
        let path = home.join("a");
        storage.stage(&path, b"one").unwrap().create().unwrap();
        drop(storage.stage(&path, b"two").unwrap());
        assert!(storage.stage(&path, b"three").unwrap().create().is_err());
        assert_eq!(storage.read(&path).unwrap(), b"one");
        storage.stage(&path, b"four").unwrap().replace().unwrap();
        assert_eq!(storage.read(&path).unwrap(), b"four");
        assert_eq!(storage.list(home).unwrap(), [path]);
    });
}

#[test]
fn a_file_can_be_renamed_and_removed() {
    on_both(|storage, home| {
        let [old, new] = ["old", "new"].map(|name| home.join(name));
        storage.write(&old, b"work").unwrap();
        storage.rename(&old, &old).unwrap();
        storage.rename(&old, &new).unwrap();
        assert_eq!((storage.exists(&old), storage.read(&new).unwrap()), (false, b"work".to_vec()));
        assert!(storage.rename(&old, &new).is_err());
        (0..2).for_each(|_| storage.remove(&new).unwrap());
        assert!(!storage.exists(&new));
    });
}

#[test]
fn a_lock_has_one_holder_and_leaves_nothing_behind() {
    on_both(|storage, home| {
        let path = home.join("new/a.lock");
        let lock = storage.lock(&path).unwrap().unwrap();
        assert!(storage.lock(&path).unwrap().is_none());
        drop(lock);
        assert!(storage.lock(&path).unwrap().is_some());
        assert!(!storage.exists(&path));
    });
}

#[test]
fn a_stamp_changes_with_its_file() {
    on_both(|storage, home| {
        let path = home.join("a");
        let [first, second] = [&b"one"[..], b"longer"].map(|bytes| {
            storage.write(&path, bytes).unwrap();
            storage.stamp(&path).unwrap()
        });
        assert_ne!(first, second);
        assert_eq!(storage.stamp(&path), Some(second));
    });
}

#[test]
fn a_full_page_refuses_at_staging_and_keeps_the_old_file() {
    let (storage, path) = (KeyValueStorage::new(MemoryStore::with_quota(100)), Path::new("a"));
    storage.write(path, &[1; 30]).unwrap();
    let refusal = format!("{:#}", storage.stage(path, &[2; 60]).err().unwrap());
    assert_eq!(refusal, "a: cannot be written: the browser's storage is full or switched off");
    assert_eq!(storage.read(path).unwrap(), [1; 30]);
    storage.stage(Path::new("b"), &[3; 45]).unwrap().create().unwrap();
}
