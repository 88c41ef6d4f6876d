package dev.copra.samples.art;

import java.io.IOException;
import java.nio.file.Path;

/** The platformer's maps. The hero jumps 3 tiles up or 4 across, and a spring throws it 6 up. */
final class TrailLevels {
    private TrailLevels() {}

    static void saveAll(Path folder, TrailSheet sheet) throws IOException {
        beach(new TrailMap(92, TrailTheme.DAY, sheet)).save(folder.resolve("beach.tmx"));
        cliffs(new TrailMap(100, TrailTheme.DUSK, sheet)).save(folder.resolve("cliffs.tmx"));
        peak(new TrailMap(108, TrailTheme.NIGHT, sheet)).save(folder.resolve("peak.tmx"));
        stage(new TrailMap(40, TrailTheme.DAY, sheet))
                .put("hero", 14.5)
                .enemy("crab", 24.5, 3, 27, 3)
                .save(folder.resolve("title.tmx"));
        stage(new TrailMap(40, TrailTheme.NIGHT, sheet))
                .goal(26)
                .put("hero", 14.5)
                .save(folder.resolve("ending.tmx"));
    }

    private static TrailMap stage(TrailMap map) {
        return map.ground(0, 11, 4)
                .slope(11, 4, 3)
                .ground(12, 17, 3)
                .ground(23, 28, 3)
                .slope(28, 3, 4)
                .ground(29, 40, 4)
                .planks(17, 23, 3)
                .plant(TrailProp.PALM, 4, 9, 12.6, 29.4, 35)
                .plant(TrailProp.BUSH, 6, 10, 13.2, 31, 37)
                .plant(TrailProp.ROCK, 16, 33);
    }

    private static TrailMap beach(TrailMap map) {
        map.ground(0, 11, 3)
                .ground(11, 16, 4)
                .ground(16, 20, 6)
                .slope(20, 6, 3)
                .ground(23, 31, 3)
                .put("hero", 3.5)
                .coins(6.5, 3, 3, 0)
                .coins(12.5, 4, 3, 1)
                .coins(17, 6, 3, 0)
                .hint(13.4, 7.2, "Hold jump to go higher")
                .hint(27, 6.6, "Land on crabs from above")
                .enemy("crab", 29.5, 3, 24.5, 3)
                .coins(30.5, 4, 4, 1.4);
        map.ground(33, 45, 3)
                .put("checkpoint", 35)
                .planks(37, 40, 5)
                .planks(41, 44, 7)
                .planks(36, 39, 9)
                .coins(37.5, 5, 3, 0)
                .coins(41.5, 7, 3, 0)
                .put("star", 37.5, 9.4)
                .spikes(41, 42);
        map.raft(46.6, 3, 52.4, 3).coins(47.5, 3.6, 5, 0).put("star", 49.5, 6.2);
        map.ground(54, 64, 3)
                .put("checkpoint", 56)
                .put("spring", 61)
                .hint(60, 9, "Mushrooms are springy")
                .island(63, 67, 7, 8)
                .coins(63.5, 8, 2, 0)
                .put("star", 66, 8.4)
                .put("coin", 61, 5)
                .put("coin", 61, 6)
                .put("coin", 61, 7)
                .slope(64, 3, 4)
                .ground(65, 73, 4)
                .enemy("crab", 71.5, 4, 67.5, 4)
                .planks(75, 78, 4)
                .coins(75.5, 4, 3, 0)
                .enemy("wasp", 76.5, 9, 76.5, 6.5);
        return map.ground(80, 92, 4)
                .coins(81.5, 4, 3, 0)
                .goal(87.5)
                .plant(TrailProp.PALM, 1.4, 9, 18.5, 34, 44, 58, 69, 83.5, 90.8)
                .plant(TrailProp.BUSH, 0.8, 10, 14.8, 24.4, 38.5, 57.6, 70.4, 84.6)
                .plant(TrailProp.ROCK, 8, 29, 43.4, 63, 81.2)
                .plant(TrailProp.SIGN, 5.2, 55);
    }

