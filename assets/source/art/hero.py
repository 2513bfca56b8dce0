"""The hero: a head, a body, boots and a scarf, posed frame by frame."""

from dataclasses import dataclass, replace

from .pixels import Pic, Point, grid, grids

FRAME = 32
# Where the near foot is in each frame of a walk.
STRIDE = [(19, 29), (17, 29), (15, 29), (13, 29), (11, 28), (12, 27), (15, 27), (18, 28)]

CAP = grid("""
    ...rrrrr....
    .mrrrpprrr..
    mmrrrrrrrrr.
    mrrrrrrrrrrr
    mmmmmmmmmmmm
""")
CALM, BLINK, KEEN, GASP, GLAD, HURT = grids("""
    2233e33ee33. 2233e33ee33. 2233e33ee33. 2233e33ee33. 2233e33ee33. 2233e33ee33.
    223fffffffff 223fffffffff 223ff22fff22 223fffkfffkf 223fffffffff 223ffkfffffk
    2fefffkfffkf 2fefffffffff 2fefffkfffkf 2fefffkfffkf 2fefffkfffkf 2fefffkfffkf
    2eefffkfffkf 2eeffkkfffkk 2eefffkfffkf 2eefffffffff 2eeffkfkfkfk 2eeffkfffffk
    .22fppfffffp .22fppfffffp .22fppfffffp .22fppfmmffp .22fppfffffp .22fffffmfff
    ..eefff33ff. ..eefff33ff. ..eeffff3ff. ..eefffmmff. ..eeffmmmmf. ..eefffmmmf.
""")
BACK_OF_HEAD = grid("""
    ...rrrrrr...
    .mrrpprrrrr.
    .mrrrrrrrrr.
    mrrrrrrrrrrr
    mrrrrrrrrrrm
    mmmmmmmmmmmm
    223333333322
    f2334333432f
    e2233333322e
    .2232332322.
    ...eeeeee...
""")
POMPOM = grid(".w. www lwl")
BODY, BACK = grids("""
    ooyyyyyy oyyyyyyo
    looooyyo wooyyoow
    lwJwwJJ. lJwyowJl
    QJJJJyJ. .JJyoJJ.
    QJJJJJJJ QJJJoJJQ
    QJJJTTJJ QJJJJJJQ
    QQJJJJJ. QJJQQJJQ
""")
BOOT, TIPTOE, HEEL = grids("""
    344. 34.. .34.
    3344 334. .33.
    .... .34. ....
""")
# The scarf's loose end, right-hand end at the neck.
HANGING, STIRRING, WAVE_UP, WAVE_DOWN, LIFTED = grids("""
    ....... ....... ....... ....... .yy....
    ....... ....... ....... ....... .oyy...
    ....... ....... yy..... ....... ..oyy..
    .....yy .....yy oyyy.yy ..yyyyy ...oyyy
    ....yyo ...yyyo ..oyyyo yyyoooo .....oo
    ....yo. ..yyo.. ....oo. oo..... .......
    ....yo. ..oo... ....... ....... .......
""")


@dataclass(frozen=True)
class Pose:
    """Hands and feet are in frame pixels, near side first; the rest are offsets."""

    hands: tuple[Point, Point] = ((12, 24), (20, 23))
    feet: tuple[Point, Point] = ((13, 29), (17, 29))
    body: Point = (0, 0)
    head: Point = (0, 0)
    pompom: Point = (0, 0)
    face: Pic = CALM
    scarf: Pic = HANGING


def arm(pic: Pic, shoulder: Point, hand: Point, colours: str) -> None:
    sleeve, skin = tuple(colours)
    pic.line([shoulder, hand], sleeve, 2).line([hand, hand], skin, 2)


