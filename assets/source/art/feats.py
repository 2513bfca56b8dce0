"""The hero's later rows: on a ladder, in water, at a wall, in mid-air and under a stepladder."""

from dataclasses import dataclass, replace

from .hero import (
    BACK,
    BACK_OF_HEAD,
    BODY,
    BOOT,
    CALM,
    FRAME,
    GASP,
    GLAD,
    HANGING,
    HEEL,
    KEEN,
    LIFTED,
    POMPOM,
    STIRRING,
    STRIDE,
    TIPTOE,
    WAVE_DOWN,
    WAVE_UP,
    Pose,
    arm,
    head,
    leg,
    side_on,
)
from .pixels import Pic, Point

# An elbow and a hand, or a knee and a sole.
Limb = tuple[Point, Point]


def opposite(limb: Limb, width: int = FRAME) -> Limb:
    return (width - limb[0][0], limb[0][1]), (width - limb[1][0], limb[1][1])


def both_arms(elbow: Point, hand: Point) -> tuple[Limb, Limb]:
    return (elbow, hand), opposite((elbow, hand))


def both_legs(knee: Point, sole: Point) -> tuple[Limb, Limb]:
    return (knee, sole), opposite((knee, sole), FRAME - 1)


@dataclass(frozen=True)
class Rear:
    """Seen from behind. Limbs are in frame pixels, left first; the rest are offsets."""

    arms: tuple[Limb, Limb]
    legs: tuple[Limb, Limb]
    body: Point = (0, 0)
    head: Point = (0, 0)
    pompom: Point = (0, 0)
    # The loose end of the scarf, from the neck.
    scarf: tuple[Point, ...] = ()


def bent_arm(pic: Pic, shoulder: Point, limb: Limb, colours: str = "wf") -> None:
    pic.line([shoulder, limb[0]], colours[0], 2)
    arm(pic, *limb, colours)


def from_behind(pose: Rear) -> Pic:
    pic = Pic(FRAME, FRAME)
    x, y = 12 + pose.body[0], 18 + pose.body[1]
    for side, hip, (knee, sole), reach in zip((-1, 1), (x + 1, x + 6), pose.legs, pose.arms, strict=True):
        pic.line([(hip, y + 6), knee, (sole[0], sole[1] - 1)], "J" if side < 0 or sole[1] < 28 else "Q", 3)
        pic.put(HEEL, sole[0] - 2, sole[1]).put(HEEL, sole[0] - 2 + side, sole[1])
        bent_arm(pic, (x + 4 + 4 * side, y + 2), reach)
    left, top = x - 2 + pose.head[0], y - 11 + pose.head[1]
    pic.put(BACK_OF_HEAD, left, top).put(POMPOM, left + 4 + pose.pompom[0], top - 2 + pose.pompom[1])
    pic.put(BACK, x, y)
    if pose.scarf:
        path = [(x + 4 + dx, y + dy) for dx, dy in ((0, 1), *pose.scarf)]
        pic.put(Pic(FRAME, FRAME).line(path, "y", 2).rim(0, 1, "o"))
    return pic.outline()


def hanging(pose: Pose, near: Limb, far: Limb) -> Pic:
    """Side on, with both arms bent: they pass behind his head."""
    pic = Pic(FRAME, FRAME)
    x, y = 12 + pose.body[0], 19 + pose.body[1]
    pic.put(pose.scarf, x - 6, y - 3)
    bent_arm(pic, (x + 7, y + 2), far, "lf")
    leg(pic, (x + 5, y + 6), pose.feet[1], near=False)
    leg(pic, (x + 2, y + 6), pose.feet[0], near=True)
    pic.put(BODY, x, y)
    head(pic, x - 2 + pose.head[0], y - 11 + pose.head[1], pose)
    bent_arm(pic, (x + 1, y + 2), near)
    return pic.outline()


def catch() -> list[Pic]:
    """His hands stop dead, and the rest of him swings on through and back."""
    grip = both_arms((9, 16), (9, 11))
    swings = [
        Pose(feet=((9, 28), (13, 29)), body=(-1, 1), head=(1, 0), pompom=(-1, 0), face=GASP, scarf=LIFTED),
        Pose(feet=((22, 28), (26, 26)), body=(3, 1), head=(-2, 0), pompom=(4, 0), face=KEEN, scarf=WAVE_UP),
        Pose(feet=((25, 25), (28, 22)), body=(4, 0), head=(-3, 1), pompom=(7, 0), face=GLAD, scarf=WAVE_DOWN),
        Pose(feet=((18, 29), (22, 28)), body=(2, 1), head=(-1, 0), pompom=(5, 0), face=CALM),
    ]
    settling = [
        Rear(grip, (((11, 26), (9, 28)), ((15, 27), (14, 29))), (-1, 1), (1, 0), (-2, 0), ((3, 3), (6, 4))),
        Rear(grip, (((13, 26), (13, 29)), ((18, 26), (19, 27))), pompom=(1, 0)),
    ]
    return [hanging(pose, *grip) for pose in swings] + [from_behind(pose) for pose in settling]


