"""The two nets that read dice, and how they learn.

Training needs g++ and the `camera` extra, and the photographs and swatches that docs/camera.md lists. It ends by the
clock, so no two runs give the same weights. In build/camera/:

    python render.py SWATCHES scenes 20                   # 10,000 scenes, about 5 processor minutes
    python train.py scenes first                          # from nothing, on renders alone
    python photographs.py first scenes BYLER PENLINGTON   # each needs a labels.json, not supplied; see --help
    python train.py scenes second --start first --rate 0.0015 --minutes 13 25
    python export.py second                               # replaces the shipped weights

For the shipped weights, a prototype's nets of the same shape stood in the place of `first`.

The scenes have dice of many makes and sizes, touching, cut by the frame and seen from up to 62° aside, among pens,
coins, hands, score sheets and screens. A die whose pips are cut by the frame or under a finger is taught as a die with
no clear face. The photographs were scaled to at most 1024 px, and eight with faulty labels were left out.
"""