def leg(pic: Pic, hip: Point, foot: Point, near: bool) -> None:
    lifted = foot[1] < 29
    knee = ((hip[0] + foot[0]) // 2 + lifted, (hip[1] + foot[1]) // 2)
    pic.line([hip, knee, (foot[0], foot[1] - 1)], "J" if near else "Q", 3)
    boot = TIPTOE if lifted and foot[0] < hip[0] else BOOT
    pic.put(boot if near else boot.swapped("34", "23"), foot[0] - 1, foot[1])


def head(pic: Pic, x: int, y: int, pose: Pose) -> None:
    pic.put(POMPOM, x + pose.pompom[0], y - 2 + pose.pompom[1])
    pic.put(CAP, x, y).put(pose.face, x, y + CAP.h)


def side_on(pose: Pose) -> Pic:
    pic = Pic(FRAME, FRAME)
    x, y = 12 + pose.body[0], 19 + pose.body[1]
    pic.put(pose.scarf, x - 6, y - 3)
    arm(pic, (x + 6, y + 2), pose.hands[1], "le")
    leg(pic, (x + 5, y + 6), pose.feet[1], near=False)
    leg(pic, (x + 2, y + 6), pose.feet[0], near=True)
    pic.put(BODY, x, y)
    head(pic, x - 2 + pose.head[0], y - 11 + pose.head[1], pose)
    arm(pic, (x + 2, y + 3), pose.hands[0], "wf")
    return pic.outline()


def gait(feet: list[Point], hands: list[Point], bob: list[int], style: Pose) -> list[Pic]:
    """Eight frames, the far limbs half a cycle behind the near ones."""
    frames = []
    for now in range(8):
        far = (now + 4) % 8
        pose = replace(
            style,
            feet=(feet[now], (feet[far][0] + 1, feet[far][1])),
            hands=(hands[now], (hands[far][0] + 3, hands[far][1])),
            body=(style.body[0], bob[now % 4]),
            pompom=(style.pompom[0], bob[now % 4 - 1] - bob[now % 4] + style.pompom[1]),
            scarf=style.scarf if now % 4 < 2 else WAVE_DOWN,
        )
        frames.append(side_on(pose))
    return frames


def idle() -> list[Pic]:
    out = Pose(body=(0, 1), hands=((12, 25), (20, 24)), scarf=STIRRING)
    poses = [
        Pose(),
        Pose(scarf=STIRRING),
        replace(out, pompom=(0, -1)),
        out,
        replace(out, scarf=HANGING, face=BLINK),
        Pose(pompom=(-1, 1)),
    ]
    return [side_on(pose) for pose in poses]


def walk() -> list[Pic]:
    return gait(
        STRIDE,
        [(10, 23), (11, 25), (13, 25), (16, 24), (17, 23), (16, 25), (14, 25), (11, 24)],
        [0, 1, 0, -1],
        Pose(scarf=STIRRING),
    )


def run() -> list[Pic]:
    return gait(
        [(20, 29), (16, 29), (12, 28), (9, 26), (9, 24), (13, 26), (18, 26), (21, 26)],
        [(10, 22), (13, 25), (17, 23), (20, 20), (20, 22), (16, 25), (12, 23), (9, 20)],
        [0, 1, -1, -2],
        Pose(body=(1, 0), head=(2, 0), pompom=(-2, 1), face=KEEN, scarf=WAVE_UP),
    )


def on_all_fours(reach: int, lift: int, pose: Pose) -> Pic:
    """Under one tile tall, to fit the gaps that he crawls through."""
    pic = Pic(FRAME, FRAME)
    pic.line([(12, 26), (13 + reach, 29), (9 + reach, 29)], "Q", 3)
    pic.put(TIPTOE.swapped("34", "23"), 6 + reach, 28)
    arm(pic, (19, 27), (22 - reach, 30 - max(-lift, 0)), "le")
    pic.put(BODY.turned(), 9, 21 + pose.body[1])
    pic.line([(11, 26), (11 - reach, 29), (8 - reach, 29)], "J", 3)
    pic.put(TIPTOE, 5 - reach, 28 - max(-lift, 0))
    head(pic, 14, 17 + pose.body[1], replace(pose, pompom=(-2, 2)))
    arm(pic, (16, 27), (18 + reach, 30 - max(lift, 0)), "wf")
    return pic.outline()


def crawl() -> list[Pic]:
    steps = [(2, 0, 0), (1, 0, 1), (-1, -1, 0), (-2, 0, 0), (-1, 1, 1), (1, 1, 0)]
    return [on_all_fours(reach, lift, Pose(body=(0, bob))) for reach, lift, bob in steps]


def crouch() -> list[Pic]:
    frames = []
    for sink in (0, 1):
        pic = Pic(FRAME, FRAME).put(BODY, 10, 23).put(BOOT, 11, 29).put(BOOT, 17, 29)
        head(pic, 11, 17 + sink, Pose(pompom=(-2, 2 - sink)))
        arm(pic, (12, 27), (15, 29), "wf")
        frames.append(pic.outline())
    return frames


def jump() -> list[Pic]:
    rising = Pose(((10, 23), (24, 13)), ((12, 28), (19, 25)), (0, -2), pompom=(-1, 2))
    top = Pose(((9, 21), (24, 17)), ((12, 26), (19, 26)), (0, -2), scarf=WAVE_DOWN)
    return [side_on(rising), side_on(top)]


def fall() -> list[Pic]:
    flail = Pose(((8, 18), (24, 17)), ((13, 27), (19, 28)), (0, -1), (0, 0), (1, -1), GASP, LIFTED)
    again = replace(flail, hands=((8, 16), (24, 15)), feet=((12, 28), (19, 27)), scarf=WAVE_UP)
    return [side_on(flail), side_on(again)]


def climb() -> list[Pic]:
    frames = []
    for reach in (3, 1, -2, -3, -1, 2):
        pic = Pic(FRAME, FRAME)
        sway, y = (reach > 2) - (reach < -2), 18 + (abs(reach) == 1)
        for side, up in ((-1, reach), (1, -reach)):
            hip, sole = 15 + 2 * side + (side > 0), 28 + min(up, 1) * 2 // 3
            pic.line([(hip, y + 6), (hip, sole - 1)], "J" if up > 0 else "Q", 3)
            pic.put(HEEL, hip - 2, sole).put(HEEL, hip - 2 + side, sole)
            arm(pic, (16 + 4 * side, y + 2), (16 + 7 * side, y - 3), "ww")
            arm(pic, (16 + 7 * side, y - 3), (16 + 7 * side, 13 - up), "wf")
        pic.put(BACK, 12, y).put(BACK_OF_HEAD, 10, y - 11).put(POMPOM, 14 + sway, y - 13)
        frames.append(pic.outline())
    return frames


def traverse() -> list[Pic]:
    frames = []
    # The leading hand reaches out, the other catches up, and the legs swing after them.
    swings = [(9, 23, 0, -2), (8, 25, 1, -4), (7, 26, 0, -1), (7, 25, 0, 2), (9, 24, -1, 4)]
    for behind, ahead, loose, swing in [*swings, (10, 23, 0, 1)]:
        pic = Pic(FRAME, FRAME)
        y = 21 - abs(loose)
        pic.put(STIRRING if swing < 0 else HANGING, 6, y - 3)
        pic.line([(19, y + 2), (23, y - 3), (ahead, 13)], "l", 2)
        arm(pic, (ahead, 13), (ahead, 11 + 2 * max(loose, 0)), "lf")
        leg(pic, (17, y + 6), (18 + swing, 28), near=False)
        leg(pic, (14, y + 6), (14 + swing, 29), near=True)
        pic.put(BODY, 12, y)
        head(pic, 10, y - 11, Pose(face=KEEN, pompom=(3, 0)))
        pic.line([(13, y + 2), (9, y - 2), (behind, 13)], "w", 2)
        arm(pic, (behind, 13), (behind, 11 + 2 * max(-loose, 0)), "wf")
        frames.append(pic.outline())
    return frames


def dead() -> list[Pic]:
    struck = Pose(((7, 18), (24, 17)), ((10, 27), (21, 26)), (0, -2), (-1, 0), (0, -1), HURT)
    flung = side_on(replace(struck, scarf=LIFTED))
    sitting = Pose(((9, 29), (20, 27)), ((19, 29), (22, 28)), (-1, 4), (0, 1), (-2, 2), HURT)
    flat = side_on(Pose(face=HURT)).turned().turned().turned()
    return [
        flung,
        side_on(replace(struck, body=(-1, -3), head=(-2, 0), scarf=WAVE_UP)),
        side_on(sitting),
        Pic(FRAME, FRAME).put(flat, -3, 9),
    ]


def win() -> list[Pic]:
    cheer = Pose(((7, 14), (25, 13)), ((12, 26), (19, 26)), (0, -3), face=GLAD)
    poses = [
        Pose(((10, 24), (22, 23)), body=(0, 2), pompom=(0, -1), face=GLAD),
        replace(cheer, feet=((13, 27), (17, 27)), pompom=(-1, 1)),
        replace(cheer, hands=((7, 11), (25, 10)), feet=((11, 24), (20, 24)), body=(0, -5)),
        Pose(((8, 18), (24, 17)), pompom=(1, -1), face=GLAD, scarf=LIFTED),
    ]
    return [side_on(pose) for pose in poses]


def seated() -> list[Pic]:
    frames = []
    for bump, scarf in enumerate((WAVE_UP, WAVE_DOWN)):
        pic = Pic(FRAME, FRAME).put(scarf, 5, 14).put(BODY, 11, 17)
        head(pic, 9, 6 + bump, Pose(pompom=(-1, 1 - bump)))
        frames.append(pic.outline())
    return frames


ROWS = (idle, walk, run, crouch, crawl, jump, fall, climb, traverse, dead, win, seated)