    private static TrailMap cliffs(TrailMap map) {
        map.ground(0, 7, 3)
                .slope(7, 3, 5)
                .ground(9, 15, 5)
                .put("hero", 3.5)
                .coins(9.5, 5, 2, 0)
                .enemy("crab", 14, 5, 11, 5)
                .coins(14.5, 6, 4, 1.4)
                .ground(17, 21, 5)
                .ground(24, 32, 4)
                .enemy("puffer", 22.5, 0, 22.5, 6)
                .spikes(27, 29)
                .coins(26.5, 5, 4, 1.4)
                .planks(18, 21, 8)
                .put("star", 22.5, 10.2);
        map.raft(33.6, 4, 33.6, 8)
                .ground(36, 44, 8)
                .put("checkpoint", 37.5)
                .coins(39.5, 8, 4, 0)
                .enemy("wasp", 39.5, 10.4, 44, 10.4)
                .slope(44, 8, 5)
                .ground(47, 52, 5)
                .enemy("crab", 51, 5, 48, 5);
        map.planks(54, 57, 5)
                .planks(59, 62, 6)
                .coins(54.5, 5, 3, 0)
                .coins(59.5, 6, 3, 0)
                .planks(59, 62, 3)
                .put("star", 60.5, 3.2)
                .enemy("wasp", 58, 10, 58, 7.5)
                .ground(64, 70, 5)
                .put("checkpoint", 65.5)
                .put("spring", 68.5)
                .island(70, 74, 9, 10)
                .coins(70.5, 10, 2, 0)
                .put("star", 73, 10.4);
        map.raft(71.6, 5, 78.4, 5)
                .coins(73, 5.6, 5, 0)
                .ground(80, 88, 5)
                .spikes(83, 85)
                .coins(82.5, 6, 4, 1.4);
        return map.slope(88, 5, 6)
                .ground(89, 100, 6)
                .enemy("crab", 92.5, 6, 90, 6)
                .goal(96)
                .plant(TrailProp.PALM, 1.6, 10.4, 25.2, 41, 49, 66.8, 81.4, 92)
                .plant(TrailProp.BUSH, 2.4, 19, 30.6, 42.4, 65, 86.6, 99)
                .plant(TrailProp.ROCK, 6, 13, 39, 50.5, 90.4)
                .plant(TrailProp.SIGN, 5, 31.4);
    }

    private static TrailMap peak(TrailMap map) {
        map.ground(0, 9, 3)
                .put("hero", 3.5)
                .ground(11, 14, 4)
                .ground(17, 20, 5)
                .ground(23, 33, 4)
                .enemy("puffer", 15.5, 0, 15.5, 6.5)
                .enemy("puffer", 21.5, 0, 21.5, 5.5)
                .coins(11.5, 4, 3, 0)
                .coins(17.5, 5, 3, 0)
                .put("star", 18.5, 8.3)
                .put("checkpoint", 24.5)
                .spikes(27, 29)
                .coins(26.5, 5, 4, 1.4)
                .enemy("crab", 32, 4, 30.5, 4);
        map.raft(34.6, 4, 39.4, 4)
                .ground(41, 44, 4)
                .raft(45.6, 4, 45.6, 8)
                .enemy("wasp", 35, 7, 40, 7)
                .coins(35.5, 4.6, 4, 0)
                .ground(48, 58, 8)
                .put("checkpoint", 49.5)
                .enemy("crab", 56.5, 8, 52.5, 8)
                .planks(41, 44, 10)
                .put("star", 42, 10.4)
                .coins(52.5, 9.5, 4, 0);
        map.planks(60, 63, 7)
                .planks(65, 68, 6)
                .enemy("wasp", 64, 11, 64, 8)
                .coins(60.5, 7, 3, 0)
                .coins(65.5, 6, 3, 0)
                .ground(70, 79, 5)
                .put("checkpoint", 71.5)
                .spikes(74, 76)
                .put("spring", 77.8)
                .planks(73, 76, 10)
                .put("star", 74, 10.4);
        map.raft(80.6, 5, 85.4, 7)
                .coins(81.5, 7.4, 4, 0)
                .ground(87, 92, 7)
                .slope(92, 7, 9)
                .ground(94, 108, 9)
                .enemy("crab", 91, 7, 89, 7)
                .enemy("crab", 95.5, 9, 99, 9)
                .coins(95.5, 10.4, 5, 1);
        return map.goal(103.5)
                .plant(TrailProp.PALM, 1.6, 7.4, 25.8, 51.4, 72.6, 88.4, 100, 106.8)
                .plant(TrailProp.BUSH, 0.9, 12.5, 30.6, 42.5, 55, 90, 97)
                .plant(TrailProp.ROCK, 6.4, 18.5, 53, 76.8, 95)
                .plant(TrailProp.SIGN, 5.2, 57.2);
    }
}
