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

/// Bytes that do not deflate.
fn noise(seed: u32, length: u32) -> Vec<u8> {
    let byte = |index: u32| {
        let mut checksum = flate2::Crc::new();
        checksum.update(format!("{seed} {index}").as_bytes());
        checksum.sum().wrapping_mul(0x9e37_79b9).to_be_bytes()[0]
    };
    (0..length).map(byte).collect()
}

fn tab(store: &MemoryStore) -> KeyValueStorage<MemoryStore> {
    KeyValueStorage::new(store.clone())
}

#[test]
fn a_full_page_keeps_a_level_whole_and_takes_the_rest_once_there_is_room() {
    let store = MemoryStore::default();
    let [map, picture, other] = ["/levels/a/a.tmx", "/levels/a/a.png", "/levels/b/b.tmx"].map(Path::new);
    let storage = tab(&store);
    storage.write(map, b"old").unwrap();
    storage.write(other, &noise(1, 1000)).unwrap();
    store.leave_room(100);
    storage.write(picture, &noise(2, 500)).unwrap();
    storage.write(map, b"new").unwrap();
    assert_eq!(
        (storage.read(map).unwrap(), storage.read(picture).unwrap()),
        (b"new".to_vec(), noise(2, 500))
    );
    assert_eq!(["/levels/a", "/levels/b"].map(|it| storage.unkept(it.as_ref())), [Some(Unkept::Full), None]);
    assert_eq!((tab(&store).read(map).unwrap(), tab(&store).exists(picture)), (b"old".to_vec(), false));

    storage.remove(other).unwrap();
    assert_eq!(storage.unkept("/".as_ref()), None);
    assert_eq!((tab(&store).read(map).unwrap(), tab(&store).exists(picture)), (b"new".to_vec(), true));
}

#[test]
fn a_rename_that_does_not_fit_leaves_the_old_name_stored() {
    let (store, [old, new]) = (MemoryStore::default(), ["/levels/a/old", "/levels/a/new"].map(Path::new));
    let storage = tab(&store);
    storage.write(old, b"work").unwrap();
    store.leave_room(10);
    storage.write(new, &noise(1, 500)).unwrap();
    storage.remove(old).unwrap();
    assert_eq!(storage.list("/levels/a".as_ref()).unwrap(), [new]);
    assert_eq!(tab(&store).read(old).unwrap(), b"work");
}

#[test]
fn what_waited_for_room_does_not_undo_another_tab() {
    let (store, [map, other]) = (MemoryStore::default(), ["/levels/a/a", "/levels/b/b"].map(Path::new));
    let storage = tab(&store);
    storage.write(other, &noise(1, 1000)).unwrap();
    store.leave_room(50);
    storage.write(map, &noise(2, 500)).unwrap();
    tab(&store).write(map, b"theirs").unwrap();
    storage.remove(other).unwrap();
    assert_eq!(
        (tab(&store).read(map).unwrap(), storage.read(map).unwrap()),
        (b"theirs".to_vec(), noise(2, 500))
    );
    assert!(storage.unkept("/levels/a".as_ref()).is_some());
}