def lean() -> list[Pic]:
    """Out from the ladder on one hand, looking where he will leap. He turns, then holds the last two."""
    out = Pose(feet=((13, 29), (18, 26)), body=(4, 0), head=(2, 0), pompom=(-1, 1), face=KEEN, scarf=STIRRING)
    hold = ((13, 18), (11, 14))
    return [
        hanging(replace(out, body=(2, 0), head=(1, 0), scarf=HANGING), ((10, 18), (10, 13)), ((23, 22), (25, 21))),
        hanging(out, hold, ((26, 22), (30, 20))),
        hanging(replace(out, scarf=WAVE_DOWN, pompom=(-1, 0)), hold, ((26, 22), (30, 21))),
    ]


def scramble() -> list[Pic]:
    """The fast climb: two rungs at a time, knees out."""
    half = [
        Rear((((9, 13), (10, 6)), ((24, 21), (22, 19))), (((13, 26), (13, 29)), ((22, 22), (20, 24))), (-1, -1)),
        Rear((((8, 15), (9, 10)), ((24, 18), (23, 15))), (((12, 25), (13, 28)), ((20, 24), (19, 26))), (0, -2)),
        Rear((((7, 19), (9, 16)), ((23, 15), (23, 9))), (((10, 24), (12, 26)), ((18, 26), (18, 29))), (0, 0)),
    ]
    tails = (((2, 4), (6, 6)), ((1, 4), (2, 9)), ((-1, 4), (-4, 8)))
    frames = [
        from_behind(replace(pose, pompom=(1 - step, 1), scarf=tail))
        for step, (pose, tail) in enumerate(zip(half, tails, strict=True))
    ]
    return frames + [frame.mirrored() for frame in frames]


def slide() -> list[Pic]:
    """Hands and boots clamped outside the rails."""
    pose = Rear(both_arms((8, 17), (9, 12)), both_legs((9, 25), (9, 28)), (0, 1), pompom=(0, -2))
    return [
        from_behind(replace(pose, scarf=((6, -1), (10, -5), (10, -10)))),
        from_behind(replace(pose, scarf=((6, -1), (9, -6), (12, -10)), pompom=(1, -2))),
        from_behind(replace(pose, scarf=((6, -1), (11, -4), (12, -8)), pompom=(-1, -2))),
    ]


def mantle() -> list[Pic]:
    """Over the top of a ladder, which is 18 pixels above his feet in the first frame and 3 less in each next."""
    dangling: Limb = ((13, 26), (13, 29))
    poses = [
        Rear(both_arms((7, 19), (9, 15)), (dangling, ((19, 25), (18, 27)))),
        Rear(both_arms((6, 19), (9, 17)), (((12, 25), (13, 27)), ((18, 26), (18, 29))), (0, -1), pompom=(0, 1)),
        Rear(both_arms((7, 16), (9, 20)), (dangling, ((21, 23), (20, 26))), (0, -2), (0, 1), (-1, 0)),
        Rear(both_arms((9, 19), (9, 23)), (((13, 25), (14, 28)), ((23, 19), (23, 21))), (-1, -3), (-1, 3), (-2, 1)),
        Rear(both_arms((8, 21), (8, 25)), (((12, 26), (12, 28)), ((22, 22), (20, 25))), (0, -1), (0, 3), (1, 0)),
        Rear(both_arms((9, 24), (7, 26)), both_legs((11, 26), (13, 29)), (0, 1), (0, 1), (0, -1)),
    ]
    return [from_behind(pose) for pose in poses]


def tread() -> list[Pic]:
    """Upright in water."""
    strokes = [
        (((7, 21), (25, 20)), ((11, 27), (19, 29)), 0, WAVE_UP),
        (((8, 23), (24, 22)), ((13, 28), (18, 28)), -1, WAVE_DOWN),
        (((10, 24), (22, 24)), ((14, 29), (20, 26)), -1, WAVE_DOWN),
        (((9, 22), (23, 21)), ((12, 28), (19, 27)), 0, WAVE_UP),
    ]
    return [
        side_on(Pose(hands, feet, (0, bob), pompom=(0, -1 - bob), scarf=tail)) for hands, feet, bob, tail in strokes
    ]


