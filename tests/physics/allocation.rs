//! A tick takes no memory.

use rungs_shared::Run;

use crate::generated::{abilities, mashing, rows, seeded};

proptest::proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_tick_allocates_nothing(rows in rows("##--HH^/\\_ooooCTGklV~WI>%:vBZAu"), script in mashing(), able in abilities()) {
        let sketch = able.sketch(&rows).mover(&[[6.0, 9.0], [14.0, 11.0]], 3.0, false).moving_ladder(&[[8.0, 4.0], [13.0, 6.0]], 2.0);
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
