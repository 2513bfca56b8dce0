//! A tick takes no memory.

use rungs_shared::Run;
use rungs_shared::sketch::Sketch;

use crate::generated::{mashing, rows, seeded};

proptest::proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_tick_allocates_nothing(rows in rows("##--HH^/\\_ooooCTGklV"), script in mashing()) {
        let sketch = Sketch::new(&rows.join(" ")).mover(&[[6.0, 9.0], [14.0, 11.0]], 3.0, false);
        let level = sketch.spider(&[[2.0, 13.0], [20.0, 13.0]], 4.0).level();
        let mut run = Run::new(&level);
        let start = run.moment();
        let counted = allocation_counter::measure(|| {
            script.ticks().for_each(|held| _ = run.step(&level, held));
            run.return_to(start);
        });
        assert_eq!(counted.count_total, 0);
    }
}