def prone(hands: tuple[Point, Point], kick: int, pose: Pose) -> Pic:
    """Stretched out level, head first."""
    pic = Pic(FRAME, FRAME)
    y = 18 + pose.body[1]
    arm(pic, (19, y + 4), hands[1], "le")
    for near, lift in ((False, -kick), (True, kick)):
        pic.line([(11, y + 4), (7, y + 5 + lift // 2), (5, y + 4 + lift)], "J" if near else "Q", 3)
        pic.put(TIPTOE if near else TIPTOE.swapped("34", "23"), 1, y + 3 + lift)
    pic.put(BODY.turned(), 10, y).put(pose.scarf, 9, y - 5)
    head(pic, 15, y - 8, pose)
    arm(pic, (17, y + 4), hands[0], "wf")
    return pic.outline()


def swim() -> list[Pic]:
    hands = [(28, 22), (25, 25), (20, 27), (14, 26), (17, 24), (23, 23)]
    kicks, bobs = (3, 0, -3, 2, 0, -2), (0, 0, -1, -1, 0, 1)
    style = Pose(pompom=(-2, 1))
    return [
        prone((hand, hands[now - 3]), kick, replace(style, body=(0, bob), scarf=WAVE_UP if now < 3 else WAVE_DOWN))
        for now, (hand, kick, bob) in enumerate(zip(hands, kicks, bobs, strict=True))
    ]


def wall_slide() -> list[Pic]:
    """The wall is on the right. He drags a hand and a boot down it, and looks where he will kick."""
    pose = Pose(feet=((13, 29), (19, 27)), body=(2, 1), head=(2, 0), pompom=(1, -1), face=KEEN, scarf=Pic())
    frames = []
    for flutter in (0, 1):
        free = ((24, 23), (27, 21 - flutter))
        pic = hanging(replace(pose, pompom=(1 + flutter, -1)), ((12, 18), (12, 11 + flutter)), free)
        frames.append(pic.mirrored())
    return frames


def wall_kick() -> list[Pic]:
    thrust = Pose(((9, 20), (28, 14)), ((6, 27), (10, 28)), (1, -2), (2, 0), (-2, 2), KEEN, WAVE_DOWN)
    return [side_on(thrust), side_on(replace(thrust, hands=((10, 22), (27, 13)), feet=((9, 28), (19, 25))))]


def dash() -> list[Pic]:
    style = Pose(pompom=(-3, 3), face=KEEN)
    return [
        prone(((11, 25), (30, 22)), kick, replace(style, scarf=tail)) for kick, tail in ((1, WAVE_UP), (-1, WAVE_DOWN))
    ]


def somersault() -> list[Pic]:
    """Tucked up, and turning forward about the middle of his box."""
    ball = Pic(22, 22).put(BODY, 5, 12).line([(9, 17), (14, 15)], "J", 3).put(BOOT, 13, 17)
    head(ball, 6, 3, Pose(face=GLAD, pompom=(-1, 1)))
    arm(ball, (8, 15), (13, 16), "wf")
    ball.rect(5, 17, 1, 2, ".").dot(6, 18, ".").bar(8, 19, 4, "Q").put(WAVE_DOWN.crop(3, 0, 4, 7), 1, 8)
    frames = []
    for _ in range(4):
        ball = ball.turned()
        frames.append(Pic(FRAME, FRAME).put(ball, 5, 8).outline())
    return frames


def skid() -> list[Pic]:
    """Heels first, arms wheeling."""
    pose = Pose(((5, 16), (23, 19)), ((18, 29), (23, 27)), (-1, 1), (-2, 0), (3, -1), GASP, LIFTED)
    return [side_on(pose), side_on(replace(pose, hands=((5, 22), (23, 14)), feet=((18, 29), (23, 28)), scarf=WAVE_UP))]


def laden(pose: Pose) -> Pic:
    top = 8 + pose.body[1]
    return hanging(replace(pose, pompom=(-1, 2)), *both_arms((9, top + 9), (9, top)))


def carry_still() -> list[Pic]:
    return [laden(Pose()), laden(Pose(scarf=STIRRING))]


def carry_walk() -> list[Pic]:
    far = [(x + 1, y) for x, y in STRIDE[4:] + STRIDE[:4]]
    return [
        laden(Pose(feet=feet, body=(0, now % 4 == 1), scarf=STIRRING if now % 4 < 2 else WAVE_DOWN))
        for now, feet in enumerate(zip(STRIDE, far, strict=True))
    ]


def carry_jump() -> list[Pic]:
    return [laden(Pose(feet=((11, 28), (20, 26)), scarf=tail)) for tail in (WAVE_UP, WAVE_DOWN)]


ROWS = (
    *(catch, lean, scramble, slide, mantle, tread, swim, wall_slide, wall_kick),
    *(dash, somersault, skid, carry_still, carry_walk, carry_jump),
)
